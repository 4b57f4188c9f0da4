// The back end's copy of the game. It is made again whenever it may differ from the document.

import { call, post } from "../api.js";
import { ApiError } from "../failure.js";

/**
 * @typedef {import("./document.js").Game} Game
 * @typedef {import("./document.js").Source} Source
 * @typedef {import("../replies.js").State} State
 */

/** A move that takes longer than this is given up, so that it cannot be played long after its tap. */
const MOVE_MILLISECONDS = 4000;

/**
 * `holds` is the request that would make it again, or a blank if that is not known.
 * @type {{name: string, source: Source, holds: string, state: State} | null}
 */
let table = null;
let last = /** @type {Promise<unknown>} */ (Promise.resolve());

/**
 * Runs some work after all that came before it, since each change builds on the last.
 * @template T
 * @param {() => Promise<T>} work
 */
export function inTurn(work) {
  const done = last.then(work);
  last = done.catch(() => {});
  return done;
}

/**
 * The request that makes a game.
 * @param {Source} source
 * @param {Game} game
 */
export function requestFor(source, { discs, guessed, unseen, colours, toMove, ...game }) {
  /** @type {import("../api.js").Options} */
  const options = { mirror: game.isMirrored };
  if (game.size) options.size = `${game.size.columns}x${game.size.rows}`;
  // Left to its default, the referee also copes with a set that lacks red.
  if (colours[0] !== "R") options.human = colours[0];
  if (!game.isAgainstComputer) options.human = "both";
  if (game.first === 1) options.first = colours[1];
  // The next photo may be of another set.
  if (game.isRenamed && source === "camera") options.colours = colours.join(",");
  return JSON.stringify({ options, discs, guessed, unseen, colours, to_move: toMove });
}

/** @param {unknown} error */
const isForgotten = (error) => error instanceof ApiError && error.status === 404;

/**
 * Makes the back end hold a game, in its turn.
 * @param {Source} source
 * @param {Game} game
 * @returns {Promise<NonNullable<typeof table>>}
 */
export async function hold(source, game) {
  const holds = requestFor(source, game);
  if (table?.source === source && table.holds === holds) return table;
  if (table?.source === source) {
    table.holds = "";
    try {
      const state = await (await call(`games/${table.name}/restore`, { method: "POST", body: holds })).json();
      return Object.assign(table, { holds, state });
    } catch (error) {
      if (!isForgotten(error)) throw error;
    }
  } else if (table) {
    call(`games/${table.name}`, { method: "DELETE" }).catch(() => {});
  }
  table = null;
  const state = await (await call("games", { method: "POST", body: holds })).json();
  table = { name: state.game, source, holds, state };
  return table;
}

/**
 * Sends a change or a picture for a game, in its turn. Then `agree` must say what the game has become.
 * @param {Source} source
 * @param {Game} game
 * @param {string} route
 * @param {Blob | object} body
 * @returns {Promise<State & Partial<import("../replies.js").Sighted> & {hasChanged: boolean}>}
 */
export async function change(source, game, route, body) {
  const send = async () => {
    const held = await hold(source, game);
    // If a frame's reply is lost, the next one tells what it saw. Any other change is then not made.
    if (!route.startsWith("frame")) held.holds = "";
    const { version } = held.state;
    const signal = body instanceof Blob ? undefined : AbortSignal.timeout(MOVE_MILLISECONDS);
    const query = body instanceof Blob ? "" : `?version=${version}`;
    const state = await (await post(`games/${held.name}/${route}${query}`, body, signal)).json();
    Object.assign(held, { state, holds: "" });
    return { ...state, hasChanged: state.version !== version };
  };
  return send().catch((error) => {
    if (!isForgotten(error)) throw error;
    table = null;
    return send();
  });
}

/**
 * Notes that the document has taken in the back end's last reply.
 * @param {Game} game
 */
export function agree(game) {
  if (table) table.holds = requestFor(table.source, game);
}

/**
 * Asks the engine about a game. Changes do not wait for its answer.
 * @param {Source} source
 * @param {Game} game
 * @param {"suggest" | "hints" | "review"} route
 * @param {object} body
 * @param {AbortSignal} signal must be aborted as soon as the game changes
 * @returns {Promise<any>}
 */
export async function think(source, game, route, body, signal) {
  const attempt = async () => {
    const held = await inTurn(async () => {
      signal.throwIfAborted();
      return hold(source, game);
    });
    const reply = await post(`games/${held.name}/${route}`, body, signal).catch((error) => {
      if (isForgotten(error)) held.holds = "";
      throw error;
    });
    const answer = await reply.json();
    signal.throwIfAborted();
    return answer;
  };
  return attempt().catch((error) => (isForgotten(error) ? attempt() : Promise.reject(error)));
}
