// The game's one document. Every view derives from it, and the back end only holds a copy.

import { Archive } from "../archive.js";
import { History, newId } from "../history.js";

/**
 * @typedef {import("../replies.js").State} State
 * @typedef {"screen" | "camera" | "photo"} Source where the board is
 * @typedef {Pick<State, "grid" | "landings" | "computer_to_move" | "clearing" | "result" | "winner" | "winning_discs">} Ruling
 */

/**
 * @typedef {object} Game
 * @property {State["discs"] | null} discs null until a real board has been seen
 * @property {import("./grid.js").Size} [size] only a board on screen may have another than the standard one
 * @property {number} guessed
 * @property {number[]} unseen
 * @property {string[]} colours the letters of the user's discs and of the other side's
 * @property {string | null} toMove null where the discs should say, and once the game is over
 * @property {Ruling | null} ruling what the referee makes of all that, once it has been asked
 * @property {boolean} isAgainstComputer
 * @property {number} first which of the two colours begins a game
 * @property {boolean} isMirrored whether the user sits on the far side from the camera
 * @property {boolean} isRenamed whether the user has named the colours
 * @property {string} seed so that a position gets the same move after a reload
 * @property {string[]} log
 * @property {string} notice what the referee has noticed since the last orderly move
 * @property {number[][] | null} holes in a photo, as shares of its sides
 * @property {string} refusal why a photo cannot be read
 * @property {Game | null} earlier the game before such a photo, which the next may continue
 */

/**
 * @typedef {object} Sitting
 * @property {string} id
 * @property {Source} source
 * @property {Record<Source, Game>} games each source keeps its own
 * @property {{key: string, bytes: ArrayBuffer} | null} photo
 */

/** @type {History<Sitting>} */
export const history = new History();
export const archive = new Archive("play", history, ["photo"]);

/** These change no game, so an undo leaves them alone. */
export const preferences = { level: "easy", hints: false, speak: false };

export const game = () => history.present.games[history.present.source];
/** Whether the discs drop in a real board, and not on the screen. */
export const isReal = () => history.present.source !== "screen";

/**
 * A game that has not begun.
 * @param {Source} source
 * @param {Partial<Game>} before whose seating it keeps
 * @returns {Game}
 */
export function newGame(source, before = {}) {
  const { colours = ["R", "Y"], isAgainstComputer = source !== "photo", first = 0 } = before;
  const { isMirrored = false, isRenamed = false, size } = before;
  const seating = { colours, isAgainstComputer, first, isMirrored, isRenamed, size };
  const board = { discs: source === "screen" ? [] : null, guessed: 0, unseen: [], toMove: null, ruling: null };
  const seed = String(crypto.getRandomValues(new Uint32Array(1))[0]);
  return { ...seating, ...board, seed, log: [], notice: "", holes: null, refusal: "", earlier: null };
}

/** @returns {Sitting} */
export function newSitting() {
  const games = { screen: newGame("screen"), camera: newGame("camera"), photo: newGame("photo") };
  return { id: newId(), source: "screen", games, photo: null };
}

/**
 * The present document with another game for its source.
 * @param {Game} next
 * @returns {Sitting}
 */
export function withGame(next) {
  const { present } = history;
  return { ...present, games: { ...present.games, [present.source]: next } };
}

/**
 * A game as the back end has it after a request.
 * @param {Game} before
 * @param {State} state
 * @returns {Game}
 */
export function ruled(before, state) {
  const { grid, landings, computer_to_move, clearing, result, winner, winning_discs, guessed, unseen, colours } = state;
  const ruling = { grid, landings, computer_to_move, clearing, result, winner, winning_discs };
  return { ...before, discs: grid ? state.discs : null, guessed, unseen, colours, toMove: state.to_move, ruling };
}
