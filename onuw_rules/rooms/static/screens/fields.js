// The lobby's dropdowns. Everyone sees them, and the host can change them.

import { send } from "../connection.js";
import { h } from "../dom.js";
import { t } from "../phrases.js";
import { isHost, state } from "../state.js";

/** `choices` are pairs of a value and its text. */
export function dropdown(label, choices, chosen, choose) {
  const option = ([value, text]) =>
    h("option", { key: value, value, selected: value === chosen }, text);
  const onchange = (event) => choose(event.target.value);
  return h("select", { "aria-label": label, disabled: !isHost(), onchange }, choices.map(option));
}

export const setting = (label, ...rest) => h("label.setting", label, dropdown(label, ...rest));

export function edition() {
  const { rulesets, ruleset } = state.rules;
  const choose = (ruleset) => send("ruleset", { ruleset });
  return setting(t("edition"), Object.entries(rulesets), ruleset, choose);
}
