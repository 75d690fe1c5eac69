// Before a seat: start a room, or join one.

import { knock } from "../connection.js";
import { h } from "../dom.js";
import { recall } from "../state.js";

const field = (id) => document.getElementById(id);

function join(event) {
  event.preventDefault();
  knock("join", { code: field("code").value, name: field("name").value });
}

function start() {
  if (field("name").reportValidity()) knock("create", { name: field("name").value });
}

export function door() {
  const code = location.hash.slice(1, 6);
  const name = { id: "name", required: true, maxlength: 16, autocomplete: "nickname" };
  const letters = {
    maxlength: 5,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  };
  return [
    h("header", h("h1", "One Night"), h("p", "Somebody here is a werewolf. It might be you.")),
    h(
      "form",
      { onsubmit: join },
      h("label", "Your name", h("input", { ...name, value: recall("name") })),
      h(
        "div.joining",
        h(
          "label",
          "Room code",
          h("input", { id: "code", required: true, ...letters, value: code }),
        ),
        h("button", { class: code && "primary" }, "Join"),
      ),
      h("p.or", "or"),
      h("button", { type: "button", class: !code && "primary", onclick: start }, "Start a room"),
    ),
    h("footer.faint", "An unofficial way to play One Night Ultimate Werewolf"),
  ];
}
