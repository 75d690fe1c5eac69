// Reading the night aloud. Every call gets its whole pause, whether or not anybody taps.

import { beginDay } from "./day.js";
import { consult, evening, goTo, set, setup, theGame } from "./evening.js";
import { bullets, button, complaints, freshSeed, h, menu } from "./parts.js";
import { change } from "./redraw.js";
import { hush, keepAwake, speak, speech, voices, wait } from "./voice.js";

const PACES = [
  ["0.6", "Short"],
  ["1", "Usual"],
  ["1.6", "Long"],
  ["2.4", "Very long"],
];

/** `control` ends the reading, and is null while that is paused. `shown` is what a tap gave. */
const reading = { index: 0, control: null, shown: "" };

export async function prepareNight() {
  Object.assign(evening, { seed: freshSeed(), replies: {} });
  const layout = await consult("layout", { ...theGame(), seconds: 60 * setup.minutes });
  if (!layout || !(await fetchCues())) return;
  evening.layout = layout;
  goTo("ready");
}

async function fetchCues() {
  const night = await consult("night", { ...theGame(), replies: evening.replies });
  if (night) evening.night = night;
  return night;
}

export function readyStage() {
  const { beforehand, needs_a_narrator } = evening.night;
  const spoken = [["", "The usual one"], ...voices().map(({ name }) => [name, name])];
  const tryIt = () => speak("Everyone, close your eyes.", new AbortController().signal);
  return [
    h("h2", "Before the night"),
    bullets([
      "Deal a card to each player, face down, and put the rest in the centre.",
      ...beforehand,
      "Put this screen where everyone can reach it, with the sound up.",
    ]),
    needs_a_narrator &&
      h(
        "p.remark.warning",
        "These cards need somebody who sits out and sees everything. Their tasks are shown here, and not spoken.",
      ),
    h(
      "div.row",
      menu("Pauses", PACES, setup.pace, (pace) => set({ pace: Number(pace) })),
      spoken.length > 2 && menu("Voice", spoken, setup.voice, (voice) => set({ voice })),
      button("Try the voice", tryIt),
    ),
    muteWarning(),
    h(
      "div.row",
      button("Begin the night", beginNight, { class: "main" }),
      button("Back", () => goTo("deck")),
    ),
  ];
}

const muteWarning = () =>
  speech.isMute &&
  h(
    "p.remark.warning",
    "This browser has no voice, so somebody has to read the lines from the screen.",
  );

function beginNight() {
  goTo("night");
  readFrom(0);
}

async function readFrom(first) {
  pause();
  const control = new AbortController();
  keepAwake(control.signal);
  for (let index = first; index < evening.night.cues.length; index++) {
    change(reading, { index, control, shown: "" });
    const { text, duty, pause: seconds } = evening.night.cues[index];
    if (duty && !seconds) return pause(); // It takes as long as it takes.
    if (text && !duty) await speak(text, control.signal);
    await wait(1000 * seconds * setup.pace, control.signal);
    await reading.reply;
    if (control.signal.aborted) return;
  }
  endNight();
}

function pause() {
  reading.control?.abort();
  hush();
  change(reading, { control: null });
}

function endNight() {
  pause();
  beginDay();
}

/** The first tap stands, so that nobody can draw twice. */
function tap({ word, replies_for }) {
  if (reading.shown) return;
  if (replies_for) {
    evening.replies[replies_for] = word;
    reading.reply = fetchCues();
  }
  change(reading, { shown: word });
}

export function nightStage() {
  const { index, control, shown } = reading;
  const { cues } = evening.night;
  const { duty, buttons, pause: seconds } = cues[index];
  const { text } = cues.findLast((cue, place) => place <= index && cue.text); // Buttons have none.
  const goOn = () => readFrom(duty && !seconds ? index + 1 : index);
  return [
    h(
      "div.sky",
      h("progress", { value: index + 1, max: cues.length, "aria-label": "The night so far" }),
      h("p.cue", { class: duty && "duty" }, duty ? `[${text}]` : text),
      shown
        ? h("p.shown", buttons.find(({ word }) => word === shown)?.shows)
        : h(
            "div.row.replies",
            buttons.map((each) => button(each.text, () => tap(each))),
          ),
    ),
    muteWarning(),
    complaints(evening.faults),
    h(
      "div.row",
      control
        ? button("Pause", pause, { class: "main" })
        : button("Go on", goOn, { class: "main" }),
      button("Skip to the day", endNight, { disabled: Boolean(control) }),
    ),
  ];
}
