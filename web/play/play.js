// Connect Four: against the camera's board, a photo, or the board on screen.

import { about, readable, workingCopy } from "../api.js";
import { capitalised, complain, dismiss, fill, find, input, make, on, part, sentence, valuesOf } from "../dom.js";
import { keep, recall } from "../storage.js";
import { corrected, showBoard, taps } from "./board.js";
import * as camera from "./camera.js";
import { COLUMNS, cellsOf, discOf, Game, landing } from "./game.js";
import { showOverlay } from "./overlay.js";
import { hideReview, showReview } from "./review.js";

/** @typedef {import("./game.js").State} State */

/** Every move brings a hand, so the camera's trouble is only shown once it has lasted. */
const TROUBLE_MILLISECONDS = 1500;
/** An answer that comes at once is hard to follow. */
const PAUSE_MILLISECONDS = 350;
const TWO_HUMANS = "human";

const form = find("preferences", HTMLFormElement);
const photo = find("photo", HTMLImageElement);
form
  .querySelector("[name=level]")
  ?.append(
    ...about.levels.map((value) => make("option", { value, selected: value === "easy" }, `Computer: ${value}`)),
    make("option", { value: TWO_HUMANS }, "Another human"),
  );

/** Kept with the game, so that a position gets the same move after a reload. */
let seed = newSeed();
/** @type {Game | null} */
let game = null;
/** What belongs to the present position, and goes when it changes. */
let moment = newMoment(-1);
/** What the camera or the photo last showed. */
let sight = noSight();

/** @param {number} version */
function newMoment(version) {
  return {
    version,
    work: new AbortController(),
    hints: /** @type {import("./board.js").Hint[]} */ ([]),
    advice: /** @type {State["advice"]} */ (null),
  };
}

function newSeed() {
  return String(crypto.getRandomValues(new Uint32Array(1))[0]);
}

function noSight() {
  return { holes: /** @type {number[][] | null} */ (null), trouble: "", clearAt: performance.now() };
}

const source = () => /** @type {HTMLInputElement} */ (part("sources").querySelector(":checked")).value;
const nameOf = (/** @type {string | null} */ letter) => discOf(letter)?.name ?? "";

/**
 * The headline, and the line below it.
 * @param {State} state
 */
function verdict({ grid, winner, to_move: mover, computer_to_move: isComputer }) {
  const { advice } = moment;
  if (sight.trouble) return ["Cannot read the board", sentence(sight.trouble)];
  if (!grid && source() === "photo") return ["Take a photo of the board", "All 42 holes should show."];
  if (!grid) return [camera.isOn() ? "Looking for the board…" : "The camera is off", "All 42 holes should show."];
  if (winner) return [`${capitalised(nameOf(winner))} wins`, ""];
  if (!mover) return ["It is a draw", ""];
  if (advice && source() !== "screen")
    return [`Play ${nameOf(mover)} in column ${advice.column}`, sentence(advice.outlook)];
  if (isComputer) return ["Thinking…", ""];
  const headline =
    valuesOf(form).level === TWO_HUMANS ? `${capitalised(nameOf(mover))} to move` : `Your move, ${nameOf(mover)}`;
  return [headline, source() === "screen" ? "Choose a column, or press its number." : "Drop a disc in the real board."];
}

function render() {
  if (!game) return;
  const isReal = source() !== "screen";
  const advised = (isReal && !sight.trouble && moment.advice?.column) || null;
  verdict(game.state).forEach((text, index) => {
    const line = part(["headline", "detail"][index]);
    if (line.textContent !== text) line.textContent = text;
  });
  showBoard(game.state, { isReal, advised, hints: valuesOf(form).hints ? moment.hints : [] });
  showOverlay(sight.holes, cellsOf(game.state), advised);
  part("lens").hidden = !isReal;
  part("choose-photo").hidden = source() !== "photo";
  part("start-camera").hidden = source() !== "camera" || camera.isOn();
  part("undo").hidden = isReal;
  find("undo", HTMLButtonElement).disabled =
    game.state.computer_to_move ||
    !game.state.discs.some(({ colour }) => valuesOf(form).level === TWO_HUMANS || colour === game?.state.colours[0]);
}

