// For a friend who came late: what everyone at the table knows.

import { h } from "../dom.js";
import { called, topBar } from "../parts.js";
import { t } from "../phrases.js";
import { state } from "../state.js";
import { table } from "../table.js";
import { inPlainSight, talk } from "./talk.js";

const NOTHING_IN_SIGHT = { tokens: {}, "face-up": {} };

export function watching() {
  const { room } = state;
  return [
    topBar(),
    h("p.lead", { role: "status" }, t("under-way")),
    room.call && called(),
    table({ ...NOTHING_IN_SIGHT, ...room }),
    room.claims && talk(),
    room.news && inPlainSight(),
  ];
}
