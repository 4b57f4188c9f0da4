// Connect Four on screen. real_board.test.js has the camera and photos.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { discs } from "./actions.js";
import { fitsLargeText, inspect, launch, onBoth, serve, shows, visit } from "./support.js";

const browser = await launch();
after(() => browser.close());

const slot = (page, column) => page.locator("#slots button").nth(column - 1);

/** Makes a choice in a menu, and waits until it is a step in the history. */
async function pick(page, id, value, step) {
  await page.selectOption(id, value);
  await page.locator(`#play-undo[title="Undo: ${step}"]`).waitFor();
  await page.locator(id).blur();
}

async function playAll(page, columns, before = 0) {
  for (const [index, column] of [...columns].entries()) {
    await page.keyboard.press(column);
    await discs(page, before + index + 1);
  }
}

onBoth("a game is played by keyboard, with hints, and outlives the page", async (t, url) => {
  const page = await visit(t, browser, `${url}#play`);
  await shows(page, "#headline", "Your move");
  assert.equal(await page.inputValue("#level"), "easy");
  assert(await page.locator("#mirror").isHidden());
  await page.selectOption("#level", "perfect");
  await page.check("#hints");
  await shows(page, "#slots", /lose 20.*draw.*win 21/);
  await page.click("#hint");
  await shows(page, "#verdict", /Try column 4\s+It keeps a sure win: red wins in 21 moves/);
  assert.equal(await page.getAttribute("#cells .advised", "aria-label"), "Column 4, row 1: empty");
  await page.keyboard.press("4");
  await page.waitForFunction(() => document.querySelector("#cells .disc")?.getAnimations().length > 0);
  await discs(page, 2);
  await shows(page, "#slots", "win 20");
  await inspect(page, "screen");
  assert(await fitsLargeText(page));

  await page.reload();
  await discs(page, 2);
  assert.equal(await page.inputValue("#level"), "perfect");
  assert.equal(await page.locator("#log li").count(), 2);
  await shows(page, "#slots", "win 20");
  await slot(page, 1).press("Enter");
  await discs(page, 4);
  await page.click("#play-undo");
  await discs(page, 2);
  await page.click("#play-redo");
  await discs(page, 4);
});

onBoth("a board of another size is played, hinted, reviewed and kept", async (t, url) => {
  const page = await visit(t, browser, `${url}#play`);
  await shows(page, "#headline", "Your move");
  await pick(page, "#opponent", "human", "opponent");
  await playAll(page, "4");
  await page.selectOption("#board-columns", "10");
  await page.locator("#slots button").nth(9).waitFor();
  await page.selectOption("#board-rows", "4");
  await page.locator("#cells button").nth(40).waitFor({ state: "detached" });
  await page.click("#play-undo");
  await discs(page, 1);
  await page.click("#play-redo");
  await page.locator("#slots button").nth(9).waitFor();
  await page.focus("#board-rows");
  await playAll(page, "010101");
  await page.click("#hint");
  await shows(page, "#verdict", /Try column 10\s+That makes four in a row/);
  await inspect(page, "ten-by-four");

  await page.reload();
  await discs(page, 6);
  await playAll(page, "0", 6);
  await shows(page, "#headline", "Red wins!");
  assert.equal(await page.locator("#cells .winning").count(), 4);
  await shows(page, "#review-summary", "Yellow missed a block at move 6");
  await page.click("#new-game");
  await discs(page, 0);
  assert.equal(await page.locator("#cells button").count(), 40);
});

onBoth("no action loses the game", async (t, url) => {
  const page = await visit(t, browser, `${url}#play`);
  await shows(page, "#headline", "Your move");
  await page.keyboard.press("4");
  await discs(page, 2);

  await t.test("a look at Photo or Camera", async () => {
    for (const source of ["photo", "camera"]) {
      await page.check(`[name=source][value=${source}]`);
      await discs(page, 0);
      await page.check("[name=source][value=screen]");
      await discs(page, 2);
    }
  });

  await t.test("a change of sides", async () => {
    await pick(page, "#colour-0", "Y", "colours");
    await discs(page, 3);
    await shows(page, "#standing-0", "Yellow, to move");
    await page.locator('[aria-label="Column 4, row 1: red"]').waitFor();
  });

  await t.test("a second tab", async () => {
    const other = await page.context().newPage();
    await other.goto(`${url}#play`);
    await discs(other, 3);
    await other.click("#new-game");
    await discs(other, 0);
    await other.reload();
    await other.click("#earlier summary");
    await other.click("#earlier >> text=3 discs on screen");
    await discs(other, 3);
    await other.close();
    await page.reload();
    await discs(page, 3);
  });

  await t.test("a new game", async () => {
    await page.click("#new-game");
    await discs(page, 0);
    await page.click("#play-undo");
    await discs(page, 3);
  });
});

