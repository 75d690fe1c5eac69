// Helpers that need nothing of the page, so the playground uses them too.

export const titled = (id) => id[0].toUpperCase() + id.slice(1).replaceAll("-", " ");

export const clockText = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

export const svgAddress = (svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`;

// A range is a pair of whole numbers, and includes both.

export const numbersIn = ([fewest, most]) =>
  Array.from({ length: most - fewest + 1 }, (_, index) => fewest + index);

export const nearestIn = ([fewest, most], number) => Math.max(fewest, Math.min(number, most));
