// What was read, drawn over the camera's picture or the photo.

import { on } from "../alert.js";
import { pen } from "../canvas.js";
import { find, placeIn } from "../dom.js";
import { taps } from "./board.js";
import { hasStar, STANDARD } from "./grid.js";

const canvas = find("overlay", HTMLCanvasElement);
/** Each hole's centre, in the canvas's pixels. @type {number[][]} */
let centres = [];

const distance = (/** @type {number[]} */ a, /** @type {number[]} */ b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/**
 * About half the way to the nearest other hole.
 * @param {number} index
 */
function radiusAt(index) {
  const others = centres.filter((_, other) => other !== index);
  return 0.42 * Math.min(...others.map((other) => distance(other, centres[index])));
}

/**
 * @param {Path2D} path
 * @param {string} colour
 * @param {number} width
 */
function stroke(path, colour, width) {
  const context = pen(canvas);
  Object.assign(context, { strokeStyle: "#000b", lineWidth: width + 2 * devicePixelRatio, lineJoin: "round" }).stroke(
    path,
  );
  Object.assign(context, { strokeStyle: colour, lineWidth: width }).stroke(path);
}

/** @param {number} column */
function drawArrow(column) {
  const [top, below] = [centres[column - 1], centres[column - 1 + STANDARD.columns]];
  const [downX, downY] = [below[0] - top[0], below[1] - top[1]];
  // Above the board if there is room, and else over its top hole.
  const lift = top[1] - 1.9 * downY > 0 ? 0.7 : -0.6;
  const outline = [
    [0, 0],
    [0.55, 0.6],
    [0.22, 0.6],
    [0.22, 1.15],
    [-0.22, 1.15],
    [-0.22, 0.6],
    [-0.55, 0.6],
  ];
  const arrow = new Path2D();
  for (const [aside, up] of outline) {
    arrow.lineTo(top[0] + aside * downY - (up + lift) * downX, top[1] - aside * downX - (up + lift) * downY);
  }
  arrow.closePath();
  stroke(arrow, "#fff", 3 * devicePixelRatio);
  Object.assign(pen(canvas), { fillStyle: "#19c357" }).fill(arrow);
}

/**
 * The mark that a disc bears on the board beside the picture.
 * @param {number[]} centre
 * @param {number} radius
 * @param {boolean} isStar
 */
function drawMark([x, y], radius, isStar) {
  const mark = new Path2D();
  if (!isStar) mark.arc(x, y, 0.4 * radius, 0, 2 * Math.PI);
  for (let corner = 0; isStar && corner < 10; corner++) {
    const [angle, reach] = [(corner * Math.PI) / 5, (corner % 2 ? 0.24 : 0.56) * radius];
    mark.lineTo(x + reach * Math.sin(angle), y - reach * Math.cos(angle));
  }
  mark.closePath();
  stroke(mark, "#fff", isStar ? 1 : radius / 6);
  if (isStar) Object.assign(pen(canvas), { fillStyle: "#fff" }).fill(mark);
}

/**
 * @param {number[][] | null} holes as shares of the picture
 * @param {string[]} letters
 * @param {string[]} colours
 * @param {number | null} advised
 */
export function showOverlay(holes, letters, colours, advised) {
  [canvas.width, canvas.height] = [canvas.clientWidth, canvas.clientHeight].map((side) => side * devicePixelRatio);
  centres = holes?.map(([x, y]) => [x * canvas.width, y * canvas.height]) ?? [];
  centres.forEach(([x, y], index) => {
    const [letter, radius, ring] = [letters[index], radiusAt(index), new Path2D()];
    ring.arc(x, y, letter ? radius : radius / 8, 0, 2 * Math.PI);
    stroke(ring, "#fff", 1.5 * devicePixelRatio);
    if (letter) drawMark([x, y], 0.7 * radius, hasStar(letter, colours));
  });
  if (advised && holes) drawArrow(advised);
}

on(canvas, "click", (/** @type {MouseEvent} */ event) => {
  const [x, y] = placeIn(canvas, event);
  const number = centres.findIndex(
    (centre, index) => distance(centre, [x * canvas.width, y * canvas.height]) < 1.2 * radiusAt(index),
  );
  if (number >= 0) taps.dispatchEvent(new CustomEvent("cell", { detail: { number, isPointer: true } }));
});
