// Role cards: the face, the one that shows while held, and the deck's rules.

import { h } from "./dom.js";
import { emblem, hash } from "./emblems.js";
import { change, roleOf, state } from "./state.js";

const TEAM_HUES = { village: 195, werewolf: 4, tanner: 36, vampire: 315 };

export const tint = (team) => ({
  "--hue": Object.hasOwn(TEAM_HUES, team) ? TEAM_HUES[team] : 70 + (hash(team) % 100),
});

export const badge = (id) => h("span.badge", tint(roleOf(id).team), emblem(id));

export function copies(deck) {
  const counted = state.rules.roles.map((role) => [
    role,
    deck.filter((id) => id === role.id).length,
  ]);
  return counted.filter(([, number]) => number);
}

export const sheet = (title, ...body) => [
  h(
    "header",
    h("h2", { id: "sheet-title" }, title),
    h("button.small", { onclick: () => change({ sheet: null }) }, "Close"),
  ),
  body,
];

export function rule(role, number = 1) {
  const team = state.rules.teams[role.team];
  return h(
    "li.rule",
    badge(role.id),
    h(
      "div",
      h("h3", role.name, number > 1 && ` ×${number}`, h("small", tint(role.team), team)),
      h("p", role.text),
      role.notes.map((note) => h("p.faint", note)),
      h("details.faint", h("summary", "How to win"), role.wins),
    ),
  );
}

export function deckRules() {
  const options = Object.values(state.rules.options).filter((option) => option.on);
  return sheet(
    "The deck, in wake order",
    h(
      "ul",
      copies(state.room.deck).map(([role, number]) => rule(role, number)),
    ),
    options.map((option) => h("p.faint", option.text)),
  );
}

/** Shows the card while a finger or key is down. */
export function holdButton(selector, ...label) {
  const show = (peeking) => peeking !== state.peeking && change({ peeking });
  const onKey = (peeking) => (event) => {
    if (event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    show(peeking);
  };
  const handlers = {
    onpointerdown: () => show(true),
    onpointerup: () => show(false),
    onpointerleave: () => show(false),
    onpointercancel: () => show(false),
    onblur: () => show(false),
    onkeydown: onKey(true),
    onkeyup: onKey(false),
    oncontextmenu: (event) => event.preventDefault(),
  };
  return h(`button.hold.${selector}`, handlers, label);
}

/** Until it is held, the card is not in the page at all. */
export function peek() {
  const { dealt, notes, stage } = state.you;
  const role = roleOf(dealt);
  const face = () =>
    h(
      "section.face",
      { ...tint(role.team), class: notes.length > 2 && "crowded" },
      h("p.eyebrow", "You were dealt"),
      emblem(dealt),
      h("h2", role.name),
      h("p", role.text),
      stage === "dusk"
        ? h("p.faint", state.you.wins)
        : h(
            "div.notes",
            h("h3", "Your night"),
            notes.length ? notes.map((note) => h("p", note.text)) : h("p", "Nothing to tell."),
          ),
    );
  // A screen reader cannot hold a button down, so it is given a switch.
  const onclick = () => change({ peeking: !state.peeking });
  return [
    h("button.unseen", { tabindex: -1, "aria-expanded": state.peeking, onclick }, "Read my card"),
    h("div.peek", { "aria-live": "polite" }, state.peeking && face()),
  ];
}
