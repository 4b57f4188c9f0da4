// The options, and the shell command, that the settings stand for.

import { DEFAULTS } from "./settings.js";

/**
 * The flags that differ from the command's defaults.
 * @param {import("./settings.js").Settings} settings
 * @param {number[] | null} crop left, top, width and height, in percent
 * @param {import("./settings.js").Pin[]} pins
 * @returns {import("../api.js").Options}
 */
export function optionsOf(settings, crop, pins) {
  /** @type {import("../api.js").Options} */
  const options = {};
  for (const name of ["game", "size", "objective", "tone", "brightness", "contrast", "limit"]) {
    if (settings[name] !== DEFAULTS[name]) options[name] = settings[name];
  }
  const [board, ...pieces] = settings.own.split(",");
  if (settings.palette === "own") Object.assign(options, { "board-colour": board, pieces: pieces.join(",") });
  else if (settings.palette !== "greys") options.palette = settings.palette;
  else if (settings.players !== DEFAULTS.players) options.players = settings.players;
  if (settings.handicap !== DEFAULTS.handicap) options.handicap = settings.handicap || "none";
  if (settings.invert) options.invert = true;
  if (settings.effort === "long") options["time-limit"] = "60";
  if (settings.effort === "proof") options.gap = "0";
  if (crop) options.crop = crop.map((percent) => `${percent}%`).join(",");
  if (pins.length > 0) options.pin = pins.map(({ row, col, colour }) => `${row + 1},${col + 1},${colour}`);
  return options;
}

/**
 * @param {string} name the picture's file
 * @param {import("../api.js").Options} options
 */
export function commandOf(name, options) {
  const quoted = (/** @type {string} */ word) =>
    /^[\w.,%/-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
  const flags = Object.entries(options).flatMap(([flag, values]) =>
    [values].flat().flatMap((value) => (value === true ? [`--${flag}`] : [`--${flag}`, String(value)])),
  );
  return ["boardlens", "mosaic", name.startsWith("-") ? `./${name}` : name, ...flags].map(quoted).join(" ");
}
