// A document's picture and painting, decoded for drawing and encoded for the back end.

import { blobOf, pen } from "../canvas.js";
import { make } from "../dom.js";
import { base64 } from "../pictures.js";

/** A smaller picture's mask is enlarged, so that strokes keep their shape. */
const LEAST_MASK_SIDE = 400;

/**
 * The last two that were decoded, since those are the picture and the stencil that are showing.
 * @type {{png: object, bitmap: Promise<ImageBitmap>}[]}
 */
let decoded = [];

/** @param {import("./document.js").Png} png */
export function bitmapOf(png) {
  const known = decoded.find((entry) => entry.png === png) ?? { png, bitmap: createImageBitmap(new Blob([png.bytes])) };
  decoded = [known, ...decoded.filter((entry) => entry !== known)].slice(0, 2);
  return known.bitmap;
}

/**
 * @param {HTMLCanvasElement} mask
 * @param {import("./document.js").Stroke} stroke
 */
export function paintStroke(mask, { points, radius, isEraser }) {
  const context = Object.assign(pen(mask), {
    globalCompositeOperation: isEraser ? "destination-out" : "source-over",
    strokeStyle: "#fff",
    lineCap: "round",
    lineJoin: "round",
    lineWidth: 2 * radius * Math.max(mask.width, mask.height),
  });
  context.beginPath();
  // A line of no length would leave no dot.
  context.moveTo(points[0][0] * mask.width - 0.01, points[0][1] * mask.height);
  for (const [x, y] of points) context.lineTo(x * mask.width, y * mask.height);
  context.stroke();
}

/**
 * All of the painting, white on clear. It has just the picture's shape, however narrow that is.
 * @param {import("./document.js").Work} work
 */
export async function maskOf({ picture, stencil, strokes }) {
  const { width, height } = await bitmapOf(picture);
  const scale = Math.ceil(LEAST_MASK_SIDE / Math.max(width, height));
  const mask = make("canvas", { width: scale * width, height: scale * height });
  if (stencil) pen(mask).drawImage(await bitmapOf(stencil), 0, 0, mask.width, mask.height);
  for (const stroke of strokes) paintStroke(mask, stroke);
  return mask;
}

/** @param {import("./document.js").Work} work */
export const isPainted = (work) => work.stencil !== null || work.strokes.length > 0;

/**
 * The picture and the mask, as a request takes them.
 * @param {import("./document.js").Work} work
 */
export async function filesOf(work) {
  const mask = isPainted(work) ? await base64(await blobOf(await maskOf(work))) : null;
  return { picture: await base64(new Blob([work.picture.bytes])), mask };
}
