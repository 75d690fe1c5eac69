// The end of a game. It stays on each phone until its reader has done with it.

import { send } from "../connection.js";
import { h } from "../dom.js";
import { emblem, tint } from "../emblems.js";
import { leaveButton } from "../menu.js";
import { t } from "../phrases.js";
import { castOf, reasonFor, result } from "../result.js";
import { change, isHost, state } from "../state.js";

export function reveal() {
  const game = state.reveal;
  return [
    game.hasPlayed ? ownResult(game) : h("header.result", h("h1", t("game-is-over"))),
    state.room.notices.map((text) => h("p.warning", text)),
    result(game),
    h("footer.dock.row", whatNext(), leaveButton()),
  ];
}

function ownResult(game) {
  const { outcome, dealt } = game;
  const you = state.seat.name;
  const role = castOf(game, outcome.roles[you]);
  return h(
    "header.result",
    tint(outcome.teams[you]),
    emblem(role.id),
    h("h1", outcome.winners.includes(you) ? t("you-won") : t("you-lost")),
    h(
      "p",
      role.id === dealt[you]
        ? t("you-stayed", { role: role.name })
        : t("you-ended-as", { role: role.name }),
    ),
    h("p.faint", reasonFor(outcome, you)),
  );
}

function whatNext() {
  const { stage, host } = state.room;
  if (stage === "lobby") {
    return h("button.primary.wide", { onclick: () => change({ reveal: null }) }, t("to-the-lobby"));
  }
  if (isHost()) return h("button.primary.wide", { onclick: () => send("again") }, t("play-again"));
  return h("p", t("waiting-to-play-again", { host: h("bdi", host) }));
}
