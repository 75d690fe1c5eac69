// The page's own words. The server puts them into the page, in the browser's language.

const phrases = JSON.parse(document.getElementById("phrases").textContent);

/** A message with its gaps filled. It is a string, unless an element fills one of them. */
export function t(id, values = {}) {
  const text = Array.isArray(phrases[id]) ? phrases[id][values.number] : phrases[id];
  const parts = text.split(/\{(\w+)\}/).map((part, index) => (index % 2 ? values[part] : part));
  return parts.some((part) => typeof part === "object") ? parts : parts.join("");
}
