// Choosing the players, the cards and the edition.

import { nearestIn, numbersIn, titled } from "../../onuw_rules/rooms/static/plain.js";
import { consult, evening, goTo, prepareNight, roleName, set, setup } from "./evening.js";
import { button, complaints, h, menu } from "./parts.js";
import { change } from "./redraw.js";
import { soundText } from "./workshop.js";

const MINUTES = [1, 2, 3, 4, 5, 6, 8, 10, 15];

const asEntries = (numbers) => numbers.map((number) => [String(number), String(number)]);

/** A game keeps the house roles with which it began, so they are fetched here. */
export async function chooseADeck() {
  evening.text = await soundText();
  await openLobby();
}

export function changeTheDeck() {
  goTo("deck");
  chooseADeck();
}

async function openLobby() {
  let rules = await consult("lobby");
  if (!rules && evening.faults.length) {
    set({ ruleset: null, options: {} }); // What was kept came from text that has since changed.
    rules = await consult("lobby");
  }
  if (!rules) return;
  change(evening, { rules });
  set({ seats: nearestIn(rules.players, setup.seats) });
  if (!setup.deck.length && rules.decks.length) await suggest(rules.decks[0]);
}

async function suggest(name) {
  const deck = await consult("suggest", { players: setup.seats, name });
  if (deck) set({ deck, suggested: name });
}

/** A suggested deck follows the number of players. One's own stays as it is. */
function seat(seats) {
  set({ seats: Number(seats) });
  if (setup.suggested) suggest(setup.suggested);
}

function setDeck(deck) {
  evening.faults = [];
  set({ deck, suggested: "" });
}

function setEdition(changes) {
  set(changes);
  openLobby();
}

export function deckStage() {
  const { rules, faults } = evening;
  const decks = [["", "Your own"], ...rules.decks.map((name) => [name, titled(name)])];
  const chip = (card, index) =>
    button(`${roleName(card)} ✕`, () => setDeck(setup.deck.toSpliced(index, 1)), {
      "aria-label": `Take out ${roleName(card)}`,
    });
  return [
    h(
      "div.row",
      menu("Players", asEntries(numbersIn(rules.players)), setup.seats, seat),
      menu("Deck", decks, setup.suggested ?? "", (name) =>
        name ? suggest(name) : setDeck(setup.deck),
      ),
      menu("Minutes of day", asEntries(MINUTES), setup.minutes, (minutes) =>
        set({ minutes: Number(minutes) }),
      ),
    ),
    h("h2", `${setup.deck.length} cards`),
    h("div.row.deck", setup.deck.map(chip)),
    h("div.row", adder()),
    h("details", h("summary", "Names"), names()),
    h("details", h("summary", "Edition and options"), edition()),
    complaints(faults),
    h("p", button("Set up the night", prepareNight, { class: "main" })),
  ];
}

function adder() {
  const byName = evening.rules.roles.toSorted((a, b) => a.name.localeCompare(b.name));
  const boxes = [...Map.groupBy(byName, ({ box }) => box ?? "")].sort(
    ([a], [b]) => rank(a) - rank(b),
  );
  const group = ([box, roles]) =>
    h(
      "optgroup",
      { label: box ? titled(box) : "House" },
      roles.map(({ id, name }) => h("option", { value: id }, name)),
    );
  const onchange = ({ target }) => target.value && setDeck([...setup.deck, target.value]);
  return h(
    "select",
    { "aria-label": "Add a card", onchange },
    h("option", { value: "", selected: true }, "Add a card…"),
    boxes.map(group),
  );
}

/** The boxes go in the order of their suggested decks, after the house roles. */
const rank = (box) => evening.rules.decks.indexOf(box);

function names() {
  const field = (_, seat) =>
    h("input", {
      value: setup.names[seat] ?? "",
      placeholder: `Player ${seat + 1}`,
      "aria-label": `Player ${seat + 1}`,
      maxlength: 24,
      oninput: ({ target }) =>
        set({ names: Object.assign([...setup.names], { [seat]: target.value }) }),
    });
  return [
    h("p.aside", "In seat order, going round to the left."),
    h("div.row.names", Array.from({ length: setup.seats }, field)),
  ];
}

function edition() {
  const { rulesets, ruleset, options } = evening.rules;
  const option = ([name, { on, text }]) => {
    const onchange = () => setEdition({ options: { ...setup.options, [name]: !on } });
    return h("label.option", h("input", { type: "checkbox", checked: on, onchange }), text || name);
  };
  return [
    menu("Edition", Object.entries(rulesets), ruleset, (id) =>
      setEdition({ ruleset: id, options: {} }),
    ),
    Object.entries(options).map(option),
  ];
}
