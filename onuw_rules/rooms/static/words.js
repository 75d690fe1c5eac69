// What things are called, and what the rules say of them.

import { t } from "./phrases.js";
import { titled } from "./plain.js";
import { state } from "./state.js";

export const boxName = (id) => titled(state.rules.boxes[id]);

/** A name, as it stands before its meaning. */
export const term = (name) => [t("term", { name }), " "];

/** The rules call a place by its id. People see it as the table labels it. */
export const spoken = (text) =>
  text.replace(/\bcentre-(\d+)\b/g, (_, digits) => t("centre", { digits }));

/** A description of the page, with all of its text as it is spoken. Names stay as they are. */
export function allSpoken(node) {
  if (typeof node === "string") return spoken(node);
  if (!node.tag || node.tag === "bdi") return node;
  return { ...node, children: node.children.map(allSpoken) };
}

const withId = (id, list) => list?.find((each) => each.id === id);

/** A role, told without what cannot happen with the deck. */
export const roleOf = (id) => ({
  ...(withId(id, state.rules.roles) ?? { id, name: titled(id), team: "", notes: [] }),
  ...withId(id, state.deck.roles),
});

export const familyOf = (id) => withId(id, state.deck.families);

export function tokenOf(id) {
  const token = withId(id, state.rules.tokens);
  return { ...token, ...withId(id, familyOf(token.family)?.tokens) };
}
