// What the stages of the table's tab share: the set-up, which is kept, and the game in hand.

import { ask } from "./engine.js";
import { keep, kept, lasting } from "./keeping.js";
import { freshSeed } from "./parts.js";
import { change } from "./redraw.js";

export const setup = {
  ruleset: null,
  options: {},
  seats: 5,
  names: [],
  deck: [],
  minutes: 5,
  pace: 1,
  voice: "",
  ...kept("table"),
};

/** `stage` is deck, ready, night, day or cards. `text` has the house roles that are in use. */
export const evening = lasting("evening", {
  stage: "deck",
  text: "",
  rules: null,
  faults: [],
  seed: 0,
  replies: {},
  night: null,
  layout: null,
});

export function set(changes) {
  change(setup, changes);
  keep("table", setup);
}

/** Each player's id, with their name. */
export const players = () =>
  Object.fromEntries(
    Array.from({ length: setup.seats }, (_, seat) => {
      const id = `Player ${seat + 1}`;
      return [id, setup.names[seat]?.trim() || id];
    }),
  );

export const roleName = (id) =>
  evening.rules.roles.find((role) => role.id === id)?.name ?? `${id} (not in these rules)`;

/** Ask under the table's rules. It gives the result, or else shows the faults. */
export async function consult(method, parameters = {}) {
  const { ruleset, options } = setup;
  const { result, faults = [] } = await ask(method, evening.text, {
    ruleset,
    options,
    ...parameters,
  });
  change(evening, { faults });
  return result;
}

const theGame = () => ({ players: players(), deck: setup.deck, seed: evening.seed });

export function goTo(stage) {
  change(evening, { stage, faults: [] });
  document.querySelector(".tabs").scrollIntoView();
}

export async function prepareNight() {
  Object.assign(evening, { seed: freshSeed(), replies: {} });
  const layout = await consult("layout", { ...theGame(), seconds: 60 * setup.minutes });
  if (!layout || !(await fetchCues())) return;
  evening.layout = layout;
  goTo("ready");
}

export async function fetchCues() {
  const night = await consult("night", { ...theGame(), replies: evening.replies });
  if (night) evening.night = night;
  return night;
}
