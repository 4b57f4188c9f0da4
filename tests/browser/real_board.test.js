// Connect Four through the camera, and from photos.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { discs } from "./actions.js";
import { filming, folder, inspect, onBoth, render, root, shows, visit } from "./support.js";

const photoOf = (name, rows) =>
  render("synthetic", name, [...Array(6).fill("......."), ...rows].slice(-6).join("/"), "25", "10");

const game = await filming(
  "game.y4m",
  ["-r", "5", "-i", render("film", "game.mjpeg", "2233445")],
  "tpad=start_duration=3:start_mode=clone:stop_duration=40:stop_mode=clone",
);

// Red drops two discs in a row, and wins.
const CHEAT = [["......."], ["R......"], ["R.....Y"], ["RR....Y"], ["RRR...Y"], ["RRR..YY"], ["RRRR.YY"]];
for (const [index, rows] of CHEAT.entries()) photoOf(`cheat-${index}.png`, rows);
const cheat = await filming(
  "cheat.y4m",
  ["-r", "0.4", "-i", join(folder, "cheat-%d.png")],
  "fps=4,tpad=start_duration=2:start_mode=clone:stop_duration=40:stop_mode=clone",
);

const cell = (page, column, row) => page.locator(`#cells [aria-label^="Column ${column}, row ${row}:"]`);
const holds = (page, column, row, what) =>
  page.locator(`[aria-label^="Column ${column}, row ${row}: ${what}"]`).waitFor();
const movesLogged = (page) => page.locator("#log li", { hasText: "played column" }).allTextContents();

/** Runs in the page, and notes the event during which the screen is asked to stay on. */
function watchWakeLock() {
  navigator.wakeLock.request = async () => {
    window.askedDuring ??= window.event?.type ?? "no event";
    return { released: false, release() {} };
  };
}

onBoth("a filmed game is followed through the camera to its end", async (t, url) => {
  const page = await visit(t, game, `${url}#play`, { prepare: watchWakeLock });
  await shows(page, "#headline", "Your move");
  await page.check("[name=source][value=camera]");
  assert.equal(await page.evaluate(() => window.askedDuring), "change", "iOS grants that only during a tap");
  await shows(page, "#headline", "Play yellow in column");
  await shows(page, "#headline", "You win");
  const moves = (await movesLogged(page)).reverse().map((line) => line.match(/\d/)[0]);
  assert.equal(moves.join(""), "2233445");
  await shows(page, "#review-summary", "Red won, and played 4 moves");
  await inspect(page, "camera");
});

onBoth("a disc out of turn gets a notice beside the board, and a correction is no move", async (t, url) => {
  const page = await visit(t, cheat, `${url}#play`);
  await page.setViewportSize({ width: 390, height: 800 });
  await shows(page, "#headline", "Your move");
  await page.check("[name=source][value=camera]");
  await shows(page, "#notice", "It was not red's turn");
  const { y, height } = await page.locator("#notice").boundingBox();
  assert(y > 0 && y + height < 800);
  await shows(page, "#headline", "You win");
  await shows(page, "#remarks", /Move 4: red in column 3.*It was not red's turn/);

  // The missed disc of yellow's goes where red seemed to move twice, and the camera accepts it.
  await cell(page, 5, 1).click();
  await holds(page, 5, 1, "red");
  await cell(page, 5, 1).click();
  await holds(page, 5, 1, "yellow");
  await shows(page, "#review-summary", /Yellow lost, and played 3 moves/);
  await page.waitForTimeout(2500);
  await holds(page, 5, 1, "yellow");
  assert.equal((await movesLogged(page)).length, 6);
});

onBoth("photos", async (t, url) => {
  const page = await visit(t, game, `${url}#play`);
  await shows(page, "#headline", "Your move");

  await t.test("one can be dropped on the page", async () => {
    const dataTransfer = await page.evaluateHandle(
      (base64) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([Uint8Array.from(atob(base64), (one) => one.charCodeAt(0))], "board.png"));
        return transfer;
      },
      readFileSync(photoOf("even.png", ["Y......", "Y.RR..."]), "base64"),
    );
    await page.dispatchEvent("body", "drop", { dataTransfer });
    await shows(page, "#headline", "Play red in column");
    assert(await page.locator("#opponent").isHidden());
    await inspect(page, "photo");
  });

  await t.test("taps that leave the board as it was change neither the advice nor the log of moves", async () => {
    const advice = await page.textContent("#headline");
    for (const what of ["red", "yellow", "empty"]) {
      await cell(page, 2, 1).click();
      await holds(page, 2, 1, what);
    }
    await shows(page, "#headline", advice);
    await cell(page, 7, 1).click();
    await shows(page, "#headline", "Play yellow");
    assert.deepEqual(await movesLogged(page), []);
    await page.click("#play-undo");
    await shows(page, "#headline", advice);
  });

  await t.test("whose turn it is, the discs' names and the side can be changed, and a reload keeps all", async () => {
    await page.check("[name=turn][value='1']");
    await shows(page, "#headline", "Play yellow");
    await page.selectOption("#colour-1", "G");
    await shows(page, "#headline", "Play green");
    await page.check("#mirror");
    await holds(page, 7, 2, "green");
    const log = await page.locator("#log li").allTextContents();
    await page.reload();
    await shows(page, "#headline", "Play green");
    await page.waitForFunction(() => document.getElementById("photo").naturalWidth === 640);
    assert.deepEqual(await page.locator("#log li").allTextContents(), log);
    await page.uncheck("#mirror");
    await holds(page, 1, 2, "green");
  });

  await t.test("a refused one has no old board beside it", async () => {
    await page.setInputFiles("#photo-file", join(root, "examples/portrait.png"));
    await shows(page, "#detail", "No Connect Four board was found");
    await discs(page, 0);
  });

  await t.test("counts that turns cannot give get a warning", async () => {
    await page.setInputFiles("#photo-file", photoOf("uneven.png", ["RR.RR.Y", "RYRYY.R"]));
    await shows(page, "#notice", "7 red and 4 yellow discs cannot come from taking turns");
  });

  await t.test("a finished one has no review of moves that nobody saw", async () => {
    await page.setInputFiles("#photo-file", photoOf("won.png", ["YYY....", "RRRR..."]));
    await shows(page, "#headline", "Red wins");
    assert(await page.locator("#review").isHidden());
  });
});
