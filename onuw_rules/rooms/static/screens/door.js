// Before a seat: start a room, join one, or ask for a seat back.

import { askIn, create, giveUp } from "../connection.js";
import { h } from "../dom.js";
import { t } from "../phrases.js";
import { state } from "../state.js";
import { recall } from "../storage.js";

const field = (id) => document.getElementById(id);

/** What is pasted may have spaces in it, or be the whole link. */
const codeIn = (text) => text.split("#").at(-1).replace(/\s/g, "").toUpperCase();

const knock = (type) => (event) => {
  event.preventDefault();
  askIn(type, codeIn(field("code").value) || "?", field("name").value);
};

function start() {
  if (field("name").reportValidity()) create(field("name").value);
}

export function door() {
  const code = codeIn(location.hash);
  const name = { id: "name", required: true, autocomplete: "nickname", value: recall("name") };
  const letters = { autocomplete: "off", autocapitalize: "characters", spellcheck: "false" };
  const button = (label, props) => h("button", { ...props, disabled: state.knocking }, label);
  return [
    h(
      "header",
      { class: state.refusal === "name-taken" && "brief" },
      h("h1", t("title")),
      h("p", t("tagline")),
    ),
    h(
      "form",
      { onsubmit: knock("enter") },
      h("label", t("your-name"), h("input", name)),
      h(
        "div.joining",
        h(
          "label",
          t("room-code"),
          h("input", { id: "code", required: true, ...letters, value: code }),
        ),
        button(t("join"), { class: code && "primary" }),
      ),
      h("p.warning", { role: "alert" }, state.notice),
      state.refusal === "name-taken" &&
        button(t("ask-for-my-seat"), { key: "ask", type: "button", onclick: knock("reclaim") }),
      button(t("start-a-room"), { type: "button", class: !code && "primary", onclick: start }),
    ),
    h("footer.faint", t("unofficial")),
  ];
}

export function asking() {
  const { name, pin } = state.asked;
  return [
    h("h1", t("asking-for", { name: h("bdi", name) })),
    h("p.code", pin),
    h("p", t("show-the-number")),
    h("button", { onclick: giveUp }, t("cancel")),
  ];
}

export const returning = () => h("h1", t("finding-your-seat"));
