// The lobby: the invitation, the seats, the deck and the deal.

import { send } from "../connection.js";
import { h } from "../dom.js";
import { invitation } from "../invitation.js";
import { lastGameButton, leaveButton } from "../menu.js";
import { t } from "../phrases.js";
import { isHost, isWatching, state } from "../state.js";
import { seatsPanel } from "./seats.js";
import { deckPanel, settingsPanel } from "./settings.js";

const OWN_MACHINE = /^(localhost|127\.[\d.]+|\[::1\])$/;

export function lobby() {
  const heading = h("h1", h("span.eyebrow", t("room"), " "), h("span.code", state.seat.code));
  return [
    invitation(heading, leaveButton()),
    OWN_MACHINE.test(location.hostname) && h("p.faint", t("only-this-computer")),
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
  return t("waiting-for-more", { number: missing });
}

function footer() {
  const waiting = isWatching()
    ? t("room-is-full")
    : t("waiting-for-the-deal", { host: h("bdi", state.room.host) });
  const deal = { disabled: Boolean(hitch()), onclick: () => send("deal") };
  return h(
    "footer.dock.row",
    h("p", { role: "status" }, hitch() ?? (isHost() ? t("ready-to-deal") : waiting)),
    isHost() && h("button.primary", deal, t("deal")),
  );
}
