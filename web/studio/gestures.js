// Turns pointers and keys on the stage into panning, zooming and the use of a tool.

import { on } from "../alert.js";
import { along, clamp } from "./geometry.js";
import { shownBoard } from "./search.js";
import { redraw, sketch, view } from "./stage.js";
import * as tools from "./tools.js";
import { canvas, panBy, placeOn, reveal, zoomBy } from "./viewport.js";

/** A press that moves less than this many pixels is a tap. */
const TAP = 6;
const BRUSH_STEPS = 30;
const PAN_PIXELS = 60;
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** Where each pointer that is down last was. @type {Map<number, PointerEvent>} */
const pointers = new Map();
/** @type {import("./tools.js").Drag | null} */
let drag = null;
/** Where a press began that may still be a tap. @type {PointerEvent | null} */
let tap = null;

const apart = (/** @type {PointerEvent} */ a, /** @type {PointerEvent} */ b) =>
  Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

function letGo() {
  drag = tap = sketch.crop = sketch.stroke = null;
  redraw();
}

on(canvas, "pointerdown", (/** @type {PointerEvent} */ event) => {
  // The right button belongs to the browser's menu, as does a click with Ctrl on a Mac.
  if (event.button > 1 || event.ctrlKey) return;
  canvas.setPointerCapture(event.pointerId);
  pointers.set(event.pointerId, event);
  letGo();
  // A second finger, or the middle button, only moves the view.
  if (pointers.size > 1 || event.button === 1) return;
  if (view() === "crop") drag = tools.crop(placeOn(event));
  if (view() === "paint") drag = tools.paint(placeOn(event));
  tap = event;
});

on(canvas, "pointermove", (/** @type {PointerEvent} */ event) => {
  const last = pointers.get(event.pointerId);
  if (!last || (tap && apart(tap, event) < TAP)) return;
  tap = null;
  pointers.set(event.pointerId, event);
  if (drag) {
    drag.move(placeOn(event));
    return redraw();
  }
  const other = [...pointers.values()].find(({ pointerId }) => pointerId !== event.pointerId);
  if (other) {
    const between = { clientX: (other.clientX + event.clientX) / 2, clientY: (other.clientY + event.clientY) / 2 };
    zoomBy(apart(other, event) / (apart(other, last) || 1), placeOn(between));
  }
  panBy([event.clientX - last.clientX, event.clientY - last.clientY].map((step) => step / pointers.size));
});

on(canvas, "pointerup", (/** @type {PointerEvent} */ event) => {
  if (!pointers.delete(event.pointerId)) return;
  drag?.finish();
  if (tap && view() === "pin") tools.pin(placeOn(tap));
  letGo();
});

on(canvas, "pointercancel", (/** @type {PointerEvent} */ event) => {
  pointers.delete(event.pointerId);
  letGo();
});

on(canvas, "dblclick", (/** @type {MouseEvent} */ event) => {
  if (!["crop", "paint", "pin"].includes(view())) zoomBy(canvas.classList.contains("zoomed") ? 0 : 3, placeOn(event));
});

/**
 * The keyboard's place after some steps, which for pins are cells.
 * @param {number[]} steps
 */
function cursorAfter(steps) {
  const board = view() === "pin" && shownBoard();
  return (sketch.cursor ?? [0.5, 0.5]).map((share, axis) => {
    if (!board) return clamp(share + steps[axis] / BRUSH_STEPS, 0, 1);
    const { nearest, centre, length, boards, lines } = along(board, axis);
    return centre(clamp(nearest(share * length) + steps[axis], 0, boards * lines - 1)) / length;
  });
}

on(canvas, "keydown", (/** @type {KeyboardEvent} */ event) => {
  const arrow = ARROWS[event.key]?.map((step) => step * (event.shiftKey ? 5 : 1));
  const hasCursor = view() === "pin" || view() === "paint";
  if (!arrow && !(hasCursor && [" ", "Enter"].includes(event.key))) return;
  event.preventDefault();
  if (!hasCursor) return panBy(arrow.map((step) => -step * PAN_PIXELS));
  sketch.cursor = cursorAfter(arrow ?? [0, 0]);
  reveal(sketch.cursor);
  if (arrow) return;
  if (view() === "pin") tools.pin(sketch.cursor);
  else tools.paint(sketch.cursor).finish();
  letGo();
});

on(canvas, "blur", () => {
  sketch.cursor = null;
  redraw();
});
