// Games of Connect Four. One worker holds them all, and others think. If the first one dies, its
// games are unknown to the next, and the page makes them again from their discs.

import { keepEverything } from "./offline.js";
import { workingCopy } from "./pictures.js";
import { borrow, Engine } from "./workers.js";

/** @type {Engine | null} */
let holder = null;
let started = 0;

/**
 * @param {string} task
 * @param {unknown[]} inputs
 */
function atTable(task, ...inputs) {
  if (!holder?.isAlive) holder = new Engine("play");
  return holder.run(task, inputs);
}

/** @param {Blob} request */
export async function start(request) {
  const created = await atTable("start", String(++started), request);
  keepEverything();
  return created;
}

/** @param {string} game */
export function end(game) {
  return atTable("end", game);
}

/**
 * Answers one of a game's routes.
 * @param {string} game
 * @param {string} route
 * @param {URLSearchParams} query
 * @param {Blob} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<string>}
 */
export async function ask(game, route, query, body, signal) {
  const table = (/** @type {string} */ method, /** @type {unknown[]} */ ...inputs) =>
    atTable("table", game, method, ...inputs);
  const think = (/** @type {string} */ task, /** @type {unknown[]} */ ...inputs) =>
    borrow("play", task, inputs, { signal });
  switch (route) {
    case "frame":
      return table("frame", body, query.get("time"));
    case "photo":
      return (await table("photo", body)) ?? table("photo", await workingCopy(body));
    case "restore":
      return table("restore", body);
    case "suggest": {
      const question = await table("question");
      const [seed] = crypto.getRandomValues(new Uint32Array(1));
      return table("hear", question, await think("advise", question, body, seed));
    }
    case "hints":
      return think("hints", await table("question"));
    case "review":
      return think("review", await table("record"));
    default:
      return table("change", route, body, query.has("version") ? Number(query.get("version")) : null);
  }
}
