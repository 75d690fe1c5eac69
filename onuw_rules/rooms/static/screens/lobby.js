// The lobby: the invitation, the seats, and the deal.

import { send } from "../connection.js";
import { h } from "../dom.js";
import { hash } from "../emblems.js";
import { leaveButton } from "../parts.js";
import { change, isHost, state } from "../state.js";
import { deckPanel, settingsPanel } from "./settings.js";

const OWN_MACHINE = /^(localhost|127\.[\d.]+|\[::1\])$/;

export const lobby = () => [invitation(), seats(), deckPanel(), settingsPanel(), footer()];

function invitation() {
  const { code, link, qr } = state.seat;
  const copy = () =>
    navigator.clipboard.writeText(link).then(() => change({ notice: "Link copied." }));
  return [
    h(
      "header.invitation",
      h(
        "div",
        h("h1", h("span.eyebrow", "Room "), h("span.code", code)),
        h("p.link", link.replace(/^https?:\/\//, "")),
        h(
          "div.row",
          navigator.clipboard && h("button.small", { onclick: copy }, "Copy link"),
          leaveButton(),
        ),
      ),
      h("img.qr", { src: qr, alt: "A QR code of the link to this room" }),
    ),
    OWN_MACHINE.test(location.hostname) &&
      h("p.faint", "This link works only on this computer. For phones, use its network address."),
  ];
}

function seats() {
  const { seats, capacity } = state.room;
  const canAdd = isHost() && seats.length < capacity;
  return h(
    "section.panel",
    h(
      "header",
      h("h2", "Seats ", h("small", { "aria-live": "polite" }, `${seats.length} of ${capacity}`)),
      canAdd && h("button.small", { onclick: () => send("add-bot") }, "Add a bot"),
    ),
    h("ol.seats", seats.map(seat)),
    h("p.faint", "Sit in this order: the next in the list is on your left."),
  );
}

function seat({ name, bot, here }, index, all) {
  const isYou = name === state.seat.name;
  const about = [isYou && "you", name === state.room.host && "host", bot && "bot", !here && "away"];
  const tool = (sign, label, onclick, disabled) =>
    h("button.tool", { "aria-label": label, onclick, disabled }, sign);
  const move = (by) => () => {
    const names = all.map((each) => each.name).filter((other) => other !== name);
    names.splice((index + by + all.length) % all.length, 0, name);
    send("order", { names });
  };
  return h(
    "li",
    { key: name },
    h("span.avatar", { "--hue": hash(name) % 359, "aria-hidden": true }, [...name][0]),
    h("span.who", h("bdi", name), h("small", about.filter(Boolean).join(" · "))),
    isHost() && [
      tool("↑", `Move ${name} up`, move(-1)),
      tool("↓", `Move ${name} down`, move(1)),
      tool("✕", `Remove ${name}`, () => send("remove", { name }), isYou),
    ],
  );
}

function footer() {
  const { faults, seats, host } = state.room;
  const missing = state.rules.players[0] - seats.length;
  const needed = `Waiting for ${missing} more ${missing > 1 ? "players or bots" : "player or bot"}.`;
  const hitch = missing > 0 ? needed : faults[0];
  return h(
    "footer.dock",
    h(
      "p",
      { role: "status" },
      hitch ?? (!isHost() && ["Waiting for ", h("bdi", host), " to deal."]),
    ),
    isHost() && h("button.primary", { disabled: !!hitch, onclick: () => send("deal") }, "Deal"),
  );
}