onBoth("two humans", async (t, url) => {
  const page = await visit(t, browser, `${url}#play`);
  await shows(page, "#headline", "Your move");

  await t.test("whoever chose yellow and the first move still begins", async () => {
    await pick(page, "#colour-0", "Y", "colours");
    await pick(page, "#opponent", "human", "opponent");
    await shows(page, "#headline", "Yellow to move");
    assert(await page.locator("#level").isHidden());
  });

  await t.test("a double tap drops one disc, and a full column takes none", async () => {
    await slot(page, 1).dblclick({ delay: 100 });
    await playAll(page, "11111", 1);
    await page.locator('[aria-label="Column 1, row 6: red, last move"]').waitFor();
    assert(await slot(page, 1).isDisabled());
    assert(await slot(page, 2).isEnabled());
    assert.equal(await page.locator("#log li").count(), 6);
  });

  await t.test("the turn can be given to the other side", async () => {
    await page.check("[name=turn][value='1']");
    await shows(page, "#headline", "Red to move");
    await playAll(page, "2", 6);
    await page.locator('[aria-label="Column 2, row 1: red, last move"]').waitFor();
  });

  await t.test("blue discs get another frame, and white ones differ from holes", async () => {
    await page.selectOption("#colour-0", "B");
    await page.locator('[aria-label="Column 1, row 1: blue"]').waitFor();
    await page.selectOption("#colour-1", "W");
    await page.locator('[aria-label="Column 1, row 2: white"]').waitFor();
    const [frame, hole] = await page.evaluate(() =>
      ["frame", "cells"].map((id) =>
        getComputedStyle(document.getElementById(id)).backgroundColor.match(/\d+/g).map(Number),
      ),
    );
    assert(frame[2] < frame[0] && Math.max(...hole) < 160, `${frame} and ${hole}`);
    assert.deepEqual([await page.locator("#cells .star").count(), await page.locator("#cells .ring").count()], [3, 4]);
    await inspect(page, "blue-and-white");
  });

  await t.test("speech begins during a tap, as iOS needs", async () => {
    await page.evaluate(() => {
      window.spoken = [];
      speechSynthesis.speak = ({ text }) => window.spoken.push([text, window.event?.type]);
    });
    await page.check("#speak");
    assert.equal(await page.evaluate(() => window.spoken[0][1]), "change");
  });

  await t.test("a review is stepped through on the board, and play can go on from it", async () => {
    await page.click("#new-game");
    await discs(page, 0);
    await playAll(page, "4455332");
    await shows(page, "#headline", "Blue wins!");
    assert.equal(await page.evaluate(() => window.spoken.at(-1)[0]), "blue wins");
    await shows(page, "#new-game", "Play again");
    await page.click("#remarks >> text=Move 4");
    await discs(page, 4);
    await shows(page, "#verdict", /Move 4: white in column 5\s+Turns a win into a loss; column 3 was better/);
    const leads = await page.locator("#bars i").evaluateAll((bars) => bars.map(({ classList }) => classList[0]));
    assert.deepEqual(leads, ["up", "up", "down", "up", "up", "up", "up"]);
    await inspect(page, "review");
    await page.click("#review-on");
    await discs(page, 5);
    await page.click("#review-back");
    await page.click("#retry-move");
    await discs(page, 3);
    await shows(page, "#headline", "White to move");
  });
});

test("while the server is away the page says so at once, and plays no stale tap", async (t) => {
  let server = await serve();
  t.after(() => server.stop());
  const page = await visit(t, browser, `${server.url}#play`, { refusals: ["404", "ERR_"] });
  await shows(page, "#headline", "Your move");
  // The route stays for the whole test, so that no move races with the start of interception.
  let losesReply = false;
  await page.route("**/move?*", async (route) => {
    if (!losesReply) return route.continue();
    losesReply = false;
    await route.fetch();
    await route.abort();
  });
  await page.route("**/suggest", (route) => route.abort(), { times: 1 });
  await page.keyboard.press("4");
  await discs(page, 2);
  await shows(page, "#headline", "Your move");

  // This move is made, but its reply is lost.
  losesReply = true;
  await page.keyboard.press("7");
  await shows(page, "#headline", "Reconnecting");
  await shows(page, "#headline", "Your move");
  assert.equal(await page.locator("#cells .disc").count(), 2);

  await server.stop();
  await slot(page, 7).click();
  await shows(page, "#headline", "Reconnecting");
  await page.keyboard.press("7");
  server = await serve("--port", new URL(server.url).port);
  await shows(page, "#headline", "Your move");
  assert(await page.locator("#alert").isHidden());
  await page.keyboard.press("1");
  await discs(page, 4);
  const own = await page.locator("#log li", { hasText: "Red" }).allTextContents();
  assert.deepEqual(own, ["Red played column 1.", "Red played column 4."]);
});
