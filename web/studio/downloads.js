// Saves a mosaic in any format.

import { complain } from "../alert.js";
import { post } from "../api.js";
import { find, make } from "../dom.js";

/** @type {[string, string, import("../api.js").Options?][]} */
const FORMATS = [
  ["Building booklet (PDF)", "pdf"],
  ["Picture (PNG)", "png"],
  ["Drawing (SVG)", "svg"],
  ["Artwork (PDF)", "pdf", { pdf: "art" }],
  ["True-size template (PDF)", "pdf", { pdf: "template" }],
  ["Animation (GIF)", "gif"],
  ["Game record (SGF)", "sgf"],
  ["Chart (CSV)", "csv"],
  ["Move list (text)", "txt"],
  ["Saved mosaic (JSON)", "json"],
  ["Model (LP)", "lp"],
  ["Model (MPS)", "mps"],
];

const menu = find("format", HTMLSelectElement);
menu.append(...FORMATS.map(([label]) => make("option", {}, label)));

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
  const [, format, options] = FORMATS[menu.selectedIndex];
  const title = name.replace(/(-mosaic)?\.\w+$/, "");
  const paper = /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4";
  const reply = await post("export", { mosaic, format, options: { title, paper, ...options } });
  save(await reply.blob(), `${title}-mosaic.${format}`);
  const warning = reply.headers.get("boardlens-warning");
  if (warning) complain(warning);
}
