// At the table: choose a deck, hear the night, time the day, and learn who won.

import { dayStage } from "./day.js";
import { deckStage, openLobby } from "./deck.js";
import { evening } from "./evening.js";
import { nightStage, readyStage } from "./night.js";
import { complaints, h } from "./parts.js";
import { cardsStage } from "./verdict.js";
import { soundText } from "./workshop.js";

const STAGES = {
  deck: deckStage,
  ready: readyStage,
  night: nightStage,
  day: dayStage,
  cards: cardsStage,
};

/** A game that is under way keeps the house roles with which it began. */
export async function openTable() {
  if (evening.stage !== "deck") return;
  evening.text = await soundText();
  await openLobby();
}

export function tableTab() {
  const { rules, stage, faults } = evening;
  return h("div.table", { key: stage }, rules ? STAGES[stage]() : complaints(faults));
}
