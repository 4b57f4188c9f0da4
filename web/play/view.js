// Brings the page in line with the game.

import { button, make, part, write } from "../dom.js";
import { capitalised, sentence } from "../words.js";
import { showBoard } from "./board.js";
import { isAway } from "./connection.js";
import { game, history, isReal, preferences } from "./document.js";
import { laidOut, nameOf, sizeOf } from "./grid.js";
import { showOverlay } from "./overlay.js";
import { moveShown, showReview, titleOf, wordsFor } from "./review.js";
import { showSettings } from "./settings.js";
import { camera, showPhoto, sight } from "./sight.js";
import { thoughts } from "./thoughts.js";

function legend() {
  const unsolved = thoughts.outlooks?.some((outlook) => outlook?.score === null) ? " A ? was not solved in time." : "";
  return ` Each says how many moves it takes to win or lose, with perfect play.${unsolved}`;
}

/** Why the real board cannot be read, if it cannot. */
const trouble = () => (history.present.source === "camera" ? sight.trouble : game().refusal);

/** Whether the user may drop a disc on screen now. */
export function isUsersTurn() {
  const { toMove, ruling } = game();
  return Boolean(toMove && ruling && !ruling.computer_to_move && !ruling.clearing && !isAway);
}

/**
 * Why a move is worth playing.
 * @param {import("../replies.js").Answer} advice
 * @param {boolean} isBest whether it is the perfect engine's
 */
function why({ reason_text: reason, score, outlook }, isBest) {
  if (score === null && isBest) return [reason, "It looks best, but that is not proven."].filter(Boolean).join(" ");
  if (score === null) return [reason, outlook && sentence(outlook)].filter(Boolean).join(" ");
  const gist = [
    "Every move loses to perfect play, and this holds out longest",
    "It holds the draw",
    "It keeps a sure win",
  ];
  if (reason) return `${reason} ${score < 0 ? `Even so, ${outlook} with perfect play` : capitalised(outlook ?? "")}.`;
  if (!isBest) return `With perfect play, ${score === 0 ? "it is a draw" : outlook}.`;
  return score === 0 ? `${gist[1]}, and no move does better.` : `${gist[Math.sign(score) + 1]}: ${outlook}.`;
}

/** The headline and the line below it, while a real board cannot be seen. */
function whileUnseen() {
  const [{ source }, { discs }] = [history.present, game()];
  if (source === "photo" && sight.isReading) return ["Reading the photo…", ""];
  if (trouble()) return ["Cannot read the board", sentence(trouble().replace(/^Cannot read the board: /, ""))];
  if (source === "camera" && !camera.isOn())
    return ["The camera is off", "Point it at a real board of 7 columns and 6 rows, with all 42 holes in view."];
  if (discs) return null;
  if (source === "camera") return ["Looking for the board…", "All 42 holes should show."];
  return ["Take a photo of the board", "All 42 holes should show. You can also drop or paste a photo here."];
}

function ending() {
  const { ruling, colours, isAgainstComputer } = game();
  const headline = capitalised(ruling?.result ?? "");
  if (!ruling?.winner) return [headline, "The board is full."];
  if (!isAgainstComputer) return [`${headline}!`, "Four in a row."];
  if (ruling.winner === colours[0]) return ["You win!", `Four in a row for ${nameOf(ruling.winner)}.`];
  return ["The computer wins", `Four in a row for ${nameOf(ruling.winner)}.`];
}

/** The headline, and the line below it. */
function verdict() {
  const [{ ruling, toMove, isAgainstComputer }, { advice }, move] = [game(), thoughts, moveShown()];
  if (isAway) return ["Reconnecting…", "Boardlens does not answer. Your game is safe, and goes on when it is back."];
  if (move) return [titleOf(move), wordsFor(move)];
  if (ruling?.result && !sight.isReading) return ending();
  const unseen = isReal() && whileUnseen();
  if (unseen) return unseen;
  if (thoughts.hasFailed) return ["The computer could not answer", ""];
  if (!ruling) return ["Connect Four", ""];
  if (ruling.clearing) return ["The board is being cleared", "Empty it, or drop a disc to play on."];
  const isPhoto = history.present.source === "photo";
  if (advice && (isPhoto || ruling.computer_to_move)) {
    return [
      `Play ${nameOf(toMove)} in column ${advice.column}`,
      why(advice, isPhoto || preferences.level === "perfect"),
    ];
  }
  if (advice) return [`Try column ${advice.column}`, why(advice, true)];
  if (ruling.computer_to_move || isPhoto || thoughts.isHinting) return ["Thinking…", ""];
  return [
    isAgainstComputer ? "Your move" : `${capitalised(nameOf(toMove))} to move`,
    isReal() ? "Drop a disc in the real board." : `Choose a column.${preferences.hints ? legend() : ""}`,
  ];
}

