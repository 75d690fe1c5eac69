// A line drawing for each role, on a 48-unit square: a tinted body, and the lines over it.

import { h } from "./dom.js";
import { ALIEN } from "./drawings/alien.js";
import { BASE } from "./drawings/base.js";
import { BONUS } from "./drawings/bonus.js";
import { DAYBREAK } from "./drawings/daybreak.js";
import { ring, SHIELD } from "./drawings/shapes.js";
import { TOKENS } from "./drawings/tokens.js";
import { VAMPIRE } from "./drawings/vampire.js";
import { VILLAINS } from "./drawings/villains.js";

const DRAWINGS = { ...BASE, ...DAYBREAK, ...VAMPIRE, ...BONUS, ...ALIEN, ...VILLAINS };

export function hash(text) {
  return [...text].reduce(
    (sum, c) => Math.imul(sum ^ c.codePointAt(0), 16777619) >>> 0,
    2166136261,
  );
}

const FRAMES = [
  SHIELD,
  ring(24, 24, 20),
  "M24 2l22 22-22 22L2 24z",
  "M24 3l18 10v22L24 45 6 35V13z",
  "M8 44V21a16 17 0 0 1 32 0v23z",
  "M8 4h32v41l-16-7-16 7z",
];

/** A house role gets a crest drawn from its id: a frame, and in it a rosette. */
function crest(id) {
  let seed = hash(id);
  const pick = (choices) => choices[((seed = hash(String(seed))) % 997) % choices.length];
  const petals = pick([3, 4, 5, 6, 7, 8]);
  const at = (petal, radius) => {
    const angle = (2 * Math.PI * petal) / petals;
    return [24 + radius * Math.sin(angle), 23 - radius * Math.cos(angle)];
  };
  const draw = pick([
    (n) => `M${at(n - 0.5, 4)}Q${at(n, 18)} ${at(n + 0.5, 4)}`,
    (n) => `M${at(n - 0.5, 4.5)}L${at(n, 11)}L${at(n + 0.5, 4.5)}`,
    (n) => ring(...at(n, 8), 2),
    (n) => `M${at(n, 5)}L${at(n, 11)}`,
  ]);
  const rosette = Array.from({ length: petals }, (_, n) => draw(n)).join("");
  return [pick(FRAMES), rosette + ring(24, 23, 1)];
}

export const emblem = (role) => drawn(role, DRAWINGS);
export const tokenEmblem = (family) => drawn(family, TOKENS);

function drawn(id, drawings) {
  const [body, lines] = Object.hasOwn(drawings, id) ? drawings[id] : crest(id);
  return h(
    "svg.emblem",
    { viewBox: "0 0 48 48", "aria-hidden": true },
    h("path.body", { d: body }),
    h("path", { d: lines }),
  );
}
