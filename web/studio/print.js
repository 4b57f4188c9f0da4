// The size of a print, and the paper of a plan.

import { on } from "../alert.js";
import { about } from "../api.js";
import { find, input, part, write } from "../dom.js";
import { history } from "./document.js";
import { show, take } from "./fields.js";
import { boardOf, sizeOf } from "./geometry.js";
import { inCentimetres } from "./status.js";

/** @typedef {import("./document.js").Work} Work */

/** @type {Record<string, number>} */
const MILLIMETRES = { mm: 1, cm: 10, "": 10, m: 1000, in: 25.4, '"': 25.4 };
const FINEST_DPI = 300;
/** A printer leaves about so many millimetres at each edge. */
const UNPRINTABLE = 10;
const paper = find("paper", HTMLSelectElement);

/**
 * A length in millimetres, as a text.
 * @param {string} text by default in centimetres
 */
function lengthOf(text) {
  if (text === "") return "";
  const [, number, unit] = text.toLowerCase().match(/^(\d+(?:\.\d+|,\d\d?)?)\s*(mm|cm|m|in|"|)$/) ?? [];
  if (!number) throw new Error("give centimetres, such as 40, or inches, such as 16 in");
  return String(Math.round(10 * Number(number.replace(",", ".")) * MILLIMETRES[unit]) / 10);
}

/** @param {Work} work */
export function paperOf({ print }) {
  return print.paper ?? (/-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4");
}

/**
 * The sheet's width and height in millimetres, if a width was chosen.
 * @param {Work} work
 */
function sheetOf({ print, result }) {
  if (!print.width || !result) return null;
  const [width, border, [wide, high]] = [Number(print.width), 2 * Number(print.margin ?? 0), sizeOf(boardOf(result))];
  return [width, ((width - border) * high) / wide + border];
}

/**
 * The options for a picture of the mosaic. A large print gets the finest resolution that the back end makes.
 * @param {Work} work
 * @returns {import("../api.js").Options}
 */
export function printOptions(work) {
  const sheet = sheetOf(work);
  if (!sheet) return {};
  const inches = (sheet[0] * sheet[1]) / 25.4 ** 2;
  const dpi = Math.min(FINEST_DPI, Math.floor(Math.sqrt((0.99 * about.limits.print_pixels) / inches)));
  return { width: work.print.width, margin: work.print.margin || "0", dpi: String(dpi || 1) };
}

/**
 * The width of the largest print that a printer can put on a sheet, or a blank if none fits.
 * @param {string} sheet its shorter and its longer side, as in `210x297`
 * @param {Work} work
 */
function widthOn(sheet, { print, result }) {
  if (!result) return "";
  const [wide, high] = sizeOf(boardOf(result));
  const [short, long] = sheet.split("x").map((side) => Number(side) - 2 * UNPRINTABLE);
  const [across, down] = wide > high ? [long, short] : [short, long];
  const border = 2 * Number(print.margin ?? 0);
  const width = Math.floor(Math.min(across, ((down - border) * wide) / high + border));
  return width > border ? String(width) : "";
}

/** @param {import("./document.js").Settings} changes */
function change(changes) {
  history.commit("print size", { ...history.present, print: { ...history.present.print, ...changes } });
}

/** @param {"width" | "margin"} name */
function offerLength(name) {
  const parse = (/** @type {string} */ text) => {
    const lengths = { ...history.present.print, [name]: lengthOf(text) };
    const [width, margin] = [lengths.width, lengths.margin];
    if (width && Number(width) <= 2 * Number(margin || 0)) throw new Error("that leaves no room for the mosaic");
    return lengthOf(text);
  };
  on(`print-${name}`, "change", () => take(input(`print-${name}`), parse, (length) => change({ [name]: length })));
}

offerLength("width");
offerLength("margin");
on(paper, "change", () => change({ paper: paper.value }));
on("sheets", "click", ({ target }) => {
  const width = target instanceof HTMLButtonElement && widthOn(target.value, history.present);
  if (width) change({ width });
});

/** @param {Work} work */
export function showPrint(work) {
  for (const name of ["width", "margin"]) {
    show(input(`print-${name}`), work.print[name] ? `${Math.round(10 * Number(work.print[name])) / 100} cm` : "");
  }
  show(paper, paperOf(work));
  for (const choice of part("sheets").querySelectorAll("button")) {
    choice.ariaPressed = String(Boolean(work.print.width) && widthOn(choice.value, work) === work.print.width);
  }
  const sheet = sheetOf(work);
  input("print-margin").disabled = !sheet;
  const chosen =
    sheet &&
    `The print is ${inCentimetres(sheet)}; print it at its actual size. Its PNG has ${printOptions(work).dpi} dots an inch.`;
  write("print-summary", chosen ?? "With no width, the PNG suits a screen, and the PDF scales to any paper.");
}
