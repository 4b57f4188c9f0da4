// The review of a finished game: a chart of who was winning, and the coach's words for each move.

import { on } from "../alert.js";
import { button, input, make, part, placeIn, write } from "../dom.js";
import { capitalised, sentence } from "../words.js";
import { goBackTo } from "./actions.js";
import { game, isReal } from "./document.js";
import { discOf, nameOf, sizeOf } from "./grid.js";
import { thoughts } from "./thoughts.js";

/** @typedef {import("../replies.js").ReviewedMove} Move */

/** The quickest win takes so many discs. */
const SHORTEST_GAME = 7;
/** The share of its room that the bar of the slowest win takes. */
const LEAST_BAR = 0.35;
/** So many moves are listed. The chart leads to the rest. */
const MOST_MOMENTS = 4;

/** Fires `change` when another move is chosen. */
export const steps = new EventTarget();

/** The review that is drawn. @type {import("../replies.js").Review | undefined} */
let drawn;
/** The place in it of the move on the board, or null for the game's end. @type {number | null} */
let chosen = null;

/** The move that the user is looking at, if any. */
export const moveShown = () => (chosen !== null && drawn === thoughts.review && drawn?.moves[chosen]) || null;

/** @param {number} place */
function goTo(place) {
  chosen = Math.min(Math.max(place, 0), (drawn?.moves.length ?? 1) - 1);
  steps.dispatchEvent(new Event("change"));
}

/** @param {Move} move */
function standing({ score, colour }) {
  if (score === null) return "";
  if (score === 0) return "From here, perfect play draws.";
  const leader = score > 0 ? colour : (game().colours.find((other) => other !== colour) ?? "");
  return `${capitalised(nameOf(leader))} is winning.`;
}

/** @param {Move} move */
export const titleOf = ({ number, colour, column }) => `Move ${number}: ${nameOf(colour)} in column ${column}`;

/** @param {Move} move */
export function wordsFor(move) {
  const { colour, mistake, text, better, unseen, lesson, in_turn: isInTurn, turning_point: isTurning } = move;
  const advice = better && mistake ? `; column ${better} was better` : "";
  const doubt = unseen ? ", if the guessed order is right" : "";
  const verdict = lesson && !mistake ? "" : sentence(`${text}${advice}${doubt}`);
  const isLast = move.number === game().discs?.length;
  const turn = isInTurn ? "" : `It was not ${nameOf(colour)}'s turn.`;
  return [turn, verdict, lesson, isTurning && "This is the turning point.", !isLast && standing(move)]
    .filter(Boolean)
    .join(" ");
}

/** @param {Move} move */
function bar({ score, colour, mistake }) {
  const lead = (score ?? 0) * (colour === game().colours[0] ? 1 : -1);
  const element = make("i", { className: score === null ? "unknown" : ["down", "level", "up"][Math.sign(lead) + 1] });
  const { columns, rows } = sizeOf(game());
  const bestScore = 1 + Math.floor((columns * rows - SHORTEST_GAME) / 2);
  const share = LEAST_BAR + (1 - LEAST_BAR) * Math.min(Math.abs(lead) / bestScore, 1);
  element.style.setProperty("--share", String(share));
  element.style.setProperty("--disc", discOf(game().colours[lead > 0 ? 0 : 1])?.colour ?? null);
  element.classList.toggle("mistake", mistake);
  return element;
}

/**
 * How much there is to learn from a move. A slip that a beginner can see beats one that only the engine can.
 * @param {Move} move
 */
function weightOf({ turning_point: isTurning, in_turn: isInTurn, lesson, mistake }) {
  return [mistake, Boolean(lesson), !isInTurn, isTurning].lastIndexOf(true) + 1;
}

/** @param {import("../replies.js").Review} review */
function draw({ moves, summary, guessed }) {
  const left = guessed > 0 ? [`The first ${guessed} moves are left out, since nobody saw their order.`] : [];
  if (moves.some(({ score }) => score === null)) left.push("The striped part of the chart was not solved in time.");
  const lines = [...summary.filter((player) => player.moves > 0).map(({ text }) => text), ...left];
  part("review-summary").replaceChildren(...lines.map((line) => make("p", {}, line)));
  part("bars").replaceChildren(...moves.map(bar));
  for (const [seat, id] of ["chart-top", "chart-bottom"].entries()) {
    write(id, `${capitalised(nameOf(game().colours[seat]))} winning`);
  }
  input("review-move").max = String(moves.length - 1);
  const telling = moves
    .filter(weightOf)
    .toReversed()
    .toSorted((a, b) => weightOf(b) - weightOf(a));
  const moments = telling
    .slice(0, MOST_MOMENTS)
    .toSorted((a, b) => a.number - b.number)
    .map((move) => {
      const link = make(
        "button",
        { type: "button" },
        make("strong", {}, titleOf(move)),
        make("small", {}, wordsFor(move)),
      );
      on(link, "click", () => goTo(moves.indexOf(move)));
      return make("li", {}, link);
    });
  part("remarks").replaceChildren(...moments);
}

export function showReview() {
  const { review } = thoughts;
  const { ruling, discs, guessed } = game();
  const isDue = Boolean(ruling?.result) && (discs?.length ?? 0) > Math.max(guessed, 1) && !thoughts.hasFailed;
  part("review").hidden = !isDue || review?.moves.length === 0;
  part("reviewed").hidden = !review;
  if (review !== drawn) {
    [drawn, chosen] = [review, null];
    if (review) draw(review);
  }
  if (!review) return part("review-summary").replaceChildren("Going through the moves…");
  const place = chosen ?? review.moves.length - 1;
  const move = review.moves.at(place);
  Object.assign(input("review-move"), { value: place, ariaValueText: move && titleOf(move) });
  for (const [index, element] of [...part("bars").children].entries())
    element.classList.toggle("chosen", index === chosen);
  button("review-back").ariaDisabled = String(place === 0);
  button("review-on").ariaDisabled = String(place === review.moves.length - 1);
  part("retry-move").hidden = isReal() || chosen === null;
}

on("review-move", "input", () => goTo(input("review-move").valueAsNumber));
on("review-back", "click", () => goTo(input("review-move").valueAsNumber - 1));
on("review-on", "click", () => goTo(input("review-move").valueAsNumber + 1));
on("bars", "click", (/** @type {MouseEvent} */ event) => {
  goTo(Math.floor(placeIn(part("bars"), event)[0] * part("bars").children.length));
});
on("retry-move", "click", () => {
  const move = moveShown();
  return move && goBackTo(move.number - 1);
});
