// The lobby's deck and settings.

import { badge, copies, deckRules, rule } from "../cards.js";
import { send } from "../connection.js";
import { h } from "../dom.js";
import { t } from "../phrases.js";
import { clockText } from "../plain.js";
import { opener, sheet } from "../sheets.js";
import { change, isHost, state } from "../state.js";
import { boxName } from "../words.js";
import { builder } from "./builder.js";
import { edition, setting } from "./fields.js";

const DISCUSSIONS = [60, 120, 180, 300, 420, 600, 900];
const STEPS = [5, 10, 15, 20, 30, 45, 60, 120];
const OWN_DECK = "/own"; // No deck's name can hold a slash.

export function deckPanel() {
  const { deck, settings } = state.room;
  const { decks } = state.rules;
  const suggested = decks.map((name) => [name, t("suggested", { deck: boxName(name) })]);
  const chosen = Array.isArray(settings.deck) ? OWN_DECK : (settings.deck ?? decks[0]);
  const own = settings["own-deck"].length > 0 ? settings["own-deck"] : deck;
  const choose = (name) => send("deck", { deck: name === OWN_DECK ? own : name });
  return h(
    "section.panel",
    h(
      "header",
      h("h2", t("deck"), " ", h("small", t("so-many-cards", { number: deck.length }))),
      opener(t("rules"), deckRules),
      isHost() && opener(t("change"), builder, { "aria-label": t("change-the-cards") }),
    ),
    edition(),
    setting(t("cards"), [...suggested, [OWN_DECK, t("our-own")]], chosen, choose),
    h("ul.tiles", copies(deck).map(tile)),
  );
}

function tile([role, number]) {
  const onclick = () =>
    change({ sheet: () => sheet(t("in-the-deck"), h("ul", rule(role, number))) });
  const times = number > 1 && h("span.copies", `×${number}`);
  return h("li", { key: role.id }, h("button.tile", { onclick }, badge(role), role.name, times));
}

export function settingsPanel() {
  const { night } = state.room;
  return h(
    "section.panel",
    h("header", h("h2", t("settings"))),
    time(t("discussion"), "discussion", DISCUSSIONS),
    time(t("each-step"), "call", STEPS),
    night !== null && h("p.faint", t("night-lasts", { time: clockText(night) })),
    Object.entries(state.rules.options).map(checkbox),
  );
}

// A pick shows at once, so that on a slow link the next one starts from it.

function time(label, name, usual) {
  const { settings } = state.room;
  const all = [...new Set([...usual, settings[name]])].sort((a, b) => a - b);
  const choose = (seconds) => {
    settings[name] = Number(seconds);
    send("times", { discussion: settings.discussion, call: settings.call });
  };
  const choices = all.map((seconds) => [seconds, clockText(seconds)]);
  return setting(label, choices, settings[name], choose);
}

function checkbox([name, option]) {
  const onchange = (event) => {
    option.on = event.target.checked;
    send("options", { options: { [name]: option.on } });
  };
  const box = { type: "checkbox", checked: option.on, disabled: !isHost() || state.offline };
  return h("label.option", h("input", { ...box, onchange }), option.text);
}
