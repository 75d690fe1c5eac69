// Choosing the cards: by box, by name, or from a suggested deck.

import { badge, copies } from "../cards.js";
import { send } from "../connection.js";
import { h } from "../dom.js";
import { t } from "../phrases.js";
import { nearestIn, numbersIn } from "../plain.js";
import { sheet } from "../sheets.js";
import { change, state } from "../state.js";
import { boxName } from "../words.js";
import { dropdown, edition } from "./fields.js";

// No box's name can hold a slash.
const [EVERY_BOX, IN_THE_DECK, HOUSE, LACKING] = ["/all", "/deck", "/house", "/lacking"];
const SHELVES = {
  [EVERY_BOX]: t("every-box"),
  [IN_THE_DECK]: t("in-the-deck"),
  [HOUSE]: t("house-roles"),
  [LACKING]: t("not-in-this-edition"),
};

const picks = { search: "", shelf: EVERY_BOX, suggestion: "", players: 0 };

const pick = (name) => (value) => {
  picks[name] = value;
  change();
};

const shelfName = (shelf) => (Object.hasOwn(SHELVES, shelf) ? SHELVES[shelf] : boxName(shelf));
const shelfOf = (role) => (role.text === undefined ? LACKING : (role.box ?? HOUSE));
const numberOf = (role) => state.room.deck.filter((id) => id === role.id).length;
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();

export function builder() {
  const { roles, decks } = state.rules;
  const chosen = copies(state.room.deck).map(([role]) => role);
  const all = [...chosen.filter((role) => shelfOf(role) === LACKING), ...roles];
  // House roles first, then the boxes that the suggested decks are named after.
  const boxes = [...new Set(all.map(shelfOf))].sort((a, b) => decks.indexOf(a) - decks.indexOf(b));
  const filters = [EVERY_BOX, IN_THE_DECK, ...boxes];
  if (!filters.includes(picks.shelf)) picks.shelf = EVERY_BOX;
  const found = all.filter(isWanted);
  const shelf = (box) => {
    const rows = found.filter((role) => shelfOf(role) === box).map(row);
    return rows.length > 0 && [h("h3.eyebrow", shelfName(box)), h("ul.shelf", { key: box }, rows)];
  };
  const oninput = (event) => {
    picks.shelf = EVERY_BOX;
    pick("search")(event.target.value);
  };
  const search = { type: "search", placeholder: t("search"), "aria-label": t("search-the-roles") };
  const shelves = filters.map((each) => [each, shelfName(each)]);
  return sheet(
    t("choose-the-cards"),
    h(
      "div.filters",
      h("input", { ...search, value: picks.search, oninput }),
      dropdown(t("box"), shelves, picks.shelf, pick("shelf")),
    ),
    h(
      "div.shelves",
      !picks.search && picks.shelf === EVERY_BOX && [edition(), suggestions()],
      found.length > 0 ? boxes.map(shelf) : h("p.faint", t("no-such-name")),
    ),
    h("p.verdict", { role: "status" }, verdict()),
  );
}

function isWanted(role) {
  if (!plain(role.name).includes(plain(picks.search))) return false;
  if (picks.shelf === IN_THE_DECK) return numberOf(role) > 0;
  return picks.shelf === EVERY_BOX || picks.shelf === shelfOf(role);
}

function suggestions() {
  const { decks, players: range } = state.rules;
  if (decks.length === 0) return null;
  const deck = decks.includes(picks.suggestion) ? picks.suggestion : decks[0];
  const players = nearestIn(range, Number(picks.players) || state.room.players || 0);
  const names = decks.map((name) => [name, boxName(name)]);
  const sizes = numbersIn(range).map((number) => [number, t("for-players", { players: number })]);
  return [
    h("h3.eyebrow", t("start-from-a-deck")),
    h(
      "div.suggestion",
      dropdown(t("suggested-deck"), names, deck, pick("suggestion")),
      dropdown(t("players"), sizes, players, pick("players")),
      h("button", { onclick: () => send("suggest", { deck, players }) }, t("use")),
    ),
  ];
}

/** Each tap says what to change, so none depends on the answer to the one before. */
function row(role) {
  const number = numberOf(role);
  const step = (sign, type, label, disabled) => {
    const onclick = () => send(type, { role: role.id });
    return h("button.tool.repeats", { "aria-label": label, disabled, onclick }, sign);
  };
  // More cards than the box holds are legal, but seldom meant.
  const inBox = role["in-box"];
  const excess = inBox && number > inBox && [" ", t("box-has", { copies: inBox })];
  return h(
    "li",
    { key: role.id, class: number > 0 && "chosen" },
    badge(role),
    h("details", h("summary", h("span", role.name, h("small", excess))), h("p.faint", role.text)),
    step("−", "take-out", t("take-out", { role: role.name }), false),
    h("span.number", number),
    step("+", "put-in", t("put-in", { role: role.name }), shelfOf(role) === LACKING),
  );
}

function verdict() {
  const { deck, players, seats, faults } = state.room;
  const cards = t("so-many-cards", { number: deck.length });
  if (players === seats.length) return faults[0] ?? t("just-right", { cards });
  if (players) return t("deck-for", { cards, players, taken: seats.length });
  const [fewest, most] = state.rules.players;
  return seats.length >= fewest ? faults[0] : t("suits-no-table", { cards, fewest, most });
}
