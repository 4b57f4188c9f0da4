// Plays the mosaic back as a game, move by move.

import { on } from "../alert.js";
import { input, part } from "../dom.js";
import { work } from "./work.js";

const REPLAY_SECONDS = 12;

/** Fires `change` as the replay moves on by itself. */
export const ticks = new EventTarget();

/** @param {import("./draw.js").Board} board */
export function replayed(board) {
  const moves = input("replay-move").valueAsNumber;
  const shades = [...board.shades];
  for (const cell of work.order.slice(moves)) shades[cell] = board.empty;
  part("replay-count").textContent = `${moves} of ${work.order.length}`;
  return { ...board, shades };
}

let replayTimer = 0;

/** @param {boolean} isOn */
export function setReplay(isOn) {
  const slider = input("replay-move");
  clearInterval(replayTimer);
  replayTimer = 0;
  part("replay").textContent = isOn ? "Pause" : "Play";
  if (!isOn) return;
  if (slider.valueAsNumber === work.order.length) slider.value = "0";
  const step = Math.ceil(work.order.length / (REPLAY_SECONDS * 15));
  replayTimer = setInterval(
    () => {
      slider.valueAsNumber += step;
      ticks.dispatchEvent(new Event("change"));
      if (slider.valueAsNumber >= work.order.length) setReplay(false);
    },
    Math.min((1000 * REPLAY_SECONDS * step) / work.order.length, 400),
  );
}

/** @param {number[]} order */
export function setOrder(order) {
  work.order = order;
  Object.assign(input("replay-move"), { max: order.length, value: order.length });
  setReplay(false);
}

on("replay", "click", () => setReplay(replayTimer === 0));
on("replay-move", "input", () => setReplay(false));
