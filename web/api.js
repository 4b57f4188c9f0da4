// Calls of the server's API.

import { blobOf, make, pen } from "./dom.js";

/**
 * @typedef {Record<string, string | string[] | boolean>} Options the command line's flags
 * @typedef {object} About
 * @property {{name: string, palette: string[], empty: number}[]} palettes
 * @property {{letter: string, name: string, colour: string, dark: boolean, opponent: string}[]} discs
 * @property {Record<string, string>} colours
 * @property {{name: string, chess: boolean, piece: string}[]} games
 * @property {{name: string, provable: boolean}[]} objectives
 * @property {{name: string}[]} tones
 * @property {Record<string, string>} defaults
 * @property {string[]} levels
 * @property {{photo_bytes: number, players: number}} limits
 */

export class ApiError extends Error {
  /**
   * @param {string} message
   * @param {number} status 0 if the server did not answer
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** @param {unknown} error */
function unreachable(error) {
  const message = "Boardlens does not answer; check that it is still running, and on this network";
  return error instanceof TypeError ? new ApiError(message, 0) : error;
}

/**
 * @param {string} route
 * @param {RequestInit} request
 */
export async function call(route, request = {}) {
  const reply = await fetch(`api/${route}`, request).catch((error) => Promise.reject(unreachable(error)));
  if (!reply.ok) throw new ApiError((await reply.json().catch(() => ({}))).error ?? reply.statusText, reply.status);
  return reply;
}

/**
 * @param {string} route
 * @param {Blob | object} body
 * @param {AbortSignal} [signal]
 */
export function post(route, body = {}, signal) {
  return call(route, { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body), signal });
}

/**
 * Each line of a reply, as it comes.
 * @param {Response} reply
 * @returns {AsyncGenerator<any>}
 */
export async function* linesOf(reply) {
  const reader = /** @type {ReadableStream} */ (reply.body).pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (;;) {
    const { value, done } = await reader.read().catch((error) => Promise.reject(unreachable(error)));
    if (done) return;
    const lines = (rest + value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) yield JSON.parse(line);
  }
}

/** @type {About} */
export const about = await (await call("about")).json();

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
