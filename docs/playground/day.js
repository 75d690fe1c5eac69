// The day's timer.

import { evening, goTo } from "./evening.js";
import { lasting } from "./keeping.js";
import { bullets, button, h, repeatable } from "./parts.js";
import { change } from "./redraw.js";
import { beginVerdict } from "./verdict.js";
import { keepAwake, speak, wait } from "./voice.js";

const MINUTE = 60_000;

/** `left` is in milliseconds. `control` stops the clock, and is null while it is stopped. */
const day = lasting("day", ["left"], { left: 0, control: null });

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
    await wait(250, signal);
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
  speak("It is time to vote. Three, two, one, vote!", new AbortController().signal);
  beginVerdict();
}

export function dayStage() {
  const seconds = Math.max(0, Math.ceil(day.left / 1000));
  const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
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
