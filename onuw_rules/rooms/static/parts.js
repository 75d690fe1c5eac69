// Pieces that the screens of a game share.

import { deckRules } from "./cards.js";
import { send } from "./connection.js";
import { h } from "./dom.js";
import { holdButton, peek } from "./held.js";
import { menu } from "./menu.js";
import { t } from "./phrases.js";
import { clockText, titled } from "./plain.js";
import { opener } from "./sheets.js";
import { secondsLeft, state } from "./state.js";

const URGENT_SECONDS = 6;
const TITLES = {
  dusk: t("your-card"),
  night: t("night"),
  day: t("day"),
  vote: t("vote-now"),
  tally: t("counting"),
  after: t("last-choice"),
};

function title() {
  const { stage, call, calls } = state.room;
  if (stage === "night" && calls > 1) return t("night-call", { call: call.index + 1, calls });
  return TITLES[stage];
}

/** The top of a timed screen: its name, the shared clock, the deck and the menu. */
export function topBar() {
  const { ends, length } = state.room;
  const left = Math.min(length, ends ? secondsLeft() : 0);
  const urgency = left < URGENT_SECONDS && "urgent";
  return h(
    "header.top",
    h("h1", { "aria-live": "polite" }, title()),
    h("p.clock", { role: "timer", class: urgency }, clockText(Math.ceil(left))),
    opener(t("deck"), deckRules),
    opener("⋯", menu, { "aria-label": t("menu") }),
    h("div.fuse", { key: ends, "--left": (left / length).toFixed(3) }),
  );
}

export function called() {
  const { text, turn } = state.room.call;
  return h("p.call", { "aria-live": "polite" }, turn > 0 ? t("once-more", { called: text }) : text);
}

export const isPlace = (word) =>
  state.room.centre.includes(word) || state.room.seats.some(({ name }) => name === word);

export const tapFor = (prompt) => (word) => send("tap", { prompt: prompt.id, word });

/** The foot of a screen: the held card, some words that are no places, and one thing to do. */
export function controls({ labels, pointed, offered, onTap }, action) {
  const label = (word) => {
    const status = {
      "aria-pressed": pointed.includes(word),
      "aria-disabled": !offered.includes(word),
    };
    return h(
      "button.label",
      { key: word, ...status, onclick: () => onTap(word) },
      titled(state.room["word-names"][word]),
    );
  };
  return [
    h(
      "footer.dock.row.controls",
      holdButton("bar", t("hold-to-look")),
      h("div.row.labels", { class: labels.length > 1 && "many" }, labels.map(label)),
      action,
    ),
    peek(),
  ];
}

/** For a secret choice. Everyone is shown every label of the deck, whoever may pick it. */
export function secretControls(prompt) {
  const labels = state.room.words.filter((word) => !isPlace(word));
  const onclick = () => send("confirm", { prompt: prompt.id });
  return controls(
    { ...prompt, labels, onTap: tapFor(prompt) },
    h("button.primary", { "aria-disabled": !prompt.whole, onclick }, t("confirm")),
  );
}
