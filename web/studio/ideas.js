// Candidates: other good mosaics of the picture, to look at and to choose from.

import { on } from "../alert.js";
import { about, solving } from "../api.js";
import { make, part, write } from "../dom.js";
import { sentence } from "../words.js";
import { edit, history, LOOK, settingsOf, withSettings } from "./document.js";
import { pictureOf } from "./draw.js";
import { boardFrom } from "./geometry.js";
import { optionsOf } from "./options.js";
import { filesOf } from "./painting.js";
import { costOf } from "./status.js";

/**
 * @typedef {import("./document.js").Work} Work
 * @typedef {import("./document.js").Settings} Settings
 */

const PIXELS = 360;

/**
 * The ideas on show. `askedBy` holds the questions that they answer: the first, and each idea's own.
 * @type {{askedBy: Set<string>, canceller: AbortController, settings: Settings[], hasFailed?: boolean} | null}
 */
let sheet = null;

/**
 * A document with the settings that candidates vary left open.
 * @param {Work} work
 * @returns {Work}
 */
function opened(work) {
  const isGo = work.purpose === "go";
  const hasBoards = Boolean(settingsOf(work).boards);
  const blanks = { ...LOOK, crop: "", objective: "", effort: "", ...((isGo || !hasBoards) && { boards: "" }) };
  return { ...work, ...withSettings(work, hasBoards ? blanks : { ...blanks, size: "" }) };
}

/** @param {Work} work */
const questionOf = (work) => JSON.stringify([work.picture.key, work.purpose, optionsOf(opened(work))]);

/**
 * All the settings of a candidate.
 * @param {Work} work the one that was left open
 * @param {import("../replies.js").Sketch} sketch
 * @returns {Settings}
 */
function settingsFor(work, { changes }) {
  const hasKit = work.purpose === "go" || work.purpose === "own";
  const usual = { crop: hasKit ? "auto" : "centre", ...(work.purpose === "go" && { boards: "1x1" }) };
  const own = Object.entries(changes).map(([name, value]) => {
    return [name, name === "board-colour" ? (about.colours[value ?? ""] ?? value) : (value ?? "on")];
  });
  return { ...settingsOf(work), ...usual, ...Object.fromEntries(own) };
}

/**
 * @param {Work} work
 * @param {Settings} settings in place of all of its own
 */
function under(work, settings) {
  return withSettings({ ...work, plans: { ...work.plans, [work.purpose]: {} } }, settings);
}

/** @param {Work} work */
async function seek(work) {
  sheet?.canceller.abort();
  const own = {
    askedBy: new Set([questionOf(work)]),
    canceller: new AbortController(),
    settings: /** @type {Settings[]} */ ([]),
  };
  sheet = own;
  part("ideas").replaceChildren();
  write("ideas-status", "Looking for good mosaics of this picture…");
  part("ideas").classList.add("growing");
  const open = opened(work);
  try {
    const request = { ...(await filesOf(work)), options: optionsOf(open) };
    for await (const line of solving(request, own.canceller.signal, "candidates")) {
      if (line.event !== "candidate") continue;
      const [board, settings] = [boardFrom(line, line.cells), settingsFor(open, line)];
      const title = line.title === "As given" ? "The usual" : line.title;
      const words = [make("strong", {}, title), make("small", {}, costOf(board, work.purpose).join(" · "))];
      const button = make("button", { type: "button" }, pictureOf(board, PIXELS), ...words);
      on(button, "click", () => button.ariaPressed === "true" || edit("idea", under(history.present, settings)));
      own.askedBy.add(questionOf({ ...work, ...under(work, settings) }));
      own.settings.push(settings);
      part("ideas").append(button);
      showIdeas(history.present);
    }
    write("ideas-status", "Choose one to try it. Undo brings yours back.");
  } catch (error) {
    if (own !== sheet) return;
    sheet.hasFailed = true;
    write(
      "ideas-status",
      `${sentence(error instanceof Error ? error.message : String(error))} Choose this tab again to retry.`,
    );
  }
  part("ideas").classList.remove("growing");
}

export function forgetFailedIdeas() {
  if (sheet?.hasFailed) sheet = null;
}

/** @param {Settings} settings */
const gistOf = (settings) =>
  String(
    Object.entries(settings)
      .filter(([, value]) => value)
      .sort(),
  );

/**
 * Ideas take many searches, so they are sought only while their tab is open.
 * @param {Work} work
 */
export function showIdeas(work) {
  const isAnswered = sheet?.askedBy.has(questionOf(work));
  const isOpen = !part("tab-ideas").hidden;
  if (!isAnswered && isOpen) seek(work);
  if (!isAnswered && !isOpen) {
    sheet?.canceller.abort();
    sheet = null;
  }
  sheet?.settings.forEach((settings, index) => {
    part("ideas").children[index].ariaPressed = String(gistOf(settings) === gistOf(settingsOf(work)));
  });
}
