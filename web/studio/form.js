// The settings in the panel. Each field shows the document, and changes it by one step.

import { on } from "../alert.js";
import { about } from "../api.js";
import { choose, chosen, find, input, make, part, write } from "../dom.js";
import { edit, history, set, settingsOf } from "./document.js";
import { show, take } from "./fields.js";
import { clamp } from "./geometry.js";
import { choiceName, settingName } from "./names.js";
import { cropShown, setView } from "./stage.js";
import { goTo } from "./tabs.js";
import { cropText } from "./tools.js";

/** @typedef {import("./fields.js").Field} Field */

const MOST_BOARDS = 26;
const GO_SIZES = { "9 × 9": "9", "13 × 13": "13", "19 × 19": "19" };
const BOARD_SIZES = { "16 × 16": "16", "29 × 29": "29", "32 × 32": "32" };
const SIZES = { Small: "32", Medium: "48", Large: "72", Huge: "120" };

const fields = /** @type {Field[]} */ ([...part("panel").querySelectorAll("[data-setting]")]);
const holders = /** @type {HTMLElement[]} */ ([...part("tab-board").querySelectorAll("[data-main]")]);
const boardCounts = [input("boards-across"), input("boards-down")];
const cropParts = [0, 1, 2, 3].map((index) => input(`crop-${index}`));
const framing = find("framing", HTMLSelectElement);

/** @param {string} setting */
export function fieldOf(setting) {
  /** @type {Record<string, Element | null>} */
  const others = { boards: boardCounts[0], crop: framing, limit: part("pieces").querySelector(".count") };
  return (
    others[setting.startsWith("kit") ? "limit" : setting] ?? fields.find(({ dataset }) => dataset.setting === setting)
  );
}

const menus = { game: about.games, palette: about.palettes, tone: about.tones, objective: about.objectives };
for (const [setting, choices] of Object.entries(menus)) {
  fieldOf(setting)?.append(...choices.map(({ name }) => make("option", { value: name }, choiceName(setting, name))));
}
for (const slider of ["brightness", "contrast"]) {
  Object.assign(fieldOf(slider) ?? {}, { min: -about.limits.adjustment, max: about.limits.adjustment });
}

/**
 * @param {RegExp} pattern
 * @param {string} remedy
 */
const matching = (pattern, remedy) => (/** @type {string} */ text) => {
  if (text !== "" && !pattern.test(text)) throw new Error(remedy);
  return text;
};

/**
 * What a text means as each setting. The back end judges the rest.
 * @type {Record<string, (text: string) => string>}
 */
const PARSERS = {
  size: (text) =>
    matching(
      /^[1-9]\d*(x[1-9]\d*)?$/,
      "give a number such as 60, or two such as 40x30",
    )(text.normalize("NFKC").replace(/\s*(x|×|\*|by)\s*/i, "x")),
  players(text) {
    const most = about.limits.players;
    const isFit = text === "" || (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most);
    if (!isFit) throw new Error(`give a number from 1 to ${most}`);
    return text;
  },
  handicap: (text) => matching(/^\d+$/, "give a whole number, or leave it blank for any")(text) || "none",
  "board-limit": matching(
    /^(\d+|none)( (\d+|none))*$/,
    "give one number in plain digits, or one for each colour with spaces",
  ),
};

/**
 * What else must change with a setting.
 * @param {string} setting
 * @param {string} value
 * @returns {import("./document.js").Settings}
 */
function consequences(setting, value) {
  const settings = settingsOf(history.present);
  const provable = about.objectives.filter((objective) => objective.provable).map(({ name }) => name);
  // Counts belong to the colours that they were given for.
  if (setting === "palette" || setting === "players") return { limit: "" };
  if (setting === "effort" && value === "proof" && !provable.includes(settings.objective)) {
    return { objective: provable[0] };
  }
  if (setting === "objective" && settings.effort === "proof" && !provable.includes(value)) return { effort: "" };
  return {};
}

for (const field of fields) {
  const setting = field.dataset.setting ?? "";
  const accept = (/** @type {string} */ value) =>
    set(settingName(setting), { [setting]: value, ...consequences(setting, value) });
  on(field, "change", () => take(field, PARSERS[setting] ?? String, accept));
}

function takeBoards() {
  const counts = boardCounts.map((field) => clamp(Math.round(field.valueAsNumber) || 1, 1, MOST_BOARDS));
  boardCounts.forEach((field, axis) => {
    field.valueAsNumber = counts[axis];
  });
  const work = history.present;
  const boards = work.purpose === "go" || counts.some((count) => count > 1) ? counts.join("x") : "";
  // The size of a whole mosaic is no size for each of several boards.
  const isSizeStale = Boolean(boards) !== Boolean(settingsOf(work).boards);
  set("boards", { boards, ...(isSizeStale && { size: "" }) });
}

