// All that the page knows. Each key of `NO_ROOM` but `seat` is the server's latest such frame.

export const NO_ROOM = {
  seat: null,
  asked: null,
  rules: null,
  deck: null,
  room: null,
  you: null,
  story: null,
  reveal: null,
  "last-game": null,
};

export const state = {
  ...NO_ROOM,
  notice: "",
  refusal: "", // The kind of the refusal that the notice tells of.
  knocking: false, // The door is waiting for its answer.
  offline: false,
  skew: 0, // The server's clock, less ours, in seconds.
  peeking: false,
  sheet: null, // A function that describes the open dialog.
  catching: null, // Where taps are being ignored.
  copied: false,
  acknowledged: [], // The banners that have been read.
};

export const changes = new EventTarget();

export function change(fields = {}) {
  Object.assign(state, fields);
  changes.dispatchEvent(new Event("change"));
}

export const isHost = () => state.room.host === state.seat.name;
export const isWatching = () => state.room.waiting.some(({ name }) => name === state.seat.name);
export const secondsLeft = () => Math.max(0, state.room.ends - state.skew - Date.now() / 1000);
