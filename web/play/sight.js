// Shows the referee a real board, through the camera or in a photo.

import { dismiss } from "../alert.js";
import { Camera } from "../camera.js";
import { find } from "../dom.js";
import { readable, viewable } from "../pictures.js";
import { readPhoto, see } from "./actions.js";
import { history } from "./document.js";

export const camera = new Camera("video", "cameras", 800);
const image = find("photo", HTMLImageElement);

/** Where the camera last saw the holes, and why it cannot read the board; and whether a photo is on its way. */
export const sight = { holes: /** @type {number[][] | null} */ (null), trouble: "", isReading: false };
/** Fires `change` after each picture. */
export const sightings = new EventTarget();

/** @param {Partial<typeof sight>} news */
function note(news) {
  Object.assign(sight, news);
  sightings.dispatchEvent(new Event("change"));
}

/**
 * Call this during a tap if there is one: iOS keeps the screen on only then.
 * @param {string} [device]
 */
export async function watch(device) {
  dismiss();
  try {
    await camera.start(device);
    note({ holes: null, trouble: "" });
    for await (const { time, jpeg } of camera.frames()) {
      const seen = await see(time, jpeg);
      if (seen && camera.isOn()) note({ holes: seen.holes ?? null, trouble: seen.refusal?.text ?? "" });
    }
  } catch (error) {
    stopWatching();
    throw error;
  }
}

export function stopWatching() {
  camera.stop();
  note({ holes: null, trouble: "" });
}

/** Counts the photos chosen, since one that is slow to decode must not replace a later one. */
let latest = 0;

/** @param {File} file */
export async function takePhoto(file) {
  dismiss();
  const turn = ++latest;
  note({ isReading: true });
  try {
    const [shown, forReader] = await Promise.all([viewable(file), readable(file)]);
    const bytes = await shown.arrayBuffer();
    if (turn === latest) await readPhoto(forReader, bytes);
  } catch (error) {
    if (turn === latest) throw error;
  } finally {
    if (turn === latest) note({ isReading: false });
  }
}

export function showPhoto() {
  const { photo, source } = history.present;
  image.hidden = source !== "photo" || !photo;
  if (!photo || image.dataset.key === photo.key) return;
  URL.revokeObjectURL(image.src);
  image.dataset.key = photo.key;
  image.src = URL.createObjectURL(new Blob([photo.bytes]));
}
