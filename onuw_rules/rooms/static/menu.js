// What is seldom needed: the way out, the last game, and the host's powers.

import { h } from "./dom.js";
import { invitation } from "./invitation.js";
import { result } from "./result.js";
import { confirmation, opener, sending, sheet } from "./sheets.js";
import { isHost, isWatching, state } from "./state.js";

export function menu() {
  const { stage, waiting } = state.room;
  const names = waiting.map(({ name }, index) => [index > 0 && ", ", h("bdi", name)]);
  return sheet(
    "Menu",
    invitation(h("h3.code", state.seat.code)),
    names.length > 0 && h("p.faint", "Waiting for the next game: ", names),
    h(
      "div.choices",
      isHost() && stage === "day" && h("button", { onclick: sending("hurry") }, "Call the vote"),
      lastGameButton(),
      handOverButton(),
      isHost() && opener("Call the game off", callingOff),
      leaveButton(),
    ),
  );
}

export const leaveButton = () => opener("Leave", leaving);

export const lastGameButton = () =>
  state["last-game"] && opener("Last game", () => sheet("Last game", result(state["last-game"])));

export const handOverButton = () =>
  isHost() && heirs().length > 0 && opener("Hand over", handingOver);

const heirs = () => state.room.seats.filter(({ name, bot }) => !bot && name !== state.room.host);

function handingOver() {
  const heir = ({ name }) =>
    h("button", { key: name, onclick: sending("hand-over", { name }) }, h("bdi", name));
  return sheet("Who is to be host?", h("div.choices", heirs().map(heir)));
}

const callingOff = () =>
  confirmation(
    "Call the game off?",
    "Everyone goes back to the lobby, and no card is shown.",
    "Call it off",
    sending("call-off"),
  );

function leaving() {
  const isPlaying = !isWatching() && !["lobby", "over"].includes(state.room.stage);
  return confirmation(
    "Leave the room?",
    [isPlaying && "A bot will finish the game in your seat. ", "The code lets you back in."],
    "Leave the room",
    sending("leave"),
  );
}
