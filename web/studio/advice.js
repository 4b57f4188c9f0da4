// Says what spoils or prevents a mosaic, in the page's own words, with a button for each remedy.

import { on } from "../alert.js";
import { icon, make, part } from "../dom.js";
import { counted, sentence } from "../words.js";
import { edit, history, isSolved, set, settingsOf } from "./document.js";
import { fieldOf } from "./form.js";
import { boardOf } from "./geometry.js";
import { remedyNames, settingName } from "./names.js";
import { cellNumber } from "./pins.js";
import { search, start } from "./search.js";
import { goTo } from "./tabs.js";

/**
 * @typedef {[string, () => unknown]} Action
 * @typedef {{text: string, actions: Action[], isFault: boolean}} Advice
 */

/** The texts that the user has closed. @type {Set<string>} */
const dismissed = new Set();

/**
 * @param {{phrases: import("../replies.js").Phrase[], settings: string[]}} message
 * @param {boolean} isFault
 * @returns {Advice}
 */
function adviceOf({ phrases, settings }, isFault) {
  /** @type {Action[]} */
  const actions = [];
  const words = phrases.map(({ text, setting, value }) => {
    if (!setting) return text;
    if (value === null) return settingName(setting);
    const [name, command] = remedyNames(setting, value) ?? [`${settingName(setting)} “${value}”`];
    if (command) actions.push([command, () => set(settingName(setting), { [setting]: value })]);
    return name;
  });
  if (isFault && history.present.pins.length > 0 && /\bpin/.test(words.join(""))) {
    actions.push(["Clear the pins", () => edit("clear the pins", { pins: [] })]);
  }
  for (const setting of actions.length > 0 ? [] : settings.slice(0, 2)) {
    const field = fieldOf(setting);
    if (field) actions.push([`Change the ${settingName(setting)}`, () => goTo(field)]);
  }
  return { text: sentence(words.join("")), actions, isFault };
}

/**
 * @param {import("./document.js").Work} work
 * @returns {Advice[]}
 */
function adviceFor(work) {
  if (search?.failure && search.phase !== "stopped") {
    const advice = adviceOf(search.failure, true);
    if (search.failure.status !== 400) advice.actions.push(["Try again", start]);
    if (history.undoLabel) advice.actions.push(["Undo", () => history.undo()]);
    return [advice];
  }
  if (!work.result || !isSolved(work)) return [];
  const advice = work.result.remarks.map((remark) => adviceOf(remark, false));
  const board = boardOf(work.result);
  const placed = work.result.order.length;
  const areCounted = work.pieces.every(({ count }) => count !== null);
  const { size, "board-colour": ground } = settingsOf(work);
  if (
    work.purpose === "own" &&
    size &&
    !ground &&
    areCounted &&
    advice.length === 0 &&
    placed < board.shades.length / 2
  ) {
    const text = `Your pieces fill only ${Math.round((100 * placed) / board.shades.length)}% of a board of this size.`;
    advice.push({ text, actions: [["Choose a size that they fill", () => set("size", { size: "" })]], isFault: false });
  }
  const outside = work.pins.filter((pin) => cellNumber(board, pin) === null).length;
  if (outside > 0) {
    const text = `The frame leaves out ${counted(outside, "pin")}. A pin counts again once its place is in view.`;
    advice.push({ text, actions: [], isFault: false });
  }
  return advice.filter(({ text }) => !dismissed.has(text));
}

/** @param {Advice} advice */
function card({ text, actions, isFault }) {
  const buttons = actions.map(([label, act]) => {
    const button = make("button", { type: "button" }, label);
    on(button, "click", act);
    return button;
  });
  const element = make("div", { className: isFault ? "advice fault" : "advice" }, make("p", {}, text));
  if (buttons.length > 0) element.append(make("div", { className: "row" }, ...buttons));
  if (isFault) return element;
  const close = make("button", { type: "button", className: "quiet close", ariaLabel: "Dismiss" }, icon("close"));
  on(close, "click", () => {
    dismissed.add(text);
    showAdvice(history.present);
  });
  element.append(close);
  return element;
}

let shown = "";

/** @param {import("./document.js").Work} work */
export function showAdvice(work) {
  const advice = adviceFor(work);
  const gist = JSON.stringify(advice);
  if (gist !== shown) part("advice").replaceChildren(...advice.map(card));
  shown = gist;
}
