// Pictures in the forms that the server takes.

import { about, post } from "./api.js";
import { blobOf, pen } from "./canvas.js";
import { make } from "./dom.js";

/**
 * The file in a form that the server reads.
 * @param {Blob} file
 */
export async function readable(file) {
  if (file.size > about.limits.photo_bytes) {
    throw new Error(`that file is larger than ${about.limits.photo_bytes >> 20} MB; choose a smaller one`);
  }
  // Browsers read AVIF, and the server does not.
  const bitmap = file.type === "image/avif" && (await createImageBitmap(file).catch(() => null));
  if (!bitmap) return file;
  const canvas = make("canvas", { width: bitmap.width, height: bitmap.height });
  pen(canvas).drawImage(bitmap, 0, 0);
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