/** @param {State["events"]} events */
function announce(events) {
  for (const { event, text } of events) {
    // On screen the computer's move is made at once, and needs no announcing beforehand.
    if (event === "suggest" && source() === "screen") continue;
    part("log").prepend(make("li", {}, text));
    const isWorthSaying = event !== "move" || source() === "screen";
    if (valuesOf(form).speak && isWorthSaying) {
      window.speechSynthesis?.speak(
        Object.assign(new SpeechSynthesisUtterance(text.split(/:|, with/)[0]), { lang: "en" }),
      );
    }
  }
  for (const old of [...part("log").children].slice(200)) old.remove();
}

/**
 * Asks the server, and brings the page up to date.
 * @param {string} route
 * @param {Blob | object} [body]
 * @param {AbortSignal} [signal]
 * @returns {Promise<State | null>} null if another game has begun meanwhile
 */
async function ask(route, body, signal) {
  const asked = game;
  const answer = await asked?.ask(route, body, signal);
  if (asked !== game) return null;
  announce(answer.events);
  if (asked?.state.version !== moment.version) reconsider();
  return answer;
}

/** Starts whatever the position calls for, and drops what the last one did. */
function reconsider() {
  if (!game) return;
  moment.work.abort();
  moment = newMoment(game.state.version);
  keep("play", { preferences: valuesOf(form), source: source(), seed, discs: game.state.grid && game.state.discs });
  hideReview();
  render();
  consider(game, moment).catch(complain);
}

/**
 * @param {Game} asked
 * @param {ReturnType<typeof newMoment>} own
 */
async function consider(asked, own) {
  const [{ signal }, { level, hints }, { grid, to_move: mover, computer_to_move: isComputer }] = [
    own.work,
    valuesOf(form),
    asked.state,
  ];
  if (!mover) return grid && showReview(asked, signal);
  if (isComputer || source() === "photo") {
    const pause = new Promise((resolve) => setTimeout(resolve, PAUSE_MILLISECONDS));
    // Whoever brings a photo wants the best move, whatever the opponent's level.
    const advice = (await ask("suggest", { options: source() === "photo" ? {} : { level, seed } }, signal))?.advice;
    own.advice = advice && { ...advice, column: asked.state.suggestion ?? advice.column };
    if (own.advice && source() === "screen") {
      await pause;
      return signal.aborted || ask("move", { column: own.advice.column });
    }
    render();
  }
  if (hints) own.hints = (await asked.ask("hints", {}, signal)).columns;
  render();
}

let starts = 0;

/**
 * Starts a game on the server, with the present preferences.
 * @param {import("./game.js").Disc[] | null} discs
 */
async function begin(discs) {
  const [{ level, human, first, mirror }, start] = [valuesOf(form), ++starts];
  /** @type {import("../api.js").Options} */
  const options = { mirror: Boolean(mirror) && source() !== "screen" };
  if (level === TWO_HUMANS || human) options.human = level === TWO_HUMANS ? "both" : human;
  if (first === "computer") options.first = { black: "white", white: "black", "": "yellow" }[human] ?? "red";
  if (!discs) seed = newSeed();
  moment.work.abort();
  const started = await Game.start(options, discs ?? (source() === "screen" ? [] : null));
  if (start !== starts) return started.end();
  game?.end();
  game = started;
  reconsider();
}

/** @param {string} [device] */
async function watch(device) {
  dismiss();
  try {
    await camera.start(device);
    for await (const { time, jpeg } of camera.frames()) {
      const seen = await ask(`frame?time=${time.toFixed(3)}`, jpeg);
      if (!seen || !camera.isOn()) continue;
      const clearAt = seen.refusal ? sight.clearAt : performance.now();
      const trouble = performance.now() - clearAt > TROUBLE_MILLISECONDS ? (seen.refusal?.text ?? "") : "";
      sight = { holes: seen.holes ?? null, trouble, clearAt };
      render();
    }
  } catch (error) {
    camera.stop();
    sight = noSight();
    render();
    throw error;
  }
}

