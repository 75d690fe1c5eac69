// A line drawing for each role, on a 48-unit square: a tinted body, and the lines over it.

import { h } from "./dom.js";

const ring = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const spark = (x, y, r) =>
  `M${x} ${y - r}Q${x} ${y} ${x + r} ${y}Q${x} ${y} ${x} ${y + r}` +
  `Q${x} ${y} ${x - r} ${y}Q${x} ${y} ${x} ${y - r}z`;

const WOLF = "M9 5l10 9h10l10-9 2 17 3 6-8 4-7 11H19l-7-11-8-4 3-6z";
const MUZZLE = "M21 35h6l-3 3zM12 12l3 5M36 12l-3 5";
const GLARE = `${MUZZLE}M13 23l7 4-5 .5zM35 23l-7 4 5 .5z`;
const EYE = "M4 24q20-22 40 0q-20 22-40 0z";
const HIDE = "M20 6h8l2 5 9-3 3 6-7 6v9l7 6-3 6-10-3-5 6-5-6-10 3-3-6 7-6v-9l-7-6 3-6 9 3z";
const DAGGER = "M24 45l-5-9V17h10v19z";
const HILT = "M13 17h22M24 17V8M24 21v13" + ring(24, 5.5, 2.5);
const BAT =
  "M21 14l2 4h2l2-4 2 8q8 0 11-9q7 9 5 20q-5-5-9 0q-7-3-12 6q-5-9-12-6q-4-5-9 0q-2-11 5-20q3 9 11 9z";
const SHIELD = "M24 4q8 6 17 5v14q0 14-17 21Q7 37 7 23V9q9 1 17-5z";
const FLAME = "M24 3q11 10 9 16t-9 7q-9-1-9-8q0-4 4-7q1 4 3 4q3-5 2-12z";

