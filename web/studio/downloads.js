// Saves the mosaic for the settings on show, in each format that can hold it.

import { complain, dismiss, notify, on } from "../alert.js";
import { post } from "../api.js";
import { blobOf } from "../canvas.js";
import { button, icon, make, part, write } from "../dom.js";
import { save } from "../files.js";
import { history, isSolved } from "./document.js";
import { faultyField } from "./fields.js";
import { boardOf } from "./geometry.js";
import { commandOf } from "./options.js";
import { bitmapOf, isPainted, maskOf } from "./painting.js";
import { saveKit } from "./pieces.js";
import { pinOptions } from "./pins.js";
import { paperOf, printOptions, showPrint } from "./print.js";
import { search, settled } from "./search.js";
import { goTo } from "./tabs.js";

/**
 * @typedef {import("./document.js").Work} Work
 * @typedef {{group: string, name: string, use: string, file: string, options?: Record<string, string>}} Kind
 *   `file` ends the file's name
 */

/** @type {Record<string, Kind>} */
const KINDS = {
  booklet: {
    group: "build",
    name: "Building booklet",
    use: "A chart of each part, to follow",
    file: "booklet.pdf",
    options: { pdf: "booklet" },
  },
  template: {
    group: "build",
    name: "True-size template",
    use: "Sheets to lay the pieces on",
    file: "template.pdf",
    options: { pdf: "template" },
  },
  needs: {
    group: "build",
    name: "List of pieces",
    use: "How many of each you need",
    file: "pieces.csv",
    options: { csv: "needs" },
  },
  chart: { group: "build", name: "Chart", use: "Each cell, for a spreadsheet", file: "chart.csv" },
  art: { group: "print", name: "Artwork", use: "Sharp at any size", file: "artwork.pdf", options: { pdf: "art" } },
  png: { group: "print", name: "Picture", use: "To share or to print", file: "mosaic.png" },
  svg: { group: "print", name: "Drawing", use: "To edit in another program", file: "mosaic.svg" },
  json: { group: "keep", name: "Saved mosaic", use: "To open here again", file: "mosaic.json" },
  gif: { group: "keep", name: "Animation", use: "The pieces, as they are played", file: "mosaic.gif" },
  sgf: { group: "keep", name: "Game record", use: "For a Go program", file: "game.sgf" },
  txt: { group: "keep", name: "List of moves", use: "In an order of play", file: "moves.txt" },
  lp: { group: "keep", name: "Integer program", use: "For another solver", file: "model.lp" },
  mps: { group: "keep", name: "Integer program", use: "The same, in the older form", file: "model.mps" },
};
/** With the options that the page gives, the back end has no other warning. */
const MISSING_LETTERS =
  "the PDF's font lacks some letters of the picture's name or of the pieces' names, and they show as boxes; " +
  "rename those if that matters";
/** What the large button gives. */
const USUAL = { go: "booklet", own: "booklet", print: "art", thesis: "png" };
/** A second click within this time is half of a double click. */
const DOUBLE_CLICK_MILLISECONDS = 600;

const formatOf = (/** @type {Kind} */ kind) => kind.file.split(".")[1];

/**
 * @param {Work} work
 * @param {Kind} kind
 * @param {unknown} mosaic
 */
async function saveAs(work, kind, mosaic) {
  const title = work.picture.name.replace(/\.\w+$/, "").replace(/-mosaic$/, "");
  const name = `${title}-${kind.file}`;
  // This one needs no back end, so work can be saved while that is away.
  if (kind === KINDS.json) return save(new Blob([JSON.stringify(mosaic), "\n"], { type: "application/json" }), name);
  const options = { title, paper: paperOf(work), ...(kind.group === "print" && printOptions(work)), ...kind.options };
  const reply = await post("export", { mosaic, format: formatOf(kind), options });
  save(await reply.blob(), name);
  if (reply.headers.has("boardlens-warning")) complain(MISSING_LETTERS);
}

/**
 * @param {Kind} kind
 * @param {HTMLButtonElement} pressed
 */
