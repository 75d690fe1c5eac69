// A game with the role that is being written. The worker plays it afresh from a seed and the choices.

import starters from "starters";
import { ask } from "./engine.js";
import { bullets, button, complaints, freshSeed, h, menu, picture } from "./parts.js";
import { change } from "./redraw.js";

const FEW_OPTIONS = 16; // More than so many go in a menu.

const game = { role: "", guest: "", request: null, moment: null, faults: [] };

export function forgetGame() {
  Object.assign(game, { request: null, moment: null, faults: [] });
}

async function play(text, request) {
  game.request = request;
  const { result = null, faults = [] } = await ask("play", text, request);
  if (game.request === request) change(game, { moment: result && { ...result, request }, faults });
}

export function rehearsal({ review, soundText }) {
  const own = review.entries.filter(({ card }) => card).map(({ id, name }) => [id, name]);
  const official = starters.filter(({ role }) => role).map(({ role, name }) => [role, name]);
  const playable = own.length ? own : official;
  const [role] = playable.find(([id]) => id === game.role) ?? playable[0];
  const roles = [role, game.guest].filter(Boolean);
  const deal = () => play(soundText, { roles, seed: freshSeed(), choices: [] });
  return h(
    "section.rehearsal",
    h("h2", "Play it"),
    h(
      "div.row",
      playable.length > 1 && menu("You are", playable, role, (id) => change(game, { role: id })),
      menu("Add to the deck", [["", "Nothing"], ...official], game.guest, (guest) =>
        change(game, { guest }),
      ),
      button(game.moment ? "Deal again" : "Play a night", deal, { class: "main" }),
    ),
    complaints(game.faults),
    game.moment && moment(game.moment, soundText),
  );
}

function moment({ you, deck, events, prompt, ending, request }, text) {
  const choose = (words) => play(text, { ...request, choices: [...request.choices, words] });
  return h(
    "div.moment",
    h("p.aside", `You are ${you}. The deck: ${deck.join(", ")}.`),
    bullets(events),
    prompt && question(prompt, choose),
    ending && picture(ending.picture, "Where each card went"),
    Object.entries(ending?.story ?? {}).map(([title, lines]) => [h("h3", title), bullets(lines)]),
  );
}

function question({ id, text, options }, choose) {
  const spelled = options.map((words) => words.join(", "));
  const entries = [["", "…"], ...spelled.map((each, index) => [String(index), each])];
  return h(
    "div.question",
    { key: id },
    h("p", h("strong", text)),
    options.length > FEW_OPTIONS
      ? menu("Your choice", entries, "", (index) => choose(options[index]))
      : h(
          "div.row",
          options.map((words, index) => button(spelled[index], () => choose(words))),
        ),
  );
}
