// Reduces a result to what is promised. Where only the presence of a value is, its type stands for it: "<text>".

import { createHash } from "node:crypto";
import { including } from "./compare.js";

/** Fields whose text is a message, which may be reworded. */
const MESSAGES = ["brief", "error", "message", "outlook", "refusal", "result", "setback", "text"];
/** Fields that differ from run to run, or may with a better search or reader. */
const UNSTEADY = ["better", "confidence", "job", "nodes", "seconds", "time"];
/** Clients must ignore any other event. */
const EVENTS = `board move suggest several-discs out-of-turn other-column take-back new-game rearranged corrected
  game-over unreadable readable saved end queued started progress done error`.split(/\s+/);

/**
 * @param {any} value
 * @returns {any} Its type in words; null, empty text and such words stay as they are.
 */
function typeOf(value) {
  if (value === null || value === undefined || value === "") return value;
  if (typeof value === "string" && /^<.*>$/.test(value)) return value;
  if (!Array.isArray(value)) return `<${typeof value === "string" ? "text" : typeof value}>`;
  return Array.isArray(value[0]) ? `<${value.length} rows of ${value[0].length}>` : `<list of ${value.length}>`;
}

/**
 * The object with only the types of these fields.
 * @param {any} object
 * @param {string[]} names
 */
export function loosen(object, names) {
  const field = ([name, value]) => [name, names.includes(name) ? typeOf(value) : value];
  return object && Object.fromEntries(Object.entries(object).map(field));
}

/**
 * Any JSON without its wording, its timing, and events that the release did not have.
 * @param {any} value
 * @returns {any}
 */
export function stable(value) {
  if (Array.isArray(value)) return value.filter((item) => !item?.event || EVENTS.includes(item.event)).map(stable);
  if (value === null || typeof value !== "object") return value;
  const field = ([name, inner]) => {
    const isMessage = MESSAGES.includes(name) && typeof inner === "string";
    // A new event takes a number too.
    const isUnsteady = UNSTEADY.includes(name) || (name === "number" && "event" in value);
    return [name, isMessage || isUnsteady ? typeOf(inner) : stable(inner)];
  };
  return Object.fromEntries(Object.entries(value).map(field));
}

/**
 * A mosaic that a search has made. Even a proven optimum may be one of several equal boards.
 * @param {any} mosaic
 * @param {boolean} isProven Whether the optimum of an unfitted picture was asked for.
 */
export function stableMosaic(mosaic, isProven) {
  const board = ["board", "stones", "h_max", "gap", "target", "chroma", "weights", "nodes", "seconds"];
  const measures = ["error", "average_error", "bound", "status"];
  return loosen(mosaic, isProven ? board : [...board, ...measures]);
}

/**
 * The fields of `other` that are not as in `base`.
 * @param {Record<string, unknown>} base
 * @param {Record<string, unknown>} other
 */
export function changes(base, other) {
  const differs = ([name, value]) => JSON.stringify(value) !== JSON.stringify(base[name]);
  return Object.fromEntries(Object.entries(other ?? {}).filter(differs));
}

/** @param {string} text */
export const lines = (text) => text.split("\n").filter((line) => line !== "");

/** @param {string} text */
export const jsonLines = (text) => lines(text).map((line) => JSON.parse(line));

/**
 * An SGF game without the order of its moves, and without the number of its board.
 * @param {string} game
 */
function finalPosition(game) {
  const stones = [];
  for (const [, colour, points] of game.matchAll(/[;A]([BW])((?:\[\w\w\])+)/g)) {
    for (const [point] of points.matchAll(/\w\w/g)) stones.push(colour + point);
  }
  const root = game.split("\n")[0].replace(/, board \d+ of \d+|HA\[\d+\]|PL\[[BW]\]/g, "");
  return `${root} ${stones.sort().join(" ")}`;
}

/** Longer text is recorded as its digest. */
const LONGEST_TEXT = 700;

/**
 * A file that was written. A picture may get better, so only its kind counts.
 * @param {Buffer} bytes
 */
export function stableFile(bytes) {
  const text = bytes.toString();
  const kinds = { png: /^.PNG\r\n/, gif: /^GIF89a/, pdf: /^%PDF-/, svg: /^(<\?xml[^>]*>\s*)?<svg/ };
  for (const [kind, start] of Object.entries(kinds)) {
    if (start.test(text)) return `<${kind}>`;
  }
  if (text.startsWith("{")) return `<${JSON.parse(text).format}>`;
  // A saved game may gain comments.
  if (/^# (first|second):/m.test(text)) {
    const isComment = (line) => line.startsWith("#");
    return { comments: including(lines(text).filter(isComment)), game: lines(text).filter((line) => !isComment(line)) };
  }
  const plain = text.replace(/AP\[boardlens:[^\]]*\]/g, "AP[boardlens]");
  // A game of Go may be played out in another order, but keeps its title and its stones.
  if (plain.includes("GM[1]")) return plain.split("(;").slice(1).map(finalPosition);
  if (plain.length <= LONGEST_TEXT) return plain;
  return `${lines(plain).length} lines, SHA-256 ${createHash("sha256").update(plain).digest("hex").slice(0, 16)}`;
}
