// Keeps the document in step with a real board, through the camera or in a photo.

import { dismiss, on } from "../alert.js";
import { post } from "../api.js";
import { Camera } from "../camera.js";
import { pen } from "../canvas.js";
import { find } from "../dom.js";
import { isPassing } from "../failure.js";
import { base64, workingCopy } from "../pictures.js";
import { cellsOf, history, tally, withHeld } from "./document.js";
import { Follower } from "./follow.js";
import { drawLabel, drawMarks } from "./marks.js";

/** @typedef {import("../replies.js").SeenBoard} SeenBoard */

export const camera = new Camera("build-video", "build-cameras", 1280);
export const photo = find("build-photo", HTMLImageElement);
const overlay = find("build-overlay", HTMLCanvasElement);
const OVERLAY_PIXELS = 1400;
const LETTERS = 12;
/** The names of more slips than this would hide the board. */
const MOST_NAMED = 6;
/** A board that has lost more stones than this may well be another board. */
const MOST_LOST = 3;
const ADVICE = {
  whichBoard: "The stones so far do not show which board this is. Choose it below, or lay a few more",
  ambiguous: "The stones so far could also be another board, or another way round. Follow the dots",
  cutOff: "Part of the board is out of view. Step back, so that all four corners show",
  covered: "Something lies over the board. No slip is shown until it has gone",
};

/** What the last picture showed, what there is to say about it, and whether a photo is on its way. */
export const sight = { seen: /** @type {SeenBoard | null} */ (null), advice: "", isReading: false };
/** Fires `change` after each picture. */
export const sightings = new EventTarget();

/** @param {Partial<typeof sight>} news */
function note(news) {
  Object.assign(sight, news);
  sightings.dispatchEvent(new Event("change"));
}

/** @param {SeenBoard} seen */
function losesStones({ board, points }) {
  const { placed } = tally(cellsOf({ ...history.present, board: board - 1 }));
  return placed > points.replaceAll(".", "").length + MOST_LOST;
}

/**
 * Reads a picture, and notes what it shows. Returns null unless that is known to be one of the plan's boards.
 * @param {Blob} picture
 * @param {() => boolean} isWanted whether the answer still is
 * @param {{still?: boolean, turns?: number, corners?: number[][]}} hints
 */
async function glance(picture, isWanted, hints) {
  const { plan, board } = history.present;
  const request = { boards: plan.boards, picture: await base64(picture), board: board + 1, ...hints };
  /** @type {import("../replies.js").Glance} */
  const { seen, refusal } = await (await post("glance", request)).json();
  if (!isWanted() || history.present.plan !== plan || history.present.board !== board) return null;
  // Only the chosen board may be assumed, and only if it is still as it was.
  if (!seen || (seen.is_ambiguous && (seen.board !== board + 1 || losesStones(seen)))) {
    note({ seen: null, advice: refusal?.text ?? ADVICE.whichBoard });
    return null;
  }
  const doubt = seen.is_ambiguous && /[KW]/.test(seen.points) ? ADVICE.ambiguous : "";
  note({ seen, advice: seen.points.includes("-") ? ADVICE.cutOff : doubt });
  return seen;
}

/** @param {SeenBoard} seen */
const plannedFor = (seen) => (history.present.plan.boards ?? [])[seen.board - 1].replaceAll("/", "");

/**
 * The document, with the board's points holding these letters.
 * @param {SeenBoard} seen
 * @param {(string | null)[]} letters
 */
function taking(seen, letters) {
  const build = { ...history.present, board: seen.board - 1 };
  const { palette, empty } = build.plan.mosaic;
  // Shades run from dark to light. With only one colour in the plan, the other has no shade.
  const [darkest, lightest] = [empty === 0 ? 1 : 0, palette.length - (empty === palette.length - 1 ? 2 : 1)];
  const lone = build.plan.boards?.some((grid) => grid.includes("K")) ? "K" : "W";
  /** @type {Record<string, number>} */
  const shades = { ".": empty, ...(darkest === lightest ? { [lone]: darkest } : { K: darkest, W: lightest }) };
  /** @type {[import("./document.js").Cell, number][]} */
  const changes = cellsOf(build).map((cell, at) => [cell, shades[letters[at] ?? ""] ?? cell.held]);
  return withHeld(build, changes);
}

/**
 * Call this during a tap if there is one: iOS keeps the screen on only then.
 * @param {string} [device]
 */
