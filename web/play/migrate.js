// Opens the game that the first version of the page kept, under the key "play".

import { about } from "../api.js";
import { newGame, newSitting } from "./document.js";

/**
 * @typedef {object} Kept
 * @property {Record<string, string>} preferences
 * @property {import("./document.js").Source} source
 * @property {string} seed
 * @property {{discs: import("../replies.js").Disc[], guessed: number} | null} history
 */

/** @param {Kept} kept */
export function migrate({ preferences: old, source, seed, history }) {
  const areTwoHumans = old.level === "human";
  const chosen = about.discs.find(({ name }) => name === old.human)?.letter;
  const seen = history?.discs.map(({ colour }) => colour ?? "") ?? [];
  // With a set that has no red, a user who had not chosen played the colour that began.
  const usual = seen.includes("R") || seen.every((colour) => colour === "Y") ? "R" : seen[0];
  const own = !areTwoHumans && chosen && chosen !== "R" ? chosen : usual;
  const other = seen.find((colour) => colour !== own) ?? (own === "Y" ? "R" : "Y");
  /** @param {import("./document.js").Source} place */
  const seated = (place) =>
    newGame(place, {
      colours: [own, other],
      isAgainstComputer: !areTwoHumans && place !== "photo",
      first: Number(old.first === "computer"),
      isMirrored: Boolean(old.mirror) && place !== "screen",
    });
  const games = { screen: seated("screen"), camera: seated("camera"), photo: seated("photo") };
  games[source] = { ...games[source], seed, ...history };
  return {
    sitting: { ...newSitting(), source, games },
    preferences: { level: areTwoHumans ? "easy" : old.level, hints: Boolean(old.hints), speak: Boolean(old.speak) },
  };
}
