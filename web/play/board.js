// The board on screen: a button over each column of cells, with discs that fall behind the frame.

import { on } from "../alert.js";
import { icon, isCalm, make, part } from "../dom.js";
import { landing, makeDisc, nameOf } from "./grid.js";

/**
 * @typedef {object} Scene
 * @property {import("./grid.js").Size} size
 * @property {string[]} letters
 * @property {string[]} colours
 * @property {number} last the cell of the last move, or -1
 * @property {number[]} winning cells
 * @property {number | null} advised a column
 * @property {(import("../replies.js").Hint | null)[]} outlooks
 * @property {string | null} inHand the colour that a tap on a column would drop
 */

/** The colours that a blue frame, or its dark holes, would swallow. */
const LOST_IN_BLUE = ["B", "K"];
const FALL_MILLISECONDS = 190;

/** Fires `column` and `cell`. The detail has its `number`, and whether a pointer pressed it. */
export const taps = new EventTarget();

/**
 * @param {string} kind
 * @param {number} number
 */
function makeButton(kind, number) {
  const element = make("button", { type: "button" });
  on(element, "click", (/** @type {MouseEvent} */ event) => {
    taps.dispatchEvent(new CustomEvent(kind, { detail: { number, isPointer: event.detail > 0 } }));
  });
  on(element, "pointerenter", (/** @type {PointerEvent} */ event) => {
    const column = kind === "cell" ? number % slots.length : number - 1;
    for (const [index, slot] of slots.entries()) {
      slot.classList.toggle("hovered", index === column && event.pointerType === "mouse");
    }
  });
  return element;
}

let slots = /** @type {HTMLButtonElement[]} */ ([]);
let cells = /** @type {HTMLButtonElement[]} */ ([]);
let shownSlots = "";
// The cells are one stop for Tab, and the arrow keys move among them.
let focused = 0;

/** @param {import("./grid.js").Size} size */
function layOut({ columns, rows }) {
  if (slots.length === columns && cells.length === columns * rows) return;
  slots = Array.from({ length: columns }, (_, index) => makeButton("column", index + 1));
  cells = Array.from({ length: columns * rows }, (_, index) => makeButton("cell", index));
  part("slots").replaceChildren(...slots);
  part("cells").replaceChildren(...cells);
  part("rack").style.setProperty("--columns", String(columns));
  part("rack").style.setProperty("--rows", String(rows));
  [shownSlots, focused] = ["", cells.length - 1];
}

on("cells", "keydown", (/** @type {KeyboardEvent} */ event) => {
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -slots.length, ArrowDown: slots.length }[event.key];
  if (!step || !cells[focused + step]) return;
  event.preventDefault();
  cells[focused].tabIndex = -1;
  focused += step;
  cells[focused].tabIndex = 0;
  cells[focused].focus();
});

/**
 * Lets a disc fall from above the frame, and bounce once.
 * @param {HTMLElement} disc
 * @param {number} rows
 */
function fall(disc, rows) {
  const down = "cubic-bezier(0.33, 0, 0.67, 0.33)";
  const up = "cubic-bezier(0.33, 0.67, 0.67, 1)";
  const pitch = disc.parentElement?.clientHeight ?? 0;
  const at = (/** @type {number} */ height) => `translateY(${-height * pitch}px)`;
  const keyframes = [
    { transform: at(rows), easing: down },
    { transform: at(0), easing: up, offset: 0.7 },
    { transform: at(0.06 * rows), easing: down, offset: 0.85 },
    { transform: at(0) },
  ];
  disc.animate(keyframes, FALL_MILLISECONDS * Math.sqrt(rows) * 1.2);
}

/** @param {NonNullable<Scene["outlooks"][0]>} hint */
function outlookLabel({ score, moves }) {
  if (score === null) return make("small", {}, "?");
  if (score === 0) return make("small", {}, "draw");
  return make("small", { className: score > 0 ? "wins" : "loses" }, `${score > 0 ? "win" : "lose"} ${moves}`);
}

