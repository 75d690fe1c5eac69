// Dusk, when each looks at their card, and the night. Every phone is laid out alike throughout.

import { holdButton, peek } from "../cards.js";
import { send } from "../connection.js";
import { h } from "../dom.js";
import { topBar } from "../parts.js";
import { state } from "../state.js";
import { table } from "../table.js";

export function dusk() {
  const people = state.room.seats.filter((seat) => !seat.bot).length;
  const { ready } = state.you;
  return [
    topBar("Dusk"),
    h("p.lead", "Keep your screen to yourself."),
    holdButton("own-card", h("span", "Hold to look")),
    h("p.faint", { role: "status" }, `${state.room.ready} of ${people} ready for the night`),
    h(
      "button.primary",
      { disabled: ready, onclick: () => send("ready") },
      ready ? "Waiting…" : "Ready",
    ),
    peek(),
  ];
}

export function night() {
  const { call, calls, words, seats } = state.room;
  const { prompt, notes, centre } = state.you;
  const tap = (word) => send("tap", { prompt: prompt.id, word });
  // Everyone is shown every label of the deck, whether or not it is theirs to pick.
  const labels = words.slice(seats.length + centre.length);
  const label = (word) => {
    const status = {
      "aria-pressed": prompt.pointed.includes(word),
      "aria-disabled": !prompt.offered.includes(word),
    };
    return h("button.label", { key: word, ...status, onclick: () => tap(word) }, word);
  };
  const learnt = notes.filter((note) => note.call === call.index && note.kind !== "chose");
  return [
    topBar(calls > 1 ? `Night ${call.index + 1}/${calls}` : "Night"),
    h("p.call", { "aria-live": "polite" }, call.text, call.turn > 0 && ", once more"),
    h(
      "div.prompt",
      { "aria-live": "polite", tabindex: 0 },
      h("p", [...learnt.map((note) => note.text), state.notice, prompt.text].join(" ")),
    ),
    table({ ...prompt, onTap: tap }),
    h(
      "div.row.answers",
      labels.map(label),
      h(
        "button.primary",
        { "aria-disabled": !prompt.whole, onclick: () => send("confirm", { prompt: prompt.id }) },
        "Confirm",
      ),
    ),
    holdButton("bar", "Hold for your card and notes"),
    peek(),
  ];
}
