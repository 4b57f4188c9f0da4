// The board on screen: seven column buttons over 42 cells.

import { on } from "../alert.js";
import { make, part } from "../dom.js";
import { COLUMNS, cellsOf, discOf, ROWS } from "./grid.js";

/** @typedef {import("../replies.js").Hint | null} Hint */

/** Fires `column` and `cell`, each with a number as its detail. */
export const taps = new EventTarget();

/**
 * @param {string} kind
 * @param {number} detail
 */
function button(kind, detail) {
  const element = make("button", { type: "button" });
  on(element, "click", () => taps.dispatchEvent(new CustomEvent(kind, { detail })));
  return element;
}

const slots = Array.from({ length: COLUMNS }, (_, index) => button("column", index + 1));
const cells = Array.from({ length: COLUMNS * ROWS }, (_, index) => button("cell", index));
part("slots").append(...slots);
part("cells").append(...cells);

// The cells are one stop for Tab, and the arrow keys move among them.
let focused = cells.length - 1;
on("cells", "keydown", (/** @type {KeyboardEvent} */ event) => {
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -COLUMNS, ArrowDown: COLUMNS }[event.key];
  if (!step || !cells[focused + step]) return;
  event.preventDefault();
  cells[focused].tabIndex = -1;
  focused += step;
  cells[focused].tabIndex = 0;
  cells[focused].focus();
});

/** @param {NonNullable<Hint>} hint */
function hintLabel({ score, moves }) {
  if (score === null) return make("small", {}, "?");
  if (score === 0) return make("small", {}, "draw");
  return make("small", { className: score > 0 ? "wins" : "loses" }, `${score > 0 ? "win" : "lose"} ${moves}`);
}

/**
 * @param {import("./game.js").State} state
 * @param {{isReal: boolean, advised: number | null, hints: Hint[]}} view
 */
export function showBoard(state, { isReal, advised, hints }) {
  const letters = cellsOf(state);
  const lastColumn = state.discs.at(-1)?.column;
  const last = letters.findIndex((letter, index) => (index % COLUMNS) + 1 === lastColumn && letter !== ".");
  cells.forEach((cell, index) => {
    const [column, row, disc] = [(index % COLUMNS) + 1, ROWS - Math.floor(index / COLUMNS), discOf(letters[index])];
    const isWinning = state.winning_discs.some((place) => place[0] === column && place[1] === row);
    cell.textContent = disc?.letter ?? "";
    cell.ariaLabel = `Column ${column}, row ${row}: ${disc?.name ?? "empty"}${isWinning ? ", winning" : ""}`;
    cell.tabIndex = index === focused ? 0 : -1;
    cell.style.setProperty("--disc", disc?.colour ?? null);
    cell.style.setProperty("--letter", disc?.dark ? "#fff" : "#000");
    cell.classList.toggle("disc", Boolean(disc));
    cell.classList.toggle("last", index === last);
    cell.classList.toggle("winning", isWinning);
    cell.classList.toggle("advised", advised !== null && index === state.landings[advised - 1]);
  });
  slots.forEach((slot, index) => {
    const [column, hint] = [index + 1, hints[index]];
    const label = `${column === advised ? "▼" : ""}${column}`;
    slot.replaceChildren(
      make("span", { className: "unseen" }, "Column "),
      label,
      " ",
      ...(hint ? [hintLabel(hint)] : []),
    );
    slot.title = hint?.outlook ?? "";
    slot.classList.toggle("advised", column === advised);
    slot.disabled = isReal;
  });
}