/** @param {Scene} scene */
function showCells({ size, letters, colours, last, winning, advised }) {
  const shown = cells.map((cell) => cell.querySelector("span")?.dataset.letter ?? "");
  const isOneMove = letters.filter((letter, index) => letter !== shown[index]).length === 1;
  const isNewSet = part("cells").dataset.colours !== String(colours.toSorted());
  part("cells").dataset.colours = String(colours.toSorted());
  cells.forEach((cell, index) => {
    const [letter, fromTop] = [letters[index], Math.floor(index / slots.length)];
    if (letter !== shown[index] || isNewSet) {
      const disc = letter ? makeDisc(letter, colours) : null;
      cell.replaceChildren(...(disc ? [disc] : []));
      if (disc && isOneMove && index === last && !shown[index] && !isCalm()) fall(disc, fromTop + 1);
    }
    const notes = [nameOf(letter) || "empty", winning.includes(index) && "winning", index === last && "last move"];
    cell.ariaLabel = `Column ${(index % slots.length) + 1}, row ${size.rows - fromTop}: ${notes.filter(Boolean).join(", ")}`;
    cell.tabIndex = index === focused ? 0 : -1;
    cell.classList.toggle("last", index === last);
    cell.classList.toggle("winning", winning.includes(index));
    cell.classList.toggle("advised", advised !== null && index === landing(letters, advised, size.columns));
  });
}

/** @param {Scene} scene */
function showSlots({ letters, colours, advised, outlooks, inHand }) {
  // A button whose contents are replaced between press and release gets no click.
  const gist = JSON.stringify([letters, colours, advised, outlooks, inHand]);
  if (gist === shownSlots) return;
  shownSlots = gist;
  slots.forEach((slot, index) => {
    const [column, outlook] = [index + 1, outlooks[index]];
    const isFull = landing(letters, column, slots.length) < 0;
    const name = make("b", {}, make("span", { className: "unseen" }, "Column "), String(column));
    const parts = [column === advised && icon("down"), name, " ", outlook && outlookLabel(outlook)];
    slot.replaceChildren(...parts.filter((one) => one !== false && one !== null && one !== undefined));
    if (inHand && !isFull) slot.append(makeDisc(inHand, colours));
    slot.title = isFull ? "This column is full" : (outlook?.outlook ?? "");
    slot.classList.toggle("advised", column === advised);
    slot.classList.toggle("full", isFull);
    // A button that is truly disabled would lose the keyboard's focus at each of the computer's turns.
    slot.ariaDisabled = String(!inHand || isFull);
  });
}

/** @param {Scene} scene */
export function showBoard(scene) {
  layOut(scene.size);
  part("rack").classList.toggle(
    "wooden",
    scene.colours.some((letter) => LOST_IN_BLUE.includes(letter)),
  );
  part("rack").classList.toggle("won", scene.winning.length > 0);
  showCells(scene);
  showSlots(scene);
}

/** @param {string[]} colours the winner's first */
export function celebrate(colours) {
  if (isCalm()) return;
  for (let index = 0; index < 48; index++) {
    const scrap = part("confetti").appendChild(make("i"));
    scrap.style.setProperty("background", colours[index % colours.length]);
    const [angle, reach] = [Math.PI * (1.1 + 0.8 * Math.random()), 20 + 40 * Math.random()];
    const [x, y] = [Math.cos(angle) * reach * 0.8, Math.sin(angle) * reach];
    const keyframes = [
      { translate: "0 0", rotate: "0turn", opacity: 1, easing: "ease-out" },
      { translate: `${x}cqw ${y}cqw`, opacity: 1, offset: 0.35, easing: "ease-in" },
      { translate: `${1.25 * x}cqw ${y + 55}cqw`, rotate: `${6 * Math.random() - 3}turn`, opacity: 0 },
    ];
    scrap.animate(keyframes, { duration: 1500 + 700 * Math.random(), delay: 450 }).onfinish = () => scrap.remove();
  }
}
