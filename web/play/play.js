// Connect Four: takes the user's taps, brings every view in line with the document, and keeps it.

import { complain, dismiss, on } from "../alert.js";
import { chosen, isTyping, part } from "../dom.js";
import { whenChosen, whenDropped } from "../files.js";
import { keep, recall } from "../storage.js";
import { offerUndo } from "../undo.js";
import { correct, drop, startAgain } from "./actions.js";
import { celebrate, taps } from "./board.js";
import { connection } from "./connection.js";
import { archive, game, history, isReal, newSitting, preferences } from "./document.js";
import { showEarlierGames } from "./earlier.js";
import { discOf, sizeOf } from "./grid.js";
import { migrate } from "./migrate.js";
import { steps } from "./review.js";
import { choices } from "./settings.js";
import { camera, sightings, stopWatching, takePhoto, watch } from "./sight.js";
import { hint, reconsider, thinking } from "./thoughts.js";
import { isUsersTurn, render, renderAll } from "./view.js";

/** A second tap on one column within this time is half of a double tap. */
const DOUBLE_TAP_MILLISECONDS = 500;
const PREFERENCES = "play preferences";

let lastTap = { column: 0, time: 0 };

/**
 * @param {number} column
 * @param {boolean} isPointer
 */
function play(column, isPointer) {
  const isDouble = isPointer && column === lastTap.column && performance.now() - lastTap.time < DOUBLE_TAP_MILLISECONDS;
  if (isReal() || isDouble || !isUsersTurn() || !Number.isInteger(game().ruling?.landings[column - 1])) return;
  if (isPointer) lastTap = { column, time: performance.now() };
  dismiss();
  return drop(column);
}

on(taps, "column", (/** @type {CustomEvent} */ { detail }) => play(detail.number, detail.isPointer));
on(taps, "cell", (/** @type {CustomEvent} */ { detail }) =>
  isReal() ? correct(detail.number) : play((detail.number % sizeOf(game()).columns) + 1, detail.isPointer),
);
on(document, "keydown", (/** @type {KeyboardEvent} */ event) => {
  const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat || isTyping(event));
  // In a menu of sizes, a digit would choose one, and so end the game.
  const isInMenu = event.target instanceof HTMLSelectElement && !event.target.id.startsWith("board-");
  if (!isPlain || isInMenu || part("play-page").hidden || history.isEmpty || !/^\d$/.test(event.key)) return;
  event.preventDefault();
  // The key 0 follows 9, and stands for the tenth column.
  return play(Number(event.key) || 10, false);
});

/** @param {import("./document.js").Source} source */
function goTo(source) {
  dismiss();
  if (source !== history.present.source) history.commit("where the board is", { ...history.present, source });
}

/** @param {File} file */
function openPhoto(file) {
  goTo("photo");
  return takePhoto(file);
}

on("sources", "change", () => goTo(/** @type {import("./document.js").Source} */ (chosen("source"))));
on("hint", "click", () => isUsersTurn() && hint());
on("new-game", "click", startAgain);
on("start-camera", "click", () => watch());
on(camera.menu, "change", () => watch(camera.menu.value));
whenChosen("photo-file", openPhoto);
whenDropped("play-page", openPhoto);
offerUndo(history, "play");

let isWatching = false;

/** The camera runs just while its game is on show. */
function followSource() {
  const isWanted = !history.isEmpty && history.present.source === "camera" && !part("play-page").hidden;
  if (isWanted === isWatching) return;
  isWatching = isWanted;
  return isWanted ? watch() : stopWatching();
}

/** The seed of the game on show, if it was still going on at the last change. */
let goingOn = "";

on(history, "change", (/** @type {CustomEvent<boolean>} */ { detail: isExchanged }) => {
  reconsider();
  renderAll();
  const { ruling, toMove, colours, isAgainstComputer, seed } = game();
  const winner = goingOn === seed && !isExchanged && ruling?.winner;
  if (winner && (!isAgainstComputer || winner === colours[0])) {
    celebrate([discOf(winner)?.colour ?? "", "#ffffff", "#ffb020", "#38bdf8"]);
  }
  goingOn = toMove ? seed : "";
  return archive.save();
});
on(history, "change", followSource);

function thinkAgain() {
  reconsider(true);
  renderAll();
}

on(choices, "change", (/** @type {CustomEvent<string>} */ { detail }) => {
  if (detail !== "speak") thinkAgain();
  // A browser that keeps nothing has said so already.
  return keep([[PREFERENCES, preferences]]).catch(() => {});
});
on(connection, "change", thinkAgain);
on("think-again", "click", () => {
  dismiss();
  thinkAgain();
});
for (const source of [thinking, sightings, steps]) on(source, "change", render);
new ResizeObserver(render).observe(part("viewfinder"));

/** Picks up the game of the last visit. */
async function restore() {
  const old = await recall("play");
  const kept = old && migrate(old);
  Object.assign(preferences, kept?.preferences ?? (await recall(PREFERENCES)));
  if (kept) {
    history.commit("", kept.sitting);
    // The old record goes only once the new one is safe.
    if (await archive.save())
      await keep([
        [PREFERENCES, preferences],
        ["play", undefined],
      ]);
    return;
  }
  const entry = await archive.latest();
  const latest = entry && (await archive.read(entry.id).catch(complain));
  if (latest) history.reset(latest.steps, latest.at);
  else history.commit("", newSitting());
}

/** @type {Promise<void> | null} */
let restored = null;

export async function enter() {
  restored ??= restore().catch(complain);
  await restored;
  await Promise.all([followSource(), showEarlierGames()]);
}

export const leave = followSource;
