// What must not be missed on any screen: that a seat is asked for, or has changed hands.

import { send } from "./connection.js";
import { h } from "./dom.js";
import { t } from "./phrases.js";
import { change, isHost, state } from "./state.js";

export function banners() {
  if (!state.seat || !state.room) return null;
  const { asking, notices, stage } = state.room;
  const mine = asking.filter(({ name }) => isHost() || name === state.seat.name);
  const isUnread = (text) => !state.acknowledged.includes(text);
  const unread = stage === "over" ? [] : notices.filter(isUnread); // The reveal lists them.
  return h("div.banners", { "aria-live": "assertive" }, mine.map(request), unread.map(news));
}

function request({ name, pin }) {
  const { seats, waiting } = state.room;
  const isOwn = name === state.seat.name;
  const isInUse = !isOwn && [...waiting, ...seats].find((seat) => seat.name === name).here;
  const owner = h("bdi", name);
  const asks = isInUse ? t("asks-for-one-in-use", { owner }) : t("asks-for-a-seat", { owner });
  return h(
    "section.banner",
    { key: pin },
    h("p", isOwn ? t("asks-for-yours") : asks, " ", t("allow-only-if", { pin: h("strong", pin) })),
    h(
      "div.row",
      h("button", { onclick: () => send("deny", { pin }) }, t("refuse")),
      h("button.primary", { onclick: () => send("allow", { pin }) }, t("allow")),
    ),
  );
}

function news(text) {
  const onclick = () => change({ acknowledged: [...state.acknowledged, text] });
  return h("section.banner.row", { key: text }, h("p", text), h("button", { onclick }, t("ok")));
}
