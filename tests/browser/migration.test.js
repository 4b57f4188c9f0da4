// What the first release of the page stored in a browser opens whole. The records are in its form.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { discs, ready, saved, set, solved } from "./actions.js";
import { binary, launch, onBoth, root, shows, visit } from "./support.js";

const browser = await launch();
after(() => browser.close());
const portrait = join(root, "examples/portrait.png");

const SETTINGS = {
  game: "go",
  size: "14",
  palette: "own",
  players: "2",
  limit: "60, 50",
  handicap: "",
  tone: "stretch",
  objective: "cell",
  brightness: "10",
  contrast: "0",
  effort: "usual",
  invert: "",
  own: "#cda05c,#202226,#d02c28",
};
const CROP = [10, 0, 80, 70];
const FLAGS =
  "--game go --size 14 --board-colour #cda05c --pieces #202226,#d02c28 --limit 60,50 --handicap none --tone stretch " +
  "--objective cell --brightness 10 --crop 10%,0%,80%,70% --pin 3,4,#d02c28 --threads 1 --json";
const mosaic = JSON.parse(execFileSync(binary, ["mosaic", portrait, ...FLAGS.split(" ")], { stdio: "pipe" }));

/** Runs in the page. */
async function storeAsReleased({ key, record, picture }) {
  if (picture) {
    const canvas = new OffscreenCanvas(350, 400);
    Object.assign(canvas.getContext("2d"), { fillStyle: "#fff" }).fillRect(0, 0, 175, 400);
    record.mask = await canvas.convertToBlob();
    record.opened.picture = new Blob([Uint8Array.from(atob(picture), (letter) => letter.charCodeAt(0))]);
  }
  const opening = indexedDB.open("boardlens", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("work");
  await new Promise((resolve) => opening.addEventListener("success", resolve));
  const transaction = opening.result.transaction("work", "readwrite");
  transaction.objectStore("work").put(record, key);
  await new Promise((resolve) => transaction.addEventListener("complete", resolve));
}

function studioRecord(pinnedSize) {
  const ground = JSON.stringify([pinnedSize, "own", "2", SETTINGS.own, CROP]);
  const result = { mosaic, order: [], region: mosaic.region };
  const record = {
    opened: { name: "gran.png", result, wasMosaic: false, isStale: false },
    settings: SETTINGS,
    crop: CROP,
    pins: [{ row: 2, col: 3, colour: "#d02c28", ground }],
  };
  return { key: "studio", record, picture: readFileSync(portrait, "base64") };
}

onBoth("the released studio's work opens whole", async (t, url) => {
  const page = await visit(t, browser, url);
  await page.evaluate(storeAsReleased, studioRecord("14"));
  for (const _ of ["migrated", "as it is kept now"]) {
    await page.reload();
    await ready(page);
    assert.deepEqual(await saved(page), mosaic);
  }
  await solved(page, () => set(page, "effort", "proof"));
  const again = await saved(page);
  for (const field of ["game", "palette", "limits", "handicap", "objective", "region", "pins", "layout"]) {
    assert.deepEqual(again[field], mosaic[field], field);
  }
  assert.deepEqual([again.weights[0][0], again.weights[0].at(-1)], [8, 1]);
  assert.equal(await page.inputValue("[data-setting=brightness]"), "10");

  // A saved mosaic that was open has its pins in the file alone.
  const reopened = studioRecord("14");
  Object.assign(reopened.record, { pins: [], crop: null });
  Object.assign(reopened.record.opened, { wasMosaic: true, result: { mosaic, order: [] } });
  await page.evaluate(storeAsReleased, reopened);
  await page.reload();
  await ready(page);
  await solved(page, () => set(page, "effort", "proof"));
  assert.deepEqual((await saved(page)).pins, mosaic.pins);

  // Pins that were set at another size were not in use.
  await page.evaluate(storeAsReleased, studioRecord("10"));
  await page.reload();
  await ready(page);
  await solved(page, () => page.click("#studio-undo"));
  const earlier = await saved(page);
  assert.deepEqual([earlier.board[0].length, earlier.palette[earlier.pins[2][3]]], [10, "#d02c28"]);
});

/** Runs in the page, and leaves no room for a picture. */
function fillUp() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (value, key) {
    const request = put.call(this, value, key);
    if (sessionStorage.isFull && value.bytes) this.transaction.abort();
    return request;
  };
}

onBoth("that work stays as it is while there is no room to convert it", async (t, url) => {
  const page = await visit(t, browser, url, { prepare: fillUp });
  await page.evaluate(storeAsReleased, studioRecord("14"));
  await page.evaluate(() => sessionStorage.setItem("isFull", "yes"));
  await page.reload();
  await shows(page, "#alert", "cannot keep your work");
  await page.evaluate(() => sessionStorage.removeItem("isFull"));
  await page.reload();
  await ready(page);
  assert.deepEqual(await saved(page), mosaic);
});

onBoth("the released page's game goes on", async (t, url) => {
  const page = await visit(t, browser, url);
  const preferences = { level: "hard", human: "yellow", first: "computer", hints: "on", speak: "", mirror: "" };
  const history = { discs: [4, 4, 3].map((column, index) => ({ colour: "RY"[index % 2], column })), guessed: 0 };
  await page.evaluate(storeAsReleased, { key: "play", record: { preferences, source: "screen", seed: "7", history } });
  await page.click("nav >> text=Play");
  for (const _ of ["migrated", "as it is kept now"]) {
    await shows(page, "#standing-0", "Yellow, to move");
    await discs(page, 3);
    await page.locator('[aria-label="Column 3, row 1: red, last move"]').waitFor();
    await shows(page, "#slots", /win|lose|draw/);
    assert.deepEqual([await page.inputValue("#level"), await page.inputValue("#first")], ["hard", "1"]);
    await page.reload();
  }
});
