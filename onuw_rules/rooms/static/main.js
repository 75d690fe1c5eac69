// Picks the screen, and draws it whenever anything changes.

import { banners } from "./banners.js";
import { start } from "./connection.js";
import { h, patch } from "./dom.js";
import { t } from "./phrases.js";
import { day } from "./screens/day.js";
import { asking, door, returning } from "./screens/door.js";
import { lobby } from "./screens/lobby.js";
import { dusk, night } from "./screens/night.js";
import { reveal } from "./screens/reveal.js";
import { watching } from "./screens/watching.js";
import { change, changes, isWatching, state } from "./state.js";
import { catchDoubleTaps, tapCatcher } from "./taps.js";
import { allSpoken } from "./words.js";

const IN_PLAY = { dusk, night, day, vote: day, tally: day, after: day };
const NOTICE_MS = 6000;
const TICK_MS = 500;
const SLACK_PIXELS = 4;
const app = document.getElementById("app");
let shown; // The screen that was last drawn.
let told; // The notice that was last drawn.
let fading; // The timer that takes the notice away.
let wakeLock;

/** The screen to draw, or null while its frames are still arriving. */
function currentScreen() {
  const { seat, room, you } = state;
  if (!seat) return state.asked ? asking : door;
  if (!room) return returning;
  if (room.stage === "over") return state.reveal && reveal;
  if (room.stage === "lobby") return state.reveal ? reveal : lobby;
  if (isWatching()) return watching;
  return you?.stage === room.stage ? IN_PLAY[room.stage] : null;
}

function draw() {
  const screen = currentScreen();
  if (!screen) return;
  const isNew = screen !== shown;
  if (isNew) Object.assign(state, { peeking: false, sheet: null });
  shown = screen;
  document.body.dataset.screen = screen.name;
  // An open dialog covers all else, so what floats has to be inside it.
  const floating = h("div.floating", { key: "floating" }, banners(), notice(), tapCatcher());
  const sheet = state.sheet && [state.sheet(), floating];
  const page = [
    h("main", { key: screen.name, class: screen.name }, screen()),
    h("dialog", { "aria-labelledby": "sheet-title", onclose: closeSheet }, sheet),
    ...(sheet ? [] : [floating]),
  ];
  patch(app, page.map(allSpoken));
  const dialog = app.querySelector("dialog");
  if (state.sheet && !dialog.open) dialog.showModal();
  if (!state.sheet && dialog.open) dialog.close();
  if (isNew) arrive();
  hintAtMore();
}

/** The door has its own place for it. So has a secret choice, where a neighbour will not notice. */
function notice() {
  const isToldElsewhere = !state.seat || state.you?.prompt;
  const text = state.offline ? t("reconnecting") : !isToldElsewhere && state.notice;
  if (text !== told) {
    clearTimeout(fading);
    if (text) fading = setTimeout(() => change({ notice: "" }), NOTICE_MS);
  }
  told = text;
  return state.seat && h("p.notice", { role: "alert" }, text);
}

function hintAtMore() {
  for (const box of app.querySelectorAll(".scrolls")) {
    const below = box.scrollHeight - box.clientHeight - box.scrollTop;
    box.toggleAttribute("data-more", below > SLACK_PIXELS);
  }
}

function closeSheet(event) {
  if (!event.target.open) change({ sheet: null }); // Another may have been opened since.
}

function arrive() {
  const heading = app.querySelector("h1");
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
  scrollTo(0, 0);
  stayAwake();
}

async function stayAwake() {
  if (state.seat && (!wakeLock || wakeLock.released)) {
    wakeLock = await navigator.wakeLock?.request().catch(() => null);
  }
}

// `too-old.js` hides the app from a browser that cannot run it.
if (!app.hidden) {
  changes.addEventListener("change", draw);
  addEventListener("hashchange", () => location.reload());
  addEventListener("scroll", hintAtMore, { capture: true });
  document.addEventListener("visibilitychange", stayAwake);
  setInterval(() => state.room?.ends && draw(), TICK_MS);
  document.body.style.setProperty("--more", JSON.stringify(t("more")));
  document.body.style.setProperty("--slide", JSON.stringify(t("slide-for-more")));
  catchDoubleTaps();
  start();
  draw();
}
