// The document of one build: its plan, and what each cell holds so far.

import { post } from "../api.js";
import { Archive } from "../archive.js";
import { History, newId } from "../history.js";
import { along, boardOf } from "../studio/geometry.js";

/**
 * @typedef {import("../replies.js").BuildPlan & {key: string, name: string, mosaic: any, names: string[]}} Plan
 * @typedef {object} Build
 * @property {string} id
 * @property {Plan} plan
 * @property {string} held a hexadecimal digit for the shade in each cell of the mosaic, row by row
 * @property {number} board the one that is being built, from 0
 */

/**
 * @typedef {object} Cell
 * @property {number} index in the whole mosaic
 * @property {number} col on its board
 * @property {number} row
 * @property {string} name as in the booklet
 * @property {number} planned a shade
 * @property {number} held
 * @property {"bare" | "missing" | "placed" | "slip"} state
 */

/** @type {History<Build>} */
export const history = new History();
export const archive = new Archive("build", history, ["plan"]);

/**
 * What tells one mosaic from another.
 * @param {any} mosaic the saved form
 */
export const identityOf = ({ board, palette, layout, game }) =>
  [game, palette, layout.boards, board.join("/")].join(" ");

/**
 * A build of which nothing is laid.
 * @param {import("../replies.js").Opened} opened
 * @param {string} name
 * @returns {Promise<Build>}
 */
export async function blank({ mosaic, names }, name) {
  const plan = { ...(await (await post("plan", { mosaic })).json()), key: newId(), name, mosaic, names };
  return { id: newId(), plan, held: mosaic.empty.toString(16).repeat(wholeOf(plan).shades.length), board: 0 };
}

/** @param {Plan} plan */
export const wholeOf = (plan) => boardOf(/** @type {Plan & {region: number[]}} */ (plan));

/** @param {Plan} plan */
export const boardCount = ({ mosaic }) => mosaic.layout.boards[0] * mosaic.layout.boards[1];

/**
 * A board's cells, row by row.
 * @param {Build} build
 * @returns {Cell[]}
 */
export function cellsOf({ plan, held: digits, board }) {
  const whole = wholeOf(plan);
  const [across, down] = [along(whole, 0), along(whole, 1)];
  const [left, top] = [(board % across.boards) * across.lines, Math.floor(board / across.boards) * down.lines];
  return Array.from({ length: across.lines * down.lines }, (_, at) => {
    const [col, row] = [at % across.lines, Math.floor(at / across.lines)];
    const index = (top + row) * whole.cols + left + col;
    const [planned, held] = [whole.shades[index], Number.parseInt(digits[index], 16)];
    const [unfilled, filled] = /** @type {const} */ ([
      planned === whole.empty ? "bare" : "missing",
      held === planned ? "placed" : "slip",
    ]);
    const state = held === whole.empty ? unfilled : filled;
    return { index, col, row, name: `${plan.columns[col]}${down.lines - row}`, planned, held, state };
  });
}

/** @param {Cell[]} cells */
export function tally(cells) {
  const count = (/** @type {(cell: Cell) => boolean} */ test) => cells.filter(test).length;
  const [placed, slips] = [count(({ state }) => state === "placed"), count(({ state }) => state === "slip")];
  const { empty } = history.present.plan.mosaic;
  const planned = count((cell) => cell.planned !== empty);
  return { placed, planned, slips, isDone: placed === planned && slips === 0 };
}

/**
 * The first row that lacks a piece. Rows go from the top, as in the booklet.
 * @param {Cell[]} cells
 */
export function nextRow(cells) {
  const first = cells.find(({ state }) => state === "missing");
  return cells.filter(({ row }) => row === first?.row);
}

/**
 * The build, with these cells holding these shades.
 * @param {Build} build
 * @param {[Cell, number][]} changes
 */
export function withHeld(build, changes) {
  const digits = [...build.held];
  for (const [{ index }, shade] of changes) digits[index] = shade.toString(16);
  return { ...build, held: digits.join("") };
}

/**
 * Takes the step of making these cells as planned, or bare again.
 * @param {string} label
 * @param {Cell[]} cells
 * @param {boolean} isDone
 */
export function tick(label, cells, isDone) {
  const build = history.present;
  const changes = cells.map(
    (cell) => /** @type {[Cell, number]} */ ([cell, isDone ? cell.planned : build.plan.mosaic.empty]),
  );
  history.commit(label, withHeld(build, changes));
}
