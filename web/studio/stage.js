// The large canvas, in each of its views.

import { complain, on } from "../alert.js";
import { pen } from "../canvas.js";
import { choose, chosen, input, isCalm, make, part } from "../dom.js";
import { history, isSolved } from "./document.js";
import { drawBoard, pictureFromAfar } from "./draw.js";
import { along, sizeOf } from "./geometry.js";
import { bitmapOf, maskOf, paintStroke } from "./painting.js";
import { pinnedCells } from "./pins.js";
import { replayed, setReplay, ticks } from "./replay.js";
import { shownBoard } from "./search.js";
import { canvas, frame, moves, showAll } from "./viewport.js";

/** @typedef {import("./draw.js").Box} Box */

/** @type {Record<string, string>} */
const LABELS = {
  compare: "The picture beside the mosaic",
  crop: "The picture, to crop",
  paint: "The picture, to paint on",
  pin: "The mosaic, to pin cells",
};
const MARK = "#ff5fd0";

/**
 * What a tool is in the middle of, which is not yet part of the document.
 * @type {{crop: number[] | null, stroke: import("./document.js").Stroke | null, cursor: number[] | null}}
 */
export const sketch = { crop: null, stroke: null, cursor: null };

export const view = () => chosen("view");
const showsPicture = () => view() === "crop" || view() === "paint";

/** The part of the picture that is used, as shares of it. */
export function cropShown() {
  const { crop } = history.present.look;
  const own = crop.includes("%") && crop.split(",").map((part) => Number.parseFloat(part) / 100);
  return sketch.crop ?? (own || shownBoard()?.region) ?? [0, 0, 1, 1];
}

/** Strokes the present path so that it shows on any ground. */
function outline() {
  const context = pen(canvas);
  Object.assign(context, { lineWidth: 4 * devicePixelRatio, strokeStyle: "#000" }).stroke();
  Object.assign(context, { lineWidth: 2 * devicePixelRatio, strokeStyle: MARK }).stroke();
}

/**
 * Adds a ring to the present path.
 * @param {Box} box
 * @param {number[]} place as shares of it
 * @param {number} radius
 */
function ring({ left, top, width, height }, [x, y], radius) {
  pen(canvas).moveTo(left + x * width + radius, top + y * height);
  pen(canvas).arc(left + x * width, top + y * height, radius, 0, 2 * Math.PI);
}

/** @param {Box} box */
function drawCrop({ left, top, width, height }) {
  const [context, [x, y, across, down]] = [pen(canvas), cropShown()];
  /** @type {[number, number, number, number]} */
  const kept = [left + x * width, top + y * height, across * width, down * height];
  context.beginPath();
  context.rect(left, top, width, height);
  context.rect(...kept);
  Object.assign(context, { fillStyle: "#0009" }).fill("evenodd");
  if (view() !== "crop") return;
  context.beginPath();
  context.rect(...kept);
  const box = { left, top, width, height };
  for (const corner of [x, x + across].flatMap((edge) => [
    [edge, y],
    [edge, y + down],
  ])) {
    ring(box, corner, 7 * devicePixelRatio);
  }
  outline();
}

/**
 * @param {HTMLCanvasElement} mask
 * @param {Box} box
 */
function drawPainting(mask, { left, top, width, height }) {
  const tint = make("canvas", { width: mask.width, height: mask.height });
  pen(tint).drawImage(mask, 0, 0);
  if (sketch.stroke) paintStroke(tint, sketch.stroke);
  const context = Object.assign(pen(tint), { globalCompositeOperation: "source-in", fillStyle: `${MARK}80` });
  context.fillRect(0, 0, tint.width, tint.height);
  pen(canvas).drawImage(tint, left, top, width, height);
}

/**
 * Covers the left of the mosaic with the part of the picture that it shows.
 * @param {import("./geometry.js").Board} board
 * @param {ImageBitmap} picture
 * @param {Box} box
 */
function drawOriginal(board, picture, box) {
  const [context, scale] = [pen(canvas), box.width / along(board, 0).length];
  const [[left, width], [top, height]] = [box.left, box.top].map((start, axis) => {
    const { border, pictured } = along(board, axis);
    const whole = (pictured * scale) / board.region[axis + 2];
    return [start + border * scale - board.region[axis] * whole, whole];
  });
  const [first, last] = [Math.max(box.left, 0), Math.min(box.left + box.width, canvas.width)];
  const edge = first + ((last - first) * input("divide").valueAsNumber) / 100;
  context.save();
  context.beginPath();
  context.rect(box.left, box.top, edge - box.left, box.height);
  context.clip();
  context.drawImage(picture, left, top, width, height);
  context.restore();
  context.fillStyle = "#fff";
  context.fillRect(edge - devicePixelRatio, box.top, 2 * devicePixelRatio, box.height);
}