/** @param {File | undefined} file */
async function readPhoto(file) {
  if (!file) return;
  dismiss();
  const [shown, bytes] = await Promise.all([workingCopy(file), readable(file)]);
  if (source() !== "photo") return;
  URL.revokeObjectURL(photo.src);
  photo.src = URL.createObjectURL(shown);
  photo.hidden = false;
  sight = noSight();
  const [seen] = await Promise.all([ask("photo", bytes), photo.decode()]);
  sight = { ...sight, holes: seen?.holes ?? null, trouble: seen?.refusal?.text ?? "" };
  render();
}

/** @param {import("./game.js").Disc[] | null} discs */
async function openSource(discs) {
  leave();
  photo.hidden = true;
  await begin(discs);
  if (source() === "camera") await watch();
}

let isDropping = false;

/** @param {number} column */
async function drop(column) {
  const state = game?.state;
  if (
    source() !== "screen" ||
    isDropping ||
    !state?.to_move ||
    state.computer_to_move ||
    landing(cellsOf(state), column) < 0
  )
    return;
  isDropping = true;
  await ask("move", { column }).finally(() => {
    isDropping = false;
  });
}

on(taps, "column", (/** @type {CustomEvent<number>} */ event) => drop(event.detail));
on(taps, "cell", (/** @type {CustomEvent<number>} */ { detail }) => {
  if (source() === "screen" || !game) return drop((detail % COLUMNS) + 1);
  sight.trouble = "";
  return ask("board", { grid: corrected(game.state, detail) });
});
on(document, "keydown", (/** @type {KeyboardEvent} */ event) => {
  const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || event.target instanceof HTMLSelectElement);
  return isPlain && !part("play-page").hidden && /^[1-7]$/.test(event.key) && drop(Number(event.key));
});
on("undo", "click", () => ask("undo"));
on("new-game", "click", () => {
  part("log").replaceChildren();
  [sight, photo.hidden] = [noSight(), true];
  return begin(null);
});
on(form, "change", (event) => {
  const isMirrored = /** @type {HTMLInputElement} */ (event.target).name === "mirror" && source() !== "screen";
  const discs = game?.state.grid ? game.state.discs : null;
  // A real board is the same one from the other side; a game on screen starts afresh for a new colour.
  const turned = discs?.map(({ colour, column }) => ({ colour, column: isMirrored ? COLUMNS + 1 - column : column }));
  const name = /** @type {HTMLInputElement} */ (event.target).name;
  if (isMirrored)
    sight.holes = sight.holes?.map((_, index, holes) => holes[index + COLUMNS - 1 - 2 * (index % COLUMNS)]) ?? null;
  if (name === "hints" || name === "speak") return reconsider();
  return begin(source() === "screen" && (name === "human" || name === "first") ? null : (turned ?? null));
});
on("sources", "change", () => {
  part("log").replaceChildren();
  dismiss();
  return openSource(null);
});
on("start-camera", "click", () => watch());
on(camera.menu, "change", () => watch(camera.menu.value));
on("choose-photo", "click", () => input("photo-file").click());
on("photo-file", "change", () => {
  const file = input("photo-file").files?.[0];
  input("photo-file").value = "";
  return readPhoto(file);
});
on(window, "resize", render);

export function leave() {
  camera.stop();
  sight = noSight();
}

/** Picks up the game where it was, also after a reload. */
export async function enter() {
  const kept = await recall("play");
  seed = kept?.seed ?? seed;
  fill(form, kept?.preferences ?? {});
  for (const radio of part("sources").querySelectorAll("input"))
    radio.checked = radio.value === (kept?.source ?? "screen");
  await openSource(kept?.discs ?? null);
}
