import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { after, test } from "node:test";
import { discs } from "./actions.js";
import { folder, inspect, launch, onBoth, render, root, serve, shows, visit } from "./support.js";

// The film is slowed, and its ends are held, since the fake camera starts at once and then loops.
const film = join(folder, "game.y4m");
const slowed = "tpad=start_duration=3:start_mode=clone:stop_duration=40:stop_mode=clone";
execFileSync("ffmpeg", [
  "-v",
  "error",
  "-r",
  "5",
  "-i",
  render("film", "game.mjpeg", "2233445"),
  "-vf",
  slowed,
  "-pix_fmt",
  "yuv420p",
  film,
]);

const browser = await launch(
  "--use-fake-ui-for-media-stream",
  "--use-fake-device-for-media-stream",
  `--use-file-for-fake-video-capture=${film}`,
);
after(() => browser.close());

onBoth("a filmed game is followed through the camera to its end", async (t, url) => {
  const page = await visit(t, browser, `${url}#play`);
  await page.check("[value=camera]");
  await shows(page, "#headline", "Play yellow in column");
  await shows(page, "#headline", "Red wins");
  const moves = (await page.locator("#log li").allTextContents())
    .reverse()
    .flatMap((line) => line.match(/played column (\d)/)?.[1] ?? []);
  assert.equal(moves.join(""), "2233445");
  await shows(page, "#review-summary", "Red won, and played 4 moves");
  await inspect(page, "camera");
});

onBoth("a photo is read and can be corrected, and one without a board is refused", async (t, url) => {
  const page = await visit(t, browser, `${url}#play`);
  await page.check("[value=photo]");
  await shows(page, "#headline", "Take a photo");
  await page.setInputFiles("#photo-file", join(root, "examples/portrait.png"));
  await shows(page, "#detail", "No Connect Four board was found");
  await page.setInputFiles(
    "#photo-file",
    render("synthetic", "board.png", "......./......./......./......./YY...../RRR....", "25", "10"),
  );
  await shows(page, "#headline", "Play yellow in column 4");
  await inspect(page, "photo");
  await page.click('[aria-label="Column 3, row 1: red"]');
  await page.locator('[aria-label="Column 3, row 1: yellow"]').waitFor();
  await page.check("[name=mirror]");
  await page.locator('[aria-label="Column 5, row 1: yellow"]').waitFor();
});

onBoth("a game on screen is played by keyboard, and outlives the page", async (t, url) => {
  const page = await visit(t, browser, `${url}#play`);
  await shows(page, "#headline", "Your move");
  assert.equal(await page.inputValue("[name=level]"), "easy");
  await page.selectOption("[name=level]", "perfect");
  await page.check("[name=hints]");
  await shows(page, "#slots", /lose 20.*draw.*win 21/);
  await page.keyboard.press("4");
  await discs(page, 2);
  await shows(page, "#slots", "win 20");
  await inspect(page, "screen");

  await page.reload();
  await discs(page, 2);
  assert.equal(await page.inputValue("[name=level]"), "perfect");
  await shows(page, "#slots", "win 20");
  await page.press("#slots button", "Enter");
  await discs(page, 4);
  await page.click("#undo");
  await discs(page, 2);
});

test("a game outlives lost replies, and the server", async (t) => {
  let server = await serve();
  t.after(() => server.stop());
  const page = await visit(t, browser, `${server.url}#play`, { refusals: ["404", "ERR_FAILED"] });
  await shows(page, "#headline", "Your move");
  await page.route("**/suggest?*", (route) => route.abort(), { times: 1 });
  // This move is made, but its reply is lost.
  await page.route("**/move?*", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.keyboard.press("4");
  await discs(page, 2);
  await shows(page, "#headline", "Your move");
  await server.stop();
  server = await serve("--port", new URL(server.url).port);
  await page.keyboard.press("1");
  await discs(page, 4);
  await page.click("#undo");
  await discs(page, 2);
});

onBoth("two humans get a referee, a voice and a review", async (t, url) => {
  const page = await visit(t, browser, `${url}#play`);
  await shows(page, "#headline", "Your move");
  await page.evaluate(() => {
    speechSynthesis.speak = ({ text }) => Object.assign(window, { spoken: text });
  });
  await page.selectOption("[name=level]", "human");
  await page.check("[name=speak]");
  await shows(page, "#headline", "Red to move");
  for (const [index, column] of [..."4455332"].entries()) {
    await page.keyboard.press(column);
    await discs(page, index + 1);
  }
  await shows(page, "#remarks", "4. Yellow 5: turns a win into a loss");
  assert.equal(await page.evaluate(() => window.spoken), "red wins");
});
