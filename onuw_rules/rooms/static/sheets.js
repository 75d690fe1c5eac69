// The dialog that slides over a screen.

import { send } from "./connection.js";
import { h } from "./dom.js";
import { t } from "./phrases.js";
import { change } from "./state.js";

export const sheet = (title, ...body) => [
  h(
    "header",
    { key: title },
    h("h2", { id: "sheet-title" }, title),
    h("button.small", { onclick: () => change({ sheet: null }) }, t("close")),
  ),
  body,
];

export const opener = (label, open, props = {}) =>
  h("button.small", { ...props, onclick: () => change({ sheet: open }) }, label);

/** A handler that sends a message, and closes the sheet. */
export const sending = (type, fields) => () => {
  send(type, fields);
  change({ sheet: null });
};

/** A sheet for a step that cannot be taken back. */
export const confirmation = (question, consequence, label, onclick) =>
  sheet(question, h("p", consequence), h("button.primary", { onclick }, label));
