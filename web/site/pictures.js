// Decodes each picture once, in a worker that gives its memory back afterwards.

import { make } from "../dom.js";
import { notice } from "./notices.js";
import { borrow } from "./workers.js";

/** @type {WeakMap<Blob, Blob>} */
const copies = new WeakMap();
/** Two large photos at once would need twice the memory. */
let last = /** @type {Promise<unknown>} */ (Promise.resolve());

/** @param {Blob} file */
async function decode(file) {
  const shown = notice(make("label", { className: "loading" }, "Reading the picture…", make("progress")));
  try {
    // The studio reads PNG and JPEG, so that most users never wait for the other formats.
    const png = (await borrow("studio", "picture", [file])) ?? (await borrow("formats", "picture", [file]));
    const copy = new Blob([png], { type: "image/png" });
    copies.set(file, copy);
    return copy;
  } finally {
    shown.remove();
  }
}

/**
 * Any picture as an upright PNG of a handy size.
 * @param {Blob} file
 */
export function workingCopy(file) {
  const copy = last.then(() => copies.get(file) ?? decode(file));
  last = copy.catch(() => {});
  return copy;
}
