// The mosaic studio: solves again whenever anything changes.

import { complain, dismiss, on } from "../alert.js";
import { about, post, solving } from "../api.js";
import { blobOf } from "../canvas.js";
import { find, part } from "../dom.js";
import { base64 } from "../pictures.js";
import { sentence } from "../words.js";
import { commandOf, optionsOf } from "./command.js";
import { download, save } from "./downloads.js";
import { boardOf } from "./draw.js";
import { whenOpened } from "./intake.js";
import { keepWork, recallWork } from "./kept.js";
import { currentPins } from "./pins.js";
import { setOrder } from "./replay.js";
import * as settings from "./settings.js";
import { redraw } from "./stage.js";
import { edits, offerPins, setCrop } from "./tools.js";
import { choices, preview } from "./variants.js";
import { work } from "./work.js";

const downloadButton = find("download", HTMLButtonElement);
/** @type {import("./intake.js").Opened | null} */
let opened = null;
let running = new AbortController();
let job = "";

/**
 * @param {string} phase
 * @param {{error: number, gap: number | null}} [figures]
 * @param {boolean} [isFromFile] whether the gap is only a file's word
 */
function report(phase, figures, isFromFile = false) {
  const { board } = work;
  const pieces = board?.shades.filter((shade) => shade !== board.empty).length.toLocaleString();
  const facts =
    figures && board
      ? [`${board.cols} × ${board.rows}`, `${pieces} pieces`, `error ${figures.error.toPrecision(4)}`]
      : [];
  if (figures?.gap) {
    const within = `within ${Math.ceil(100 * figures.gap) / 100}% of the best`;
    facts.push(isFromFile ? `${within}, says the file` : `proven ${within}`);
  }
  if (part("phase").textContent !== phase) part("phase").textContent = phase;
  part("summary").textContent = facts.join(" · ");
  redraw();
}

/** @param {import("./intake.js").Result | null} result */
function setResult(result) {
  if (opened) opened.result = result;
  part("notes").textContent = "";
  downloadButton.disabled = !result;
  setOrder(result?.order ?? []);
  if (!result) return;
  work.board = { ...boardOf(result.mosaic), region: result.region };
  offerPins(work.board);
  const optimal = result.isFromFile ? "Done, and optimal, says the file" : "Done, and proven optimal";
  report(result.mosaic.status === "optimal" ? optimal : "Done", result.mosaic, result.isFromFile);
}

/** Shows the command, and keeps the work. Returns what the server needs. */
async function takeStock() {
  const options = optionsOf(settings.read(), work.crop, currentPins());
  const { width = 0, height = 0 } = work.picture ?? {};
  const wasReduced = Math.max(width, height) === about.limits.working_side;
  const files = { ...(wasReduced && { "working-copy": true }), ...(work.mask && { mask: "mask.png" }) };
  part("command").textContent = commandOf(opened?.name ?? "", { ...options, ...files });
  part("save-mask").hidden = !work.mask;
  const mask = work.mask && (await blobOf(work.mask));
  await keepWork(opened);
  return { options, mask };
}

/** @param {AbortSignal} signal */
async function search(signal) {
  const { options, mask } = await takeStock();
  const request = { options, picture: opened && (await base64(opened.picture)), mask: mask && (await base64(mask)) };
  const last = opened?.result;
  let shape = null;
  let hasShown = false;
  for await (const line of solving(request, signal)) {
    signal.throwIfAborted();
    if (line.event === "queued") [job, part("stop").hidden] = [line.job, false];
    if (line.event === "started") shape = line;
    if (line.event === "progress" && shape) {
      // The last mosaic stays until now, so that a refused setting does not cost it.
      if (opened?.result) {
        setResult(null);
        await takeStock();
        signal.throwIfAborted();
      }
      work.board = { ...shape, shades: Array.from(line.cells, (digit) => Number.parseInt(digit, 16)) };
      if (!hasShown) offerPins(shape);
      hasShown = true;
      report("Improving…", line);
    }
    if (line.event === "done" && line.placed_nothing_in_time && last) {
      setResult(last);
      report("The last mosaic is kept");
      complain("The search was stopped before it had placed any piece. Allow more time, or choose a smaller size.");
    } else if (line.event === "done") {
      if (line.setback) complain(line.setback);
      if (opened) opened.isStale = false;
      setResult({ mosaic: line.mosaic, order: line.order, region: shape?.region });
      part("notes").textContent = line.notes.map(sentence).join(" ");
    }
  }
  await takeStock();
}

function cancel() {
  running.abort();
  running = new AbortController();
  part("stop").hidden = true;
  dismiss();
  return running.signal;
}

async function solve() {
  const signal = cancel();
  if (opened) opened.isStale = true;
  report("Starting…");
  try {
    await search(signal);
  } catch (error) {
    if (!signal.aborted) report(opened?.result ? "The last mosaic is kept" : "No mosaic was made");
    throw error;
  } finally {
    if (!signal.aborted) part("stop").hidden = true;
  }
}

function showVariants() {
  if (work.picture) preview(work.picture, work.crop).catch(complain);
}

/** @param {import("./intake.js").Opened} file */
async function showFile(file) {
  work.picture = await createImageBitmap(file.picture);
  [opened, work.board] = [file, null];
  part("picture-name").textContent = file.name;
  // A saved mosaic has no picture file that a command could name.
  part("as-command").hidden = file.wasMosaic;
  part("reopened").hidden = !file.wasMosaic;
  [part("welcome").hidden, part("workshop").hidden] = [true, false];
  setResult(file.result);
  showVariants();
  await (file.result && !file.isStale ? takeStock() : solve());
}

whenOpened(async (file) => {
  cancel();
  settings.show(file.result ? settings.settingsOf(file.result.mosaic) : {});
  [work.mask, work.pins] = [null, []];
  setCrop(null);
  await showFile(file);
});

on(settings.form, "change", () => {
  settings.show({});
  return settings.form.reportValidity() && solve();
});
on(choices, "change", (/** @type {CustomEvent} */ event) => {
  settings.show(event.detail);
  return solve();
});
on(edits, "change", (/** @type {CustomEvent} */ event) => {
  if (event.detail === "cropped") showVariants();
  return solve();
});
on("stop", "click", () => post(`mosaic/${job}/stop`));
on(downloadButton, "click", () => {
  dismiss();
  return opened?.result && download(opened.result.mosaic, opened.name);
});
on("copy", "click", () => navigator.clipboard.writeText(part("command").textContent ?? ""));
on("save-mask", "click", async () => work.mask && save(await blobOf(work.mask), "mask.png"));

let isRestored = false;

/** The first time, picks up the work of the last visit. */
export async function enter() {
  if (isRestored) return;
  isRestored = true;
  const kept = await recallWork();
  if (opened) return;
  settings.show(kept?.settings ?? {});
  setCrop(kept?.crop ?? null);
  if (!kept) return;
  [work.pins, work.mask] = [kept.pins, kept.mask];
  await showFile(kept.opened);
}
