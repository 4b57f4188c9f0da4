// Which part of the stage's picture is in view: zoom, pan and full screen.

import { on } from "../alert.js";
import { button, find, part } from "../dom.js";
import { clamp } from "./geometry.js";

const MOST_ZOOM = 24;
const ZOOM_STEP = 1.6;
/** Room around the picture when all of it shows, as a share of the easel's shorter side. */
const PADDING = 0.03;

export const canvas = find("stage", HTMLCanvasElement);
/** Fires `change` when the view has moved. */
export const moves = new EventTarget();

let zoom = 1;
/** The place that is in the middle, as shares of the picture. */
let middle = [0.5, 0.5];
let aspect = 1;

/**
 * Where the picture lies on the easel, in CSS pixels.
 * @param {number} [shape] its width over its height, if that is new
 * @returns {import("./draw.js").Box}
 */
export function frame(shape = aspect) {
  aspect = shape;
  const room = [canvas.clientWidth, canvas.clientHeight];
  const padding = 2 * PADDING * Math.min(...room);
  const width = Math.max(1, zoom * Math.min(room[0] - padding, (room[1] - padding) * aspect));
  const size = [width, width / aspect];
  middle = middle.map((share, axis) => {
    const half = Math.min((room[axis] - padding) / size[axis] / 2, 0.5);
    return clamp(share, half, 1 - half);
  });
  const [left, top] = middle.map((share, axis) => room[axis] / 2 - share * size[axis]);
  return { left, top, width, height: size[1] };
}

/**
 * A pointer's place, as shares of the picture. It may lie outside.
 * @param {{clientX: number, clientY: number}} pointer
 */
export function placeOn({ clientX, clientY }) {
  const [easel, { left, top, width, height }] = [canvas.getBoundingClientRect(), frame()];
  return [(clientX - easel.left - left) / width, (clientY - easel.top - top) / height];
}

function moved() {
  button("zoom-out").ariaDisabled = String(zoom === 1);
  button("zoom-in").ariaDisabled = String(zoom === MOST_ZOOM);
  canvas.classList.toggle("zoomed", zoom > 1);
  moves.dispatchEvent(new Event("change"));
}

/**
 * @param {number} factor
 * @param {number[]} about the place that stays where it is
 */
export function zoomBy(factor, about = middle) {
  const next = clamp(zoom * factor, 1, MOST_ZOOM);
  middle = middle.map((share, axis) => about[axis] + ((share - about[axis]) * zoom) / next);
  zoom = next < 1.01 ? 1 : next;
  moved();
}

/** @param {number[]} step in CSS pixels */
export function panBy(step) {
  const { width, height } = frame();
  middle = [middle[0] - step[0] / width, middle[1] - step[1] / height];
  moved();
}

/** @param {number[]} place is brought into view, if it is not */
export function reveal(place) {
  const { left, top, width, height } = frame();
  const [x, y] = [left + place[0] * width, top + place[1] * height];
  if (x < 0 || y < 0 || x > canvas.clientWidth || y > canvas.clientHeight) middle = place;
  moved();
}

export const showAll = () => zoomBy(0);

/** @param {boolean} isOn */
function fillScreen(isOn) {
  part("atelier").classList.toggle("full", isOn);
  button("full-screen").ariaPressed = String(isOn);
  for (const element of [part("panel"), part("masthead")]) element.inert = isOn;
  // An iPhone has no full screen, and there the style alone fills the window.
  if (isOn) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
}

on("zoom-in", "click", () => zoomBy(ZOOM_STEP));
on("zoom-out", "click", () => zoomBy(1 / ZOOM_STEP));
on("full-screen", "click", () => fillScreen(!part("atelier").classList.contains("full")));
on(document, "fullscreenchange", () => document.fullscreenElement || fillScreen(false));
on(window, "hashchange", () => fillScreen(false));
on(document, "keydown", (/** @type {KeyboardEvent} */ event) => event.key === "Escape" && fillScreen(false));
on(canvas, "keydown", (/** @type {KeyboardEvent} */ event) => {
  const factor = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP, 0: 0 }[event.key];
  if (factor !== undefined && !event.ctrlKey && !event.metaKey) zoomBy(factor);
});
on(canvas, "wheel", (/** @type {WheelEvent} */ event) => {
  event.preventDefault();
  // A pinch on a touchpad comes as a wheel with Ctrl, in much smaller steps.
  const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 5 : 1);
  zoomBy(Math.exp(-clamp(pixels, -150, 150) / 400), placeOn(event));
});
