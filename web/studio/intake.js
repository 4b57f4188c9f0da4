// What becomes of a file that is brought to the studio.

import { dismiss } from "../alert.js";
import { newId } from "../history.js";
import { workingCopy } from "../pictures.js";
import { blank, history, PLANS } from "./document.js";
import { loadKit } from "./pieces.js";
import { checked, reopen } from "./reopen.js";

/** @typedef {import("./document.js").Work} Work */

/**
 * The plans that hold for another picture too. A saved mosaic's size and tones are only its own.
 * @param {Work} work
 */
function lastingPlans({ picture, plans, purpose }) {
  if (!picture.isStandIn) return plans;
  const { boards, size, limit } = plans[purpose];
  const sets = purpose === "go" ? { boards, size, limit } : {};
  const others = Object.entries(plans).filter(([, plan]) => plan.tone !== "none");
  return { ...PLANS, ...Object.fromEntries(others), [purpose]: { ...PLANS[purpose], ...sets } };
}

/**
 * @param {File} file
 * @param {import("./document.js").Purpose} purpose
 * @returns {Promise<Work>}
 */
async function documentFor(file, purpose) {
  const isSaved = /\.json$/i.test(file.name) || (await file.slice(0, 16).text()).trimStart().startsWith("{");
  const lasting = () => (history.isEmpty ? null : { ...history.present, plans: lastingPlans(history.present) });
  if (isSaved) return reopen(await checked(file), file.name, lasting());
  const bytes = await (await workingCopy(file)).arrayBuffer();
  const fresh = blank({ key: newId(), bytes, name: file.name, isStandIn: false }, purpose);
  const { plans, pieces, print } = lasting() ?? fresh;
  return { ...fresh, plans, pieces, print };
}

/** Counts the files, since one that is slow to read must not replace a later one. */
let latest = 0;

/**
 * Opens a picture, a saved mosaic or a kit, as a step that can be undone. Returns whether it did.
 * @param {File} file
 * @param {import("./document.js").Purpose} purpose for a picture
 */
export async function openFile(file, purpose) {
  dismiss();
  if (/\.[ct]sv$/i.test(file.name)) {
    if (history.isEmpty) throw new Error("that looks like a kit; choose a picture first, and then load the kit");
    await loadKit(file);
    return true;
  }
  const turn = ++latest;
  const work = await documentFor(file, purpose);
  if (turn === latest) history.commit(`open ${file.name}`, work);
  return turn === latest;
}