const DRAWINGS = {
  werewolf: [WOLF, GLARE],
  villager: [
    "M9 23L24 9l15 14v19H9z",
    "M4 27L24 8l20 19M33 16V8h5v13M20 42V31h8v11" + ring(24, 22, 2),
  ],
  seer: [
    ring(24, 20, 16) + "M15 36h18l4 8H11z",
    "M13 20q11-11 22 0q-11 11-22 0z" + ring(24, 20, 2.5),
  ],
  robber: [
    "M4 22q9-6 20-1q11-5 20 1q0 13-11 13q-6 0-9-5q-3 5-9 5Q4 35 4 22z",
    "M10 26q5-3 9 2q-6 3-9-2zM38 26q-5-3-9 2q6 3 9-2zM5 15h38M13 15l3-10h16l3 10M20 42q6 1 10-3",
  ],
  troublemaker: [
    "M5 19l13-3 4 18-13 3zM30 13l13 3-4 18-13-3z",
    "M11 12q10-11 22-4m-2-5l3 6-7 1M37 39q-10 9-21 3m1 4l-3-5 7-2",
  ],
  insomniac: [
    "M18 22h12v16H18zM24 4q7 8 3 12h-6q-4-4 3-12z",
    "M24 17v5M8 38h30q-2 6-8 6H16q-6 0-8-6zM26 22v7" + ring(40, 33, 4),
  ],
  tanner: [HIDE, "M24 15v19M21 19h6M21 24h6M21 29h6"],
  minion: [
    "M24 4q15 10 15 26l4 13H5l4-13Q9 14 24 4z",
    "M24 15q9 7 9 15l-9 7-9-7q0-8 9-15zM19 26l3 2M29 26l-3 2",
  ],
  mason: [
    "M5 18h38v24H5z",
    "M5 26h38M5 34h38M17 18v8M31 18v8M24 26v8M12 26v8M36 26v8M17 34v8M31 34v8M19 5l13 2-1 7-13-2z",
  ],
  drunk: [
    "M10 17h22v26H10z",
    "M32 22h5q4 0 4 5v5q0 5-4 5h-5M17 24v12M25 24v12M10 17q-5-8 3-9q3-6 9-2q8-3 9 3q6 3 1 8" +
      ring(40, 9, 2),
  ],
  hunter: ["M8 12q32-4 28 28z", "M8 40L41 7M33 6h9v9M8 40v-6M8 40h6M12 36v-6M12 36h6"],
  doppelganger: [
    "M5 8h22v14q0 11-11 14Q5 33 5 22zM27 15h16v14q0 11-11 14q-7-2-10-10q5-4 5-11z",
    "M10 17h3M19 17h3M11 25q5 4 10 0M35 24h3M29 34q4-4 8 0",
  ],
  "alpha-wolf": [WOLF, `${GLARE}M19 10l-1-7 4 3 2-4 2 4 4-3-1 7z`],
  "mystic-wolf": [WOLF, GLARE + spark(24, 20, 4) + spark(24, 6, 4)],
  "dream-wolf": [WOLF, `${MUZZLE}M13 25q3 4 7 1M35 25q-3 4-7 1M21 3h6l-6 7h6`],
  "apprentice-seer": [
    ring(22, 26, 11) + "M16 38h12l3 6H13z",
    spark(22, 26, 5) + spark(38, 10, 6) + spark(10, 8, 3),
  ],
  bodyguard: [SHIELD, "M24 13v22M15 22h18"],
  curator: [
    "M17 5h14l-2 8q10 6 7 17q-2 7-7 10l2 4H17l2-4q-5-3-7-10q-3-11 7-17z",
    "M12 25l4 4 4-4 4 4 4-4 4 4 4-4M18 10Q5 7 12 21M30 10q13-3 6 11",
  ],
  "paranormal-investigator": [
    ring(20, 20, 15),
    "M31 31l12 12M14 28v-9a6 7 0 0 1 12 0v9l-3-2-3 2-3-2zM18 19v.5M22 19v.5",
  ],
  revealer: [
    "M16 13h16v26H16z",
    spark(24, 26, 5) + "M24 3v5M9 7l4 4M39 7l-4 4M4 22h6M38 22h6M6 37l5-3M42 37l-5-3",
  ],
  sentinel: [
    "M11 5h6v5h4V5h6v5h4V5h6v12l-4 4 2 23H13l2-23-4-4z",
    "M24 20v6M20 44v-7a4 4 0 0 1 8 0v7",
  ],
  "village-idiot": [
    "M12 35q0-15-6-12q6-11 13 3q-1-12 5-17q6 5 5 17q7-14 13-3q-6-3-6 12z",
    "M11 35h26v7H11z" + ring(5, 27, 2.5) + ring(43, 27, 2.5) + ring(24, 6, 2.5),
  ],
  witch: [
    "M14 33l8-24 12-5 4 8-8-1 5 22q10 2 10 5q-21 9-42 0q0-3 11-5z",
    "M14 33q10 4 21 0M16 28q8 3 17 0" + spark(8, 13, 4),
  ],
  "apprentice-tanner": [HIDE, "M19 31l10-15M29 16q4 10-4 15"],
  "aura-seer": [
    ring(24, 24, 5) + "M14 44q0-12 10-12t10 12z",
    "M13 29a12 12 0 1 1 22 0M7 34a19.5 19.5 0 1 1 34 0",
  ],
  beholder: [
    EYE,
    ring(24, 24, 6) + ring(24, 24, 1) + "M24 4v5M10 8l3 5M38 8l-3 5M24 44v-5M10 40l3-5M38 40l-3-5",
  ],
  cursed: ["M29 5a19.5 19.5 0 1 0 14 27A17 17 0 0 1 29 5z", "M35 8l-5 14M40 11l-5 14M45 14l-5 13"],
  prince: ["M9 36L5 15l11 9 8-14 8 14 11-9-4 21z", "M9 42h30" + spark(24, 28, 3) + ring(24, 7, 2)],
  squire: [
    "M12 43V24a12 13 0 0 1 24 0v19l-12-3z",
    "M16 25h16M24 25v9M24 11q0-9 10-7q7 2 8 9q-5-5-12-3",
  ],
  thing: [
    "M14 44q-8-12 2-21q9-7 9-12q0-4-5-2q3-8 10-4q7 6-1 18q-6 10 5 21z",
    ring(19, 36, 1.5) + ring(21, 28, 1) + "M39 10l5-2M39 16l5 2",
  ],
  vampire: [BAT, "M22 25v.5M26 25v.5"],
  master: [BAT, "M22 25v.5M26 25v.5M18 10l-1-7 4 3 3-4 3 4 4-3-1 7z"],
  count: [
    "M12 5h24v10q0 11-12 12Q12 26 12 15z",
    "M12 13q6-3 12 0t12 0M24 27v12M15 43q9-7 18 0zM42 21q5 7 0 8q-5-1 0-8z",
  ],
  renfield: [
    ring(24, 31, 7) + ring(24, 21, 3.5),
    "M24 3v14M18 27l-7-6-4 4M30 27l7-6 4 4M17 31l-8 1-3 6M31 31l8 1 3 6M19 36l-5 4v5M29 36l5 4v5",
  ],
  copycat: [
    "M9 6l10 8h10l10-8 2 22q-2 14-17 14T7 28z",
    "M14 25q3-3 6 0M28 25q3-3 6 0M22 31h4l-2 3zM2 31l11 1M4 39l10-4M46 31l-11 1M44 39l-10-4",
  ],
  cupid: [
    "M24 41Q5 29 7 17q2-9 10-8q5 1 7 6q2-5 7-6q8-1 10 8q2 12-17 24z",
    "M4 42l18-16M37 12l8-8M39 4h6v6M4 37v5h5",
  ],
  diseased: [
    "M19 8h10v11l11 19q2 6-4 6H12q-6 0-4-6l11-19z",
    "M16 8h16M13 30q6-3 11 0t11 0" + ring(20, 37, 1.5) + ring(28, 36, 1) + ring(25, 3, 1),
  ],
  gremlin: [
    "M14 19q10-10 20 0l12-7q-1 14-9 16q0 13-13 13T11 28q-8-2-9-16z",
    "M16 24l5 2M32 24l-5 2M16 32l3 3 3-3 2 3 2-3 3 3 3-3",
  ],
  instigator: [FLAME, "M15 28h18l-4 6H19zM21 34l2 11h2l2-11"],
  marksman: [
    ring(24, 24, 16),
    ring(24, 24, 8) + ring(24, 24, 1) + "M24 3v9M24 36v9M3 24h9M36 24h9",
  ],
  pickpocket: [
    "M19 15l-4-9 8 2 7-2-3 9q12 8 11 20q-1 8-15 8T8 35q-1-12 11-20z",
    "M17 16h12l9-3" + ring(23, 31, 5) + spark(42, 21, 3),
  ],
  priest: [
    "M24 7q12 1 12 16q0 8 5 13H7q5-5 5-13Q12 8 24 7z",
    "M24 3v4M19 39a5 5 0 0 0 10 0M24 16v13M19 21h10",
  ],
  assassin: [DAGGER, HILT],
  "apprentice-assassin": [
    "M22 43l-4-7V22h8v14z",
    "M14 22h16M22 22v-8" + ring(22, 11, 2.5) + spark(37, 11, 6),
  ],
};

