// The cells of a board, and their discs.

import { about } from "../api.js";

/**
 * @typedef {import("./game.js").State} State
 * @typedef {import("./game.js").History} History
 */

export const COLUMNS = 7;
export const ROWS = 6;

/** @param {string | null} letter */
export const discOf = (letter) => about.discs.find((disc) => disc.letter === letter);

/**
 * The letter in each cell, top row first.
 * @param {State} state
 */
export const cellsOf = (state) => [...(state.grid ?? ".".repeat(ROWS * COLUMNS)).replaceAll("/", "")];

/** @param {string[]} cells */
export const gridOf = (cells) =>
  cells.map((cell, index) => (index > 0 && index % COLUMNS === 0 ? `/${cell}` : cell)).join("");

/**
 * The index of the cell in which a disc would land, or -1 if the column is full.
 * @param {string[]} cells
 * @param {number} column from 1
 */
export const landing = (cells, column) =>
  cells.findLastIndex((cell, index) => index % COLUMNS === column - 1 && cell === ".");

/**
 * Something for each cell, as seen from the board's other side.
 * @template T
 * @param {T[]} cells
 */
export const mirrored = (cells) => cells.map((_, index) => cells[index + COLUMNS - 1 - 2 * (index % COLUMNS)]);

/** @param {History} history */
export const mirroredHistory = ({ discs, guessed }) => ({
  discs: discs.map(({ colour, column }) => ({ colour, column: COLUMNS + 1 - column })),
  guessed,
});
