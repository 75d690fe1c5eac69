// The lobby: the invitation, the seats, the deck and the deal.

import { send } from "../connection.js";
import { h } from "../dom.js";
import { invitation } from "../invitation.js";
import { lastGameButton, leaveButton } from "../menu.js";
import { isHost, isWatching, state } from "../state.js";
import { seatsPanel } from "./seats.js";
import { deckPanel, settingsPanel } from "./settings.js";

const OWN_MACHINE = /^(localhost|127\.[\d.]+|\[::1\])$/;

export function lobby() {
  const heading = h("h1", h("span.eyebrow", "Room "), h("span.code", state.seat.code));
  return [
    invitation(heading, leaveButton()),
    OWN_MACHINE.test(location.hostname) &&
      h("p.faint", "This link works only on this computer. For phones, use its network address."),
    state.room.remarks.map((remark) => h("p.warning", { key: remark }, remark)),
    lastGameButton(),
    seatsPanel(),
    deckPanel(),
    settingsPanel(),
    footer(),
  ];
}

/** What keeps the cards from being dealt. */
function hitch() {
  const { faults, seats, players } = state.room;
  const missing = (players ?? state.rules.players[0]) - seats.length;
  if (missing <= 0) return faults[0];
  return `Waiting for ${missing} more ${missing > 1 ? "players or bots" : "player or bot"}.`;
}

function footer() {
  const waiting = isWatching()
    ? "The room is full. You get the next free seat."
    : ["Waiting for ", h("bdi", state.room.host), " to deal."];
  const deal = { disabled: Boolean(hitch()), onclick: () => send("deal") };
  return h(
    "footer.dock.row",
    h("p", { role: "status" }, hitch() ?? (isHost() ? "Ready when you are." : waiting)),
    isHost() && h("button.primary", deal, "Deal"),
  );
}
