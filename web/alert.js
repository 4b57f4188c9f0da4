// The banners that say what went wrong or what was done, and listeners whose errors go there.

import { make, part } from "./dom.js";
import { sentence } from "./words.js";

const TOAST_MILLISECONDS = 4000;

/**
 * Shows what went wrong, unless it was only cancelled.
 * @param {unknown} error
 */
export function complain(error) {
  if (error instanceof DOMException && error.name === "AbortError") return;
  const message = error instanceof Error ? error.message : String(error);
  // What a decoder says in brackets is for programmers.
  part("alert-text").textContent = sentence(message.replace(/(cut short|be read|saved mosaic) \(.*\);/s, "$1;"));
  part("alert").hidden = false;
}

export function dismiss() {
  part("alert").hidden = true;
}

/**
 * Says for a moment that something was done.
 * @param {string} text
 */
export function notify(text) {
  const toast = make("div", {}, text);
  part("toast").replaceChildren(toast);
  setTimeout(() => toast.remove(), TOAST_MILLISECONDS);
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
