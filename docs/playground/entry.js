// What the library makes of one declaration. A role has a card, a goal and its narration.

import { bullets, h, picture } from "./parts.js";

export function entry({ name, told, card }) {
  if (!card) return h("section", h("h2", name), bullets(told));
  const line = ({ text, aside }) => h(aside ? "p.aside" : "p", aside ? `[${text}]` : text);
  return h(
    "section.entry",
    h(
      "div.card",
      picture(card.emblem, ""),
      h("strong", name),
      h("p.rule", card.rule),
      h("small", card.foot),
    ),
    h(
      "div.notes",
      h("h2", "How it wins"),
      h("p", card.goal),
      told.slice(1).map((text) => h("p.aside", text)),
    ),
    h(
      "div.narration",
      h("h2", "What the narrator says"),
      card.narration.length ? card.narration.map(line) : h("p.aside", "Nothing."),
    ),
  );
}
