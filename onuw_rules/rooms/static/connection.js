// The socket: it takes a seat, keeps it through sleep and lost signal, and files what it hears.

import { t } from "./phrases.js";
import { NO_ROOM, change, isWatching, state } from "./state.js";
import { forgetSeat, keepSeat, keptSeat, recall, remember, secretFor } from "./storage.js";
import { breakTheRhythm } from "./taps.js";

const MESSAGE_BYTES = 512; // Messages are padded, so that their size does not give a tap away.
const PING_MS = 10_000;
const PATIENCE_MS = 6000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3000;
// The reasons for being unseated after which it is no use to try again.
const FOR_GOOD = ["left", "removed", "expired", "seat-gone", "seat-moved", "denied"];

let socket;
let silence; // The timer that gives up on an answer.
let retry; // The timer that connects again.
let code = ""; // That of the room which the socket is for.
let failures = 0;

export function start() {
  state.seat = keptSeat(location.hash.slice(1).toUpperCase());
  resume();
  setInterval(check, PING_MS);
  document.addEventListener("visibilitychange", () => document.hidden || check());
  addEventListener("online", check);
}

export const create = (name) => knockOnce("create", { name });

/** `type` is `enter` or `reclaim`. */
export const askIn = (type, code, name) => knockOnce(type, { code, name, secret: secretFor(code) });

export function giveUp() {
  hangUp();
  change({ ...NO_ROOM, knocking: false });
}

function knockOnce(type, fields) {
  if (state.knocking) return;
  knock(type, fields);
  remember("knocking", code);
  change({ knocking: true, notice: "", refusal: "" });
}

/** Open a connection, and begin it with a message. */
function knock(type, fields) {
  hangUp();
  const url = new URL(`socket?lang=${document.documentElement.lang}`, location.href);
  url.protocol = url.protocol.replace("http", "ws");
  code = fields.code ?? "";
  socket = new WebSocket(url);
  socket.onopen = () => send(type, fields);
  socket.onmessage = (event) => hear(JSON.parse(event.data));
  socket.onclose = lost;
  silence = setTimeout(lost, PATIENCE_MS);
}

export function send(type, fields = {}) {
  if (socket?.readyState !== WebSocket.OPEN) return;
  const text = JSON.stringify({ type, ...fields });
  const padding = MESSAGE_BYTES - new TextEncoder().encode(text).length;
  socket.send(text + " ".repeat(Math.max(0, padding)));
  // Every message is answered, so silence means that the line is dead.
  silence ??= setTimeout(lost, PATIENCE_MS);
  if (type !== "ping") change({ notice: "" });
}

function hear(frame) {
  clearTimeout(silence);
  silence = null;
  if (frame.now) state.skew = frame.now - Date.now() / 1000;
  switch (frame.type) {
    case "seated":
      return seated(frame);
    case "room":
      if (state.room && frame.ends !== state.room.ends) breakTheRhythm();
      return change({ room: frame, ...outdatedBy(frame) });
    case "reveal":
      return change({ reveal: { ...frame, hasPlayed: !isWatching() } });
    case "refused":
      return refused(frame);
    case "unseated":
      return unseated(frame);
    default:
      if (Object.hasOwn(NO_ROOM, frame.type)) change({ [frame.type]: frame });
  }
}

function seated(seat) {
  failures = 0;
  code = seat.code;
  keepSeat(seat);
  remember("name", seat.name);
  remember("knocking", null);
  history.replaceState(null, "", `#${code}`);
  const afresh = { asked: null, you: null, reveal: null, notice: "" };
  change({ seat, ...afresh, offline: false, knocking: false });
}

const isHostOf = (room) => room.host === state.seat.name;

/** A reveal stays until its reader puts it away, or the next game is dealt. */
function outdatedBy(room) {
  const hasMovedOn = room.stage !== state.room?.stage || room.ends !== state.room?.ends;
  const isRead = room.stage === "lobby" ? isHostOf(room) : room.stage !== "over";
  // The lobby shows who is host.
  const isPromoted = room.ends && state.room && !isHostOf(state.room) && isHostOf(room);
  return {
    ...(hasMovedOn && { notice: "" }),
    ...(isPromoted && { notice: t("now-host") }),
    ...(hasMovedOn && isRead && { reveal: null }),
    ...(room.stage === "lobby" && { you: null, story: null }),
    ...(room.notices.length === 0 && { acknowledged: [] }),
  };
}

function refused({ kind, message }) {
  if (state.knocking) {
    hangUp();
    forgetSeat(code);
  }
  change({ notice: message, refusal: kind, knocking: false });
}

function unseated({ kind, message }) {
  // A reload at the door tries a secret that has never opened a seat.
  const wasKnocking = kind === "seat-gone" && recall("knocking") === code;
  if (FOR_GOOD.includes(kind)) {
    forgetSeat(code);
    const isClosed = kind === "expired" || (kind === "seat-gone" && !wasKnocking);
    history.replaceState(null, "", isClosed ? location.pathname + location.search : `#${code}`);
  } else if (state.seat && kind !== "replaced") {
    change({ notice: message });
    return lost();
  }
  hangUp();
  const notice = kind === "left" || wasKnocking ? "" : message;
  change({ ...NO_ROOM, sheet: null, offline: false, knocking: false, notice, refusal: kind });
}

function lost() {
  hangUp();
  if (!state.seat) return change({ asked: null, knocking: false, notice: t("no-answer") });
  change({ offline: true });
  retry = setTimeout(resume, Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** failures++));
}

function resume() {
  if (state.seat) knock("resume", { code: state.seat.code, secret: state.seat.secret });
}

const check = () => (socket ? send("ping") : resume());

function hangUp() {
  clearTimeout(silence);
  clearTimeout(retry);
  if (socket) {
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }
  socket = silence = null;
}
