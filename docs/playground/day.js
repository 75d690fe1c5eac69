// The day's timer.

import { clockText } from "../../onuw_rules/rooms/static/plain.js";
import { evening, goTo } from "./evening.js";
import { lasting } from "./keeping.js";
import { bullets, button, h, repeatable } from "./parts.js";
import { change } from "./redraw.js";
import { beginTurningUp } from "./turning-up.js";
import { keepAwake, speak, wait } from "./voice.js";

const MINUTE = 60_000;
const TICK = 250;

/** `left` is in milliseconds. `control` stops the clock, and is null while it is stopped. */
const day = lasting("day", { left: 0 }, { control: null });

export function beginDay() {
  day.left = 1000 * evening.layout.seconds;
  goTo("day");
  run();
}

async function run() {
  stopClock();
  const control = new AbortController();
  const { signal } = control;
  change(day, { control });
  keepAwake(signal);
  for (let before = Date.now(); day.left > 0;) {
    await wait(TICK, signal);
    if (signal.aborted) return;
    const now = Date.now();
    const left = day.left - (now - before);
    if (day.left > MINUTE && left <= MINUTE && left > 0) speak("One minute is left.", signal);
    change(day, { left });
    before = now;
  }
  callTheVote();
}

function stopClock() {
  day.control?.abort();
  change(day, { control: null });
}

function callTheVote() {
  stopClock();
  speak("It is time to vote. Three, two, one, vote!");
  beginTurningUp();
}

export function dayStage() {
  const clock = clockText(Math.max(0, Math.ceil(day.left / 1000)));
  const { recap } = evening.night;
  return [
    h("div.sky.day", h("p.cue", "Talk."), h("p.clock", { role: "timer" }, clock)),
    h(
      "div.row",
      button("Vote now", callTheVote, { class: "main" }),
      day.control ? button("Pause", stopClock) : button("Go on", run),
      repeatable("+1 minute", () => change(day, { left: day.left + MINUTE })),
    ),
    recap.length > 0 && [h("h2", "What was announced"), bullets(recap)],
  ];
}
