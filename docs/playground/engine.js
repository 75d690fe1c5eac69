// The library, in a worker. To stop it is to end the worker, whatever it is in the middle of.

import { change } from "./redraw.js";

const PATIENCE = 1500; // Milliseconds, after which Stop is offered.

export const engine = { state: "loading", trouble: "" };

const waiting = []; // The worker answers in the order in which it is asked.
let worker = null;
let timer = null;

export function start() {
  end("loading");
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onerror = () => end("broken", "its files did not load, or this browser is too old.");
  worker.onmessage = ({ data }) => {
    if (data.trouble) return end("broken", data.trouble);
    if (data.reply) waiting.shift()(JSON.parse(data.reply));
    watch();
  };
}

export const stop = () => end("stopped");

function end(state, trouble = "") {
  worker?.terminate();
  worker = null;
  clearTimeout(timer);
  change(engine, { state, trouble });
  waiting.splice(0).forEach((answer) => answer({ faults: [] }));
}

function watch() {
  clearTimeout(timer);
  if (waiting.length) timer = setTimeout(() => change(engine, { state: "slow" }), PATIENCE);
  change(engine, { state: "ready" });
}

/** The answer has a `result`, or else `faults`. If the worker is stopped, those are none. */
export function ask(method, text, parameters = {}) {
  if (!worker) start();
  worker.postMessage(JSON.stringify({ method, text, arguments: parameters }));
  const answer = new Promise((resolve) => waiting.push(resolve));
  if (engine.state === "ready" && waiting.length === 1) watch();
  return answer;
}
