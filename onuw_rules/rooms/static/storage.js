// What outlasts the page: a secret for each room, the latest room's code, and the player's name.

const unstored = new Map(); // Storage may be forbidden, and then they last as long as the page.

export function remember(key, value) {
  unstored.delete(key); // Storage that is full refuses to keep, but not to remove.
  try {
    if (value === null) localStorage.removeItem(`onuw.${key}`);
    else localStorage.setItem(`onuw.${key}`, JSON.stringify(value));
  } catch {
    unstored.set(key, value);
  }
}

export function recall(key) {
  try {
    return unstored.get(key) ?? JSON.parse(localStorage.getItem(`onuw.${key}`));
  } catch {
    return null;
  }
}

export const keepSecret = (code, secret) => remember(`secret.${code}`, secret);

/** The seat in some room, or else in the latest. */
export function keptSeat(code) {
  const latest = recall("seat");
  if (!code || code === latest?.code) return latest;
  const secret = recall(`secret.${code}`);
  return secret && { code, secret };
}

export function keepSeat({ code, secret }) {
  const earlier = recall("seat");
  if (earlier) keepSecret(earlier.code, earlier.secret);
  keepSecret(code, secret);
  remember("seat", { code, secret });
}

export function forgetSeat(code) {
  keepSecret(code, null);
  if (recall("seat")?.code === code) remember("seat", null);
}

/** It is kept before it is sent, so that a seat is not lost with the answer that gave it. */
export function secretFor(code) {
  const random = () => [...crypto.getRandomValues(new Uint8Array(32))];
  const hex = (byte) => byte.toString(16).padStart(2, "0");
  const secret = keptSeat(code)?.secret ?? random().map(hex).join("");
  keepSecret(code, secret);
  return secret;
}
