// The backs of the tokens, by family.

import { ring, SHIELD, spark } from "./shapes.js";

export const TOKENS = {
  shield: [SHIELD, "M24 12v24M15 21h18"],
  artifact: ["M14 8h20l9 12-19 23L5 20z", "M5 20h38M18 20l6 23 6-23-6-12z"],
  mark: [ring(24, 24, 18), spark(24, 24, 11)],
  ripple: [ring(24, 24, 5), ring(24, 24, 12) + ring(24, 24, 19)],
};
