// The studio's one document. Every view derives from it, and every edit is a step in its history.

import { Archive } from "../archive.js";
import { History, newId } from "../history.js";

/**
 * @typedef {"go" | "own" | "print" | "thesis"} Purpose what the mosaic will be built with
 * @typedef {Record<string, string>} Settings options by name, with a blank for a default; and `effort`
 * @typedef {{name: string, code: string, colour: string, count: number | null}} Piece
 * @typedef {{x: number, y: number, colour: string}} Pin a place as shares of the picture, and a colour or `empty`
 * @typedef {{points: number[][], radius: number, isEraser: boolean}} Stroke in shares of the picture
 * @typedef {{key: string, bytes: ArrayBuffer}} Png
 * @typedef {Png & {name: string, isStandIn: boolean}} Picture a stand-in is made from a saved mosaic
 */

/**
 * @typedef {object} Making
 * @property {string} key
 * @property {string} recipe that of the document which it was made for
 * @property {Purpose} purpose
 * @property {string} basis names all that went into it but the pins
 * @property {number[]} region the left, top, width and height that it shows, as shares of the picture
 * @property {import("../replies.js").Remark[]} remarks
 * @property {"finished" | "stopped" | "opened"} ending if it was opened, its bound is only a file's word
 * @typedef {import("../replies.js").Opened & Making} Result
 */

/**
 * @typedef {object} Work
 * @property {string} id
 * @property {Picture} picture
 * @property {Purpose} purpose
 * @property {Record<Purpose, Settings>} plans each purpose keeps its own boards and rules
 * @property {Settings} look how the picture is framed and toned
 * @property {Piece[]} pieces the user's own
 * @property {Pin[]} pins
 * @property {Png | null} stencil painting that came with a file, white on clear
 * @property {Stroke[]} strokes painting on top of that
 * @property {Settings} print for downloads, so it changes no mosaic
 * @property {string} recipe is new whenever anything else above changes
 * @property {Result | null} result the last mosaic, which may be that of an earlier recipe
 */

/** @type {History<Work>} */
export const history = new History();
export const archive = new Archive("studio", history, ["picture", "stencil", "result"]);

/** @type {Record<Purpose, Settings>} */
export const PLANS = {
  go: { boards: "3x3", game: "go", handicap: "none" },
  own: { game: "free", handicap: "none", spacing: "5" },
  print: { game: "go", palette: "walnut", handicap: "none" },
  thesis: { game: "gomoku", handicap: "0" },
};

/** @type {Settings} */
export const LOOK = { crop: "auto", subject: "", brightness: "", contrast: "", invert: "" };

/** Something to start from, for those who have not yet listed their own. */
const PIECES = Object.entries({
  Black: "#1b1b1d",
  Grey: "#7d8083",
  White: "#f7f7f4",
  Brown: "#653f29",
  Caramel: "#b07a48",
  Tan: "#dcb08a",
  Peach: "#f4d3bc",
  Red: "#c4202b",
  Orange: "#ef7d1a",
  Yellow: "#f7cf26",
  Green: "#2f8447",
  Blue: "#2050b0",
}).map(([name, colour]) => ({ name, code: "", colour, count: null }));

/**
 * @param {Picture} picture
 * @param {Purpose} purpose
 * @returns {Work}
 */
export function blank(picture, purpose) {
  const look = { ...LOOK, crop: purpose === "thesis" ? "centre" : LOOK.crop };
  const painting = { pins: [], stencil: null, strokes: [] };
  const choices = { purpose, plans: PLANS, look, pieces: PIECES, print: {} };
  return { id: newId(), picture, ...choices, ...painting, recipe: newId(), result: null };
}

/**
 * @param {Work} work
 * @returns {Settings}
 */
export const settingsOf = (work) => ({ ...work.plans[work.purpose], ...work.look });

/**
 * Whether a document's mosaic is the one for its settings.
 * @param {Work} work
 */
export const isSolved = (work) => work.result?.recipe === work.recipe;

/**
 * The parts of a document that differ under these settings.
 * @param {Work} work
 * @param {Settings} changes
 */
export function withSettings(work, changes) {
  const [look, plan] = [{ ...work.look }, { ...work.plans[work.purpose] }];
  for (const [name, value] of Object.entries(changes)) (name in LOOK ? look : plan)[name] = value;
  return { look, plans: { ...work.plans, [work.purpose]: plan } };
}

/**
 * Takes a step that calls for a new mosaic.
 * @param {string} label
 * @param {Partial<Work>} changes
 */
export function edit(label, changes) {
  history.commit(label, { ...history.present, ...changes, recipe: newId() });
}

/**
 * The same for some settings, unless they are so already.
 * @param {string} label
 * @param {Settings} changes
 */
export function set(label, changes) {
  const before = settingsOf(history.present);
  if (Object.entries(changes).every(([name, value]) => (before[name] ?? "") === value)) return;
  edit(label, withSettings(history.present, changes));
}
