// The cells of a board, and their discs.

import { about } from "../api.js";
import { make } from "../dom.js";

/** @typedef {{columns: number, rows: number}} Size */

/** The only size that a real board may have. @type {Size} */
export const STANDARD = { columns: 7, rows: 6 };

/**
 * A game's size. Those that were kept before there were others have none.
 * @param {{size?: Size}} game
 */
export const sizeOf = ({ size }) => size ?? STANDARD;

/** @param {string | null} letter */
export const discOf = (letter) => about.discs.find((disc) => disc.letter === letter);

/** @param {string | null} letter */
export const nameOf = (letter) => discOf(letter)?.name ?? "";

/**
 * The letter in each cell, top row first, and the cell of each disc in turn.
 * @param {import("../replies.js").Disc[]} discs
 * @param {Size} size
 */
export function laidOut(discs, { columns, rows }) {
  const letters = Array(rows * columns).fill("");
  const cells = discs.map(({ colour, column }) => {
    const cell = landing(letters, column, columns);
    letters[cell] = colour;
    return cell;
  });
  return { letters, cells };
}

/**
 * The cell where a disc would land, or -1 if the column is full.
 * @param {string[]} letters
 * @param {number} column from 1
 * @param {number} columns
 */
export const landing = (letters, column, columns) =>
  letters.findLastIndex((letter, cell) => !letter && cell % columns === column - 1);

/**
 * Whether a colour's discs bear a star, where the other's bear a ring. So colour is never the only cue.
 * @param {string} letter
 * @param {string[]} colours
 */
export const hasStar = (letter, colours) => colours.toSorted()[0] === letter;

/**
 * @param {string} letter
 * @param {string[]} colours
 */
export function makeDisc(letter, colours) {
  const disc = make("span", { className: `disc ${hasStar(letter, colours) ? "star" : "ring"}` });
  disc.style.setProperty("--disc", discOf(letter)?.colour ?? null);
  disc.style.setProperty("--mark", discOf(letter)?.dark ? "#ffffffd9" : "#000000a6");
  disc.dataset.letter = letter;
  return disc;
}
