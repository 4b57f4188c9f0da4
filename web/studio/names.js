// What the page calls each setting and its values.

import { capitalised } from "../words.js";

/** @type {Record<string, string>} */
const CHOICES = {
  "game gomoku": "Gomoku (five in a row)",
  "game knights-altered": "Knights, altered rule",
  "game free": "No rule",
  "tone fit": "Fitted to the pieces",
  "tone stretch": "Stretched",
  "tone none": "As they are",
  "objective eye": "As the eye sees it",
  "objective cell": "Cell by cell",
  "objective block": "By 2×2 blocks",
};

/**
 * A value as a menu lists it.
 * @param {string} setting
 * @param {string} value
 */
export const choiceName = (setting, value) => CHOICES[`${setting} ${value}`] ?? capitalised(value.replaceAll("-", " "));

/** @type {Record<string, string>} */
const SETTINGS = {
  limit: "count",
  "board-limit": "limit for each board",
  kit: "pieces",
  "kit-text": "pieces",
  pin: "pins",
  objective: "way of matching",
  handicap: "difference in counts",
  gap: "the best",
  players: "number of colours",
  palette: "colours",
  crop: "framing",
  effort: "search",
  invert: "negative",
  subject: "kind of picture",
  dpi: "resolution",
};

/** @param {string} setting */
export const settingName = (setting) => SETTINGS[setting] ?? setting.replaceAll("-", " ");

/**
 * A setting with a value: as a part of a sentence, and as a button that applies it.
 * @param {string} setting
 * @param {string} value
 * @returns {[string, string] | null} null if it is not one to offer
 */
export function remedyNames(setting, value) {
  const [across, down] = value.split("x");
  const choice = choiceName(setting, value);
  /** @type {Record<string, [string, string]>} */
  const names = {
    "handicap none": ["unequal counts", "Allow unequal counts"],
    "subject photo": ["the setting for photos", "Treat it as a photo"],
    "crop auto": ["automatic framing", "Frame it for me"],
    "crop close-up": ["a close-up", "Use a close-up"],
    boards: [`${across} across and ${down} down`, `Use ${across} × ${down} boards`],
    size: [`a size of ${value}`, `Use size ${value}`],
    game: [`the rule of ${choice}`, `Use ${choice}`],
    objective: [`matching ${choice.toLowerCase()}`, `Match ${choice.toLowerCase()}`],
  };
  return names[`${setting} ${value}`] ?? names[setting] ?? null;
}

/**
 * What a game's pieces are called.
 * @param {string} game
 */
export function pieceNoun(game) {
  if (game.startsWith("knights")) return "knight";
  return game === "free" ? "piece" : "stone";
}
