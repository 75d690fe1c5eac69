// Small parts that both tabs use. A string only ever becomes text, and a picture only an image.

import { h } from "../../onuw_rules/rooms/static/dom.js";
import { svgAddress } from "../../onuw_rules/rooms/static/plain.js";

export { h };

export const repeatable = (label, onclick, more = {}) => h("button", { onclick, ...more }, label);

/** The second half of a double tap would land on whatever had taken the first one's place. */
export const button = (label, act, more) =>
  repeatable(label, ({ detail }) => detail > 1 || act(), more);

export const bullets = (lines) =>
  h(
    "ul",
    lines.map((line) => h("li", line)),
  );

export const picture = (svg, alt) => h("img", { src: svgAddress(svg), alt });

export const options = (entries, chosen) =>
  entries.map(([value, text]) => h("option", { value, selected: value === String(chosen) }, text));

/** A labelled menu. Each entry is a value and its text. */
export function menu(label, entries, chosen, choose) {
  const onchange = ({ target }) => choose(target.value);
  const select = h("select", { onchange, "aria-label": label }, options(entries, chosen));
  return h("label.field", h("span", label), select);
}

export const complaints = (faults) =>
  h(
    "div",
    { role: "alert" },
    faults.map(({ message }) => h("p.remark.error", message)),
  );

export const freshSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];
