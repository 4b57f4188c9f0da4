// The whole mosaic, with each board's progress. Choosing a board shows it.

import { on } from "../alert.js";
import { choose, chosen, find, make, part, write } from "../dom.js";
import { pictureOf } from "../studio/draw.js";
import { counted } from "../words.js";
import { boardCount, cellsOf, history, tally, wholeOf } from "./document.js";

const PIXELS = 700;
let shownPlan = "";

/** @param {import("./document.js").Plan} plan */
function lay(plan) {
  shownPlan = plan.key;
  const choice = (/** @type {unknown} */ _, /** @type {number} */ board) =>
    make("label", {}, make("input", { type: "radio", name: "build-board", value: board }), make("span", {}, make("b")));
  part("board-choices").replaceChildren(...Array.from({ length: boardCount(plan) }, choice));
  part("board-choices").style.gridTemplateColumns = `repeat(${plan.mosaic.layout.boards[0]}, minmax(0, 1fr))`;
  part("board-picture").replaceChildren(pictureOf(wholeOf(plan), PIXELS));
}

/** @param {import("./document.js").Build} build */
export function showBoards(build) {
  if (build.plan.key !== shownPlan) lay(build.plan);
  const tallies = Array.from({ length: boardCount(build.plan) }, (_, board) => tally(cellsOf({ ...build, board })));
  tallies.forEach(({ placed, planned, isDone, slips }, board) => {
    const [radio, cover] = /** @type {HTMLCollectionOf<HTMLElement>} */ (
      part("board-choices").children[board].children
    );
    const percent = `${Math.floor((100 * placed) / Math.max(planned, 1))}%`;
    radio.ariaLabel = `Board ${board + 1}: ${isDone ? "finished" : percent}${slips ? `, ${counted(slips, "slip")}` : ""}`;
    cover.className = isDone ? "done" : slips ? "slipped" : "";
    cover.children[0].textContent = `${tallies.length > 1 ? `${board + 1}: ` : ""}${isDone ? "✓" : percent}${slips ? " !" : ""}`;
  });
  choose("build-board", String(build.board));

  const { placed, planned } = tallies[build.board];
  write("build-heading", tallies.length > 1 ? `Board ${build.board + 1} of ${tallies.length}` : "The board");
  write("build-count", `${placed.toLocaleString("en")} of ${counted(planned, "piece")}`);
  Object.assign(find("build-progress", HTMLProgressElement), { max: Math.max(planned, 1), value: placed });
}

on("board-choices", "change", () => history.amend({ ...history.present, board: Number(chosen("build-board")) }));
