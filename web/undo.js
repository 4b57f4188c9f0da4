// The buttons and the keys for undo and redo.

import { on } from "./alert.js";
import { button, isTyping } from "./dom.js";

/**
 * @param {import("./history.js").History<any>} history
 * @param {string} prefix of the ids of its two buttons
 */
export function offerUndo(history, prefix) {
  const [undo, redo] = [button(`${prefix}-undo`), button(`${prefix}-redo`)];
  on(undo, "click", () => history.undo());
  on(redo, "click", () => history.redo());
  on(history, "change", () => {
    describe(undo, "Undo", history.undoLabel);
    describe(redo, "Redo", history.redoLabel);
  });
  on(document, "keydown", (/** @type {KeyboardEvent} */ event) => {
    const key = event.key?.toLowerCase();
    const isShown = undo.offsetParent !== null;
    if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || !isShown || isTyping(event)) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) history.redo();
    else history.undo();
  });
}

/**
 * @param {HTMLButtonElement} element
 * @param {string} verb
 * @param {string | null} label
 */
function describe(element, verb, label) {
  // A button that is truly disabled would lose the keyboard's focus.
  element.ariaDisabled = String(label === null);
  element.title = element.ariaLabel = label ? `${verb}: ${label}` : verb;
}
