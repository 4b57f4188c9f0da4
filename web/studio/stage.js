// The large canvas, in each of its views.

import { on } from "../alert.js";
import { pen } from "../canvas.js";
import { find, input, make, part } from "../dom.js";
import { drawBoard, drawFromAfar } from "./draw.js";
import { currentPins } from "./pins.js";
import { replayed, setReplay, ticks } from "./replay.js";
import { work } from "./work.js";

export const canvas = find("stage", HTMLCanvasElement);

const LABELS = {
  compare: "The picture beside the mosaic",
  crop: "The picture, to crop",
  paint: "The picture, to paint on",
  pin: "The mosaic, to pin cells",
};

export function view() {
  return /** @type {HTMLInputElement} */ (part("views").querySelector(":checked")).value;
}

/**
 * Fits the canvas to a shape, and returns its pen.
 * @param {number} aspect
 * @param {number} share of the room that there is
 */
function prepare(aspect, share = 1) {
  const { clientWidth, clientHeight } = part("easel");
  const width = Math.max(1, Math.min(clientWidth, clientHeight * aspect) * share);
  const height = Math.max(1, width / aspect);
  [canvas.style.width, canvas.style.height] = [`${width}px`, `${height}px`];
  [canvas.width, canvas.height] = [width, height].map((side) => Math.round(side * devicePixelRatio));
  const context = pen(canvas);
  context.imageSmoothingQuality = "high";
  return context;
}

/**
 * A ring that shows on any ground.
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 */
function ring(x, y, radius) {
  const context = pen(canvas);
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  outline(context);
}

/** @param {CanvasRenderingContext2D} context */
function outline(context) {
  for (const [width, colour] of Object.entries({ 4: "#000", 2: "#ff7ad9" }).reverse()) {
    [context.lineWidth, context.strokeStyle] = [Number(width) * devicePixelRatio, colour];
    context.stroke();
  }
}

/**
 * @param {number[]} shares left, top, width and height
 * @param {{width: number, height: number}} whole
 */
function inPixels(shares, { width, height }) {
  return shares.map((share, index) => share * (index % 2 ? height : width));
}

/** @param {ImageBitmap} picture */
function drawPicture(picture) {
  const context = prepare(picture.width / picture.height);
  const { width, height } = canvas;
  context.drawImage(picture, 0, 0, width, height);
  if (work.mask && view() === "paint") {
    const tint = make("canvas", { width, height });
    pen(tint).drawImage(work.mask, 0, 0, width, height);
    Object.assign(pen(tint), { globalCompositeOperation: "source-in", fillStyle: "#ff3ec880" }).fillRect(
      0,
      0,
      width,
      height,
    );
    context.drawImage(tint, 0, 0);
  }
  const [left, top, across, down] = inPixels(work.crop?.map((percent) => percent / 100) ?? [0, 0, 1, 1], canvas);
  context.rect(0, 0, width, height);
  context.rect(left, top, across, down);
  context.fillStyle = "#000a";
  context.fill("evenodd");
  context.beginPath();
  context.rect(left, top, across, down);
  if (work.crop) outline(context);
}

/**
 * The left part of the canvas shows that part of the picture which the mosaic does.
 * @param {ImageBitmap} picture
 * @param {number[]} region
 */
function drawOriginal(picture, region = [0, 0, 1, 1]) {
  const [context, share] = [pen(canvas), input("divide").valueAsNumber / 100];
  const [left, top, width, height] = inPixels(region, picture);
  const edge = canvas.width * share;
  context.drawImage(picture, left, top, width * share, height, 0, 0, edge, canvas.height);
  context.fillStyle = "#fff";
  context.fillRect(edge - devicePixelRatio, 0, 2 * devicePixelRatio, canvas.height);
}

/** @param {import("./draw.js").Board} board */
function drawMosaic(board) {
  const distance = view() === "afar" ? input("distance").valueAsNumber : 0;
  const context = prepare(board.cols / board.rows, distance ? 0.8 / distance : 1);
  const { width, height } = canvas;
  const shown = view() === "replay" ? replayed(board) : board;
  context.drawImage(
    distance ? drawFromAfar(board, 1 + distance / 3) : drawBoard(shown, 2 * Math.max(width, height)),
    0,
    0,
    width,
    height,
  );
  if (view() === "compare" && work.picture) drawOriginal(work.picture, board.region);
  const cell = width / board.cols;
  for (const { row, col } of view() === "pin" ? currentPins() : [])
    ring((col + 0.5) * cell, (row + 0.5) * cell, cell / 2 + 2);
}

let isDue = false;

/** Draws once before the next frame, however often it is asked. */
export function redraw() {
  if (isDue) return;
  isDue = true;
  requestAnimationFrame(() => {
    isDue = false;
    if (work.board && view() !== "crop" && view() !== "paint") drawMosaic(work.board);
    else if (work.picture) drawPicture(work.picture);
    if (work.cursor) {
      const radius =
        view() === "paint" ? (input("brush").valueAsNumber / 100) * Math.max(canvas.width, canvas.height) : 10;
      ring(work.cursor[0] * canvas.width, work.cursor[1] * canvas.height, radius);
    }
  });
}

on("views", "change", () => {
  for (const bar of document.querySelectorAll("[data-view]")) {
    bar.toggleAttribute("hidden", bar.getAttribute("data-view") !== view());
  }
  const isTool = ["crop", "paint", "pin"].includes(view());
  if (isTool) canvas.tabIndex = 0;
  else canvas.removeAttribute("tabindex");
  canvas.role = isTool ? "application" : "img";
  canvas.ariaLabel = /** @type {Record<string, string>} */ (LABELS)[view()] ?? "The mosaic";
  setReplay(view() === "replay" && !matchMedia("(prefers-reduced-motion)").matches);
  redraw();
});
for (const slider of ["divide", "distance", "replay-move"]) on(slider, "input", redraw);
on(ticks, "change", redraw);
new ResizeObserver(redraw).observe(part("easel"));
