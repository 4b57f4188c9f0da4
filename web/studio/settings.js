// The settings form.

import { about } from "../api.js";
import { find, make, part } from "../dom.js";
import { fill, valuesOf } from "../forms.js";
import { capitalised } from "../words.js";

/**
 * @typedef {Record<string, string>} Settings the form's values, and `own`: the board's colour and
 *   then each player's, with commas
 * @typedef {{row: number, col: number, colour: string, ground: string}} Pin
 */

export const form = find("settings", HTMLFormElement);
const FIRST_COLOURS = ["wood", "slate", "shell", "red", "blue", "yellow", "green", "orange", "sky", "purple", "pink"];
const SPARE_COLOURS = [
  ...new Set([...FIRST_COLOURS.map((name) => about.colours[name]), ...Object.values(about.colours)]),
];

/** @type {Record<string, string>} */
const LABELS = {
  "knights-altered": "Altered knights",
  fit: "Fitted",
  stretch: "Stretched",
  none: "As they are",
  eye: "By eye",
  cell: "Cell by cell",
  block: "2×2 blocks",
};

for (const [field, choices] of Object.entries({ game: about.games, tone: about.tones, objective: about.objectives })) {
  const options = choices.map(({ name }) => make("option", { value: name }, LABELS[name] ?? capitalised(name)));
  form.querySelector(`[name=${field}]`)?.append(...options);
}
for (const slider of form.querySelectorAll("[type=range]")) {
  Object.assign(slider, { min: -about.limits.adjustment, max: about.limits.adjustment });
}
fill(form, about.defaults);
form.querySelector("[name=players]")?.setAttribute("max", String(about.limits.players));
form
  .querySelector("[value=own]")
  ?.before(
    ...about.palettes.map(({ name }) => make("option", { value: name }, capitalised(name.replaceAll("-", " ")))),
  );

/** @returns {Settings} */
export function read() {
  const own = [...part("own-colours").querySelectorAll("input")].map((field) => field.value);
  return { ...valuesOf(form), own: own.join(",") };
}

export const DEFAULTS = read();

/** Every colour picked, also those that fewer players have no use for now. */
let chosen = /** @type {string[]} */ ([]);

/**
 * Shows these settings, and only the fields that apply to them.
 * @param {Settings} changes
 */
export function show(changes) {
  const settings = { ...read(), ...changes };
  const preset = about.palettes.find(({ name }) => name === settings.palette);
  if (preset) settings.players = String(preset.palette.length - 1);
  const isProvable = about.objectives.find(({ name }) => name === settings.objective)?.provable;
  if (!isProvable && settings.effort === "proof") settings.effort = "usual";
  fill(form, settings);
  form.querySelector("[name=players]")?.toggleAttribute("disabled", Boolean(preset));
  form.querySelector("[value=proof]")?.toggleAttribute("disabled", !isProvable);

  const swatches = part("own-colours");
  const count = Math.min(Math.max(Number(settings.players), 1), about.limits.players) + 1;
  swatches.hidden = settings.palette !== "own";
  if (swatches.children.length !== count || settings.own !== read().own) {
    const shown = settings.own.split(",").filter(Boolean);
    chosen = [...shown, ...chosen.slice(shown.length)];
    const colours = [...chosen, ...SPARE_COLOURS.filter((spare) => !chosen.includes(spare))].slice(0, count);
    const swatch = (/** @type {string} */ value, /** @type {number} */ index) => {
      const title = index === 0 ? "The board's colour" : `Player ${index}'s colour`;
      return make("input", { type: "color", value, title, ariaLabel: title });
    };
    swatches.replaceChildren(...colours.map(swatch));
  }
}

/**
 * The settings that a saved mosaic was made with. Its picture is already toned.
 * @param {any} mosaic
 * @returns {Settings}
 */
export function settingsOf({ game, board, players, handicap, objective, palette, empty, limits }) {
  return {
    ...DEFAULTS,
    game,
    objective,
    size: `${board[0].length}x${board.length}`,
    players: String(players),
    handicap: String(handicap ?? ""),
    limit: limits?.map((/** @type {number?} */ limit) => limit ?? "none").join(", ") ?? "",
    palette: "own",
    own: [palette[empty], ...palette.toSpliced(empty, 1)].join(","),
    tone: "none",
  };
}
