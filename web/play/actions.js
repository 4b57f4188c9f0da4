// Everything that changes the game. Each goes through the referee, and then into the document.

import { newId } from "../history.js";
import { isAway, outlast } from "./connection.js";
import { game, history, newGame, ruled, withGame } from "./document.js";
import { withEvents } from "./events.js";
import { STANDARD } from "./grid.js";
import { agree, change, hold, inTurn } from "./table.js";

/**
 * @typedef {import("./document.js").Game} Game
 * @typedef {import("./document.js").Source} Source
 */

/**
 * Works on the game in its turn. The work gets a function that stores its result, unless the user
 * has undone something meanwhile. With no label, the result belongs to the last step.
 * @template T
 * @param {(source: Source, before: Game, store: (label: string | null, next: Game, more?: object) => boolean) => Promise<T>} work
 */
function act(work) {
  const { id, source } = history.present;
  const done = inTurn(async () => {
    if (isAway || history.present.source !== source || history.present.id !== id) return;
    const [before, step] = [game(), history.steps[history.at]];
    return work(source, before, (label, next, more) => {
      if (history.steps[history.at] !== step) return false;
      agree(next);
      if (label) history.commit(label, { ...withGame(next), ...more });
      else if (next !== before) history.amend(withGame(next));
      return true;
    });
  });
  // The next action need not wait for the connection, since it is dropped.
  return done.catch((error) => outlast(error).then(() => undefined));
}

/**
 * Replaces the game by one that is made from it.
 * @param {string | null} label
 * @param {(before: Game) => Game} alter
 * @param {object} [more] other parts of the document
 */
export function rearrange(label, alter, more) {
  return act(async (source, before, store) => {
    const draft = alter(before);
    store(label, ruled(draft, (await hold(source, draft)).state), more);
  });
}

/**
 * Drops a disc on screen. The computer's belongs to the step that it answers.
 * @param {number} column
 * @param {AbortSignal} [thought] of the computer, for the position that it is still in
 */
export function drop(column, thought) {
  const asked = game();
  return act(async (source, before, store) => {
    if (thought ? thought.aborted : before !== asked) return;
    const reply = await change(source, before, "move", { column });
    store(thought ? null : `disc in column ${column}`, withEvents(ruled(before, reply), reply.events));
  });
}

/** @param {number} cell */
export function correct(cell) {
  return act(async (source, before, store) => {
    const reply = await change(source, before, "tap", { cell });
    store("correction", { ...withEvents(ruled(before, reply), reply.events), refusal: "", earlier: null });
  });
}

/**
 * Shows the referee a frame. Returns what it made of it, if it was asked.
 * @param {number} time
 * @param {Blob} jpeg
 */
export function see(time, jpeg) {
  return act(async (source, before, store) => {
    if (source !== "camera") return;
    const reply = await change(source, before, `frame?time=${time.toFixed(3)}`, jpeg);
    const next = withEvents(reply.hasChanged ? ruled(before, reply) : before, reply.events);
    store(reply.hasChanged && before.discs ? "what the camera saw" : null, next);
    return reply;
  });
}

/**
 * @param {Blob} file as the back end reads it
 * @param {ArrayBuffer} bytes the same as a browser shows it
 */
export function readPhoto(file, bytes) {
  return act(async (source, shown, store) => {
    if (source !== "photo") return;
    const before = shown.earlier ?? shown;
    const reply = await change(source, before, "photo", file);
    const [photo, holes] = [{ key: newId(), bytes }, reply.holes ?? null];
    const refusal = reply.refusal?.text ?? reply.events.find(({ event }) => event === "unreadable")?.text;
    if (!refusal) {
      return store("photo", { ...withEvents(ruled(before, reply), reply.events), holes, refusal: "" }, { photo });
    }
    // The last board has nothing to do with this photo, and must not stand beside it.
    const blank = { ...newGame(source, before), log: before.log, refusal, earlier: before };
    return store("photo", ruled(blank, (await hold(source, blank)).state), { photo });
  });
}

export function startAgain() {
  const { source } = history.present;
  const fresh = (/** @type {Game} */ before) =>
    newGame(source, { ...before, ...(source === "photo" && { colours: undefined }) });
  return rearrange("new game", fresh, source === "photo" ? { photo: null } : {});
}

/** @param {number} count how many discs stay */
export function goBackTo(count) {
  return rearrange("play on from an earlier move", (before) => {
    const discs = before.discs?.slice(0, count) ?? [];
    const toMove = before.discs?.[count]?.colour ?? null;
    return { ...before, discs, toMove, notice: "", log: [...before.log, `Play goes on after move ${count}.`] };
  });
}

/** @param {string} colour */
export function giveTurn(colour) {
  return rearrange("whose turn it is", (before) => {
    const first = before.discs?.length === 0 ? before.colours.indexOf(colour) : before.first;
    return { ...before, toMove: colour, first, notice: "" };
  });
}

/**
 * Gives one side's discs another colour. If that is the other side's, the two change places.
 * @param {number} seat
 * @param {string} colour
 */
export function recolour(seat, colour) {
  return rearrange("colours", (before) => {
    const [old, other] = [before.colours[seat], before.colours[1 - seat]];
    const colours = before.colours.with(seat, colour).with(1 - seat, colour === other ? old : other);
    const hasBegun = Boolean(before.discs?.length);
    // A photo has no sides to change, so there the two names were the wrong way round.
    if (colour === other && history.present.source !== "photo") {
      return { ...before, colours, toMove: hasBegun ? before.toMove : null };
    }
    const renamed = (/** @type {string | null} */ letter) => colours[before.colours.indexOf(letter ?? "")] ?? null;
    const discs = before.discs?.map((disc) => ({ ...disc, colour: renamed(disc.colour) })) ?? null;
    return { ...before, colours, discs, toMove: renamed(before.toMove), isRenamed: hasBegun };
  });
}

/** @param {number} first it holds at once unless the game has begun */
export function chooseFirst(first) {
  return rearrange("first move", (before) => ({
    ...before,
    first,
    toMove: before.discs?.length ? before.toMove : null,
  }));
}

/** @param {import("./grid.js").Size} size of a new game on screen */
export function chooseSize(size) {
  // Columns and rows are chosen one after the other, and are undone together.
  const label = history.steps[history.at].label === "board size" ? null : "board size";
  return rearrange(label, (before) => newGame("screen", { ...before, size }));
}

/** @param {boolean} isAgainstComputer */
export function chooseOpponent(isAgainstComputer) {
  return rearrange("opponent", (before) => ({ ...before, isAgainstComputer }));
}

/**
 * @param {Game} before
 * @returns {Game}
 */
function turnedRound(before) {
  const { columns } = STANDARD;
  const discs = before.discs?.map((disc) => ({ ...disc, column: columns + 1 - disc.column })) ?? null;
  const across = (/** @type {number} */ cell) => cell + columns - 1 - 2 * (cell % columns);
  const holes = before.holes?.map((_, cell, all) => all[across(cell)]) ?? null;
  const earlier = before.earlier && turnedRound(before.earlier);
  return { ...before, isMirrored: !before.isMirrored, discs, holes, earlier, notice: "" };
}

export function turnRound() {
  return rearrange("the side that you sit on", turnedRound);
}
