// Dusk, when each looks at their card, and the night. Every phone is laid out alike throughout.

import { badge, tokenBadge } from "../cards.js";
import { send } from "../connection.js";
import { h } from "../dom.js";
import { holdButton, peek } from "../held.js";
import { called, secretControls, tapFor, topBar } from "../parts.js";
import { t } from "../phrases.js";
import { state } from "../state.js";
import { table } from "../table.js";
import { roleOf, tokenOf } from "../words.js";

export function dusk() {
  const people = state.room.seats.filter((seat) => !seat.bot).length;
  const { ready } = state.you;
  return [
    topBar(),
    h("p.lead", t("keep-it-to-yourself")),
    holdButton("own-card", h("span", t("hold-to-look"))),
    h("p.faint", { role: "status" }, t("ready-so-far", { ready: state.room.ready, people })),
    h(
      "button.primary",
      { disabled: ready, onclick: () => send("ready") },
      ready ? t("waiting") : t("ready"),
    ),
    peek(),
  ];
}

export function night() {
  const { prompt } = state.you;
  const { seen, told, heard } = news();
  return [
    topBar(),
    called(),
    h(
      "div.prompt.scrolls",
      { key: `${prompt.id} ${state.notice}`, "aria-live": "polite", tabindex: 0 },
      state.notice && h("p.refusal", state.notice),
      seen.length > 0 && h("ul.seen", seen.map(sighting)),
      told && h("p", told),
      h("p.question", prompt.text),
      heard && h("p.heard", heard),
    ),
    table(state.you, { ...prompt, onTap: tapFor(prompt) }),
    secretControls(prompt),
  ];
}

/** The cards seen in this call, what else has happened since the last answer, and what all heard. */
function news() {
  const { index } = state.room.call;
  const isAnswer = ({ kind, player }) => kind === "chose" && player === state.seat.name;
  const isLate = (note) => note["timed-out"] && note.call >= index - 1;
  const isPublic = (note) => state.room.news.includes(note.text);
  const notes = state.you.notes.filter(({ kind }) => kind !== "noticed"); // The table shows that.
  const first = notes.findIndex((note) => note.call === index || isLate(note));
  const recent = first < 0 ? [] : notes.slice(first);
  const own = recent.filter((note) => !isPublic(note));
  const lastAnswer = own.findLastIndex(isAnswer);
  const told = own.filter((note, at) => isLate(note) || (at > lastAnswer && !note.seen));
  const joined = (some) => some.map(({ text }) => text).join(" ");
  const heard = joined(recent.filter(isPublic));
  return { seen: recent.filter((note) => note.seen), told: joined(told), heard };
}

function sighting({ kind, text, seen: { place, role, token } }) {
  const thing = role ? roleOf(role) : tokenOf(token);
  const where = place === state.seat.name ? t("yours") : place;
  const captions = { revealed: t("now-face-up", { where }), glimpsed: t("perhaps", { where }) };
  return h(
    "li.beside",
    { "aria-label": text },
    role ? badge(thing) : tokenBadge(thing.family),
    h("span", h("small", captions[kind] ?? where), h("strong", thing.name), token && thing.text),
  );
}
