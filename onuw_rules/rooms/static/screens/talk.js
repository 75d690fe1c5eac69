// What everyone has heard, and what the bots say and are told. They cannot hear the room.

import { badge, tokenBadge } from "../cards.js";
import { send } from "../connection.js";
import { h } from "../dom.js";
import { sending, sheet } from "../sheets.js";
import { change, state } from "../state.js";
import { familyOf, roleOf, titled, tokenOf } from "../words.js";

export function inPlainSight() {
  const { news, tokens } = state.room;
  const families = Object.keys(tokens).map(familyOf).filter(Boolean);
  const meaning = ({ id, name, text, tokens: [token, ...others] }) => {
    const told = others.length > 0 ? text : `Its holder is told: "${token.text}"`;
    return h("li.beside", tokenBadge(id), h("span", h("strong", `${name}. `), told));
  };
  const lines = [...news.map((text) => h("li", text)), ...families.map(meaning)];
  return (
    lines.length > 0 && h("section.panel", h("h2", "Everyone knows"), h("ul.sentences", lines))
  );
}

export function talk(button) {
  const { claims, musing, seats } = state.room;
  if (!seats.some((seat) => seat.bot)) return null;
  const said = ({ player, text }) => h("li", { key: player }, h("bdi", player), " ", text);
  return h(
    "section.panel.talk",
    { key: "talk" },
    h("header", h("h2", "Table talk"), button),
    h("ul.sentences", { "aria-live": "polite" }, claims.map(said)),
    musing && h("p.faint", "The bots are about to speak…"),
  );
}

const draft = (answers) => send("story", { answers });

export function tellButton() {
  const onclick = () => {
    change({ story: null, sheet: storySheet });
    draft([]);
  };
  const disabled = !["day", "vote"].includes(state.room.stage);
  return h("button.small", { onclick, disabled }, "Tell your story");
}

function storySheet() {
  const { story } = state;
  if (!story) return sheet("Your story");
  const back = h("button", { key: "back", onclick: () => draft(earlier(story.answers)) }, "Back");
  if (!story.claim) return sheet("Your story", question(story, back));
  const say = h(
    "button.primary",
    { onclick: sending("tell", { answers: story.answers }) },
    "Say it",
  );
  return sheet("Your story", h("p.claim", story.claim), h("div.choices.pairs", back, say));
}

/** The last of the answers is the one that is being given. `null` is the truth. */
function earlier(answers) {
  if (!answers) return [];
  const given = answers.slice(0, answers.at(-1).length > 0 ? -1 : -2);
  return [...given, []];
}

function question({ answers, text, offered, whole }, back) {
  const [given, words] = [answers.slice(0, -1), answers.at(-1)];
  const isAtTheStart = given.length === 0 && words.length === 0;
  const named = namer(offered);
  const word = (each) =>
    h(
      "button.beside",
      { key: each, onclick: () => draft([...given, [...words, each]]) },
      named(each),
    );
  return [
    h("p", { "aria-live": "polite" }, text),
    words.length > 0 && h("p.faint", `So far: ${words.join(", ")}`),
    h(
      "div.choices.pairs",
      offered.map(word),
      whole && h("button", { onclick: () => draft([...answers, []]) }, "That is all"),
    ),
    h(
      "div.choices",
      isAtTheStart ? h("button", { onclick: () => draft(null) }, "Just tell the truth") : back,
    ),
  ];
}

/** A player, a role and a token may all have one id, so the other words say which is meant. */
function namer(offered) {
  const areAll = (ids) => offered.every((word) => word === "pass" || ids.includes(word));
  const idsOf = (things) => things.map(({ id }) => id);
  const players = state.room.seats.map(({ name }) => name);
  const plainly = (word) => {
    if (players.includes(word)) return h("bdi", word);
    return state.room.centre.includes(word) ? word : titled(word);
  };
  const orPass = (name) => (word) => (word === "pass" ? plainly(word) : name(word));
  if (areAll(players)) return plainly;
  if (areAll(idsOf(state.rules.roles))) return orPass((id) => [badge(roleOf(id)), roleOf(id).name]);
  return areAll(idsOf(state.rules.tokens)) ? orPass((id) => tokenOf(id).name) : plainly;
}
