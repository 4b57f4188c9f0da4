// The Build view: brings each part in line with the document, and chooses which mosaic is built.

import { complain, on } from "../alert.js";
import { post } from "../api.js";
import { choose, chosen, find, make, part, write } from "../dom.js";
import { whenChosen, whenDropped } from "../files.js";
import { history as studio } from "../studio/document.js";
import { offerUndo } from "../undo.js";
import { sentence } from "../words.js";
import { showBoards } from "./boards.js";
import { showChart } from "./chart.js";
import { archive, blank, cellsOf, history, identityOf, tick } from "./document.js";
import { camera, photo, showOverlay, sight, sightings, stopLooking, takePhoto, watch } from "./sight.js";
import { showTasks } from "./tasks.js";

const OFFERED = "the studio's mosaic";
const menu = find("builds", HTMLSelectElement);

/** The mosaic that the studio shows, with its name. */
function studioMosaic() {
  const work = studio.isEmpty ? null : studio.present;
  return work?.result ? { opened: work.result, name: work.picture.name } : null;
}

function showSight() {
  if (history.isEmpty) return;
  const [source, { unreadable }] = [chosen("build-source"), history.present.plan];
  const isLooking = source !== "list" && !unreadable;
  const hasPicture = source === "camera" ? camera.isOn() : Boolean(photo.src);
  part("build-lens").hidden = !isLooking;
  part("build-chart").hidden = isLooking && hasPicture;
  photo.hidden = source !== "photo" || !hasPicture;
  part("build-start-camera").hidden = source !== "camera" || hasPicture;
  part("build-choose-photo").hidden = source !== "photo";
  const waiting =
    source === "camera" && hasPicture && !sight.seen ? "Looking for the board. All four corners should show" : "";
  const advice =
    source === "list" ? "" : (unreadable ?? (sight.isReading ? "Reading the photo" : sight.advice || waiting));
  write("build-advice", advice && sentence(advice));
  if (isLooking) showOverlay(cellsOf(history.present));
}

function render() {
  [part("build-none").hidden, part("build-site").hidden] = [!history.isEmpty, history.isEmpty];
  if (history.isEmpty) return;
  const build = history.present;
  const [cells, offered] = [cellsOf(build), studioMosaic()];
  part("build-offer").hidden = !offered || identityOf(offered.opened.mosaic) === identityOf(build.plan.mosaic);
  showChart(build.plan, cells);
  showTasks(build.plan, cells);
  showBoards(build);
  showSight();
}

async function showBuilds() {
  const entries = await archive.list();
  const option = (/** @type {(typeof entries)[0]} */ { id, extra, changed }) =>
    make(
      "option",
      { value: id },
      `${extra.name}, ${new Date(changed).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" })}`,
    );
  const isListed = history.isEmpty || entries.some(({ id }) => id === history.present.id);
  menu.replaceChildren(
    ...(isListed ? [] : [make("option", { value: history.present.id }, history.present.plan.name)]),
    ...entries.map(option),
  );
  if (!history.isEmpty) menu.value = history.present.id;
  part("builds-field").hidden = menu.length < 2;
}

/** @param {string} id */
async function resume(id) {
  const { steps, at } = await archive.read(id);
  history.reset(steps, at);
}

/**
 * Goes on with the build of this mosaic, or begins one. The last build is kept.
 * @param {{opened: import("../replies.js").Opened, name: string}} mosaic
 * @param {string} label
 */
async function begin({ opened, name }, label = "the start") {
  const identity = identityOf(opened.mosaic);
  if (!history.isEmpty && identityOf(history.present.plan.mosaic) === identity) return;
  const earlier = (await archive.list()).find(({ extra }) => extra.identity === identity);
  if (earlier) await resume(earlier.id);
  else history.reset([{ label, state: await blank(opened, name) }]);
}

/** One that the studio merely offered is not worth keeping. */
const isUntouched = () => history.isEmpty || (history.steps.length === 1 && history.steps[0].label === OFFERED);

let shownPlan = "";

on(history, "change", async () => {
  const { plan } = history.present;
  if (plan.key !== shownPlan) {
    shownPlan = plan.key;
    choose("build-source", "list");
    stopLooking();
  }
  render();
  if (!isUntouched()) await archive.save({ name: plan.name, identity: identityOf(plan.mosaic) });
  if (menu.value !== history.present.id) await showBuilds();
});
on(sightings, "change", showSight);
on(matchMedia("(prefers-color-scheme: dark)"), "change", render);
on("build-sources", "change", () => {
  stopLooking();
  return chosen("build-source") === "camera" && !history.present.plan.unreadable && watch();
});
on("build-start-camera", "click", () => watch());
on(camera.menu, "change", () => watch(camera.menu.value));
on(menu, "change", () => resume(menu.value));
on("build-adopt", "click", () => {
  const offered = studioMosaic();
  return offered && begin(offered);
});
on("build-clear", "click", () => tick("clearing the board", cellsOf(history.present), false));
offerUndo(history, "build");

/** @param {File} file */
async function open(file) {
  if (history.isEmpty || file.name.toLowerCase().endsWith(".json")) {
    return begin({ opened: await (await post("check", file)).json(), name: file.name });
  }
  choose("build-source", "photo");
  stopLooking();
  if (!history.present.plan.unreadable) await takePhoto(file);
}

for (const chooser of ["build-file", "build-photo-file"]) whenChosen(chooser, open);
whenDropped("build-page", open);

/** @type {Promise<unknown> | null} */
let restored = null;

export async function enter() {
  restored ??= archive
    .latest()
    .then((entry) => entry && resume(entry.id))
    .catch(complain);
  await restored;
  const offered = studioMosaic();
  if (offered && isUntouched()) await begin(offered, OFFERED).finally(render);
  else render();
}

export const leave = stopLooking;
