// What the referee reports: as a log, as a notice beside the board, and aloud.

import { isReal } from "./document.js";
import { say } from "./voice.js";

/** @typedef {import("../replies.js").GameEvent} GameEvent */

const MOST_LINES = 120;
/** The page shows how the view stands beside the picture, and needs no log of it. */
const UNLOGGED = ["located", "settled", "unsettled", "readable", "unreadable", "withdrawn"];
/** These are worth a notice, which stays until one of the next kind. */
const NOTICED = ["out-of-turn", "several-discs", "other-column", "take-back", "rearranged", "jammed", "unreadable"];
const ORDERLY = ["move", "freed", "corrected", "new-game", "board"];

/** @param {GameEvent} happening */
function isLogged(happening) {
  return !UNLOGGED.includes(happening.event) || ("code" in happening && happening.code === "impossible");
}

/**
 * A game with these events in its log, or the same one if none is worth a line.
 * @param {import("./document.js").Game} game
 * @param {GameEvent[]} events
 */
export function withEvents(game, events) {
  const logged = events.filter(isLogged);
  if (logged.length === 0) return game;
  for (const { event, text, brief } of logged) {
    // At a real board, the players have seen their own moves.
    if (event !== "corrected" && (event !== "move" || !isReal())) say(brief ?? text);
  }
  const noticed = logged.filter(({ event }) => NOTICED.includes(event)).map(({ text }) => text);
  const isOver = logged.some(({ event }) => ORDERLY.includes(event));
  const notice = noticed.slice(0, 3).join(" ") || (isOver ? "" : game.notice);
  return { ...game, notice, log: [...game.log, ...logged.map(({ text }) => text)].slice(-MOST_LINES) };
}
