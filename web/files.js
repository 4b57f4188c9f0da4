// Files on their way into the page and out of it.

import { notify, on } from "./alert.js";
import { input, make, part } from "./dom.js";

/**
 * @param {Blob} blob
 * @param {string} name
 */
export function save(blob, name) {
  const href = URL.createObjectURL(blob);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  notify(`Downloaded ${name}`);
}

/**
 * @param {string} chooser the id of a file input. A button opens it by naming that in `data-choose`
 * @param {(file: File) => unknown} receive
 */
export function whenChosen(chooser, receive) {
  for (const button of document.querySelectorAll(`[data-choose=${chooser}]`)) {
    on(button, "click", () => input(chooser).click());
  }
  on(chooser, "change", () => {
    const file = input(chooser).files?.[0];
    input(chooser).value = "";
    return file && receive(file);
  });
}

/**
 * @param {string} section the id of the one that must be showing
 * @param {(file: File) => unknown} receive gets a file that is dropped or pasted
 */
export function whenDropped(section, receive) {
  const take = (/** @type {Event} */ event, /** @type {DataTransfer | null} */ transfer) => {
    const file = transfer?.files[0];
    if (!file || part(section).hidden) return;
    event.preventDefault();
    return receive(file);
  };
  on(document, "dragover", (event) => event.preventDefault());
  on(document, "drop", (/** @type {DragEvent} */ event) => take(event, event.dataTransfer));
  on(document, "paste", (/** @type {ClipboardEvent} */ event) => {
    // A spreadsheet's cell comes with a picture of itself.
    const isText = event.target instanceof HTMLInputElement && event.clipboardData?.types.includes("text/plain");
    return isText || take(event, event.clipboardData);
  });
}
