// Reading the night aloud. Every call gets its whole pause, whether or not anybody taps.

import { beginDay } from "./day.js";
import { changeTheDeck } from "./deck.js";
import { evening, fetchCues, goTo, set, setup } from "./evening.js";
import { lasting } from "./keeping.js";
import { bullets, button, complaints, h, menu } from "./parts.js";
import { change } from "./redraw.js";
import { hush, keepAwake, speak, speech, voices, wait } from "./voice.js";

const PACES = [
  ["0.6", "Short"],
  ["1", "Usual"],
  ["1.6", "Long"],
  ["2.4", "Very long"],
];

/** `control` ends the reading, and is null while that is paused. `reply` is on its way. */
const reading = lasting("reading", { index: 0, tapped: null }, { control: null, reply: null });

export function readyStage() {
  const { beforehand, needs_a_narrator } = evening.night;
  const spoken = [["", "The usual one"], ...voices().map(({ name }) => [name, name])];
  const tryIt = () => speak("Everyone, close your eyes.");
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
      button("Back", changeTheDeck),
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
  Object.assign(reading, { index: 0, tapped: null });
  goTo("night");
  readFrom(0);
}

async function readFrom(first) {
  pause();
  const control = new AbortController();
  keepAwake(control.signal);
  for (let index = first; index < evening.night.cues.length; index++) {
    change(reading, { index, control, tapped: index === reading.index ? reading.tapped : null });
    const { text, duty, pause: seconds } = evening.night.cues[index];
    if (duty && !seconds) return pause(); // It takes as long as it takes.
    if (!duty) await speak(text, control.signal);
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

function tap(tapped) {
  if (tapped.replies_for) {
    evening.replies[tapped.replies_for] = tapped.word;
    reading.reply = fetchCues();
  }
  change(reading, { tapped });
}

export function nightStage() {
  const { index, control, tapped } = reading;
  const { cues } = evening.night;
  const { duty, buttons, pause: seconds } = cues[index];
  const { text } = cues[buttons.length ? index - 1 : index]; // The rule stays while they choose.
  const goOn = () => readFrom(duty && !seconds ? index + 1 : index);
  return [
    h(
      "div.sky",
      h("progress", { value: index + 1, max: cues.length, "aria-label": "The night so far" }),
      h("p.cue", { class: duty && "duty" }, duty ? `[${text}]` : text),
      tapped && h("p.shown", tapped.shows),
      !tapped?.is_final &&
        h(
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
