// Brings the page in line with the game.

import { find, part } from "../dom.js";
import { capitalised, sentence } from "../words.js";
import { showBoard } from "./board.js";
import * as camera from "./camera.js";
import { cellsOf, discOf } from "./grid.js";
import { showOverlay } from "./overlay.js";
import { areTwoHumans, chosen, form, isReal, source } from "./preferences.js";
import { sight } from "./sight.js";

/**
 * @typedef {import("./game.js").State} State
 * @typedef {{column: number, text: string, outlook: string} | null} Advice
 * @typedef {{advice: Advice, hints: import("./board.js").Hint[]}} Thoughts
 */

const nameOf = (/** @type {string | null} */ letter) => discOf(letter)?.name ?? "";

/**
 * The headline, and the line below it.
 * @param {State} state
 * @param {Advice} advice
 */
function verdict({ grid, result, clearing, to_move: mover, computer_to_move: isComputer }, advice) {
  if (sight.isReading) return ["Reading the photo…", ""];
  if (sight.trouble) return ["Cannot read the board", sentence(sight.trouble)];
  if (!grid && source() === "photo") return ["Take a photo of the board", "All 42 holes should show."];
  if (!grid) return [camera.isOn() ? "Looking for the board…" : "The camera is off", "All 42 holes should show."];
  if (result) return [capitalised(result), ""];
  if (clearing) return ["The board is being cleared", "Empty it, or drop a disc to play on."];
  if (advice && isReal()) return [advice.text, sentence(advice.outlook)];
  if (isComputer) return ["Thinking…", ""];
  return [
    areTwoHumans() ? `${capitalised(nameOf(mover))} to move` : `Your move, ${nameOf(mover)}`,
    isReal() ? "Drop a disc in the real board." : "Choose a column, or press its number.",
  ];
}

/**
 * @param {State} state
 * @param {Thoughts} thoughts
 */
export function show(state, { advice, hints }) {
  const advised = (isReal() && !sight.trouble && !sight.isReading && advice?.column) || null;
  verdict(state, advice).forEach((text, index) => {
    const line = part(["headline", "detail"][index]);
    if (line.textContent !== text) line.textContent = text;
  });
  showBoard(state, { isReal: isReal(), advised, hints: chosen().hints ? hints : [] });
  showOverlay(sight.holes, cellsOf(state), advised);
  // Two humans play the usual colours, or those of the real set.
  form.querySelector("[name=human]")?.toggleAttribute("disabled", areTwoHumans());
  part("lens").hidden = !isReal();
  part("choose-photo").hidden = source() !== "photo";
  part("start-camera").hidden = source() !== "camera" || camera.isOn();
  part("undo").hidden = isReal();
  find("undo", HTMLButtonElement).disabled = state.computer_to_move || !state.can_undo;
}
