// Where text goes and comes from: this browser's storage, a link, and files.

const PREFIX = "onuw-playground-";
export const MOST_LETTERS = 50_000; // As in `drafts.py`.

/** A browser may refuse storage. Nothing is then kept. */
export function kept(name, storage = "localStorage") {
  try {
    return JSON.parse(window[storage].getItem(PREFIX + name));
  } catch {
    return null;
  }
}

export function keep(name, value, storage = "localStorage") {
  try {
    window[storage].setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    // See `kept`.
  }
}

/** A state whose `durable` keys outlast a reload of this tab. A phone may reload it at any time. */
export function lasting(name, durable, fleeting = {}) {
  const state = { ...durable, ...fleeting, ...kept(name, "sessionStorage") };
  addEventListener("visibilitychange", () => {
    const entries = Object.keys(durable).map((key) => [key, state[key]]);
    keep(name, Object.fromEntries(entries), "sessionStorage");
  });
  return state;
}

/** The text is after the `#`, which a browser sends to no server. */
export function linkTo(text) {
  const link = new URL(location.href);
  // A chat would take a last full stop for its own, so something else ends the link.
  link.hash = new URLSearchParams({ role: text, end: "1" });
  return link.href;
}

export function inTheLink() {
  const carried = new URLSearchParams(location.hash.slice(1));
  return carried.has("role") ? { text: carried.get("role"), isWhole: carried.has("end") } : null;
}

export function download(file, text) {
  const link = document.createElement("a");
  link.href = `data:application/yaml;charset=utf-8,${encodeURIComponent(text.toWellFormed())}`;
  link.download = file;
  link.click();
}

/** Some files as one text. Each keeps the id that its file's name gave it. */
export async function joined(files) {
  const parts = [];
  for (const file of files) {
    const text = await file.text();
    const hasOwnIds = /^(id:|---|\s*\{)/m.test(text);
    const id = JSON.stringify(file.name.replace(/\.\w+$/, ""));
    parts.push(hasOwnIds ? text : `id: ${id}\n${text}`);
  }
  return parts.map((part) => part.replace(/\n?$/, "\n")).join("---\n");
}
