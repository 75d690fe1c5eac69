// Writing a role: the editor, and what the library makes of its text.

import starters from "starters";
import { Editor } from "./editor.js";
import { ask } from "./engine.js";
import { entry } from "./entry.js";
import { download, inTheLink, joined, keep, kept, linkTo, MOST_LETTERS } from "./keeping.js";
import { button, h, options, repeatable } from "./parts.js";
import { change } from "./redraw.js";
import { forgetGame, rehearsal } from "./rehearsal.js";
import { wait } from "./voice.js";

const LULL = 80; // Milliseconds without a keystroke, after which the text is read.
const MOST_BYTES = 4 * MOST_LETTERS; // No letter takes more in UTF-8.
const TOO_LONG = `That is over ${MOST_LETTERS} letters, which is more than the playground takes.`;

/** `review` is of `soundText`, the last text that had no fault. */
const workshop = { soundText: "", review: null, faults: [], notice: "", link: "" };

export const editorPanel = document.createElement("div");
let lull = null;
let reading = Promise.resolve();
let isFromALink = false;

// What was last replaced is loaded first, so that Undo finds it after a reload too.
const draft = kept("draft") ?? starters[0].text;
const editor = new Editor(editorPanel, kept("replaced") ?? draft, edited);
if (editor.text !== draft) editor.replace(draft);

export function openWorkshop() {
  openTheLink();
  read();
}
addEventListener("hashchange", openTheLink);

function openTheLink() {
  const carried = inTheLink();
  if (!carried) return;
  history.replaceState(null, "", location.pathname);
  if (!carried.isWhole)
    return change(workshop, { notice: "That link was cut short. Ask for the file." });
  // Only an edit makes it the reader's own draft.
  isFromALink = true;
  open(carried.text, "This role came with the link. Undo brings your own text back.");
  isFromALink = false;
}

function open(text, notice = "") {
  if (text.length > MOST_LETTERS) return change(workshop, { notice: TOO_LONG });
  if (!starters.some((starter) => starter.text === editor.text)) keep("replaced", editor.text);
  editor.replace(text);
  change(workshop, { notice });
}

function edited() {
  if (!isFromALink) keep("draft", editor.text);
  change(workshop, { notice: "", link: "" });
  clearTimeout(lull);
  lull = setTimeout(read, LULL);
}

/** One reading at a time, and none of text that has changed while it waited. */
function read(withGames = false) {
  const { text } = editor;
  reading = reading.then(async () => {
    if (text !== editor.text) return;
    const { result, faults = [] } = await ask("read", text, { with_games: withGames });
    if (text !== editor.text) return;
    if (result && text !== workshop.soundText) forgetGame();
    change(workshop, result ? { review: result, soundText: text, faults } : { faults });
    editor.mark(remarks());
  });
}

/** The last sound text, once any edit has been read. */
export const soundText = () => reading.then(() => workshop.soundText);

function remarks() {
  const { faults, review } = workshop;
  if (faults.length) return faults.map((fault) => ({ ...fault, severity: "error" }));
  return (review?.warnings ?? []).map((warning) => ({ ...warning, severity: "warning" }));
}

function startFrom({ target }) {
  if (target.value) open(starters[target.value].text);
}

async function openFiles({ target }) {
  const files = [...target.files].filter(({ name }) => !/\.games\.\w+$/.test(name));
  const bytes = files.reduce((sum, file) => sum + file.size, 0);
  const text = bytes > MOST_BYTES ? null : await joined(files);
  target.value = "";
  if (text === null) change(workshop, { notice: TOO_LONG });
  else if (text.includes("\uFFFD"))
    change(workshop, { notice: "That is not a role's file, or is not saved as UTF-8." });
  else if (text) open(text);
}

async function share() {
  const link = linkTo(editor.text);
  const isCopied = await navigator.clipboard?.writeText(link).then(
    () => true,
    () => false,
  );
  change(workshop, { link, notice: isCopied ? "The link is copied." : "Copy this link." });
}

async function save() {
  const { text } = editor;
  await Promise.race([reading, wait(1000)]); // Its name may change, but it must not wait for ever.
  download(workshop.review?.file ?? "house-roles.yaml", text);
}

export function toolbar() {
  const groups = Map.groupBy(starters.entries(), ([, { group }]) => group);
  const group = ([label, entries]) =>
    h("optgroup", { label }, options(entries.map(([index, { name }]) => [String(index), name])));
  const { notice, link } = workshop;
  return h(
    "div",
    h(
      "div.row",
      h(
        "select",
        { "aria-label": "Start from", onchange: startFrom },
        options([["", "Start from…"]], ""),
        [...groups].map(group),
      ),
      repeatable("Undo", () => editor.undo()),
      h("label.file", "Open", h("input", { type: "file", multiple: true, onchange: openFiles })),
      button("Download", save),
      button("Share", share),
    ),
    h("div", { role: "status" }, notice && h("p.remark", notice)),
    link &&
      h("input.link", {
        value: link,
        readonly: true,
        "aria-label": "The link",
        onfocus: ({ target }) => target.select(),
      }),
  );
}

export function reviewPanel() {
  const { review, faults } = workshop;
  const remark = ({ line, message, severity }) =>
    h(`p.remark.${severity}`, line && button(`Line ${line}`, () => editor.goTo(line)), message);
  return h(
    "div.review",
    h("div.remarks", { "aria-live": "polite" }, remarks().map(remark)),
    review &&
      h(
        "div",
        { class: faults.length && "stale", inert: faults.length > 0 },
        review.entries.map(entry),
        h(
          "p",
          button("Check it in random games", () => read(true)),
        ),
        rehearsal(workshop),
      ),
  );
}
