// Calls of the API, which either the server or the site's workers answer.

import { ApiError } from "./failure.js";

/** @typedef {Record<string, string | string[] | boolean>} Options each setting's name, with its value */
/** @typedef {{method?: string, body?: Blob | string, signal?: AbortSignal}} Call */

const isSite = "site" in document.documentElement.dataset;
const { send } = await (isSite ? import("./site/backend.js") : import("./server.js"));

/** @param {unknown} error */
function unreachable(error) {
  const message = "Boardlens does not answer; check that it is still running, and on this network";
  return error instanceof TypeError && !isSite ? new ApiError(message, 0) : error;
}

/**
 * @param {string} route
 * @param {Call} request
 */
export async function call(route, request = {}) {
  const reply = await send(route, request).catch((error) => Promise.reject(unreachable(error)));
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
 * @returns {AsyncGenerator<import("./replies.js").JobEvent>}
 */
async function* linesOf(reply) {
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

/**
 * The lines of a mosaic's search, up to any that reports an error.
 * @param {object} request
 * @param {AbortSignal} signal
 */
export async function* solving(request, signal) {
  for await (const line of linesOf(await post("mosaic", request, signal))) {
    if (line.event === "error") throw new Error(line.error);
    yield line;
  }
}

/** @type {import("./replies.js").About} */
export const about = await (await call("about")).json();
