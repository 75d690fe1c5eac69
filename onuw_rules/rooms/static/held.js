// Your own card, with all that you know. It shows only while it is held.

import { badge, tokenBadge } from "./cards.js";
import { h } from "./dom.js";
import { emblem, tint } from "./emblems.js";
import { t } from "./phrases.js";
import { change, state } from "./state.js";
import { roleOf, term, tokenOf } from "./words.js";

const ARROW_PIXELS = { ArrowUp: -40, ArrowDown: 40 };
const SLIDE_GAIN = 3; // A thumb that must stay down does not reach far.
let fingerAt = 0;

const slide = (pixels) => document.querySelector(".face")?.scrollBy(0, pixels);

/** Shows the card while a finger or key is down. To slide the finger scrolls it. */
export function holdButton(selector, ...label) {
  const show = (peeking) => peeking !== state.peeking && change({ peeking });
  const onKey = (isDown) => (event) => {
    const holds = event.key === " " || event.key === "Enter";
    const slides = state.peeking && event.key in ARROW_PIXELS;
    if (holds || slides) event.preventDefault();
    if (holds) show(isDown);
    if (slides && isDown) slide(ARROW_PIXELS[event.key]);
  };
  const handlers = {
    onpointerdown: (event) => {
      event.currentTarget.setPointerCapture(event.pointerId);
      fingerAt = event.clientY;
      show(true);
    },
    onpointermove: (event) => {
      slide(SLIDE_GAIN * (fingerAt - event.clientY));
      fingerAt = event.clientY;
    },
    onpointerup: () => show(false),
    onpointercancel: () => show(false),
    onblur: () => show(false),
    onkeydown: onKey(true),
    onkeyup: onKey(false),
    oncontextmenu: (event) => event.preventDefault(),
  };
  return h(`button.hold.repeats.${selector}`, { key: "hold", ...handlers }, label);
}

/** Until it is held, the card is not in the page at all. */
export function peek() {
  // A screen reader cannot hold a button down, so it is given a switch.
  const onclick = () => change({ peeking: !state.peeking });
  const face = state.you.stage === "dusk" ? asDealt : asKnown;
  return [
    h(
      "button.unseen",
      { tabindex: -1, "aria-expanded": state.peeking, onclick },
      t("read-my-card"),
    ),
    h("div.peek", { "aria-live": "polite" }, state.peeking && face(roleOf(state.you.dealt))),
  ];
}

const part = (title, ...body) => h("div.part", h("h3", title), body);

const asDealt = (role) =>
  h(
    "section.face.scrolls.dealt",
    tint(role.team),
    h("header", h("p.eyebrow", t("you-were-dealt")), emblem(role.id), h("h2", role.name)),
    h("p", role.text),
    part(t("your-goal"), h("p", state.you.wins)),
  );

/** A choice needs no line of its own, if the next one tells what came of it. */
const isMadePlain = (note, next) =>
  note.kind === "chose" &&
  !note["timed-out"] &&
  next?.kind !== "chose" &&
  next?.player === note.player &&
  next.call === note.call;

function asKnown(role) {
  const { belief, notes, prompt, stage, wins } = state.you;
  const { news } = state.room;
  const told = notes.filter((note, index) => !isMadePlain(note, notes[index + 1]));
  const own = told.filter(({ text }) => !news.includes(text));
  const heard = told.filter(({ text }) => news.includes(text));
  const line = ({ text }) => h("p", text);
  const tokens = belief.tokens.map(tokenOf);
  const token = ({ family, name, text }) =>
    h("p.beside", tokenBadge(family), h("span", h("strong", term(name)), text));
  return h(
    "section.face.scrolls",
    h(
      "header.beside",
      badge(role),
      h("div", h("p.eyebrow", t("you-were-dealt")), h("h2", role.name)),
    ),
    stage !== "night" &&
      prompt &&
      part(t("before-the-vote"), h("p", state.notice, " ", prompt.text)),
    tokens.length > 0 && part(t("you-hold"), tokens.map(token)),
    part(t("your-goal"), belief.role !== role.id && h("p", h("strong", belief.text)), h("p", wins)),
    part(t("your-night"), own.length > 0 ? own.map(line) : t("nothing-to-tell")),
    heard.length > 0 && part(t("everyone-knows"), heard.map(line)),
    part(t("card-you-were-dealt"), h("p", role.text)),
  );
}
