// The studio's work between visits. It is one record, so that two tabs cannot mix theirs.

import { blobOf, pen } from "../canvas.js";
import { make } from "../dom.js";
import { keep, recall } from "../storage.js";
import * as settings from "./settings.js";
import { work } from "./work.js";

/** @param {import("./intake.js").Opened | null} opened */
export async function keepWork(opened) {
  const record = { opened: opened && { ...opened }, settings: settings.read(), crop: work.crop, pins: work.pins };
  await keep("studio", { ...record, mask: work.mask && (await blobOf(work.mask)) });
}

/**
 * What was kept, if anything was, with its mask ready to paint on.
 * @returns {Promise<{opened: import("./intake.js").Opened, settings: import("./settings.js").Settings} & Pick<import("./work.js").Work, "crop" | "pins" | "mask"> | null>}
 */
export async function recallWork() {
  const kept = await recall("studio");
  if (!kept?.opened) return null;
  if (!kept.mask) return kept;
  const painted = await createImageBitmap(kept.mask);
  const mask = make("canvas", { width: painted.width, height: painted.height });
  pen(mask).drawImage(painted, 0, 0);
  return { ...kept, mask };
}
