// Searches for mosaics. A busy worker hears no message, so a search is stopped by ending its worker,
// and another worker then makes the mosaic of the last board that it reported. The same saves the
// board of a worker that dies.

import { keepEverything } from "./offline.js";
import { borrow, Death } from "./workers.js";

const CUT_SHORT = "the search ended early, perhaps for lack of memory; this is the best mosaic that it had found";

/** @type {Map<string, AbortController>} */
const stoppers = new Map();
let started = 0;

/**
 * Runs a search, and returns its last event.
 * @param {Blob} request
 * @param {AbortSignal} stopped ends it with its best board
 * @param {AbortSignal | undefined} cancelled ends it with nothing
 * @param {(event: string) => void} tell
 * @returns {Promise<string>}
 */
async function search(request, stopped, cancelled, tell) {
  let lastEvent = "{}";
  const hear = (/** @type {string} */ event) => {
    lastEvent = event;
    tell(event);
  };
  const began = performance.now();
  const either = new AbortController();
  for (const signal of [stopped, cancelled]) signal?.addEventListener("abort", () => either.abort());
  try {
    cancelled?.throwIfAborted();
    return await borrow("studio", "mosaic", [request], { signal: either.signal, hear });
  } catch (error) {
    const hasDied = error instanceof Death;
    if (!stopped.aborted && !hasDied) throw error;
    const { cells, bound } = JSON.parse(lastEvent);
    if (!cells) throw hasDied ? error : new Error("the search was stopped before it had a board");
    const inputs = [request, cells, bound, performance.now() - began];
    const done = await borrow("studio", "conclude", inputs, { signal: cancelled });
    return hasDied ? JSON.stringify({ ...JSON.parse(done), setback: CUT_SHORT }) : done;
  }
}

/**
 * The lines of some work, as the server would send them.
 * @param {(tell: (event: string) => void) => Promise<string>} work returns its last event
 */
function linesOf(work) {
  const encoder = new TextEncoder();
  return new ReadableStream({
    start(lines) {
      const tell = (/** @type {string} */ event) => lines.enqueue(encoder.encode(`${event}\n`));
      work(tell)
        .then((last) => {
          tell(last);
          lines.close();
        })
        .catch((error) => lines.error(error));
    },
  });
}

/**
 * @param {Blob} request
 * @param {AbortSignal} [signal]
 */
export function start(request, signal) {
  const job = String(++started);
  const stopper = new AbortController();
  stoppers.set(job, stopper);
  return linesOf(async (tell) => {
    tell(JSON.stringify({ event: "queued", job }));
    const last = await search(request, stopper.signal, signal, tell).finally(() => stoppers.delete(job));
    keepEverything();
    return last;
  });
}

/**
 * @param {Blob} request
 * @param {AbortSignal} [signal]
 */
export function candidates(request, signal) {
  return linesOf((hear) => borrow("studio", "candidates", [request], { signal, hear }));
}

/** @param {string} job */
export function stop(job) {
  stoppers.get(job)?.abort();
  return JSON.stringify({ stopped: stoppers.has(job) });
}
