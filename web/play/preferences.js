// What the player has chosen: where the board is, the opponent, and the colours.

import { about } from "../api.js";
import { find, make, part } from "../dom.js";
import { fill, valuesOf } from "../forms.js";
import { capitalised } from "../words.js";

const TWO_HUMANS = "human";

export const form = find("preferences", HTMLFormElement);
form
  .querySelector("[name=level]")
  ?.append(
    ...about.levels.map((value) => make("option", { value, selected: value === "easy" }, `Computer: ${value}`)),
    make("option", { value: TWO_HUMANS }, "Another human"),
  );
form
  .querySelector("[name=human]")
  ?.append(
    ...about.discs.map(({ name }) =>
      make("option", { value: name, selected: name === about.defaults.human }, capitalised(name)),
    ),
  );

export const chosen = () => valuesOf(form);
export const source = () => /** @type {HTMLInputElement} */ (part("sources").querySelector(":checked")).value;
/** Whether the discs drop in a real board, and not on the screen. */
export const isReal = () => source() !== "screen";
export const areTwoHumans = () => chosen().level === TWO_HUMANS;

/** The options that a game is started with. */
export function seating() {
  const { human, first, mirror } = chosen();
  /** @type {import("../api.js").Options} */
  const options = { mirror: Boolean(mirror) && isReal() };
  // Left to its default, the referee also copes with a set that lacks that colour.
  if (human !== about.defaults.human) options.human = human;
  if (areTwoHumans()) options.human = "both";
  if (first === "computer") options.first = "opponent";
  return options;
}

/**
 * @param {Record<string, string>} values
 * @param {string} chosenSource
 */
export function restore(values, chosenSource) {
  fill(form, values);
  for (const radio of part("sources").querySelectorAll("input")) radio.checked = radio.value === chosenSource;
}
