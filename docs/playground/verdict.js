// Who won, and why.

import { roleName } from "./evening.js";
import { bullets, h } from "./parts.js";

function result({ player, role, team, won, died, reason }) {
  return h(
    "li",
    { class: won && "won" },
    h("strong", `${player} ${won ? "won" : "lost"}`),
    h(
      "small",
      [roleName(role), team !== roleName(role) && team, died && "dead"].filter(Boolean).join(" · "),
    ),
    h("span", `Because ${reason}.`),
  );
}

export function verdictPanel({ explanation, results }) {
  const winners = results.filter(({ won }) => won).map(({ player }) => player);
  return h(
    "section.verdict",
    h("h2", `${new Intl.ListFormat("en-GB").format(winners) || "Nobody"} won`),
    bullets(explanation),
    h("ul.results", results.map(result)),
  );
}
