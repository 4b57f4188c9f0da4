// Cropping, painting and pinning, by pointer or by keyboard.

import { on } from "../alert.js";
import { pen } from "../canvas.js";
import { find, input, make, placeIn } from "../dom.js";
import { currentPins, ground } from "./pins.js";
import { canvas, redraw, view } from "./stage.js";
import { work } from "./work.js";

const MASK_SIDE = 400;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const pinShade = find("pin-shade", HTMLSelectElement);
const cropFields = [0, 1, 2, 3].map((index) => input(`crop-${index}`));

/** Fires `change` when an edit is complete, with `cropped` as its detail if the cells have moved. */
export const edits = new EventTarget();

/** @param {"cropped" | null} detail */
function finished(detail = null) {
  edits.dispatchEvent(new CustomEvent("change", { detail }));
}

/** @param {number[] | null} crop */
export function setCrop(crop) {
  work.crop = crop;
  cropFields.forEach((field, index) => {
    field.valueAsNumber = (crop ?? [0, 0, 100, 100])[index];
  });
  redraw();
}

/** @param {{palette: string[], empty: number}} board */
export function offerPins({ palette, empty }) {
  const pieces = palette.toSpliced(empty, 1);
  const name = (/** @type {number} */ index) =>
    ({ 0: "Darkest", [pieces.length - 1]: "Lightest" })[index] ?? `Colour ${index + 1}`;
  const [chosen, options] = [
    pinShade.value,
    pieces.map((value, index) => make("option", { value }, `${name(index)} ${value}`)),
  ];
  pinShade.replaceChildren(...options, make("option", { value: "empty" }, "Empty"));
  if (chosen === "empty" || pieces.includes(chosen)) pinShade.value = chosen;
}

/**
 * @param {number[]} from
 * @param {number[]} to
 */
function cropBetween(from, to) {
  const [left, top, right, bottom] = [Math.min, Math.max].flatMap((end) =>
    [0, 1].map((axis) => Math.round(100 * end(from[axis], to[axis]))),
  );
  if (right - left >= 2 && bottom - top >= 2) setCrop([left, top, right - left, bottom - top]);
}

/**
 * @param {number[]} from
 * @param {number[]} to
 */
function paint(from, to) {
  const scale = MASK_SIDE / Math.max(canvas.width, canvas.height);
  work.mask ??= make("canvas", { width: Math.ceil(canvas.width * scale), height: Math.ceil(canvas.height * scale) });
  const context = Object.assign(pen(work.mask), {
    globalCompositeOperation: input("erase").checked ? "destination-out" : "source-over",
    strokeStyle: "#fff",
    lineCap: "round",
    lineWidth: (2 * MASK_SIDE * input("brush").valueAsNumber) / 100,
  });
  context.beginPath();
  context.moveTo(from[0] * work.mask.width, from[1] * work.mask.height);
  context.lineTo(to[0] * work.mask.width + 0.01, to[1] * work.mask.height);
  context.stroke();
  redraw();
}

/** @param {number[]} place */
function togglePin([x, y]) {
  if (!work.board) return;
  const [col, row] = [Math.floor(x * work.board.cols), Math.floor(y * work.board.rows)];
  const pins = currentPins();
  const others = pins.filter((pin) => pin.col !== col || pin.row !== row);
  work.pins =
    others.length < pins.length ? others : [...others, { row, col, colour: pinShade.value, ground: ground() }];
  redraw();
}

/** @type {{start: number[], last: number[], crop: number[] | null} | null} */
let drag = null;

/** @param {number[]} place */
function dragTo(place) {
  if (!drag) return;
  if (view() === "crop") cropBetween(drag.start, place);
  if (view() === "paint") paint(drag.last, place);
  drag.last = place;
}

/** @param {number[]} place */
function press(place) {
  drag = { start: place, last: place, crop: work.crop };
  if (view() === "pin") togglePin(place);
  dragTo(place);
}

function release() {
  if (drag && (view() !== "crop" || String(drag.crop) !== String(work.crop)))
    finished(view() === "crop" ? "cropped" : null);
  drag = null;
}

on(canvas, "pointerdown", (/** @type {PointerEvent} */ event) => {
  if (canvas.tabIndex !== 0) return;
  canvas.setPointerCapture(event.pointerId);
  press(placeIn(canvas, event));
});
on(canvas, "pointermove", (/** @type {PointerEvent} */ event) => dragTo(placeIn(canvas, event)));
on(canvas, "pointerup", release);
on(canvas, "pointercancel", release);

on(canvas, "keydown", (/** @type {KeyboardEvent} */ event) => {
  const arrow = /** @type {Record<string, number[]>} */ (ARROWS)[event.key];
  if (view() === "crop" || !(arrow || event.key === " " || event.key === "Enter")) return;
  event.preventDefault();
  const steps = view() === "pin" && work.board ? [work.board.cols, work.board.rows] : [30, 30];
  work.cursor = (work.cursor ?? [0.5, 0.5]).map((share, axis) => {
    const step = Math.floor(share * steps[axis]) + (arrow?.[axis] ?? 0) * (event.shiftKey ? 5 : 1);
    return (Math.min(Math.max(step, 0), steps[axis] - 1) + 0.5) / steps[axis];
  });
  if (!arrow) {
    press(work.cursor);
    release();
  }
  redraw();
});
on(canvas, "blur", () => {
  work.cursor = null;
  redraw();
});

for (const field of cropFields) {
  on(field, "change", () => {
    const [left, top, width, height] = cropFields.map((other) =>
      Math.min(Math.max(other.valueAsNumber || 0, Number(other.min)), Number(other.max)),
    );
    setCrop([left, top, Math.min(width, 100 - left), Math.min(height, 100 - top)]);
    finished("cropped");
  });
}
on("uncrop", "click", () => {
  setCrop(null);
  finished("cropped");
});
on("unpaint", "click", () => {
  work.mask = null;
  finished();
});
on("unpin", "click", () => {
  work.pins = [];
  finished();
});
