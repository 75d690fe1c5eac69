// The drawings of roles and tokens. The server makes drawings.js, with its house roles too.

import { h } from "./dom.js";
import { families, hues, roles, unknown } from "./drawings.js";

const own = (table, id) => Object.hasOwn(table, id) && table[id];

export const emblem = (role) => drawn(own(roles, role) || unknown);
export const tokenEmblem = (family) => drawn(own(families, family) || unknown);
export const tint = (team) => ({ "--hue": own(hues, team) || 0 });

function drawn([body, lines]) {
  return h(
    "svg.emblem",
    { viewBox: "0 0 48 48", "aria-hidden": true },
    h("path.body", { d: body }),
    h("path", { d: lines }),
  );
}
