// Saves a mosaic in any format.

import { complain } from "../alert.js";
import { about, post } from "../api.js";
import { find, make } from "../dom.js";

/**
 * In the order of the menu.
 * @type {Record<string, string>}
 */
const LABELS = {
  booklet: "Building booklet (PDF)",
  png: "Picture (PNG)",
  svg: "Drawing (SVG)",
  art: "Artwork (PDF)",
  template: "True-size template (PDF)",
  gif: "Animation (GIF)",
  sgf: "Game record (SGF)",
  csv: "Chart (CSV)",
  txt: "Move list (text)",
  json: "Saved mosaic (JSON)",
  lp: "Model (LP)",
  mps: "Model (MPS)",
};

const offers = new Map(about.downloads.map((offer) => [offer.pdf ?? offer.format, offer]));
const menu = find("format", HTMLSelectElement);
for (const value of new Set([...Object.keys(LABELS), ...offers.keys()])) {
  if (offers.has(value)) menu.append(make("option", { value }, LABELS[value] ?? value.toUpperCase()));
}

/**
 * @param {Blob} blob
 * @param {string} name
 */
export function save(blob, name) {
  const href = URL.createObjectURL(blob);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {object} mosaic
 * @param {string} name the file that it came from
 */
export async function download(mosaic, name) {
  const { format, ...options } = offers.get(menu.value) ?? about.downloads[0];
  const title = name.replace(/\.\w+$/, "");
  const paper = /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4";
  const reply = await post("export", { mosaic, format, options: { title, paper, ...options } });
  save(await reply.blob(), `${title.replace(/-mosaic$/, "")}-mosaic.${format}`);
  const warning = reply.headers.get("boardlens-warning");
  if (warning) complain(warning);
}
