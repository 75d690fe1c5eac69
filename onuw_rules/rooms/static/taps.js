// Taps that were not meant for what has come under the finger are caught.

import { h } from "./dom.js";
import { change, state } from "./state.js";

const DOUBLE_TAP_MS = 500;
const RHYTHM_MS = 1200;
let fading;
let tappedAt = -Infinity;

/** `where` has the catcher's attributes. */
function catchTaps(where, milliseconds) {
  clearTimeout(fading);
  fading = setTimeout(() => change({ catching: null }), milliseconds);
  change({ catching: where });
}

/** A button of the class `repeats` is meant to be tapped in a row. */
export function catchDoubleTaps() {
  addEventListener("click", (event) => {
    const button = event.composedPath().find((node) => node.localName === "button");
    const isByKeyboard = event.detail === 0;
    if (!button || isByKeyboard || button.classList.contains("repeats")) return;
    if (button.closest(".night")) tappedAt = performance.now();
    catchTaps({ "--x": `${event.clientX}px`, "--y": `${event.clientY}px` }, DOUBLE_TAP_MS);
  });
}

/** Whoever is tapping as a call ends, perhaps only to blend in, must not answer the next. */
export function breakTheRhythm() {
  if (performance.now() - tappedAt < RHYTHM_MS) catchTaps({ class: "everywhere" }, RHYTHM_MS);
}

export function tapCatcher() {
  const keepFocus = (event) => event.preventDefault();
  return (
    state.catching &&
    h("div.catcher", { key: "catcher", ...state.catching, onmousedown: keepFocus })
  );
}
