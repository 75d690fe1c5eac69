// The playground: two tabs over one worker. `assemble.py` bundles these files into the site.

import "./style.css";
import { h, patch } from "../../onuw_rules/rooms/static/dom.js";
import { engine, start, stop } from "./engine.js";
import { onRedraw, redraw } from "./redraw.js";
import { openTable, tableTab } from "./table.js";
import { editorPanel, openWorkshop, reviewPanel, toolbar } from "./workshop.js";

const root = document.getElementById("playground-app");
const TABS = { write: "Write a role", table: "At the table" };
let tab = location.hash === "#table" ? "table" : "write";

function choose(chosen) {
  tab = chosen;
  history.replaceState(null, "", tab === "table" ? "#table" : location.pathname);
  if (tab === "table") openTable();
  redraw();
}

addEventListener("hashchange", ({ newURL }) => {
  const { hash } = new URL(newURL);
  if (hash === "#table") choose("table");
  if (hash.startsWith("#role=")) choose("write");
});

function tabs() {
  const button = ([id, label]) =>
    h("button", { "aria-pressed": id === tab, onclick: () => choose(id) }, label);
  return h("div.tabs", Object.entries(TABS).map(button));
}

function status() {
  const again = h("button", { onclick: begin }, "Start again");
  const told = {
    loading: ["Loading the rules…"],
    slow: ["This is taking a while.", h("button", { onclick: stop }, "Stop")],
    stopped: ["Stopped. Your text is as you left it.", again],
    broken: [`The playground failed: ${engine.trouble}`, again],
  }[engine.state];
  return h("div.status", { role: "status", "data-state": engine.state }, told);
}

function begin() {
  start();
  openWorkshop();
  if (tab === "table") openTable();
}

// The editor keeps its own elements, so it stands between the parts that are redrawn.
const [top, writing, tools, review, table] = Array.from({ length: 5 }, () =>
  document.createElement("div"),
);
writing.className = "writing";
writing.append(tools, editorPanel, review);
root.replaceChildren(top, writing, table);
onRedraw(() => {
  [writing.hidden, table.hidden] = [tab !== "write", tab !== "table"];
  patch(top, [tabs(), status()]);
  patch(tools, [toolbar()]);
  patch(review, [reviewPanel()]);
  patch(table, [tableTab()]);
});
begin();
