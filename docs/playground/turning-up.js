// Tapping in the table as it was turned up, until the library can say who won.

import { changeTheDeck } from "./deck.js";
import { consult, evening, fetchCues, goTo, players, prepareNight, roleName } from "./evening.js";
import { lasting } from "./keeping.js";
import { button, complaints, h, menu } from "./parts.js";
import { change } from "./redraw.js";
import { verdictPanel } from "./verdict.js";

const NOT_YET = ["", "…"];
const UNCHANGED = "-";

/** The `centre`, and the choices `after` the count, are asked for only if the result needs them. */
const table = lasting("turned-up", { held: {}, centre: [], after: {}, verdict: null });

export function beginTurningUp() {
  const held = {};
  for (const [player, tokens] of Object.entries(evening.layout.given)) {
    held[player] = { card: "", became: "", tokens: { ...tokens }, vote: "" };
  }
  Object.assign(table, { held, centre: [], after: {}, verdict: null });
  goTo("cards");
}

const mayBecome = (card) => evening.layout.may_become[card] ?? [];

/** The first thing that has yet to be tapped in, if there is any. */
function stillNeeded() {
  for (const [player, name] of Object.entries(players())) {
    const { card, vote, became } = table.held[player];
    if (!card) return `${name}'s card`;
    if (!vote) return `${name}'s vote`;
    if (!became && mayBecome(card).length) return `what ${name}'s card became`;
  }
  return table.centre.includes("") && "the centre cards";
}

async function settle(changes) {
  evening.faults = [];
  change(table, { after: {}, ...changes, verdict: null });
  if (stillNeeded()) return;
  const { held, centre, after } = table;
  const told = ([player, each]) => [
    player,
    { ...each, became: each.became === UNCHANGED ? "" : each.became },
  ];
  const verdict = await consult("verdict", {
    players: players(),
    cards: evening.layout.cards,
    seed: evening.seed,
    announced: evening.night.announced,
    held: Object.fromEntries(Object.entries(held).map(told)),
    centre,
    after,
  });
  if (held !== table.held || centre !== table.centre) return;
  const needsCentre = evening.faults[0]?.kind === "missing-centre" && !centre.length;
  if (needsCentre) evening.faults = []; // The page asks for them in its own words.
  change(table, { verdict, centre: needsCentre ? evening.layout.centre.map(() => "") : centre });
  document.querySelector(".verdict")?.scrollIntoView({ behavior: "smooth" });
}

const named = (roles) => [...new Set(roles)].map((role) => [role, roleName(role)]);

function seatFields([player, name]) {
  const own = table.held[player];
  const update = (changes) => settle({ held: { ...table.held, [player]: { ...own, ...changes } } });
  const { options } = evening.rules;
  const targets = Object.entries(players()).filter(
    ([id]) => id !== player || options["self-vote"]?.on,
  );
  const votes = [NOT_YET, ...targets, ...(options.abstain?.on ? [["pass", "Nobody"]] : [])];
  const changes = [NOT_YET, [UNCHANGED, "Nothing"], ...named(mayBecome(own.card))];
  const family = ([id, { name: label, starts_as, tokens }]) => {
    const entries = [...(starts_as ? [] : [["", "None"]]), ...Object.entries(tokens)];
    const hold = (token) => update({ tokens: { ...own.tokens, [id]: token } });
    return menu(label, entries, own.tokens[id] ?? starts_as ?? "", hold);
  };
  return h(
    "fieldset.seat",
    h("legend", name),
    menu("Card", [NOT_YET, ...named(evening.layout.cards)], own.card, (card) =>
      update({ card, became: "" }),
    ),
    menu("Voted for", votes, own.vote, (vote) => update({ vote })),
    mayBecome(own.card).length > 0 &&
      menu("The card became", changes, own.became, (became) => update({ became })),
    Object.entries(evening.layout.families).map(family),
  );
}

function centreFields() {
  const cards = [NOT_YET, ...named(evening.layout.cards)];
  const place = (card, index) =>
    menu(evening.layout.centre[index], cards, card, (id) =>
      settle({ centre: table.centre.with(index, id) }),
    );
  return h("fieldset.seat", h("legend", "The centre"), table.centre.map(place));
}

/** The night may have been skipped, or a tap gone astray. */
function reply([role, { name, word, choices }]) {
  const correct = async (chosen) => {
    evening.replies[role] = chosen;
    await fetchCues();
    settle({});
  };
  const entries = choices.map((each) => [each.word, each.text]);
  return choices.length > 0 && menu(`Reply: ${name}`, entries, word, correct);
}

/** Some roles choose after the count. */
function choiceAfter({ player, options }) {
  const choose = (words) =>
    settle({
      after: { ...table.after, [player]: [...(table.after[player] ?? []), words.join(" ")] },
    });
  const spelled = (words) => words.map((word) => players()[word] ?? word).join(", ");
  return [
    h("p.remark", `${players()[player]} now chooses, as their card says.`),
    h(
      "div.row.after",
      options.map((words) => button(spelled(words), () => choose(words))),
    ),
  ];
}

export function cardsStage() {
  const [fault] = evening.faults;
  return [
    h("h2", "Turn the cards up"),
    h("p.aside", "Tap in what lies in front of each player now, and whom they voted for."),
    h(
      "div.seats",
      Object.entries(players()).map(seatFields),
      table.centre.length > 0 && centreFields(),
    ),
    h("div.row", Object.entries(evening.night.replies).map(reply)),
    stillNeeded() && h("p.remark", `Still needed: ${stillNeeded()}.`),
    fault?.kind === "must-choose" ? choiceAfter(fault.data) : complaints(evening.faults),
    table.verdict && verdictPanel(table.verdict),
    h(
      "div.row",
      button("Play again", prepareNight, { class: table.verdict && "main" }),
      button("Change the deck", changeTheDeck),
    ),
  ];
}
