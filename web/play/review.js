// The review at the end of a game.

import { make, part } from "../dom.js";
import { capitalised, sentence } from "../words.js";
import { discOf } from "./grid.js";

/** @param {import("../replies.js").ReviewedMove} remark */
function row({ number, colour, column, mistake, text, better, unseen, lesson, turning_point: isTurning }) {
  const advice = better && mistake ? `; ${better} was better` : "";
  const doubt = unseen ? " (if the guessed order is right)" : "";
  const verdict = lesson && !mistake ? "" : `${text}${advice}${doubt}.`;
  const notes = [verdict, lesson, isTurning && "This is the turning point."].filter(Boolean).join(" ");
  const words = `${number}. ${capitalised(discOf(colour)?.name ?? "")} ${column}: ${notes}`;
  return make("li", { className: mistake || lesson ? "mistake" : "" }, words);
}

export function hideReview() {
  part("review").hidden = true;
}

/**
 * @param {import("./game.js").Game} game
 * @param {AbortSignal} signal
 */
export async function showReview(game, signal) {
  const summary = part("review-summary");
  part("review").hidden = false;
  part("remarks").replaceChildren();
  summary.textContent = "Going through the moves…";
  try {
    /** @type {import("../replies.js").Review} */
    const { moves: seen, summary: players } = await game.ask("review", {}, signal);
    part("remarks").append(...seen.map(row));
    summary.textContent = players.map(({ text }) => text).join(" ") || "No move was seen, so there is none to review.";
  } catch (error) {
    if (!signal.aborted && error instanceof Error) summary.textContent = sentence(error.message);
  }
}
