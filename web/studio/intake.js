// The ways that a file gets into the studio, and what it turns out to be.

import { on } from "../alert.js";
import { post } from "../api.js";
import { blobOf, pen } from "../canvas.js";
import { input, make, part } from "../dom.js";
import { workingCopy } from "../pictures.js";

/**
 * @typedef {import("../replies.js").Opened & {region?: number[], isFromFile?: boolean}} Result
 *   `isFromFile` if its bound is only a file's word
 * @typedef {{name: string, picture: Blob, result: Result | null, wasMosaic: boolean, isStale?: boolean}} Opened
 *   `isStale` if the settings have changed since the result was made
 */

/**
 * A saved mosaic holds the greys that it was to match, which stand in for its picture.
 * @param {number[][]} target
 */
function pictureOf(target) {
  const canvas = make("canvas", { width: target[0].length, height: target.length });
  const bytes = target.flat().flatMap((grey) => [255 * grey, 255 * grey, 255 * grey, 255]);
  pen(canvas).putImageData(new ImageData(new Uint8ClampedArray(bytes), canvas.width), 0, 0);
  return blobOf(canvas);
}

/**
 * @param {File} file
 * @returns {Promise<Opened>}
 */
async function open(file) {
  const isSaved = /\.json$/i.test(file.name) || (await file.slice(0, 16).text()).trimStart().startsWith("{");
  const result = isSaved ? { ...(await (await post("check", file)).json()), isFromFile: true } : null;
  return {
    name: file.name,
    result,
    wasMosaic: isSaved,
    picture: await (result ? pictureOf(result.mosaic.target) : workingCopy(file)),
  };
}

/** @param {(opened: Opened) => Promise<void>} receive */
export function whenOpened(receive) {
  const chooser = input("studio-file");
  let latest = 0;
  const take = async (/** @type {File | undefined} */ file) => {
    if (!file || part("studio-page").hidden) return;
    const turn = ++latest;
    const opened = await open(file);
    if (turn === latest) await receive(opened);
  };
  for (const button of document.querySelectorAll("[data-choose]")) on(button, "click", () => chooser.click());
  on(chooser, "change", () => {
    const file = chooser.files?.[0];
    chooser.value = "";
    return take(file);
  });
  on("sample", "click", async () => {
    const sample = await fetch(new URL("../sample.png", import.meta.url));
    await take(new File([await sample.blob()], "portrait.png"));
  });
  on(document, "paste", (/** @type {ClipboardEvent} */ event) => take(event.clipboardData?.files[0]));
  on(document, "dragover", (event) => event.preventDefault());
  on(document, "drop", (/** @type {DragEvent} */ event) => {
    event.preventDefault();
    return take(event.dataTransfer?.files[0]);
  });
}