/**
 * @param {import("./geometry.js").Board} board
 * @param {Box} box
 */
function drawPins(board, box) {
  const [across, down] = [along(board, 0), along(board, 1)];
  const radius = (box.width * across.spacing) / across.length / 2 + devicePixelRatio;
  pen(canvas).beginPath();
  for (const cell of pinnedCells(history.present, board).keys()) {
    const [col, row] = [cell % board.cols, Math.floor(cell / board.cols)];
    ring(box, [across.centre(col) / across.length, down.centre(row) / down.length], radius);
  }
  outline();
}

/**
 * Clears the canvas, and returns the box for a picture of this size.
 * @param {number[]} size
 * @param {number} share of the room that there is
 * @returns {Box}
 */
function prepare([wide, high], share = 1) {
  [canvas.width, canvas.height] = [canvas.clientWidth, canvas.clientHeight].map((side) => side * devicePixelRatio);
  pen(canvas).imageSmoothingQuality = "high";
  const whole = frame(wide / high);
  const [width, height] = [whole.width * share, whole.height * share];
  const [left, top] = [whole.left + (whole.width - width) / 2, whole.top + (whole.height - height) / 2];
  const box = Object.entries({ left, top, width, height });
  for (const [side, length] of box) part("mount").style.setProperty(side, `${length}px`);
  return /** @type {Box} */ (Object.fromEntries(box.map(([side, length]) => [side, length * devicePixelRatio])));
}

/** @type {{recipe: string, mask: Promise<HTMLCanvasElement>} | null} */
let painting = null;

async function draw() {
  const work = history.present;
  const picture = await bitmapOf(work.picture);
  if (view() === "paint" && painting?.recipe !== work.recipe) painting = { recipe: work.recipe, mask: maskOf(work) };
  const mask = view() === "paint" && (await painting?.mask);
  const board = !showsPicture() && shownBoard();
  const distance = board && view() === "afar" ? input("distance").valueAsNumber : 0;
  const box = prepare(board ? sizeOf(board) : [picture.width, picture.height], distance ? 0.8 / distance : 1);
  if (!board) {
    pen(canvas).drawImage(picture, box.left, box.top, box.width, box.height);
    if (mask) drawPainting(mask, box);
    if (showsPicture()) drawCrop(box);
  } else if (distance) {
    pen(canvas).drawImage(pictureFromAfar(board, 1 + distance / 3), box.left, box.top, box.width, box.height);
  } else {
    drawBoard(canvas, view() === "replay" && isSolved(work) ? replayed(board) : board, box);
    if (view() === "compare") drawOriginal(board, picture, box);
    if (view() === "pin") drawPins(board, box);
  }
  if (sketch.cursor) {
    const brush = (input("brush").valueAsNumber / 100) * Math.max(box.width, box.height);
    pen(canvas).beginPath();
    ring(box, sketch.cursor, view() === "paint" ? brush : 10 * devicePixelRatio);
    outline();
  }
}

let isDue = false;

/** Draws once before the next frame, however often it is asked. */
export function redraw() {
  if (isDue) return;
  isDue = true;
  requestAnimationFrame(() => {
    isDue = false;
    if (!history.isEmpty && canvas.clientWidth > 0) draw().catch(complain);
  });
}

let wasPicture = false;

/** @param {string} name */
export function setView(name) {
  choose("view", name);
  for (const bar of document.querySelectorAll("[data-view]")) {
    bar.toggleAttribute("hidden", bar.getAttribute("data-view") !== name);
  }
  canvas.dataset.tool = name;
  canvas.ariaLabel = LABELS[name] ?? "The mosaic";
  if (wasPicture !== showsPicture() || name === "afar") showAll();
  wasPicture = showsPicture();
  setReplay(name === "replay" && !isCalm());
  redraw();
}

on("views", "change", () => setView(view()));
for (const slider of ["divide", "distance", "replay-move"]) on(slider, "input", redraw);
for (const source of [ticks, moves]) on(source, "change", redraw);
new ResizeObserver(redraw).observe(canvas);