/** A warning if the numbers of discs cannot come from taking turns. */
function imbalance() {
  const { colours, discs } = game();
  const counts = colours.map((colour) => discs?.filter((disc) => disc.colour === colour).length ?? 0);
  if (!isReal() || Math.abs(counts[0] - counts[1]) < 2) return "";
  const [one, other] = counts.map((count, seat) => `${count} ${nameOf(colours[seat])}`);
  return `${one} and ${other} discs cannot come from taking turns. Check the board, and tap any cell that is wrong.`;
}

function showDiscs() {
  const [{ discs, colours, guessed, unseen, ruling, toMove, holes }, move] = [game(), moveShown()];
  const played = (discs ?? []).slice(0, move?.number);
  const size = sizeOf(game());
  const { letters, cells } = laidOut(played, size);
  const isLastKnown = played.length > guessed && (move !== null || !unseen.includes(played.length));
  const isEnd = played.length === discs?.length;
  const winning = isEnd
    ? (ruling?.winning_discs.map(([column, row]) => (size.rows - row) * size.columns + column - 1) ?? [])
    : [];
  const isClear = !isAway && !(isReal() && (trouble() || sight.isReading));
  const advised = move
    ? ((move.mistake || move.lesson) && move.better) || null
    : (isClear && thoughts.advice?.column) || null;
  showBoard({
    size,
    letters,
    colours,
    last: isLastKnown ? cells[cells.length - 1] : -1,
    winning,
    advised,
    outlooks: thoughts.outlooks ?? [],
    inHand: !isReal() && isUsersTurn() ? toMove : null,
  });
  const places = history.present.source === "camera" ? sight.holes : holes;
  showOverlay(places, laidOut(discs ?? [], size).letters, colours, move ? null : advised);
}

function showControls() {
  const [{ source, photo }, { ruling, discs }] = [history.present, game()];
  part("play-page").dataset.source = source;
  part("lens").hidden = !isReal();
  part("lens").classList.toggle("empty", source === "camera" ? !camera.isOn() : !photo);
  part("choose-photo").hidden = source !== "photo";
  write("choose-photo", photo ? "Take another photo" : "Take or choose a photo");
  part("start-camera").hidden = source !== "camera" || camera.isOn();
  part("tap-tip").hidden = !isReal() || !(discs || trouble());
  write("tap-tip", discs ? "If a cell is read wrongly, tap it." : "You can also tap the discs in yourself.");
  part("hint").hidden = source === "photo" || Boolean(ruling?.result) || !discs;
  button("hint").ariaDisabled = String(!isUsersTurn());
  part("think-again").hidden = !thoughts.hasFailed;
  const isOver = Boolean(ruling?.result) && source !== "photo";
  write("new-game-label", isOver ? "Play again" : "New game");
  part("new-game").classList.toggle("primary", isOver);
}

let shownLog = /** @type {string[]} */ ([]);

export function render() {
  if (history.isEmpty) return;
  showReview();
  const [headline, detail] = verdict();
  write("headline", headline);
  write("detail", detail);
  write("notice", [game().notice, imbalance()].filter(Boolean).join(" "));
  showControls();
  showPhoto();
  showDiscs();
  const { log } = game();
  part("happenings").hidden = log.length === 0;
  if (log !== shownLog) part("log").replaceChildren(...log.toReversed().map((line) => make("li", {}, line)));
  shownLog = log;
}

/** Frames must not do this, since it would reset a setting that is on its way into the document. */
export function renderAll() {
  showSettings();
  render();
}