for (const field of boardCounts) on(field, "change", takeBoards);
for (const stepper of part("panel").querySelectorAll("[data-step]")) {
  on(stepper, "click", () => {
    const field = /** @type {HTMLInputElement} */ (stepper.parentElement?.querySelector("input"));
    field.valueAsNumber += Number(stepper.getAttribute("data-step"));
    takeBoards();
  });
}
on("sizes", "click", ({ target }) => target instanceof HTMLButtonElement && set("size", { size: target.value }));
on("purposes", "change", () => {
  edit("what it is built with", { purpose: /** @type {import("./document.js").Purpose} */ (chosen("purpose")) });
});
on("shows-board", "change", () => {
  set("board colour", { "board-colour": input("shows-board").checked ? about.colours.white : "", fill: "" });
});
on(framing, "change", () => {
  set("framing", { crop: framing.value === "own" ? cropText(cropShown()) : framing.value });
  if (framing.value === "own") setView("crop");
});
for (const field of cropParts) {
  on(field, "change", () => {
    const [left, top, width, height] = cropParts.map((one) =>
      clamp(one.valueAsNumber || 0, Number(one.min), Number(one.max)),
    );
    const percents = [left, top, Math.min(width, 100 - left), Math.min(height, 100 - top)];
    set("crop", { crop: cropText(percents.map((percent) => percent / 100)) });
  });
}
on("to-print-size", "click", () => goTo(input("print-width")));
on("plain-tones", "click", () => set("tones", { brightness: "", contrast: "", invert: "" }));

/**
 * Puts each field where its purpose needs it: first, among the further settings, or nowhere.
 * @param {import("./document.js").Work} work
 */
function arrange(work) {
  const settings = settingsOf(work);
  for (const holder of holders) {
    const { main = "", more = "", ifSet } = holder.dataset;
    const home = part(main.includes(work.purpose) ? "main-fields" : "more-fields");
    if (part("tab-board").dataset.purpose !== work.purpose) home.append(holder);
    const isPlayersOfPreset = holder.id === "players-field" && Boolean(settings.palette);
    const applies = `${main} ${more}`.includes(work.purpose) && !isPlayersOfPreset;
    holder.hidden = !applies && !(ifSet && settings[ifSet]);
  }
  if (part("tab-board").dataset.purpose !== work.purpose)
    part("maths").toggleAttribute("open", work.purpose === "thesis");
  part("tab-board").dataset.purpose = work.purpose;
}

/**
 * @param {import("./document.js").Work} work
 * @param {import("./geometry.js").Board | null} board
 */
function showSize(work, board) {
  const { boards, size = "" } = settingsOf(work);
  const isGo = work.purpose === "go";
  write("boards-title", isGo ? "Go sets" : "Boards");
  write("size-title", boards ? "Size of each board" : "Size, in pieces along the longer side");
  const lines = board && [board.cols, board.rows].map((count, axis) => count / board.layout.boards[axis]);
  const choices = Object.entries(isGo ? GO_SIZES : boards ? BOARD_SIZES : SIZES);
  if (part("sizes").textContent !== choices.map(([name]) => name).join("")) {
    part("sizes").replaceChildren(...choices.map(([name, value]) => make("button", { type: "button", value }, name)));
  }
  const present = size.replace(/^(\d+)x\1$/, boards ? "$1" : "$&") || String(Math.max(...(lines ?? [isGo ? 19 : 0])));
  input("size").placeholder = lines && !choices.some(([, value]) => value === present) ? lines.join("x") : "Other";
  for (const choice of part("sizes").querySelectorAll("button")) choice.ariaPressed = String(choice.value === present);
}

/**
 * @param {import("./document.js").Work} work
 * @param {import("./geometry.js").Board | null} board
 */
export function showForm(work, board) {
  const settings = settingsOf(work);
  choose("purpose", work.purpose);
  arrange(work);
  for (const field of fields) {
    const setting = field.dataset.setting ?? "";
    const value = setting === "handicap" && settings.handicap === "none" ? "" : settings[setting];
    const hasNoBlank = field.type === "range" || ["tone", "objective"].includes(setting);
    show(field, value || (hasNoBlank ? about.defaults[setting] : field.type === "color" ? about.colours.white : ""));
  }
  for (const [axis, count] of (settings.boards || "1x1").split("x").entries()) show(boardCounts[axis], count);
  showSize(work, board);
  write("players-title", work.purpose === "own" ? "Colours to use" : "Players, each with a grey");
  input("players-count").placeholder = work.purpose === "own" ? "The best ones" : about.defaults.players;
  show(input("shows-board"), settings["board-colour"] ?? "");
  part("board-colour").hidden = !settings["board-colour"];

  const isOwnCrop = settings.crop.includes("%");
  show(framing, isOwnCrop ? "own" : settings.crop);
  part("crop-fields").hidden = !isOwnCrop;
  if (isOwnCrop)
    for (const [index, text] of settings.crop.split(",").entries()) show(cropParts[index], text.slice(0, -1));
  part("to-print-size").hidden = work.purpose !== "print";
  write("picture-name", work.picture.name);
  part("stand-in").hidden = !work.picture.isStandIn;
}
