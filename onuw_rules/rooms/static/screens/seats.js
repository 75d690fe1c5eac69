// The lobby's list of who sits where.

import { send } from "../connection.js";
import { h } from "../dom.js";
import { handOverButton } from "../menu.js";
import { t } from "../phrases.js";
import { confirmation, sending, sheet } from "../sheets.js";
import { change, isHost, state } from "../state.js";

export function seatsPanel() {
  const { seats, waiting, capacity } = state.room;
  const addBot = { disabled: seats.length >= capacity, onclick: () => send("add-bot") };
  return h(
    "section.panel",
    h(
      "header",
      h(
        "h2",
        t("seats"),
        " ",
        h("small", { "aria-live": "polite" }, t("seats-taken", { taken: seats.length, capacity })),
      ),
      isHost() && h("button.small.repeats", addBot, t("add-a-bot")),
    ),
    h(
      "ol.seats",
      seats.map((seat, index) => person(seat, isHost() && arrows(seat, index))),
    ),
    h("p.faint", t("sit-in-order")),
    waiting.length > 0 && [
      h("h3.eyebrow", t("waiting-for-a-seat")),
      h(
        "ul.seats",
        waiting.map((seat) => person(seat)),
      ),
    ],
    handOverButton(),
  );
}

const tool = (sign, label, onclick) => h("button.tool", { "aria-label": label, onclick }, sign);

/** A flag, or a letter with its accents, is several characters. */
const initial = (name) => new Intl.Segmenter().segment(name).containing(0).segment;

function person({ name, bot, here }, tools) {
  const isYou = name === state.seat.name;
  const about = [
    isYou && t("seat.you"),
    name === state.room.host && t("seat.host"),
    bot && t("seat.bot"),
    !here && t("seat.away"),
  ];
  const remove = sending("remove", { name });
  const askFirst = () => change({ sheet: () => removing(name, remove) });
  return h(
    "li",
    { key: name },
    h("span.avatar", { "--hue": hue(name), "aria-hidden": true }, initial(name)),
    h("span.who", h("bdi", name), h("small", about.filter(Boolean).join(" · "))),
    tools,
    isYou && tool("✎", t("change-your-name"), () => change({ sheet: renaming })),
    !isYou && isHost() && tool("✕", t("remove-named", { name }), bot ? remove : askFirst),
  );
}

function arrows({ name }, index) {
  const { seats } = state.room;
  const move = (by) => () => {
    const names = seats.map((each) => each.name).filter((other) => other !== name);
    names.splice((index + by + seats.length) % seats.length, 0, name);
    send("order", { names });
  };
  return [
    tool("↑", t("move-up", { name }), move(-1)),
    tool("↓", t("move-down", { name }), move(1)),
  ];
}

const removing = (name, remove) =>
  confirmation(
    t("remove-a-player"),
    t("will-lose-their-seat", { name: h("bdi", name) }),
    t("remove"),
    remove,
  );

function renaming() {
  const onsubmit = (event) => {
    event.preventDefault();
    sending("rename", { name: event.target.elements.name.value })();
  };
  return sheet(
    t("change-your-name"),
    h(
      "form.choices",
      { onsubmit },
      h("input", {
        name: "name",
        "aria-label": t("your-name"),
        required: true,
        value: state.seat.name,
      }),
      h("button.primary", t("change-it")),
    ),
  );
}

/** A colour of the name's own, from its FNV-1a hash. */
function hue(name) {
  const mix = (sum, letter) => Math.imul(sum ^ letter.codePointAt(0), 16777619) >>> 0;
  return [...name].reduce(mix, 2166136261) % 359;
}
