// The socket: it takes a seat, keeps it through sleep and lost signal, and files what it hears.

import { NO_ROOM, change, recall, remember, state } from "./state.js";

const MESSAGE_BYTES = 512; // Messages are padded, so that their size does not give a tap away.
const PING_MS = 10_000;
const PATIENCE_MS = 6000;
const FOR_GOOD = ["left", "removed", "expired", "seat-gone"];

let socket, silence, retry;
let failures = 0;

export function start() {
  const seat = recall("seat");
  const invited = location.hash.slice(1).toUpperCase();
  if (seat && (!invited || invited === seat.code)) state.seat = seat;
  resume();
  setInterval(check, PING_MS);
  document.addEventListener("visibilitychange", () => document.hidden || check());
  addEventListener("online", check);
}

/** Open a connection, and begin it with `create`, `join` or `resume`. */
export function knock(type, fields) {
  hangUp();
  const url = new URL("socket", location.href);
  url.protocol = url.protocol.replace("http", "ws");
  socket = new WebSocket(url);
  socket.onopen = () => send(type, fields);
  socket.onmessage = (event) => hear(JSON.parse(event.data));
  socket.onclose = lost;
  silence = setTimeout(lost, PATIENCE_MS);
}

export function send(type, fields = {}) {
  if (socket?.readyState !== WebSocket.OPEN) return;
  const text = JSON.stringify({ type, ...fields });
  const room = MESSAGE_BYTES - new TextEncoder().encode(text).length;
  socket.send(text + " ".repeat(Math.max(0, room)));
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
      failures = 0;
      remember("seat", { code: frame.code, secret: frame.secret });
      remember("name", frame.name);
      history.replaceState(null, "", `#${frame.code}`);
      return change({ seat: frame, you: null, reveal: null, offline: false, notice: "" });
    case "room": {
      const moved = frame.stage !== state.room?.stage || frame.ends !== state.room?.ends;
      const cleared = frame.stage === "lobby" && { you: null, reveal: null };
      return change({ room: frame, ...(moved && { notice: "" }), ...cleared });
    }
    case "rules":
    case "you":
    case "reveal":
      return change({ [frame.type]: frame });
    case "refused":
      if (!state.seat) hangUp();
      return change({ notice: frame.message });
    case "unseated":
      return unseated(frame);
  }
}

function unseated({ kind, message }) {
  if (FOR_GOOD.includes(kind)) {
    remember("seat", null);
    history.replaceState(null, "", location.pathname);
  } else if (state.seat && kind !== "replaced") {
    change({ notice: message });
    return lost();
  }
  hangUp();
  change({ ...NO_ROOM, sheet: null, offline: false, notice: kind === "left" ? "" : message });
}

function lost() {
  hangUp();
  if (!state.seat) return change({ notice: "The server does not answer. Try again." });
  change({ offline: true });
  retry = setTimeout(resume, Math.min(3000, 250 * 2 ** failures++));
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
