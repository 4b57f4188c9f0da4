// Whether the back end answers. While it does not, the game waits and takes no move.

import { reconnected } from "../api.js";
import { isPassing } from "../failure.js";

export let isAway = false;
/** Fires `change` when it goes, and when it is back. */
export const connection = new EventTarget();

/** @param {boolean} value */
function setAway(value) {
  isAway = value;
  connection.dispatchEvent(new Event("change"));
}

/**
 * Waits for the back end if an error was only its absence, and throws any other.
 * @param {unknown} error
 */
export async function outlast(error) {
  if (!isPassing(error)) throw error;
  if (isAway) return;
  setAway(true);
  await reconnected().finally(() => setAway(false));
}
