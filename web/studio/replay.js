// Plays the mosaic back as a game, move by move.

import { on } from "../alert.js";
import { input, write } from "../dom.js";

const REPLAY_SECONDS = 12;
const FRAMES_A_SECOND = 15;

/** Fires `change` as the replay moves on by itself. */
export const ticks = new EventTarget();

/** The cells of the mosaic, as they are played. @type {number[]} */
let order = [];
let timer = 0;

/** @param {import("./geometry.js").Board} board */
export function replayed(board) {
  const moves = input("replay-move").valueAsNumber;
  const shades = [...board.shades];
  for (const cell of order.slice(moves)) shades[cell] = board.empty;
  write("replay-count", `${moves} of ${order.length}`);
  return { ...board, shades };
}

/** @param {boolean} isOn */
export function setReplay(isOn) {
  const slider = input("replay-move");
  clearInterval(timer);
  timer = 0;
  write("replay", isOn ? "Pause" : "Play");
  if (!isOn) return;
  if (slider.valueAsNumber === order.length) slider.value = "0";
  const step = Math.ceil(order.length / (REPLAY_SECONDS * FRAMES_A_SECOND));
  const advance = () => {
    slider.valueAsNumber += step;
    ticks.dispatchEvent(new Event("change"));
    if (slider.valueAsNumber >= order.length) setReplay(false);
  };
  timer = setInterval(advance, Math.min((1000 * REPLAY_SECONDS * step) / (order.length || 1), 400));
}

/** @param {number[]} cells */
export function setOrder(cells) {
  if (cells === order) return;
  order = cells;
  Object.assign(input("replay-move"), { max: order.length, value: order.length });
  setReplay(false);
}

on("replay", "click", () => setReplay(timer === 0));
on("replay-move", "input", () => setReplay(false));
