// How the search stands and what the mosaic takes, in everyday words; and its figures, one step away.

import { make, part, write } from "../dom.js";
import { counted } from "../words.js";
import { sizeOf } from "./geometry.js";
import { pieceNoun } from "./names.js";
import { search } from "./search.js";

/** @typedef {import("./document.js").Work} Work */

/** @param {Work} work */
function phaseOf({ result }) {
  const kept = result ? ". This is the last mosaic" : "";
  if (search?.phase === "running") return search.board ? "Improving…" : "Starting…";
  if (search?.phase === "waiting") return `Reconnecting${kept || "…"}`;
  if (search) return `${search.phase === "stopped" ? "Stopped" : "That did not work"}${kept}`;
  if (result?.mosaic.status === "optimal") {
    return result.ending === "opened" ? "Ready: the best possible, says the file" : "Ready: proven the best possible";
  }
  return result?.ending === "stopped" ? "Stopped early, with the best so far" : "Ready";
}

/**
 * What a board takes to build.
 * @param {import("./geometry.js").Board} board
 * @param {import("./document.js").Purpose} purpose
 */
export function costOf(board, purpose) {
  const boards = board.layout.boards[0] * board.layout.boards[1];
  const pieces = board.shades.reduce((count, shade) => count + Number(shade !== board.empty), 0);
  const extent = purpose === "go" ? counted(boards, "set") : `${board.cols} × ${board.rows}`;
  return [extent, counted(pieces, pieceNoun(board.game))];
}

/** @param {number[]} millimetres */
export const inCentimetres = (millimetres) => `${millimetres.map((side) => Math.round(side / 10)).join(" × ")} cm`;

/**
 * @param {number} gap
 * @param {Work} work
 */
function proofOf(gap, { result }) {
  const within = `within ${Math.ceil(100 * gap) / 100}% of the best`;
  return !search && result?.ending === "opened" ? `${within}, says the file` : `proven ${within}`;
}

/**
 * @param {Work} work
 * @param {import("./geometry.js").Board | null} board
 */
export function showStatus(work, board) {
  const figures = search?.figures ?? work.result?.mosaic;
  const purpose = search?.board ? work.purpose : (work.result?.purpose ?? work.purpose);
  const facts = board ? costOf(board, purpose) : [];
  if (board && (purpose === "go" || purpose === "own")) facts.push(inCentimetres(sizeOf(board)));
  if (figures?.gap) facts.push(proofOf(figures.gap, work));
  write("phase", phaseOf(work));
  write("summary", facts.join(" · "));
  part("stop").hidden = search?.phase !== "running";
  part("resume").hidden = search?.phase !== "stopped";
  part("atelier").classList.toggle("busy", search?.phase === "running" || search?.phase === "waiting");

  const rows = figures && {
    "Squared error": figures.error.toPrecision(6),
    "Lower bound": figures.bound?.toPrecision(6) ?? "None for this way of matching",
    ...(figures.seconds && { Time: `${figures.seconds.toFixed(1)} s` }),
  };
  const terms = Object.entries(rows ?? {}).flatMap(([name, value]) => [make("dt", {}, name), make("dd", {}, value)]);
  part("figures").replaceChildren(...terms);
}
