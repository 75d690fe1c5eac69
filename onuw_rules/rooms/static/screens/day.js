// The day: the table talk and the vote. Until a card is held, every phone shows the same.

import { send } from "../connection.js";
import { h } from "../dom.js";
import { controls, isPlace, secretControls, tapFor, topBar } from "../parts.js";
import { t } from "../phrases.js";
import { state } from "../state.js";
import { table } from "../table.js";
import { inPlainSight, talk, tellButton } from "./talk.js";

const NO_BALLOT = { offered: [], pointed: [], tapped: [] };

export function day() {
  const { prompt, ballot = NO_BALLOT } = state.you;
  const { lead, taps, foot } = prompt ? power(prompt) : voting(ballot);
  return [
    topBar(),
    talk(tellButton()),
    h("p.lead", { role: "status" }, lead),
    table(state.room, taps),
    inPlainSight(),
    foot,
  ];
}

/** If the deck has a power by day, everyone taps something, and only the held card says what. */
const power = (prompt) => ({
  lead: t("power-by-day"),
  taps: { ...prompt, onTap: tapFor(prompt) },
  foot: secretControls(prompt),
});

function voting(ballot) {
  const [cast] = ballot.pointed;
  const [choice = cast] = ballot.tapped;
  const onTap = ballot.id ? tapFor(ballot) : () => {};
  const taps = { offered: ballot.offered, pointed: choice ? [choice] : [], onTap };
  const labels = ballot.offered.filter((word) => !isPlace(word));
  const disabled = choice === cast || (state.room.musing && !ballot.text);
  const label = ballot.text ? t("confirm") : t("confirm-vote");
  const onclick = () => send("vote", { word: choice });
  return {
    lead: advice(ballot, choice, cast),
    taps,
    foot: controls({ ...taps, labels }, h("button.primary", { disabled, onclick }, label)),
  };
}

const shown = (word) => h("bdi", isPlace(word) ? word : state.room["word-names"][word]);

function advice(ballot, choice, cast) {
  const { stage } = state.room;
  if (stage === "tally") return t("votes-are-in");
  if (stage === "after") return ballot.text ?? t("somebody-chooses");
  if (choice !== cast) return t("confirm-your-vote", { choice: shown(choice) });
  if (cast) return t("your-vote", { choice: shown(cast) });
  return stage === "day" ? t("talk-then-tap") : t("tap-a-player");
}
