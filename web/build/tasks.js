// What to do next, as a checklist: the slips to mend, and then the next row, run by run.

import { on } from "../alert.js";
import { make, part, write } from "../dom.js";
import { capitalised, counted } from "../words.js";
import { boardCount, cellsOf, history, nextRow, tally, tick } from "./document.js";

/** @typedef {import("./document.js").Cell} Cell */

const MOST_SLIPS = 12;

/**
 * Neighbouring cells of one shade that are all laid, or all not, so that a forgotten one is named.
 * @param {Cell[]} row
 * @param {number} empty
 */
function runsOf(row, empty) {
  /** @type {Cell[][]} */
  const runs = [];
  for (const cell of row) {
    const first = runs.at(-1)?.[0];
    if (first?.planned === cell.planned && first.state === cell.state) runs.at(-1)?.push(cell);
    else runs.push([cell]);
  }
  return runs.filter(([{ planned, state }]) => planned !== empty && state !== "slip");
}

/**
 * @param {Cell[]} cells
 * @param {string} words
 * @param {string} colour
 */
function task(cells, words, colour) {
  const checked = cells.every(({ state }) => state === "placed");
  const box = make("input", { type: "checkbox", checked, value: cells[0].name });
  on(box, "change", () => tick(words, cells, box.checked));
  const swatch = make("span", { className: "swatch" });
  swatch.style.background = colour;
  return make("li", {}, make("label", {}, box, swatch, words));
}

/**
 * Fills a list, unless it would say the same. The keyboard keeps its place.
 * @param {string} id
 * @param {HTMLLIElement[]} items
 */
function fill(id, items) {
  const list = part(id);
  const boxes = items.map((item) => /** @type {HTMLInputElement} */ (item.querySelector("input")));
  const { plan, board } = history.present;
  const content = [plan.key, board, ...items.map((item, index) => [item.textContent, boxes[index].checked])].join();
  if (list.dataset.content === content) return;
  list.dataset.content = content;
  const focused = list.querySelector("input:focus")?.getAttribute("value");
  list.replaceChildren(...items);
  if (focused) (boxes.find(({ value }) => value === focused) ?? boxes.at(0) ?? part("build-step")).focus();
}

/** The first board after this one that is not finished, if any. */
function nextBoard() {
  const build = history.present;
  const count = boardCount(build.plan);
  const later = Array.from({ length: count - 1 }, (_, step) => (build.board + 1 + step) % count);
  return later.find((board) => !tally(cellsOf({ ...build, board })).isDone);
}

/**
 * @param {import("./document.js").Plan} plan
 * @param {Cell[]} cells
 */
export function showTasks({ mosaic: { palette, empty }, names }, cells) {
  const slips = cells.filter(({ state }) => state === "slip");
  const mending = (/** @type {Cell} */ cell) => {
    const words = cell.planned === empty ? `Take away ${cell.name}` : `Swap ${cell.name} for ${names[cell.planned]}`;
    return task([cell], words, palette[cell.planned]);
  };
  part("build-slips").hidden = slips.length === 0;
  const shown = slips.length > MOST_SLIPS ? `: the first ${MOST_SLIPS}` : "";
  write("slips-title", `${counted(slips.length, "slip")} to mend${shown}`);
  fill("slips", slips.slice(0, MOST_SLIPS).map(mending));

  const row = nextRow(cells);
  const laying = (/** @type {Cell[]} */ run) => {
    const span = run.length === 1 ? run[0].name : `${run[0].name} to ${run[run.length - 1].name} (${run.length})`;
    return task(run, `${capitalised(names[run[0].planned])}: ${span}`, palette[run[0].planned]);
  };
  fill("runs", runsOf(row, empty).map(laying));

  const following = row.length + slips.length === 0 ? nextBoard() : undefined;
  const ending = following === undefined ? "The mosaic is finished!" : "This board is finished";
  const idle = slips.length > 0 ? "Nothing more to lay" : ending;
  write("next-title", row.length > 0 ? `Next: row ${row[0].name.replace(/\D+/, "")}` : idle);
  write("build-step", following === undefined ? "This row is done" : `Go on to board ${following + 1}`);
  part("build-step").hidden = row.length === 0 && following === undefined;
}

on("build-step", "click", () => {
  const missing = nextRow(cellsOf(history.present)).filter(({ state }) => state === "missing");
  if (missing.length > 0) tick(`row ${missing[0].name.replace(/\D+/, "")}`, missing, true);
  else history.amend({ ...history.present, board: nextBoard() ?? 0 });
});
