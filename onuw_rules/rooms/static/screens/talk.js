// What everyone has heard, and what the bots say and are told. They cannot hear the room.

import { badge, tokenBadge } from "../cards.js";
import { send } from "../connection.js";
import { h } from "../dom.js";
import { t } from "../phrases.js";
import { titled } from "../plain.js";
import { sending, sheet } from "../sheets.js";
import { change, state } from "../state.js";
import { familyOf, roleOf, term, tokenOf } from "../words.js";

export function inPlainSight() {
  const { news, tokens } = state.room;
  const families = Object.keys(tokens).map(familyOf).filter(Boolean);
  const meaning = ({ id, name, text, tokens: [token, ...others] }) => {
    const told = others.length > 0 ? text : t("holder-is-told", { rule: token.text });
    return h("li.beside", tokenBadge(id), h("span", h("strong", term(name)), told));
  };
  const lines = [...news.map((text) => h("li", text)), ...families.map(meaning)];
  return (
    lines.length > 0 && h("section.panel", h("h2", t("everyone-knows")), h("ul.sentences", lines))
  );
}

export function talk(button) {
  const { claims, musing, seats } = state.room;
  if (!seats.some((seat) => seat.bot)) return null;
  const said = ({ player, text }) => h("li", { key: player }, h("bdi", player), " ", text);
  return h(
    "section.panel.talk",
    { key: "talk" },
    h("header", h("h2", t("table-talk")), button),
    h("ul.sentences", { "aria-live": "polite" }, claims.map(said)),
    musing && h("p.faint", t("bots-will-speak")),
  );
}

const draft = (answers) => send("story", { answers });

export function tellButton() {
  const onclick = () => {
    change({ story: null, sheet: storySheet });
    draft([]);
  };
  const disabled = !["day", "vote"].includes(state.room.stage);
  return h("button.small", { onclick, disabled }, t("tell-your-story"));
}

function storySheet() {
  const { story } = state;
  if (!story) return sheet(t("your-story"));
  const back = h(
    "button",
    { key: "back", onclick: () => draft(earlier(story.answers)) },
    t("back"),
  );
  if (!story.claim) return sheet(t("your-story"), question(story, back));
  const say = h(
    "button.primary",
    { onclick: sending("tell", { answers: story.answers }) },
    t("say-it"),
  );
  return sheet(t("your-story"), h("p.claim", story.claim), h("div.choices.pairs", back, say));
}

/** The last of the answers is the one that is being given. `null` is the truth. */
function earlier(answers) {
  if (!answers) return [];
  const given = answers.slice(0, answers.at(-1).length > 0 ? -1 : -2);
  return [...given, []];
}

function question({ answers, text, offered, "word-names": shown, whole }, back) {
  const [given, words] = [answers.slice(0, -1), answers.at(-1)];
  const isAtTheStart = given.length === 0 && words.length === 0;
  const named = namer(offered, shown);
  const word = (each) =>
    h(
      "button.beside",
      { key: each, onclick: () => draft([...given, [...words, each]]) },
      named(each),
    );
  return [
    h("p", { "aria-live": "polite" }, text),
    words.length > 0 &&
      h("p.faint", t("so-far", { words: words.map((each) => shown[each]).join(", ") })),
    h(
      "div.choices.pairs",
      offered.map(word),
      whole && h("button", { onclick: () => draft([...answers, []]) }, t("that-is-all")),
    ),
    h(
      "div.choices",
      isAtTheStart ? h("button", { onclick: () => draft(null) }, t("tell-the-truth")) : back,
    ),
  ];
}

/** A player, a role and a token may all have one id, so the other words say which is meant. */
function namer(offered, shown) {
  const areAll = (ids) => offered.every((word) => word === "pass" || ids.includes(word));
  const idsOf = (things) => things.map(({ id }) => id);
  const players = state.room.seats.map(({ name }) => name);
  const plainly = (word) => {
    if (players.includes(word)) return h("bdi", word);
    return state.room.centre.includes(word) ? word : titled(shown[word]);
  };
  const orPass = (name) => (word) => (word === "pass" ? plainly(word) : name(word));
  if (areAll(players)) return plainly;
  if (areAll(idsOf(state.rules.roles))) return orPass((id) => [badge(roleOf(id)), roleOf(id).name]);
  return areAll(idsOf(state.rules.tokens)) ? orPass((id) => tokenOf(id).name) : plainly;
}
