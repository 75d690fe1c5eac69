// Choosing the cards: by box, by name, or from a suggested deck.

import { badge, copies } from "../cards.js";
import { send } from "../connection.js";
import { h } from "../dom.js";
import { sheet } from "../sheets.js";
import { change, state } from "../state.js";
import { counted, titled } from "../words.js";
import { edition, menu } from "./fields.js";

// No box's name can hold a slash.
const [EVERY_BOX, IN_THE_DECK, HOUSE, LACKING] = ["/all", "/deck", "/house", "/lacking"];
const SHELVES = {
  [EVERY_BOX]: "Every box",
  [IN_THE_DECK]: "In the deck",
  [HOUSE]: "House roles",
  [LACKING]: "Not in this edition",
};

const picks = { search: "", shelf: EVERY_BOX, suggestion: "", players: 0 };

const pick = (name) => (value) => {
  picks[name] = value;
  change();
};

const shelfName = (shelf) => (Object.hasOwn(SHELVES, shelf) ? SHELVES[shelf] : titled(shelf));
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
  const search = { type: "search", placeholder: "Search", "aria-label": "Search the roles" };
  const shelves = filters.map((each) => [each, shelfName(each)]);
  return sheet(
    "Choose the cards",
    h(
      "div.filters",
      h("input", { ...search, value: picks.search, oninput }),
      menu("Box", shelves, picks.shelf, pick("shelf")),
    ),
    h(
      "div.shelves",
      !picks.search && picks.shelf === EVERY_BOX && [edition(), suggestions()],
      found.length > 0 ? boxes.map(shelf) : h("p.faint", "No role here has that name."),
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
  const [fewest, most] = range;
  const deck = decks.includes(picks.suggestion) ? picks.suggestion : decks[0];
  const wanted = Number(picks.players) || state.room.players || fewest;
  const players = Math.max(fewest, Math.min(wanted, most));
  const names = decks.map((name) => [name, titled(name)]);
  const numbers = Array.from({ length: most - fewest + 1 }, (_, index) => fewest + index);
  const sizes = numbers.map((number) => [number, `for ${number}`]);
  return [
    h("h3.eyebrow", "Start from a suggested deck"),
    h(
      "div.suggestion",
      menu("Suggested deck", names, deck, pick("suggestion")),
      menu("Players", sizes, players, pick("players")),
      h("button", { onclick: () => send("suggest", { deck, players }) }, "Use"),
    ),
  ];
}

/** Each tap says what to change, so none depends on the answer to the one before. */
function row(role) {
  const number = numberOf(role);
  const step = (sign, type, disabled) => {
    const onclick = () => send(type, { role: role.id });
    const label = `${titled(type)} ${role.name}`;
    return h("button.tool.repeats", { "aria-label": label, disabled, onclick }, sign);
  };
  // More cards than the box holds are legal, but seldom meant.
  const excess = role.in_box && number > role.in_box && ` (the box has ${role.in_box})`;
  return h(
    "li",
    { key: role.id, class: number > 0 && "chosen" },
    badge(role),
    h("details", h("summary", h("span", role.name, h("small", excess))), h("p.faint", role.text)),
    step("−", "take-out", false),
    h("span.number", number),
    step("+", "put-in", shelfOf(role) === LACKING),
  );
}

function verdict() {
  const { deck, players, seats, faults } = state.room;
  const cards = counted(deck.length, "card");
  if (players === seats.length) return faults[0] ?? `${cards}: just right.`;
  if (players) return `${cards}: a deck for ${players} players. Seats taken: ${seats.length}.`;
  const [fewest, most] = state.rules.players;
  return seats.length >= fewest ? faults[0] : `${cards} suit no table of ${fewest} to ${most}.`;
}
