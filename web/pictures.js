// Pictures in the forms that the back end takes.

import { about, post } from "./api.js";
import { blobOf, pen } from "./canvas.js";
import { make } from "./dom.js";

/** An iPhone draws on no larger square. */
const LARGEST_CANVAS_SIDE = 4096;
/** A larger JPEG may take a phone hundreds of megabytes to show. */
const LARGEST_SHOWN_BYTES = 6 << 20;

/**
 * The file in a form that the back end reads.
 * @param {Blob} file
 */
export async function readable(file) {
  if (file.size > about.limits.photo_bytes) {
    throw new Error(`that file is larger than ${about.limits.photo_bytes >> 20} MB; choose a smaller one`);
  }
  // Browsers read AVIF, and the back end does not.
  const bitmap = file.type === "image/avif" && (await createImageBitmap(file).catch(() => null));
  if (!bitmap) return file;
  const scale = Math.min(1, LARGEST_CANVAS_SIDE / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale));
  const canvas = make("canvas", { width, height });
  pen(canvas).drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return blobOf(canvas);
}

/**
 * Any picture as an upright PNG of a handy size.
 * @param {Blob} file
 */
export async function workingCopy(file) {
  return (await post("picture", await readable(file))).blob();
}

/**
 * The file in a form that a browser shows just as the back end reads it.
 * @param {Blob} file
 */
export async function viewable(file) {
  // Only of a JPEG's orientation do all browsers take notice. A file's name and type may lie.
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  return first === 0xff && second === 0xd8 && file.size <= LARGEST_SHOWN_BYTES ? file : workingCopy(file);
}

/**
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
export function base64(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1]);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}
