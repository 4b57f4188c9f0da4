// The mosaic studio: brings every view in line with the document, and keeps it.

import "./gestures.js";
import { complain, dismiss, on } from "../alert.js";
import { choose, chosen, part } from "../dom.js";
import { whenChosen, whenDropped } from "../files.js";
import { keep, recall } from "../storage.js";
import { offerUndo } from "../undo.js";
import { showAdvice } from "./advice.js";
import { archive, history, isSolved } from "./document.js";
import { forgetOffer, showDownloads } from "./downloads.js";
import { forgetTyping } from "./fields.js";
import { showForm } from "./form.js";
import { boardOf } from "./geometry.js";
import { forgetFailedIdeas, showIdeas } from "./ideas.js";
import { openFile } from "./intake.js";
import { migrate } from "./migrate.js";
import { showPieces } from "./pieces.js";
import { setOrder } from "./replay.js";
import { follow, progress, shownBoard, start, stop } from "./search.js";
import { redraw, setView } from "./stage.js";
import { showStatus } from "./status.js";
import { openings } from "./tabs.js";
import { showTools } from "./tools.js";
import { showAll } from "./viewport.js";
import { showWelcome, summaryOf } from "./welcome.js";

/** @type {number[]} */
const NO_MOVES = [];

const isWelcoming = () => history.isEmpty || location.hash === "#new";

function showScreen() {
  const wasWelcoming = !part("welcome").hidden;
  [part("welcome").hidden, part("workshop").hidden] = [!isWelcoming(), isWelcoming()];
  part("new-mosaic").hidden = isWelcoming();
  if (isWelcoming() === wasWelcoming) return;
  scrollTo(0, 0);
  if (!isWelcoming()) return;
  if (!history.isEmpty) choose("start", history.present.purpose);
  showWelcome();
}

/** The views that a running search changes. */
function showSearch() {
  if (history.isEmpty) return;
  const work = history.present;
  showStatus(work, shownBoard());
  showAdvice(work);
  showDownloads(work);
  redraw();
}

function render() {
  const work = history.present;
  showForm(work, work.result && isSolved(work) ? boardOf(work.result) : null);
  showPieces(work);
  showTools(work);
  showIdeas(work);
  setOrder(work.result?.order ?? NO_MOVES);
  showSearch();
}

function save() {
  const work = history.present;
  return archive.save(summaryOf(work, work.result && boardOf(work.result)));
}

let shownPicture = "";

on(history, "change", (/** @type {CustomEvent<boolean>} */ { detail: isExchanged }) => {
  showScreen();
  follow();
  if (history.isEmpty) return;
  if (isExchanged) forgetTyping();
  if (history.present.picture.key !== shownPicture) {
    shownPicture = history.present.picture.key;
    forgetTyping();
    setView("mosaic");
    showAll();
  }
  render();
  return save();
});
on("panel", "change", dismiss);
on(progress, "change", showSearch);
on(openings, "change", () => {
  forgetOffer();
  forgetFailedIdeas();
  render();
});
on("stop", "click", stop);
on("resume", "click", start);
offerUndo(history, "studio");

/** @param {File} file */
async function open(file) {
  await restored;
  const purpose = isWelcoming() ? chosen("start") : history.present.purpose;
  part("studio-page").classList.add("opening");
  try {
    const hasOpened = await openFile(file, /** @type {import("./document.js").Purpose} */ (purpose));
    if (hasOpened && location.hash === "#new") location.hash = "#studio";
  } finally {
    part("studio-page").classList.remove("opening");
  }
}

whenChosen("studio-file", open);
whenDropped("studio-page", open);
on("sample", "click", async () => {
  const sample = await fetch(new URL("../sample.png", import.meta.url));
  await open(new File([await sample.blob()], "portrait.png"));
});

/** Picks up the work of the last visit. */
async function restore() {
  const old = await recall("studio");
  const steps = old?.opened && (await migrate(old).catch(complain));
  if (steps) {
    history.reset(steps);
    // The old record goes only once the new one is safe.
    if (await save()) await keep([["studio", undefined]]);
    return;
  }
  const entry = await archive.latest();
  const kept = entry && (await archive.read(entry.id));
  if (kept) history.reset(kept.steps, kept.at);
}

/** @type {Promise<void> | null} */
let restored = null;

export async function enter() {
  restored ??= restore().catch(complain);
  await restored;
  showScreen();
}
