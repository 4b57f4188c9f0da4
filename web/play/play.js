// The course of a game of Connect Four: what each position calls for, and what the controls do.

import { complain, dismiss, on } from "../alert.js";
import { input, part } from "../dom.js";
import { keep, recall } from "../storage.js";
import { taps } from "./board.js";
import * as camera from "./camera.js";
import { Game } from "./game.js";
import { COLUMNS } from "./grid.js";
import { announce, clearLog } from "./log.js";
import { chosen, form, isReal, restore, seating, source } from "./preferences.js";
import { hideReview, showReview } from "./review.js";
import { forget, readPhoto, sight, sightings, watch } from "./sight.js";
import { show } from "./view.js";

/** @typedef {import("./game.js").History} History */

/** An answer that comes at once is hard to follow. */
const PAUSE_MILLISECONDS = 350;

/** Kept with the game, so that a position gets the same move after a reload. */
let seed = newSeed();
/** @type {Game | null} */
let game = null;
/** What belongs to the present position, and goes when it changes. */
let moment = newMoment("");

/**
 * @param {string} position
 * @returns {import("./view.js").Thoughts & {position: string, work: AbortController, hasFailed: boolean}}
 */
function newMoment(position) {
  return { position, work: new AbortController(), hints: [], advice: null, hasFailed: false };
}

function newSeed() {
  return String(crypto.getRandomValues(new Uint32Array(1))[0]);
}

function render() {
  if (game) show(game.state, moment);
}

/**
 * Asks the server, and brings the page up to date.
 * @param {string} route
 * @param {Blob | object} [body]
 * @param {AbortSignal} [signal]
 * @returns {Promise<import("./game.js").Reply | null>} null if another game has begun meanwhile
 */
async function ask(route, body, signal) {
  const asked = game;
  const answer = await asked?.ask(route, body, signal);
  if (!asked || asked !== game) return null;
  announce(answer.events);
  if (asked.position !== moment.position) reconsider();
  return answer;
}

/** Starts whatever the position calls for, and drops what the last one did. */
function reconsider() {
  if (!game) return;
  moment.work.abort();
  moment = newMoment(game.position);
  keep("play", { preferences: chosen(), source: source(), seed, history: game.history });
  hideReview();
  render();
  const own = moment;
  consider(game, own).catch((error) => {
    own.hasFailed = true;
    complain(error);
  });
}

/**
 * @param {Game} asked
 * @param {ReturnType<typeof newMoment>} own
 */
async function consider(asked, own) {
  const { signal } = own.work;
  const { level, hints } = chosen();
  const { grid, to_move: mover, computer_to_move: isComputer } = asked.state;
  if (!mover) return grid && showReview(asked, signal);
  if (isComputer || source() === "photo") {
    const pause = new Promise((resolve) => setTimeout(resolve, PAUSE_MILLISECONDS));
    // Whoever brings a photo wants the best move, whatever the opponent's level.
    // A seed would lead the perfect level out of its book, where a phone may not prove each move in time.
    const isPerfect = source() === "photo" || level === "perfect";
    const answer = await ask("suggest", { options: isPerfect ? {} : { level, seed } }, signal);
    own.advice =
      answer?.instruction && answer.advice ? { ...answer.instruction, outlook: answer.advice.outlook ?? "" } : null;
    if (own.advice && !isReal()) {
      await pause;
      return signal.aborted || ask("move", { column: own.advice.column });
    }
    render();
  }
  if (hints) own.hints = (await asked.ask("hints", {}, signal)).columns;
  render();
}

let starts = 0;

/**
 * Starts a game on the server, with the present preferences.
 * @param {History | null} history
 */
async function begin(history) {
  const start = ++starts;
  if (!history) seed = newSeed();
  moment.work.abort();
  const started = await Game.start(seating(), history ?? (isReal() ? null : { discs: [], guessed: 0 })).catch(
    (error) => {
      // The old game goes on.
      reconsider();
      throw error;
    },
  );
  if (start !== starts) return started.end();
  game?.end();
  game = started;
  reconsider();
}

/** @param {History | null} history */
async function openSource(history) {
  leave();
  await begin(history);
  // The user may have left meanwhile.
  if (source() === "camera" && !part("play-page").hidden) await watch(ask);
}

/** @param {number} column */
function drop(column) {
  const state = game?.state;
  // Any try at a move asks the computer again, if its last answer never came.
  if (moment.hasFailed && state?.computer_to_move) return reconsider();
  const isOpen = !isReal() && state?.to_move && !state.computer_to_move && Number.isInteger(state.landings[column - 1]);
  return isOpen && ask("move", { column });
}

/** Each tap waits for the one before, since it builds on what that did. */
let lastTap = /** @type {Promise<unknown>} */ (Promise.resolve());

on(taps, "column", (/** @type {CustomEvent<number>} */ event) => drop(event.detail));
on(taps, "cell", (/** @type {CustomEvent<number>} */ { detail }) => {
  if (!isReal() || !game) return drop((detail % COLUMNS) + 1);
  sight.trouble = "";
  lastTap = lastTap.catch(() => {}).then(() => ask("tap", { cell: detail }));
  return lastTap;
});
on(document, "keydown", (/** @type {KeyboardEvent} */ event) => {
  const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || event.target instanceof HTMLSelectElement);
  return isPlain && !part("play-page").hidden && /^\d$/.test(event.key) && drop(Number(event.key));
});
on("undo", "click", () => ask("undo"));
on("new-game", "click", () => {
  clearLog();
  forget();
  return begin(null);
});
on(form, "change", (event) => {
  const [{ name }, history] = [/** @type {HTMLInputElement} */ (event.target), game?.history ?? null];
  if (JSON.stringify(seating()) === JSON.stringify(game?.options)) return reconsider();
  // A game on screen starts afresh for a new colour; a real board is the same one from the other side.
  if (!isReal()) return begin(name === "human" || name === "first" ? null : history);
  if (name !== "mirror") return begin(history);
  // They are listed from the old side, until the next picture.
  sight.holes = null;
  return begin(history && { ...history, turned: true });
});
on("sources", "change", () => {
  clearLog();
  dismiss();
  return openSource(null);
});
on("start-camera", "click", () => watch(ask));
on(camera.menu, "change", () => watch(ask, camera.menu.value));
on("choose-photo", "click", () => input("photo-file").click());
on("photo-file", "change", () => {
  const file = input("photo-file").files?.[0];
  input("photo-file").value = "";
  return file && readPhoto(ask, file);
});
on(sightings, "change", render);
on(window, "resize", render);

export function leave() {
  camera.stop();
  forget();
}

/** Picks up the game where it was, also after a reload. */
export async function enter() {
  if (game) return source() === "camera" && watch(ask);
  const kept = await recall("play");
  seed = kept?.seed ?? seed;
  restore(kept?.preferences ?? {}, kept?.source ?? "screen");
  await openSource(kept?.history ?? null);
}
