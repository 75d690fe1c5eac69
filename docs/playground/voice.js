// The browser's own voice. Without one, a line stays on the screen for as long as it takes to read.

import { setup } from "./evening.js";
import { change, redraw } from "./redraw.js";

const A_LETTER = 65; // Milliseconds, at the pace of speech.
const synthesis = globalThis.speechSynthesis;

export const speech = { isMute: !synthesis };

export const voices = () => (synthesis?.getVoices() ?? []).filter(({ lang }) => /^en/i.test(lang));
synthesis?.addEventListener("voiceschanged", redraw);

/** It ends early if it has a signal, and that is aborted. */
export function wait(milliseconds, signal = new AbortController().signal) {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, signal.aborted ? 0 : milliseconds);
    signal.addEventListener("abort", () => resolve(clearTimeout(timer)), { once: true });
  });
}

export async function speak(text, signal) {
  const usual = text.length * A_LETTER;
  if (!synthesis) return wait(usual, signal);
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = "en";
  utterance.voice = voices().find(({ name }) => name === setup.voice) ?? null;
  const spoken = new Promise((resolve) => {
    utterance.onend = () => resolve(change(speech, { isMute: false }));
    utterance.onerror = ({ error }) => {
      if (!["canceled", "interrupted"].includes(error)) change(speech, { isMute: true });
      resolve(wait(usual, signal));
    };
  });
  synthesis.speak(utterance);
  // Some browsers never say that a line has ended.
  await Promise.race([spoken, wait(3000 + 3 * usual, signal)]);
}

export const hush = () => synthesis?.cancel();

/** A phone that dims its screen stops speaking, and stops its timers. */
export async function keepAwake(signal) {
  const lock = await navigator.wakeLock?.request().catch(() => null);
  if (signal.aborted) lock?.release();
  signal.addEventListener("abort", () => lock?.release(), { once: true });
}
