// The cells of a board, and their discs.

import { about } from "../api.js";

/**
 * @typedef {import("./game.js").State} State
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