export function hash(text) {
  return [...text].reduce(
    (sum, c) => Math.imul(sum ^ c.codePointAt(0), 16777619) >>> 0,
    2166136261,
  );
}

const FRAMES = [
  SHIELD,
  ring(24, 24, 20),
  "M24 2l22 22-22 22L2 24z",
  "M24 3l18 10v22L24 45 6 35V13z",
  "M8 44V21a16 17 0 0 1 32 0v23z",
  "M8 4h32v41l-16-7-16 7z",
];

/** A house role gets a crest drawn from its id: a frame, and in it a rosette. */
function crest(id) {
  let seed = hash(id);
  const pick = (choices) => choices[((seed = hash(String(seed))) % 997) % choices.length];
  const petals = pick([3, 4, 5, 6, 7, 8]);
  const at = (petal, radius) => {
    const angle = (2 * Math.PI * petal) / petals;
    return [24 + radius * Math.sin(angle), 23 - radius * Math.cos(angle)];
  };
  const draw = pick([
    (n) => `M${at(n - 0.5, 4)}Q${at(n, 18)} ${at(n + 0.5, 4)}`,
    (n) => `M${at(n - 0.5, 4.5)}L${at(n, 11)}L${at(n + 0.5, 4.5)}`,
    (n) => ring(...at(n, 8), 2),
    (n) => `M${at(n, 5)}L${at(n, 11)}`,
  ]);
  const rosette = Array.from({ length: petals }, (_, n) => draw(n)).join("");
  return [pick(FRAMES), rosette + ring(24, 23, 1)];
}

export function emblem(id) {
  const [body, lines] = Object.hasOwn(DRAWINGS, id) ? DRAWINGS[id] : crest(id);
  return h(
    "svg.emblem",
    { viewBox: "0 0 48 48", "aria-hidden": true },
    h("path.body", { d: body }),
    h("path", { d: lines }),
  );
}
