// At the table: choose a deck, hear the night, time the day, and learn who won.

import { dayStage } from "./day.js";
import { chooseADeck, deckStage } from "./deck.js";
import { evening } from "./evening.js";
import { nightStage, readyStage } from "./night.js";
import { complaints, h } from "./parts.js";
import { cardsStage } from "./turning-up.js";

const STAGES = {
  deck: deckStage,
  ready: readyStage,
  night: nightStage,
  day: dayStage,
  cards: cardsStage,
};

export function openTable() {
  if (evening.stage === "deck") chooseADeck();
}

export function tableTab() {
  const { rules, stage, faults } = evening;
  return h("div.table", { key: stage }, rules ? STAGES[stage]() : complaints(faults));
}
