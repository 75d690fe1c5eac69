// What is seldom needed: the way out, the last game, and the host's powers.

import { h } from "./dom.js";
import { invitation } from "./invitation.js";
import { t } from "./phrases.js";
import { result } from "./result.js";
import { confirmation, opener, sending, sheet } from "./sheets.js";
import { isHost, isWatching, state } from "./state.js";

export function menu() {
  const { stage, waiting } = state.room;
  const names = waiting.map(({ name }, index) => [index > 0 && ", ", h("bdi", name)]);
  return sheet(
    t("menu"),
    invitation(h("h3.code", state.seat.code)),
    names.length > 0 && h("p.faint", t("waiting-for-the-next", { names })),
    h(
      "div.choices",
      isHost() && stage === "day" && h("button", { onclick: sending("hurry") }, t("call-the-vote")),
      lastGameButton(),
      handOverButton(),
      isHost() && opener(t("call-the-game-off"), callingOff),
      leaveButton(),
    ),
  );
}

export const leaveButton = () => opener(t("leave"), leaving);

export const lastGameButton = () =>
  state["last-game"] &&
  opener(t("last-game"), () => sheet(t("last-game"), result(state["last-game"])));

export const handOverButton = () =>
  isHost() && heirs().length > 0 && opener(t("hand-over"), handingOver);

const heirs = () => state.room.seats.filter(({ name, bot }) => !bot && name !== state.room.host);

function handingOver() {
  const heir = ({ name }) =>
    h("button", { key: name, onclick: sending("hand-over", { name }) }, h("bdi", name));
  return sheet(t("who-is-to-host"), h("div.choices", heirs().map(heir)));
}

const callingOff = () =>
  confirmation(t("ask-to-call-off"), t("back-to-the-lobby"), t("call-it-off"), sending("call-off"));

function leaving() {
  const isPlaying = !isWatching() && !["lobby", "over"].includes(state.room.stage);
  return confirmation(
    t("ask-to-leave"),
    [isPlaying && [t("bot-will-finish"), " "], t("code-lets-you-back")],
    t("leave-the-room"),
    sending("leave"),
  );
}
