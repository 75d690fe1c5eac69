// The picture of the table, seen from your own seat.

import { badge } from "./cards.js";
import { h } from "./dom.js";
import { roleOf, state } from "./state.js";

/** `centre-2` as people say it. Names are left as they are. */
export const spoken = (place) => place.replace(/^centre-(\d+)$/, "Centre $1");

/**
 * Cards that may not be picked look like the rest, or a glance would tell the role.
 * `aside(name)` is a word to show on a player's card.
 */
export function table({ offered, pointed, onTap, aside = () => null }) {
  const { room, you, seat } = state;
  const mine = room.seats.findIndex(({ name }) => name === seat.name);
  const seats = [...room.seats.slice(mine), ...room.seats.slice(0, mine)];

  function spot(place, caption, { remark, ...props }) {
    const faceUp = Object.hasOwn(you["face-up"], place) && you["face-up"][place];
    // At night only some would see these, so they wait in the notes until dawn.
    const isDay = room.stage !== "night";
    const tokens = Object.keys(you.tokens).filter(
      (kind) => isDay && you.tokens[kind].includes(place),
    );
    const shown = isDay && faceUp;
    const about = [remark, shown && `face up: ${roleOf(faceUp).name}`, ...tokens].filter(Boolean);
    const order = pointed.indexOf(place) + 1;
    return h(
      "button.spot",
      {
        ...props,
        key: place,
        "aria-label": [spoken(place), ...about].join(", "),
        "aria-pressed": order > 0,
        "aria-disabled": !offered.includes(place),
        onclick: () => onTap(place),
      },
      h("span.back", shown && badge(faceUp), order > 0 && h("span.order", isDay ? "✕" : order)),
      tokens.length > 0 &&
        h(
          "span.tokens",
          tokens.map((kind) => h("span", kind)),
        ),
      remark && h("span.remark", remark),
      h("bdi", caption),
    );
  }

  const player = ({ name, here }, index) =>
    spot(name, index ? name : "You", {
      ...position(index / seats.length),
      class: "seat",
      remark: aside(name) || (!here && "away") || null,
    });

  return h(
    "div.table",
    { role: "group", "aria-label": "The table, going left from you" },
    seats.map(player),
    h(
      "div.centre",
      you.centre.map((place, index) => spot(place, index + 1, {})),
    ),
  );
}

/** A point on a squarish oval: from the bottom, clockwise, which is to each player's left. */
function position(share) {
  const angle = share * 2 * Math.PI;
  const [x, y] = [-Math.sin(angle), Math.cos(angle)];
  return { "--x": (Math.sign(x) * Math.abs(x) ** 0.85).toFixed(3), "--y": y.toFixed(3) };
}
