// The players above the board, and the game's settings. Only those that apply are shown.

import { on } from "../alert.js";
import { about } from "../api.js";
import { choose, chosen, find, input, make, part, write } from "../dom.js";
import { capitalised } from "../words.js";
import { chooseFirst, chooseOpponent, chooseSize, giveTurn, recolour, turnRound } from "./actions.js";
import { game, history, preferences } from "./document.js";
import { makeDisc, nameOf, sizeOf } from "./grid.js";

const SEATS = [0, 1];
const SIDES = [4, 5, 6, 7, 8, 9, 10];
const menu = (/** @type {string} */ id) => find(id, HTMLSelectElement);

/** Fires `change` when a preference has changed. */
export const choices = new EventTarget();

menu("level").append(...about.levels.map((value) => make("option", { value }, capitalised(value))));
for (const seat of SEATS) {
  menu(`colour-${seat}`).append(
    ...about.discs.map(({ letter, name }) => make("option", { value: letter }, capitalised(name))),
  );
}

for (const id of ["board-columns", "board-rows"]) {
  menu(id).append(...SIDES.map((side) => make("option", {}, String(side))));
  offer(id, () => chooseSize({ columns: Number(menu("board-columns").value), rows: Number(menu("board-rows").value) }));
}

/**
 * Makes a change, and then shows the document, also if the change came to nothing.
 * @param {string} id
 * @param {() => Promise<unknown>} change
 */
function offer(id, change) {
  on(id, "change", () => change().finally(showSettings));
}

offer("opponent", () => chooseOpponent(menu("opponent").value === "computer"));
offer("first", () => chooseFirst(Number(menu("first").value)));
offer("mirror", turnRound);
offer("players", () => giveTurn(game().colours[Number(chosen("turn"))]));
for (const seat of SEATS) offer(`colour-${seat}`, () => recolour(seat, menu(`colour-${seat}`).value));
for (const id of ["level", "hints", "speak"]) {
  on(id, "change", () => {
    Object.assign(preferences, {
      level: menu("level").value,
      hints: input("hints").checked,
      speak: input("speak").checked,
    });
    choices.dispatchEvent(new CustomEvent("change", { detail: id }));
  });
}

function showPlayers() {
  const { colours, toMove, isAgainstComputer, ruling, discs } = game();
  part("players").hidden = !discs;
  part("players").toggleAttribute("disabled", !toMove);
  choose("turn", toMove && String(colours.indexOf(toMove)));
  for (const seat of SEATS) {
    const colour = colours[seat];
    const token = part(`token-${seat}`);
    if (token.dataset.colours !== String(colours)) token.replaceChildren(makeDisc(colour, colours));
    token.dataset.colours = String(colours);
    write(`player-${seat}`, isAgainstComputer ? ["You", "Computer"][seat] : capitalised(nameOf(colour)));
    const standing = (colour === toMove && "to move") || (colour === ruling?.winner && "the winner") || "";
    write(`standing-${seat}`, capitalised([isAgainstComputer && nameOf(colour), standing].filter(Boolean).join(", ")));
  }
}

/**
 * Gives a field a value, without closing its menu if it has that value already.
 * @param {string} id
 * @param {string} value
 */
function select(id, value) {
  if (menu(id).value !== value) menu(id).value = value;
}

export function showSettings() {
  const [{ source }, { colours, isAgainstComputer, first, isMirrored }] = [history.present, game()];
  showPlayers();
  choose("source", source);
  const applies = {
    opponent: source !== "photo",
    level: isAgainstComputer,
    first: source !== "photo",
    mirror: source !== "screen",
    "board-columns": source === "screen",
    "board-rows": source === "screen",
  };
  for (const [id, isShown] of Object.entries(applies)) part(id).closest("label")?.toggleAttribute("hidden", !isShown);
  select("opponent", isAgainstComputer ? "computer" : "human");
  select("level", preferences.level);
  select("first", String(first));
  select("board-columns", String(sizeOf(game()).columns));
  select("board-rows", String(sizeOf(game()).rows));
  for (const seat of SEATS) {
    const titles = isAgainstComputer ? ["Your discs", "Computer's discs"] : ["One side's discs", "The other's"];
    write(`colour-title-${seat}`, titles[seat]);
    write(`first-${seat}`, isAgainstComputer ? ["You", "Computer"][seat] : capitalised(nameOf(colours[seat])));
    select(`colour-${seat}`, colours[seat]);
  }
  input("mirror").checked = isMirrored;
  input("hints").checked = preferences.hints;
  input("speak").checked = preferences.speak;
}
