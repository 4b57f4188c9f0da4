// Keeps the mosaic in step with the document: each new recipe starts a search, and ends the last.

import { complain } from "../alert.js";
import { post, reconnected, solving } from "../api.js";
import { ApiError, isPassing } from "../failure.js";
import { newId } from "../history.js";
import { history, isSolved } from "./document.js";
import { boardFrom, boardOf } from "./geometry.js";
import { optionsOf } from "./options.js";
import { filesOf } from "./painting.js";
import { pinOptions } from "./pins.js";

/**
 * @typedef {import("./document.js").Work} Work
 * @typedef {object} Search
 * @property {string} recipe
 * @property {"running" | "waiting" | "stopped" | "failed"} phase it is waiting while the back end is away
 * @property {AbortController} canceller
 * @property {string} [job]
 * @property {boolean} [isStopping]
 * @property {import("./geometry.js").Board} [board] the best so far
 * @property {{error: number, bound: number | null, gap: number | null}} [figures]
 * @property {ApiError} [failure]
 */

/** The search for the present recipe, unless that has its mosaic. @type {Search | null} */
export let search = null;
/** Fires `change` when that has news. */
export const progress = new EventTarget();

const announce = () => progress.dispatchEvent(new Event("change"));

/** The board to show: the best so far, or else the last mosaic. */
export function shownBoard() {
  const { result } = history.present;
  return search?.board ?? (result && boardOf(result));
}

/**
 * Names all that decides where the cells lie.
 * @param {Work} work
 */
export const basisOf = (work) => JSON.stringify([optionsOf(work), work.stencil?.key, work.strokes.length]);

/**
 * The cells that a document's mosaic will have. Only the back end knows, since it frames the picture.
 * @param {Work} work
 * @param {AbortSignal} [signal]
 * @returns {Promise<import("./geometry.js").Shape>}
 */
export async function shapeFor(work, signal) {
  if (work.result?.basis === basisOf(work)) return boardOf(work.result);
  const trial = new AbortController();
  signal?.addEventListener("abort", () => trial.abort());
  const request = { ...(await filesOf(work)), options: optionsOf(work) };
  try {
    for await (const line of solving(request, trial.signal)) if (line.event === "started") return line;
  } finally {
    trial.abort();
  }
  throw new Error("the search ended before it began; try again");
}

/**
 * @param {Work} work
 * @param {Search} own
 */
async function seek(work, own) {
  const { signal } = own.canceller;
  const pin = work.pins.length > 0 ? pinOptions(work, await shapeFor(work, signal)) : [];
  const request = { ...(await filesOf(work)), options: { ...optionsOf(work), pin } };
  let shape = null;
  for await (const line of solving(request, signal)) {
    if (line.event === "queued") own.job = line.job;
    if (line.event === "started") shape = line;
    if (line.event === "progress" && shape) {
      const board = boardFrom(shape, line.cells);
      // A search starts from the bare board, which is not worth a flicker.
      if (board.shades.some((shade) => shade !== board.empty)) Object.assign(own, { board, figures: line });
      announce();
    }
    if (line.event === "done" && shape) {
      if (line.placed_nothing_in_time && work.result) return end(own, "stopped");
      if (line.setback) complain(line.setback);
      const { mosaic, order, names, has_thesis_greys, distance, remarks } = line;
      /** @type {import("./document.js").Making} */
      const making = {
        key: newId(),
        recipe: work.recipe,
        purpose: work.purpose,
        basis: basisOf(work),
        region: shape.region,
        remarks,
        ending: own.isStopping || line.setback ? "stopped" : "finished",
      };
      history.amend({ ...history.present, result: { mosaic, order, names, has_thesis_greys, distance, ...making } });
    }
  }
}

/**
 * Ends a search that has no mosaic to give.
 * @param {Search} own
 * @param {Search["phase"]} phase
 */
function end(own, phase) {
  Object.assign(own, { phase, board: undefined, figures: undefined });
  announce();
}

/** Starts a search for the present recipe, in place of any other. */
export async function start() {
  search?.canceller.abort();
  const work = history.present;
  /** @type {Search} */
  const own = { recipe: work.recipe, phase: "running", canceller: new AbortController() };
  search = own;
  announce();
  try {
    await seek(work, own);
  } catch (error) {
    if (own !== search) return;
    if (own.isStopping) return end(own, "stopped");
    own.failure = error instanceof ApiError ? error : new ApiError(error instanceof Error ? error.message : "", 500);
    end(own, isPassing(error) ? "waiting" : "failed");
    if (own.phase !== "waiting") return;
    await reconnected().catch(() => {});
    if (own === search) await start();
  }
}

/** Call this after each change of the document. */
export function follow() {
  if (history.isEmpty || isSolved(history.present)) {
    search?.canceller.abort();
    search = null;
  } else if (search?.recipe !== history.present.recipe) {
    start();
  }
}

/** Ends the search with its best board, if it has one. */
export async function stop() {
  if (search?.phase !== "running") return;
  search.isStopping = true;
  if (search.board) return post(`mosaic/${search.job}/stop`);
  search.canceller.abort();
  end(search, "stopped");
}

/**
 * The document once no search is running for it.
 * @returns {Promise<Work>}
 */
export async function settled() {
  while (search?.phase === "running") {
    await new Promise((resolve) => {
      progress.addEventListener("change", resolve, { once: true });
      history.addEventListener("change", resolve, { once: true });
    });
  }
  return history.present;
}
