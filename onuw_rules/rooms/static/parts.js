// Pieces that several screens share.

import { deckRules, sheet } from "./cards.js";
import { send } from "./connection.js";
import { h } from "./dom.js";
import { change, secondsLeft, state } from "./state.js";

export const clockText = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

export const opener = (label, open, props = {}) =>
  h("button.small", { ...props, onclick: () => change({ sheet: open }) }, label);

export const leaveButton = () => opener("Leave", leaving);

function leaving() {
  const isPlaying = !["lobby", "over"].includes(state.room.stage);
  return sheet(
    "Leave the room?",
    h("p", isPlaying ? "A bot will finish the game in your seat." : "The code lets you back in."),
    h("button.primary", { onclick: () => send("leave") }, "Leave the room"),
  );
}

/** The top of a timed screen: its name, the shared clock, and the deck. */
export function topBar(title) {
  const { ends, length } = state.room;
  const left = Math.min(length, ends ? secondsLeft() : 0);
  return h(
    "header.top",
    h("h1", { "aria-live": "polite" }, title),
    h("p.clock", { role: "timer", class: left < 6 && "urgent" }, clockText(Math.ceil(left))),
    opener("Deck", () => [deckRules(), leaveButton()]),
    h("div.fuse", { key: ends, "--left": (left / length).toFixed(3) }),
  );
}