export async function watch(device) {
  dismiss();
  const follower = new Follower();
  /** While the document is as the camera left it, its changes are one step to undo. */
  let left = "";
  /** @type {number | undefined} */
  let turns;
  try {
    await camera.start(device);
    note({ seen: null, advice: "" });
    for await (const { jpeg } of camera.frames()) {
      const seen = await glance(jpeg, () => camera.isOn(), { turns, corners: sight.seen?.corners }).catch((error) =>
        isPassing(error) ? null : Promise.reject(error),
      );
      const letters = follower.see(seen, seen ? plannedFor(seen) : "");
      if (follower.isLongCovered) note({ advice: ADVICE.covered });
      turns = seen?.turns ?? turns;
      if (!seen || letters.every((letter) => letter === null)) continue;
      const [before, after] = [history.present, taking(seen, letters)];
      const hasChanged = after.held !== before.held;
      if (hasChanged && (before.held !== left || losesStones(seen))) history.commit("what the camera saw", after);
      else if (hasChanged || after.board !== before.board) history.amend(after);
      if (hasChanged) left = after.held;
    }
  } catch (error) {
    stopLooking();
    throw error;
  }
}

/** Counts the photos chosen, since one that is slow to decode must not replace what came later. */
let latest = 0;
/** A photo that waits for the user to say which board it shows. @type {File | null} */
let unplaced = null;

/** Turns the camera off, and forgets any photo. */
export function stopLooking() {
  latest += 1;
  unplaced = null;
  camera.stop();
  photo.removeAttribute("src");
  note({ seen: null, advice: "", isReading: false });
}

on("board-choices", "change", () => unplaced && takePhoto(unplaced));

/** @param {File} file */
export async function takePhoto(file) {
  dismiss();
  const turn = ++latest;
  unplaced = file;
  note({ isReading: true, seen: null, advice: "" });
  try {
    const copy = await workingCopy(file);
    if (turn !== latest) return;
    URL.revokeObjectURL(photo.src);
    photo.src = URL.createObjectURL(copy);
    await photo.decode();
    const seen = turn === latest && (await glance(copy, () => turn === latest, { still: true }));
    if (turn === latest && sight.advice !== ADVICE.whichBoard) unplaced = null;
    if (!seen) return;
    history.commit("what the photo showed", taking(seen, [...seen.points]));
    const unclear = cellsOf(history.present).filter((_, at) => "?#".includes(seen.points[at]));
    const names = unclear.map(({ name }) => name).join(", ");
    if (names) note({ advice: `The photo does not show ${names} clearly. Check by eye, or take another` });
  } catch (error) {
    if (turn === latest) throw error;
  } finally {
    if (turn === latest) note({ isReading: false });
  }
}

/**
 * Marks the picture with what there is to do.
 * @param {import("./document.js").Cell[]} cells
 */
export function showOverlay(cells) {
  const { plan, board } = history.present;
  const { clientWidth, clientHeight } = overlay;
  [overlay.width, overlay.height] = [OVERLAY_PIXELS, (OVERLAY_PIXELS * clientHeight) / Math.max(clientWidth, 1)];
  if (sight.seen?.board !== board + 1) return;
  const pixels = sight.seen.places.map(([x, y]) => [x * overlay.width, y * overlay.height]);
  const cols = plan.columns.length;
  const placeOf = (/** @type {import("./document.js").Cell} */ { col, row }) => {
    const at = row * cols + col;
    const [x, y] = pixels[at];
    const neighbours = [pixels[col ? at - 1 : at + 1], pixels[row ? at - cols : at + cols]];
    return [x, y, Math.min(...neighbours.map(([near, down]) => Math.hypot(near - x, down - y)))];
  };
  const context = pen(overlay);
  drawMarks(context, cells, plan.mosaic, placeOf);

  // The corners' names show which way round the board lies. Letters keep their size on the screen.
  const letters = (LETTERS * OVERLAY_PIXELS) / Math.max(clientWidth, 1);
  const middle = placeOf(cells[Math.floor(cells.length / 2)]);
  for (const corner of [0, cols - 1, cells.length - cols, cells.length - 1].map((at) => cells[at])) {
    const [x, y, pitch] = placeOf(corner);
    const outwards = (0.6 * pitch + 1.3 * letters) / Math.hypot(x - middle[0], y - middle[1]);
    drawLabel(context, corner.name, [x + outwards * (x - middle[0]), y + outwards * (y - middle[1]), letters]);
  }
  const slips = cells.filter(({ state }) => state === "slip");
  for (const slip of slips.length <= MOST_NAMED ? slips : []) {
    const [x, y, pitch] = placeOf(slip);
    drawLabel(context, slip.name, [x, y - 0.7 * (pitch + letters), letters], true);
  }
}
