// The picture of the table, seen from your own seat.

import { badge, tokenBadge } from "./cards.js";
import { h } from "./dom.js";
import { t } from "./phrases.js";
import { isWatching, state } from "./state.js";
import { familyOf, roleOf, spoken } from "./words.js";

const ABREAST = 4; // So many seats fit across a phone. Each spans two columns of the grid.

/**
 * Cards that may not be picked look like the rest, or a glance would tell the role.
 * `sight` has the `tokens` and the `face-up` cards to draw.
 */
export function table(sight, { offered = [], pointed = [], onTap = () => {} } = {}) {
  const { seats, centre = [], voted = [], stage } = state.room;
  const mine = isWatching() ? -1 : seats.findIndex(({ name }) => name === state.seat.name);
  const first = Math.max(mine, 0);
  const { cells, rows } = ring(seats.length);

  function spot(place, label, caption, { remark, number, ...props }) {
    const faceUp = Object.hasOwn(sight["face-up"], place) && roleOf(sight["face-up"][place]);
    const families = Object.keys(sight.tokens).filter((id) => sight.tokens[id].includes(place));
    const about = [
      number && t("seat.number", { seat: number }),
      remark,
      faceUp && t("seat.face-up", { role: faceUp.name }),
      ...families.map((id) => familyOf(id)?.name),
    ];
    const order = pointed.indexOf(place) + 1;
    return h(
      "button.spot",
      {
        ...props,
        key: place,
        "aria-label": [label, ...about.filter(Boolean)].join(", "),
        "aria-pressed": order > 0,
        "aria-disabled": !offered.includes(place),
        onclick: () => onTap(place),
      },
      h(
        "span.back",
        faceUp && [badge(faceUp), h("span.face-up", faceUp.name)],
        order > 0 && h("span.order", pointed.length > 1 ? order : "✓"),
        number && h("span.seat-number", number),
        h("span.tokens", families.map(tokenBadge)),
      ),
      remark && h("span.remark", remark),
      h("bdi", caption),
    );
  }

  const hasVoted = (name) => stage !== "after" && voted.includes(name);
  const player = ({ name, here }, index) =>
    spot(name, name, index === 0 && mine >= 0 ? t("you") : name, {
      ...cells[index],
      class: "seat",
      // An instruction may speak of the players by their numbers.
      number: state.deck["has-announcements"] && ((first + index) % seats.length) + 1,
      remark: (hasVoted(name) && t("seat.voted")) || (!here && t("seat.away")) || null,
    });

  return h(
    "div.table",
    {
      role: "group",
      "aria-label": t("the-table"),
      "--rows": rows,
      class: rows > 3 && "big",
    },
    [...seats.slice(first), ...seats.slice(0, first)].map(player),
    h(
      "div.centre",
      centre.map((place, index) => spot(place, spoken(place), index + 1, {})),
    ),
  );
}

/** Cells round the edge of a grid: from the bottom, clockwise, which is to each player's left. */
function ring(seats) {
  const eachSide = seats < 4 ? 0 : Math.max(1, Math.ceil(seats / 2) - ABREAST);
  const across = seats - 2 * eachSide;
  const near = across <= ABREAST ? 1 : Math.max(3, across - ABREAST);
  const rows = Math.max(eachSide, 1) + 2;
  const cell = (row, column) => ({ "--row": row, "--column": column });
  const inRow = (row, length) =>
    Array.from({ length }, (_, index) => cell(row, ABREAST - length + 2 * index + 1));
  const inColumn = (column) =>
    Array.from({ length: eachSide }, (_, index) => cell(index + 2, column));
  const bottom = inRow(rows, near);
  const toTheRight = bottom.splice(Math.ceil(near / 2));
  const cells = [
    ...bottom.reverse(),
    ...inColumn(1).reverse(),
    ...inRow(1, across - near),
    ...inColumn(2 * ABREAST - 1),
    ...toTheRight.reverse(),
  ];
  return { cells, rows };
}
