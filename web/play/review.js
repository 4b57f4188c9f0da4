// The review at the end of a game.

import { make, part } from "../dom.js";
import { capitalised, sentence } from "../words.js";
import { discOf } from "./grid.js";

/** @param {import("../replies.js").ReviewedMove} remark */
function row({ number, colour, column, mistake, text, better, unseen }) {
  const advice = better && mistake ? `; ${better} was better` : "";
  const doubt = unseen ? " (if the guessed order is right)" : "";
  const words = `${number}. ${capitalised(discOf(colour)?.name ?? "")} ${column}: ${text}${advice}${doubt}`;
  return make("li", { className: mistake ? "mistake" : "" }, words);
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
    const { moves: seen } = await game.ask("review", {}, signal);
    part("remarks").append(...seen.map(row));
    summary.textContent = `${seen.filter(({ mistake }) => mistake).length} of the ${seen.length} moves seen threw away a win or a draw.`;
  } catch (error) {
    if (!signal.aborted && error instanceof Error) summary.textContent = sentence(error.message);
  }
}
