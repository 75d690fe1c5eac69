// Each part keeps its own state, and asks for the page to be drawn again when that changes.

let draw = () => {};

export function onRedraw(drawing) {
  draw = drawing;
}

export const redraw = () => draw();

/** Change some keys of a part's state, and show the result. */
export function change(state, changes) {
  Object.assign(state, changes);
  draw();
}
