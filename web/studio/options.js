// The options, and the shell command, that a document stands for.

import { about } from "../api.js";
import { settingsOf } from "./document.js";
import { kitText } from "./kit.js";

/** @typedef {import("../api.js").Options} Options */

const SWITCHES = ["invert", "fill"];
/** Their values have spaces between them. */
const LISTS = ["limit", "board-limit"];
/** @type {Record<string, Options>} */
const EFFORTS = { long: { "time-limit": "60" }, proof: { gap: "0" } };

/**
 * All options but the pins.
 * @param {import("./document.js").Work} work
 * @returns {Options}
 */
export function optionsOf(work) {
  const { effort, ...settings } = settingsOf(work);
  /** @type {Options} */
  const options = {};
  if (work.purpose === "go") options.kit = "go-set";
  if (work.purpose === "own") options["kit-text"] = kitText(work.pieces);
  // A ready-made set of colours says how many play.
  if (settings.palette) settings.players = "";
  for (const [name, value] of Object.entries(settings).filter(([, value]) => value)) {
    options[name] = LISTS.includes(name) ? value.split(" ") : SWITCHES.includes(name) || value;
  }
  return { ...options, ...EFFORTS[effort] };
}

/**
 * @param {import("./document.js").Work} work
 * @param {string[]} pins as options
 * @param {ImageBitmap} picture
 */
export function commandOf(work, pins, { width, height }) {
  const { "kit-text": kit, ...options } = optionsOf(work);
  if (kit) options.kit = "kit.csv";
  if (work.stencil || work.strokes.length > 0) options.mask = "mask.png";
  if (Math.max(width, height) === about.limits.working_side) options["working-copy"] = true;
  const flags = Object.entries({ ...options, pin: pins }).flatMap(([flag, values]) =>
    [values].flat().flatMap((value) => (typeof value === "string" ? [`--${flag}`, value] : [`--${flag}`])),
  );
  const { name } = work.picture;
  const words = ["boardlens", "mosaic", name.startsWith("-") ? `./${name}` : name, ...flags, "--threads", "1"];
  return words.map(quoted).join(" ");
}

/** @param {string} word */
function quoted(word) {
  return /^[\w.,%/-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
