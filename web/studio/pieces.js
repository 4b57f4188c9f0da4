// The table of pieces: what is owned, and beside it what the mosaic uses.

import { on } from "../alert.js";
import { about, post } from "../api.js";
import { icon, make, part, write } from "../dom.js";
import { save, whenChosen } from "../files.js";
import { capitalised } from "../words.js";
import { edit, history, isSolved, set, settingsOf, withSettings } from "./document.js";
import { show, take } from "./fields.js";
import { pieceShades } from "./geometry.js";
import { countOf, kitText } from "./kit.js";

/**
 * @typedef {import("./document.js").Piece} Piece
 * @typedef {import("./document.js").Work} Work
 */

const LONGEST_NAME = 100;
/** @type {Record<string, string>} */
const STONES = { slate: "black (slate)", shell: "white (shell)" };

/**
 * The user's own pieces, or else those of the last mosaic, with any counts that were typed for them.
 * @param {Work} work
 * @returns {Piece[]}
 */
function piecesOf(work) {
  if (work.purpose === "own") return work.pieces;
  if (!work.result || work.result.purpose !== work.purpose) return [];
  const { mosaic, names } = work.result;
  const typed = settingsOf(work).limit?.split(" ").filter(Boolean) ?? [];
  return pieceShades(mosaic).map((shade, player) => {
    // Go sets come with counts of their own.
    const count = typed.length > 0 || work.purpose !== "go" ? Number(typed[player]) : mosaic.limits?.[player];
    const name = capitalised(STONES[names[shade]] ?? names[shade].replace(/^#.*/, `player ${player + 1}`));
    return { name, code: "", colour: mosaic.palette[shade], count: Number.isInteger(count) ? count : null };
  });
}

/**
 * Changes which colours there are. A number to use, or limits for each, would no longer fit them.
 * @param {string} label
 * @param {Piece[]} pieces
 */
function replacePieces(label, pieces) {
  const own = { ...history.present, purpose: /** @type {const} */ ("own") };
  edit(label, { purpose: "own", pieces, ...withSettings(own, { players: "", "board-limit": "" }) });
}

/**
 * @param {number} index
 * @param {Partial<Piece>} changes
 */
function change(index, changes) {
  const work = history.present;
  const before = piecesOf(work)[index];
  const after = { ...before, ...changes };
  if (JSON.stringify(after) === JSON.stringify(before)) return showPieces(work);
  const pieces = piecesOf(work).with(index, after);
  if (work.purpose !== "own") return set("count", { limit: pieces.map(({ count }) => count ?? "none").join(" ") });
  const pins = work.pins.map((pin) => (pin.colour === before.colour ? { ...pin, colour: after.colour } : pin));
  edit(Object.keys(changes)[0], { pieces, pins });
}

/** @param {number} index */
function makeRow(index) {
  const colour = make("input", { type: "color" });
  const name = make("input", { className: "name", maxLength: LONGEST_NAME, placeholder: "Name" });
  const used = make("span", { className: "used" });
  const count = make("input", { className: "count", inputMode: "numeric", placeholder: "Plenty" });
  const remove = make("button", { type: "button", className: "quiet" }, icon("close"));
  on(colour, "change", () => take(colour, String, (value) => change(index, { colour: value })));
  on(name, "change", () => take(name, String, (value) => change(index, { name: value })));
  on(count, "change", () => take(count, countOf, (value) => change(index, { count: value })));
  on(remove, "click", () => replacePieces("remove a colour", history.present.pieces.toSpliced(index, 1)));
  const element = make("li", { className: "piece" }, colour, name, used, count, remove);
  return { element, colour, name, used, count, remove };
}

/** @type {ReturnType<typeof makeRow>[]} */
const rows = [];

/** @param {Work} work */
export function showPieces(work) {
  const [pieces, isOwn, mosaic] = [piecesOf(work), work.purpose === "own", work.result?.mosaic];
  for (const { element } of rows.splice(pieces.length)) element.remove();
  while (rows.length < pieces.length) part("pieces").append(rows[rows.push(makeRow(rows.length)) - 1].element);
  const colours = mosaic?.palette.toSpliced(mosaic.empty, 1) ?? [];
  pieces.forEach((piece, index) => {
    const { colour, name, used, count, remove } = rows[index];
    const called = piece.name || `colour ${index + 1}`;
    // Rows of one colour are pooled, and the first speaks for all.
    const isFirst = pieces.findIndex((other) => other.colour === piece.colour) === index;
    const number = (isFirst && mosaic?.stones[colours.indexOf(piece.colour)]) || 0;
    show(colour, piece.colour);
    show(name, piece.name);
    show(count, String(piece.count ?? ""));
    used.replaceChildren(make("span", { className: "unseen" }, "Used: "), number ? number.toLocaleString("en") : "–");
    used.classList.toggle("all", number > 0 && number === piece.count);
    Object.assign(colour, { ariaLabel: `Swatch of ${called}`, disabled: !isOwn });
    Object.assign(name, { ariaLabel: `Name of colour ${index + 1}`, title: piece.code, readOnly: !isOwn });
    count.ariaLabel = `How many you own: ${called}`;
    Object.assign(remove, { ariaLabel: `Remove ${called}`, hidden: !isOwn, disabled: pieces.length === 1 });
  });
  part("inventory").hidden = pieces.length === 0 || (work.purpose === "print" && !settingsOf(work).limit);
  part("inventory").classList.toggle("own", isOwn);
  part("inventory").classList.toggle("stale", !isSolved(work));
  part("kit-actions").hidden = !isOwn;
  part("usual-counts").hidden = isOwn || !settingsOf(work).limit;
  write("usual-counts", work.purpose === "go" ? "Use the counts of whole sets" : "Clear the counts");
}

/** @param {Piece[]} pieces */
function withAnother(pieces) {
  const spare = Object.entries(about.colours).find(([name, colour]) =>
    pieces.every((piece) => piece.colour !== colour && piece.name.toLowerCase() !== name),
  );
  const [name, colour] = spare ?? ["", about.colours.grey];
  return [...pieces, { name: capitalised(name), code: "", colour, count: null }];
}

/** @param {File} file */
export async function loadKit(file) {
  /** @type {import("../replies.js").Inventory} */
  const { pieces } = await (await post("kit", file)).json();
  replacePieces("load a kit", pieces);
}

export function saveKit() {
  save(new Blob([kitText(history.present.pieces)], { type: "text/csv" }), "kit.csv");
}

whenChosen("kit-file", loadKit);
on("save-kit", "click", saveKit);
on("add-piece", "click", () => {
  replacePieces("add a colour", withAnother(history.present.pieces));
  rows.at(-1)?.name.focus();
});
on("clear-kit", "click", () => replacePieces("start a new list", withAnother(withAnother([]))));
on("usual-counts", "click", () => set("counts", { limit: "" }));
