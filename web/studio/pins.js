// A pin belongs to a place in the picture, so it outlasts changes of size, frame and colour.

import { cellAt } from "./geometry.js";

/** @typedef {import("./document.js").Pin} Pin */

/** @param {string} code */
const channels = (code) => [1, 3, 5].map((start) => Number.parseInt(code.slice(start, start + 2), 16));

/**
 * @param {string} colour
 * @param {string[]} choices
 */
function nearest(colour, choices) {
  if (colour === "empty" || choices.includes(colour)) return colour;
  const wanted = channels(colour);
  const distance = (/** @type {string} */ other) =>
    Math.hypot(...channels(other).map((value, at) => value - wanted[at]));
  return choices.reduce((best, other) => (distance(other) < distance(best) ? other : best));
}

/**
 * The colours that a cell can be pinned to.
 * @param {import("./document.js").Work} work
 * @param {import("./geometry.js").Shape} shape
 */
export function pinColours(work, { palette, empty }) {
  const owned = work.pieces.filter(({ count }) => count !== 0).map(({ colour }) => colour);
  return work.purpose === "own" && owned.length > 0 ? [...new Set(owned)] : palette.toSpliced(empty, 1);
}

/**
 * The pins that fall on a board, by the numbers of their cells. Of two on one cell, the later counts.
 * @param {import("./document.js").Work} work
 * @param {import("./geometry.js").Shape} shape
 */
export function pinnedCells(work, shape) {
  const colours = pinColours(work, shape);
  /** @type {Map<number, string>} */
  const cells = new Map();
  for (const pin of work.pins) {
    const number = cellNumber(shape, pin);
    if (number !== null) cells.set(number, nearest(pin.colour, colours));
  }
  return cells;
}

/**
 * @param {import("./geometry.js").Shape} shape
 * @param {Pin} pin
 */
export function cellNumber(shape, { x, y }) {
  const cell = cellAt(shape, [x, y]);
  return cell && cell[1] * shape.cols + cell[0];
}

/**
 * The values of the option `pin`.
 * @param {import("./document.js").Work} work
 * @param {import("./geometry.js").Shape} shape
 */
export function pinOptions(work, shape) {
  return Array.from(pinnedCells(work, shape), ([cell, colour]) =>
    [Math.floor(cell / shape.cols) + 1, (cell % shape.cols) + 1, colour].join(","),
  );
}
