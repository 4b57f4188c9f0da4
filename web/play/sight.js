// Shows the server a real board, through the camera or in a photo, and keeps what it saw.

import { dismiss } from "../alert.js";
import { find } from "../dom.js";
import { readable, viewable } from "../pictures.js";
import * as camera from "./camera.js";

/** @typedef {(route: string, picture: Blob) => Promise<import("./game.js").Reply | null>} Ask */

const photo = find("photo", HTMLImageElement);

/** Where the holes last were, and why the board cannot be read, if it cannot. */
export const sight = { holes: /** @type {number[][] | null} */ (null), trouble: "", isReading: false };
/** Fires `change` after each picture. */
export const sightings = new EventTarget();

/** @param {import("./game.js").Reply | null} seen */
function note(seen) {
  Object.assign(sight, { holes: seen?.holes ?? null, trouble: seen?.refusal?.text ?? "", isReading: false });
  sightings.dispatchEvent(new Event("change"));
}

/** Counts the photos chosen, since one that is slow to decode must not replace a later one. */
let latest = 0;

export function forget() {
  latest++;
  photo.hidden = true;
  note(null);
}

/**
 * @param {Ask} ask
 * @param {string} [device]
 */
export async function watch(ask, device) {
  dismiss();
  try {
    await camera.start(device);
    for await (const { time, jpeg } of camera.frames()) {
      const seen = await ask(`frame?time=${time.toFixed(3)}`, jpeg);
      if (seen && camera.isOn()) note(seen);
    }
  } catch (error) {
    camera.stop();
    note(null);
    throw error;
  }
}

/**
 * @param {Ask} ask
 * @param {File} file
 */
export async function readPhoto(ask, file) {
  dismiss();
  forget();
  const turn = latest;
  sight.isReading = true;
  sightings.dispatchEvent(new Event("change"));
  try {
    const [shown, bytes] = await Promise.all([viewable(file), readable(file)]);
    if (turn !== latest) return;
    URL.revokeObjectURL(photo.src);
    photo.src = URL.createObjectURL(shown);
    photo.hidden = false;
    const seen = await ask("photo", bytes);
    // The overlay takes its size from the photo. A reading stands even if that cannot be shown.
    await photo.decode().catch(() => {});
    if (turn === latest) note(seen);
  } catch (error) {
    if (turn !== latest) return;
    forget();
    throw error;
  }
}
