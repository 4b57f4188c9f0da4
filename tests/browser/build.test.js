// Building a mosaic: by a checklist, through the camera, and from a photo.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Follower } from "../../web/build/follow.js";
import { begin } from "./actions.js";
import { filming, folder, inspect, onBoth, render, root, shows, visit } from "./support.js";

const PLAN = join(root, "examples/go-plan.json");
const { board, empty } = JSON.parse(readFileSync(PLAN));
/** The third of its four boards, which is at the bottom left. */
const third = board.slice(19).map((row) => row.slice(0, 19).map((shade) => (shade === empty ? "." : "K.W"[shade])));
const stonesIn = (rows) =>
  third
    .slice(0, rows)
    .flat()
    .filter((point) => point !== ".").length;
const nameOf = (row, col) => `${"ABCDEFGHJKLMNOPQRST"[col]}${19 - row}`;
const slip = [2, third[2].findIndex((point) => point !== ".")];

/** The board with so many rows laid, lying on its side. */
function still(index, rows, { hasSlip = false, hand } = {}) {
  const built = third.map((row, at) => (at < rows ? [...row] : Array(19).fill(".")));
  if (hasSlip) built[slip[0]][slip[1]] = built[slip[0]][slip[1]] === "K" ? "W" : "K";
  const grid = built.map((row) => row.join("")).join("/");
  render("goban", `build-${index}.png`, grid, "tilt=25", "turn=96", ...(hand ? [`hand=${hand}`] : []));
}

const STAGES = [[6], [6, { hand: "9,3" }], [6, { hand: "4,7" }], [9, { hasSlip: true }], [19]];
for (const [index, stage] of STAGES.entries()) still(index, ...stage);
const browser = await filming("build.y4m", ["-i", join(folder, "build-0.png")], "null");

/** The camera loops over a film of one frame. Overwriting that lets the build go at the reader's pace. */
function showStage(index) {
  const input = ["-v", "error", "-i", join(folder, `build-${index}.png`)];
  const film = execFileSync("ffmpeg", [...input, "-pix_fmt", "yuv420p", "-f", "yuv4mpegpipe", "-"], {
    maxBuffer: 1e8,
  });
  writeFileSync(join(folder, "build.y4m"), film, { flag: "r+" });
}

async function openPlan(t, url) {
  const page = await visit(t, browser, `${url}#build`);
  await inspect(page, "no-build");
  await page.setInputFiles("#build-file", PLAN);
  await shows(page, "#build-heading", "Board 1 of 4");
  return page;
}

onBoth("a filmed build is followed: its board is found, a hand is no slip, and a slip is", async (t, url) => {
  const page = await openPlan(t, url);
  await page.evaluate(() => {
    window.told = new Set();
    const note = () => window.told.add(document.getElementById("slips").textContent);
    new MutationObserver(note).observe(document.getElementById("slips"), { childList: true });
    window.counts = [];
    const count = () => window.counts.push(Number.parseInt(document.getElementById("build-count").textContent, 10));
    new MutationObserver(count).observe(document.getElementById("build-count"), { childList: true });
    window.framesSent = 0;
    const { toBlob } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.toBlob = function (...inputs) {
      window.framesSent++;
      return toBlob.apply(this, inputs);
    };
  });
  showStage(0);
  await page.check("[name=build-source][value=camera]");
  await shows(page, "#build-heading", "Board 3 of 4");
  await shows(page, "#build-count", `${stonesIn(6)} of`);
  for (const withHand of [1, 2]) {
    showStage(withHand);
    const before = await page.evaluate(() => window.framesSent);
    await page.waitForFunction((before) => window.framesSent > before + 8, before);
  }
  showStage(3);
  await shows(page, "#slips-title:visible", "1 slip");
  showStage(4);
  await shows(page, "#next-title", "This board is finished");
  const mending = `Swap ${nameOf(...slip)} for ${third[slip[0]][slip[1]] === "K" ? "slate" : "shell"}`;
  const { told, counts } = await page.evaluate(() => ({
    told: [...window.told].filter(Boolean),
    counts: window.counts,
  }));
  assert.deepEqual(told, [mending]);
  assert.equal(counts.at(-1), stonesIn(19));
  assert(
    counts.every((count, at) => count >= (counts[at - 1] ?? 0) - 1),
    `only the slip may count as a loss: ${counts}`,
  );

  await page.check("[name=build-source][value=list]");
  await page.click("#build-undo");
  await shows(page, "#build-count", /^0 of/);
});

onBoth("a photo shows what there is to mend", async (t, url) => {
  const page = await openPlan(t, url);
  await page.setInputFiles("#build-photo-file", join(root, "examples/portrait.png"));
  await shows(page, "#build-advice", "No Go board was found");
  await page.setInputFiles("#build-photo-file", join(folder, "build-1.png"));
  await shows(page, "#build-advice", "points are covered");
  await page.setInputFiles("#build-photo-file", join(root, "examples/go-board.jpg"));
  await shows(page, "#slips-title", "2 slips to mend");
  await inspect(page, "build-photo");
  await page.locator("#slips input").first().click();
  await shows(page, "#slips-title", "1 slip to mend");

  const forgotten = third.map((row) => [...row]);
  forgotten[slip[0]][slip[1]] = ".";
  render("goban", "forgotten.png", forgotten.map((row) => row.join("")).join("/"));
  await page.setInputFiles("#build-photo-file", join(folder, "forgotten.png"));
  await shows(page, "#runs li:not(:has(:checked))", new RegExp(`: ${nameOf(...slip)}$`));
});

onBoth("the checklist of any mosaic remembers its place, and another mosaic costs it nothing", async (t, url) => {
  const page = await visit(t, browser, url);
  await begin(page, "own", "portrait.png", readFileSync(join(root, "examples/portrait.png")), "10x12");
  await page.click("nav >> text=Build");
  await shows(page, "#next-title", "Next: row 12");
  await page.click("#build-step");
  await shows(page, "#next-title", "Next: row 11");
  await page.locator("#runs input").first().focus();
  await page.keyboard.press("Space");
  await page.locator("#runs input:checked:focus").waitFor();
  const count = await page.textContent("#build-count");
  await inspect(page, "checklist");
  await page.click("#build-clear");
  await shows(page, "#build-count", /^0 of/);
  await page.keyboard.press("Control+Z");
  await page.check("[name=build-source][value=camera]");
  await shows(page, "#build-advice", "Only black and white stones");

  await page.setInputFiles("#build-file", PLAN);
  await shows(page, "#build-heading", "Board 1 of 4");
  await page.click("#build-step");
  await page.click("#build-adopt");
  await shows(page, "#build-count", count);
  await page.reload();
  await shows(page, "#build-count", count);
  assert.equal(await page.locator("#builds option").count(), 2);
});

test("while a hand is in view only good news is believed, and bad news takes longer", () => {
  const follower = new Follower();
  const after = (frames, points) =>
    Array.from({ length: frames }, () => follower.see({ board: 1, turns: 0, points }, "KKW..")).at(-1);
  assert.deepEqual(after(99, "KW.##"), ["K", null, null, null, null]);
  assert(follower.isLongCovered);
  assert.deepEqual(after(4, "KW.?."), ["K", null, null, null, "."]);
  assert.deepEqual(after(1, "KW.?."), ["K", "W", ".", null, "."]);
});
