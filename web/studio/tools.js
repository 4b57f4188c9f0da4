// Cropping, painting and pinning. Each tool gets places as shares of the picture on the stage.

import { on } from "../alert.js";
import { button, find, input, make, write } from "../dom.js";
import { capitalised, counted } from "../words.js";
import { edit, history, set } from "./document.js";
import { along, clamp, placeOf } from "./geometry.js";
import { isPainted } from "./painting.js";
import { cellNumber, pinColours } from "./pins.js";
import { shownBoard } from "./search.js";
import { cropShown, sketch } from "./stage.js";
import { frame } from "./viewport.js";

/**
 * @typedef {object} Drag
 * @property {(place: number[]) => void} move
 * @property {() => void} finish
 */

/** How near a corner of the crop a press must be to take hold of it, in CSS pixels. */
const GRIP = 24;
const SMALLEST_CROP = 0.02;
const pinColour = find("pin-colour", HTMLSelectElement);

/** @param {number[]} shares left, top, width and height */
export function cropText([left, top, width, height]) {
  const [x, y, right, bottom] = [left, top, left + width, top + height].map((share) => Math.round(100 * share));
  return [x, y, Math.max(right - x, 1), Math.max(bottom - y, 1)].map((percent) => `${percent}%`).join(",");
}

/**
 * A press at a corner resizes the crop, one inside it moves it, and any other draws a new one.
 * @param {number[]} start
 * @returns {Drag}
 */
export function crop(start) {
  const [before, { width, height }] = [cropShown(), frame()];
  const ends = [0, 1].map((axis) => [before[axis], before[axis] + before[axis + 2]]);
  const held = ends.map((pair, axis) =>
    pair.findIndex((end) => Math.abs(end - start[axis]) * [width, height][axis] < GRIP),
  );
  const isCorner = held.every((end) => end >= 0);
  const isInside = ends.every(([low, high], axis) => low < start[axis] && start[axis] < high);
  const isMoving = !isCorner && isInside && before[2] * before[3] < 0.9;
  const anchor = isCorner ? held.map((end, axis) => ends[axis][1 - end]) : start.map((share) => clamp(share, 0, 1));
  return {
    move(place) {
      const spans = [0, 1].map((axis) => {
        const length = before[axis + 2];
        if (isMoving) return [clamp(before[axis] + place[axis] - start[axis], 0, 1 - length), length];
        const end = clamp(place[axis], 0, 1);
        return [Math.min(anchor[axis], end), Math.abs(end - anchor[axis])];
      });
      const [[left, across], [top, down]] = spans;
      if (Math.min(across, down) >= SMALLEST_CROP) sketch.crop = [left, top, across, down];
    },
    finish: () => sketch.crop && set("crop", { crop: cropText(sketch.crop) }),
  };
}

/**
 * @param {number[]} start
 * @returns {Drag}
 */
export function paint(start) {
  const stroke = { points: [start], radius: input("brush").valueAsNumber / 100, isEraser: input("erase").checked };
  sketch.stroke = stroke;
  return {
    move: (place) => stroke.points.push(place),
    finish: () => edit("painting", { strokes: [...history.present.strokes, stroke] }),
  };
}

/**
 * Pins a cell, or frees it if it is pinned.
 * @param {number[]} place
 */
export function pin(place) {
  const board = shownBoard();
  if (!board || place.some((share) => share < 0 || share > 1)) return;
  const [col, row] = place.map((share, axis) => along(board, axis).nearest(share * along(board, axis).length));
  const { pins } = history.present;
  const others = pins.filter((other) => cellNumber(board, other) !== row * board.cols + col);
  const [x, y] = placeOf(board, [col, row]);
  edit("pin", { pins: others.length < pins.length ? others : [...pins, { x, y, colour: pinColour.value }] });
}

/** @param {import("./document.js").Work} work */
export function showTools(work) {
  const board = shownBoard();
  button("unpaint").ariaDisabled = String(!isPainted(work));
  button("unpin").ariaDisabled = String(work.pins.length === 0);
  write("pin-count", work.pins.length > 0 ? counted(work.pins.length, "pin") : "Tap a cell to fix it");
  if (!board) return;
  const nameOf = (/** @type {string} */ colour) => {
    const own = work.purpose === "own" && work.pieces.find((piece) => piece.colour === colour)?.name;
    return own || work.result?.names[work.result.mosaic.palette.indexOf(colour)] || colour;
  };
  const choices = [...pinColours(work, board).map((colour) => [colour, nameOf(colour)]), ["empty", "no piece"]];
  if (pinColour.dataset.choices === String(choices)) return;
  pinColour.dataset.choices = String(choices);
  const before = pinColour.value;
  const option = (/** @type {string[]} */ [value, name]) =>
    make("option", { value, selected: value === before }, capitalised(name));
  pinColour.replaceChildren(...choices.map(option));
}

on("unpaint", "click", () => isPainted(history.present) && edit("clear the painting", { stencil: null, strokes: [] }));
on("unpin", "click", () => history.present.pins.length > 0 && edit("clear the pins", { pins: [] }));
on("auto-crop", "click", () => set("framing", { crop: "auto" }));
on("uncrop", "click", () => set("framing", { crop: "centre" }));
