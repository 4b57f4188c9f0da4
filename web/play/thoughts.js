// What the engine thinks of the present position. All of it goes when the position changes.

import { complain } from "../alert.js";
import { drop, rearrange } from "./actions.js";
import { isAway, outlast } from "./connection.js";
import { game, history, isReal, preferences } from "./document.js";
import { requestFor, think } from "./table.js";
import { say } from "./voice.js";

/**
 * @typedef {object} Thoughts
 * @property {string} position
 * @property {AbortController} canceller
 * @property {import("../replies.js").Answer & {column: number}} [advice] the move to play, or a hint
 * @property {boolean} [isHinting]
 * @property {(import("../replies.js").Hint | null)[]} [outlooks]
 * @property {import("../replies.js").Review} [review]
 * @property {boolean} [hasFailed]
 */

/** The user's disc should have landed before the computer's falls. */
const PAUSE_MILLISECONDS = 600;

/** @type {Thoughts} */
export let thoughts = { position: "", canceller: new AbortController() };
/** Fires `change` when there are more of them. */
export const thinking = new EventTarget();

const announce = () => thinking.dispatchEvent(new Event("change"));

/**
 * @param {Thoughts} own
 * @param {"suggest" | "hints" | "review"} route
 * @param {object} body
 */
const ask = (own, route, body = {}) => think(history.present.source, game(), route, body, own.canceller.signal);

/**
 * @param {Thoughts} own
 * @param {import("../api.js").Options} options none for the perfect move
 */
async function advise(own, options = {}) {
  /** @type {import("../replies.js").Advised} */
  const { advice, instruction } = await ask(own, "suggest", { options });
  return advice && instruction ? { ...advice, ...instruction } : undefined;
}

/** @param {Thoughts} own */
async function consider(own) {
  const { ruling, toMove, seed, discs, guessed } = game();
  if (!ruling) return rearrange(null, (same) => same);
  if (ruling.result && (discs?.length ?? 0) > Math.max(guessed, 1)) own.review = await ask(own, "review");
  if (!toMove || ruling.clearing) return;
  const isPhoto = history.present.source === "photo";
  if (ruling.computer_to_move || isPhoto) {
    const pause = new Promise((resolve) => setTimeout(resolve, PAUSE_MILLISECONDS));
    const { level } = preferences;
    // Whoever brings a photo wants the best move. A seed would lead the perfect level out of its
    // book, where a phone may not prove each move in time.
    const advice = await advise(own, isPhoto || level === "perfect" ? {} : { level, seed });
    if (advice && !isReal()) return pause.then(() => drop(advice.column, own.canceller.signal));
    own.advice = advice;
    if (advice) say(advice.text);
    announce();
  }
  if (preferences.hints) own.outlooks = (await ask(own, "hints")).columns;
}

/**
 * @param {Thoughts} own
 * @param {Promise<unknown>} work
 */
async function attend(own, work) {
  try {
    await work.catch((error) => (own.canceller.signal.aborted ? undefined : outlast(error)));
  } catch (error) {
    own.hasFailed = true;
    complain(error);
  }
  announce();
}

/**
 * Starts whatever the position calls for, and drops what the last one did.
 * @param {boolean} isForced whether to do so even if the position is the same
 */
export function reconsider(isForced = false) {
  const position = JSON.stringify([requestFor(history.present.source, game()), game().seed, !game().ruling]);
  if (position === thoughts.position && !isForced) return;
  thoughts.canceller.abort();
  thoughts = { position, canceller: new AbortController() };
  if (!isAway) attend(thoughts, consider(thoughts));
}

/** Finds the best move for the user. */
export async function hint() {
  const own = thoughts;
  if (own.isHinting) return;
  own.isHinting = true;
  announce();
  const work = async () => {
    own.advice = await advise(own);
    if (own.advice) say(`Try column ${own.advice.column}`);
  };
  await attend(own, work());
}
