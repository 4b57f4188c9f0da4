// The banner that says what went wrong, and listeners whose errors go there.

import { part } from "./dom.js";
import { sentence } from "./words.js";

/**
 * Shows what went wrong, unless it was only cancelled.
 * @param {unknown} error
 */
export function complain(error) {
  if (error instanceof DOMException && error.name === "AbortError") return;
  part("alert-text").textContent = sentence(error instanceof Error ? error.message : String(error));
  part("alert").hidden = false;
}

export function dismiss() {
  part("alert").hidden = true;
}

/**
 * Listens for an event, and shows any error that comes of it.
 * @template {Event} E
 * @param {EventTarget | string} target an element, or its id
 * @param {string} type
 * @param {(event: E) => unknown} listener
 */
export function on(target, type, listener) {
  (typeof target === "string" ? part(target) : target).addEventListener(type, async (event) => {
    try {
      await listener(/** @type {E} */ (event));
    } catch (error) {
      complain(error);
    }
  });
}
