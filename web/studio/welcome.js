// The first screen: what the studio makes, and the mosaics that this browser has kept.

import { complain, on } from "../alert.js";
import { icon, make, part } from "../dom.js";
import { archive, history } from "./document.js";
import { pictureOf } from "./draw.js";
import { boardFrom } from "./geometry.js";

const EXAMPLE_PIXELS = 600;
const THUMBNAIL_PIXELS = 240;

let hasExamples = false;

/** Draws the sample as each purpose makes it. `scripts/screenshots.js` keeps that file up to date. */
async function showExamples() {
  if (hasExamples) return;
  hasExamples = true;
  const examples = await (await fetch(new URL("examples.json", import.meta.url))).json();
  for (const holder of part("welcome").querySelectorAll("[data-example]")) {
    const example = examples[holder.getAttribute("data-example") ?? ""];
    holder.replaceChildren(pictureOf(boardFrom(example, example.cells), EXAMPLE_PIXELS));
  }
}

/** @type {WeakMap<object, string>} */
const thumbnails = new WeakMap();

/**
 * What the shelf needs to show a document.
 * @param {import("./document.js").Work} work
 * @param {import("./geometry.js").Board | null} board
 */
export function summaryOf({ picture }, board) {
  if (board && !thumbnails.has(board))
    thumbnails.set(board, pictureOf(board, THUMBNAIL_PIXELS).toDataURL("image/jpeg"));
  return { name: picture.name, thumbnail: board && thumbnails.get(board) };
}

/** What brings back each mosaic that this tab has deleted. @type {(() => Promise<unknown>)[]} */
const restorers = [];

async function restoreLast() {
  await restorers.at(-1)?.();
  restorers.pop();
  await showShelf();
}

/** @param {import("../archive.js").Entry} entry */
async function remove({ id }) {
  const restore = await archive.remove(id);
  if (!restore) throw new Error("that mosaic is open in another tab; close it there first");
  restorers.push(restore);
  // An undo must not lead into what was deleted.
  const others = history.steps.filter(({ state }) => state.id !== id);
  const at = others.indexOf(history.steps[history.at]);
  if (others.length < history.steps.length) history.reset(at < 0 ? [] : others, at);
  await showShelf();
}

/** @param {import("../archive.js").Entry} entry */
function shelved(entry) {
  const { name, thumbnail } = entry.extra;
  const date = new Date(entry.changed).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const picture = thumbnail ? make("img", { src: thumbnail, alt: "" }) : make("span", { className: "blank" });
  const open = make("button", { type: "button" }, picture, make("strong", {}, name), make("small", {}, date));
  const close = make("button", { type: "button", className: "close", ariaLabel: `Delete ${name}` }, icon("close"));
  on(open, "click", async () => {
    if (history.isEmpty || history.present.id !== entry.id) {
      const { steps, at } = await archive.read(entry.id);
      history.reset(steps, at);
    }
    location.hash = "#studio";
  });
  // The second half of a double click would fall on the next mosaic.
  on(close, "click", (/** @type {MouseEvent} */ event) => event.detail > 1 || remove(entry));
  return make("li", {}, open, close);
}

async function showShelf() {
  const entries = await archive.list();
  part("shelf").hidden = entries.length + restorers.length === 0;
  part("undelete").hidden = restorers.length === 0;
  part("shelved").replaceChildren(...entries.map(shelved));
}

export function showWelcome() {
  Promise.all([showExamples(), showShelf()]).catch(complain);
}

on("undelete", "click", restoreLast);