async function download(kind, pressed) {
  if (pressed.classList.contains("busy")) return;
  // The page has said that only the last mosaic is left, so that is the one which is meant.
  const { recipe } = history.present;
  const meansLast = search !== null && search.phase !== "running";
  // Not every browser takes a field's value when a button is tapped.
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  const faulty = faultyField();
  if (faulty) return goTo(faulty);
  dismiss();
  pressed.classList.add("busy");
  const pause = new Promise((resolve) => setTimeout(resolve, DOUBLE_CLICK_MILLISECONDS));
  try {
    if (search?.phase === "running") notify("The download starts when the mosaic is ready");
    const { id } = history.present;
    const work = await settled();
    const isMeant = work.id === id && (isSolved(work) || (meansLast && work.recipe === recipe));
    if (work.result && isMeant) await saveAs(work, kind, work.result.mosaic);
    else notify("Nothing was downloaded, since these settings have no mosaic");
  } finally {
    await pause;
    pressed.classList.remove("busy");
  }
}

const buttons = Object.entries(KINDS).map(([key, kind]) => {
  const words = make("span", {}, make("strong", {}, kind.name), make("small", {}, kind.use));
  const format = make("abbr", {}, formatOf(kind).toUpperCase());
  const element = make("button", { type: "button", value: key, hidden: true }, format, words, icon("download"));
  on(element, "click", () => download(kind, element));
  part(`files-${kind.group}`).append(element);
  return { kind, element };
});

/** Names the mosaic and the print size that the buttons were chosen for. */
let offered = "";

/** @param {Work} work */
async function offer(work) {
  const options = { paper: paperOf(work), ...printOptions(work) };
  const question = JSON.stringify([work.result?.key, options]);
  if (question === offered) return;
  offered = question;
  const shown = (/** @type {(kind: Kind) => boolean} */ canWork) => {
    for (const { kind, element } of buttons) element.hidden = !canWork(kind);
  };
  if (!work.result) return shown(() => false);
  try {
    /** @type {import("../replies.js").Offer} */
    const { downloads } = await (await post("downloads", { mosaic: work.result.mosaic, options })).json();
    if (question !== offered) return;
    shown((kind) => downloads.some(({ format, pdf }) => format === formatOf(kind) && pdf === kind.options?.pdf));
  } catch (error) {
    if (question !== offered) return;
    shown((kind) => kind === KINDS.json);
    complain(error);
  }
}

/** Makes the next showing ask again which files can be made, as when the back end has been away. */
export function forgetOffer() {
  offered = "";
}

/** @param {Work} work */
async function showCommand(work) {
  // A saved mosaic has no picture file that a command could name.
  part("as-command").hidden = work.picture.isStandIn;
  part("save-mask").hidden = !isPainted(work);
  part("command-kit").hidden = work.purpose !== "own";
  // Where pins fall is known only once the mosaic is.
  const pins = work.result && isSolved(work) ? pinOptions(work, boardOf(work.result)) : null;
  const command = commandOf(work, pins ?? [], await bitmapOf(work.picture));
  if (work === history.present) write("command", pins || work.pins.length === 0 ? command : "");
}

/** @param {Work} work */
export function showDownloads(work) {
  const isLast = work.result && search && search.phase !== "running";
  const name = KINDS[USUAL[work.purpose]].name.toLowerCase();
  write("download-label", isLast ? "Download the last mosaic" : `Download the ${name}`);
  part("last-mosaic").hidden = !isLast;
  if (part("tab-files").hidden) return;
  showPrint(work);
  offer(work);
  showCommand(work).catch(complain);
}

on("download", "click", () => {
  const isAway = search?.phase === "waiting";
  return download(KINDS[isAway ? "json" : USUAL[history.present.purpose]], button("download"));
});
on("copy", "click", async () => {
  getSelection()?.selectAllChildren(part("command"));
  const copying = navigator.clipboard?.writeText(part("command").textContent ?? "") ?? Promise.reject();
  await copying.then(
    () => notify("Copied the command"),
    () => notify("The command is selected; copy it with your keyboard or menu"),
  );
});
on("save-mask", "click", async () => save(await blobOf(await maskOf(history.present)), "mask.png"));
on("command-kit", "click", saveKit);
