// The second half of a double tap is caught, whatever has come under the finger since the first.

import { h } from "./dom.js";
import { change, state } from "./state.js";

const DOUBLE_TAP_MS = 500;
let fading;

/** A button of the class `repeats` is meant to be tapped in a row. */
export function watchTaps() {
  addEventListener("click", (event) => {
    const button = event.composedPath().find((node) => node.localName === "button");
    const isByKeyboard = event.detail === 0;
    if (!button || isByKeyboard || button.classList.contains("repeats")) return;
    clearTimeout(fading);
    fading = setTimeout(() => change({ lastTap: null }), DOUBLE_TAP_MS);
    change({ lastTap: { x: event.clientX, y: event.clientY } });
  });
}

export function tapCatcher() {
  if (!state.lastTap) return null;
  const { x, y } = state.lastTap;
  const keepFocus = (event) => event.preventDefault();
  return h("div.catcher", { key: "tap", "--x": `${x}px`, "--y": `${y}px`, onmousedown: keepFocus });
}
