// Roles and tokens as small pictures, and the rules of the deck.

import { h } from "./dom.js";
import { emblem, tint, tokenEmblem } from "./emblems.js";
import { t } from "./phrases.js";
import { sheet } from "./sheets.js";
import { state } from "./state.js";
import { roleOf, term } from "./words.js";

export const badge = (role) => h("span.badge", tint(role.team), emblem(role.id));
export const tokenBadge = (family) => h("span.badge.token", tokenEmblem(family));

/** Each role of some cards with its number, in wake order. Those that the edition lacks come last. */
export function copies(deck) {
  const ids = new Set([...state.rules.roles.map((role) => role.id), ...deck]);
  const number = (id) => deck.filter((card) => card === id).length;
  return [...ids].filter(number).map((id) => [roleOf(id), number(id)]);
}

export function rule(role, number = 1) {
  const team = state.rules.teams[role.team];
  return h(
    "li.rule",
    badge(role),
    h(
      "div",
      h("h3", role.name, number > 1 && ` ×${number}`, h("small", tint(role.team), team)),
      h("p", role.text ?? t("no-such-card")),
      role.notes.map((note) => h("p.faint", note)),
      role.wins && h("details.faint", h("summary", t("how-to-win")), role.wins),
    ),
  );
}

function familyRule({ id, name, text, tokens }) {
  const token = (each) => h("p", tokens.length > 1 && h("strong", term(each.name)), each.text);
  return h("li.rule", tokenBadge(id), h("div", h("h3", name), h("p", text), tokens.map(token)));
}

export function deckRules() {
  const { roles, families, situations } = state.deck;
  const { deck } = state.room;
  const brought = roles.filter(({ id }) => !deck.includes(id)).map(({ id }) => rule(roleOf(id)));
  const options = Object.values(state.rules.options).filter((option) => option.on);
  const part = (title, rules) => rules.length > 0 && [h("h3.eyebrow", title), h("ul", rules)];
  return sheet(
    t("deck-in-wake-order"),
    h(
      "ul",
      copies(deck).map(([role, number]) => rule(role, number)),
    ),
    part(t("outside-the-shuffle"), brought),
    part(t("tokens"), families.map(familyRule)),
    part(
      t("at-the-vote"),
      situations.map((text) => h("li.rule", text)),
    ),
    part(
      t("options"),
      options.map(({ text }) => h("li.faint", text)),
    ),
  );
}
