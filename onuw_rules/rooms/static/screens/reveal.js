// The end of a game. It stays on each phone until its reader has done with it.

import { send } from "../connection.js";
import { h } from "../dom.js";
import { emblem, tint } from "../emblems.js";
import { leaveButton } from "../menu.js";
import { castOf, reasonFor, result } from "../result.js";
import { change, isHost, state } from "../state.js";

export function reveal() {
  const game = state.reveal;
  return [
    h("header.result", ...(game.hasPlayed ? ownResult(game) : [h("h1", "The game is over")])),
    state.room.notices.map((text) => h("p.warning", text)),
    result(game),
    h("footer.dock.row", whatNext(), leaveButton()),
  ];
}

function ownResult({ outcome, dealt, ...game }) {
  const you = state.seat.name;
  const role = castOf(game, outcome.roles[you]);
  return [
    tint(outcome.teams[you]),
    emblem(role.id),
    h("h1", outcome.winners.includes(you) ? "You won" : "You lost"),
    h("p", `${role.id === dealt[you] ? "You stayed" : "You ended as"}: ${role.name}`),
    h("p.faint", reasonFor(outcome, you)),
  ];
}

function whatNext() {
  const { stage, host } = state.room;
  if (stage === "lobby") {
    return h("button.primary.wide", { onclick: () => change({ reveal: null }) }, "To the lobby");
  }
  if (isHost()) return h("button.primary.wide", { onclick: () => send("again") }, "Play again");
  return h("p", "Waiting for ", h("bdi", host), " to play again.");
}
