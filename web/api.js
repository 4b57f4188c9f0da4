// Calls of the API, which either the server or the site's workers answer.

import { ApiError, isPassing } from "./failure.js";

/** @typedef {Record<string, string | string[] | boolean>} Options each setting's name, with its value */
/** @typedef {{method?: string, body?: Blob | string, signal?: AbortSignal}} Call */

const UNREACHABLE = "Boardlens does not answer; check that it is still running, and on this network";
const RETRY_MILLISECONDS = 1000;

const isSite = "site" in document.documentElement.dataset;
const { send } = await (isSite ? import("./site/backend.js") : import("./server.js"));

/** @param {unknown} error */
function unreachable(error) {
  return error instanceof TypeError && !isSite ? new ApiError(UNREACHABLE, 0) : error;
}

/**
 * @param {string} route
 * @param {Call} request
 */
export async function call(route, request = {}) {
  const reply = await send(route, request).catch((error) => Promise.reject(unreachable(error)));
  if (reply.ok) return reply;
  const failure = await reply.json().catch(() => ({}));
  throw new ApiError(failure.error ?? reply.statusText, reply.status, failure);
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
 * The lines of a search, up to any that reports an error.
 * @param {object} request
 * @param {AbortSignal} signal
 * @param {"mosaic" | "candidates"} route
 */
export async function* solving(request, signal, route = "mosaic") {
  for await (const line of linesOf(await post(route, request, signal))) {
    signal.throwIfAborted();
    if (line.event === "error") throw new ApiError(line.error, 400, line);
    yield line;
    if (line.event === "done" || line.event === "finished") return;
  }
  throw new ApiError(UNREACHABLE, 0);
}

/** Waits until the back end answers again. */
export async function reconnected() {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
    try {
      return await call("about", { signal: AbortSignal.timeout(3 * RETRY_MILLISECONDS) });
    } catch (error) {
      if (!isPassing(error)) throw error;
    }
  }
}

/** @type {import("./replies.js").About} */
export const about = await (await call("about")).json();
