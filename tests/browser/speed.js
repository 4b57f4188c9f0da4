// The site's speed in Chromium, beside the program's on one thread.
//
// Usage: node tests/browser/speed.js SHARED     after ./run test, with the reference material's folder
//
// Both are asked through the page, so both do the same work: the program by `boardlens serve`, which
// gives each request one thread. They take turns, and each time is the median of its runs.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { host } from "./host.js";
import { folder, launch, root, serve, shows } from "./support.js";

const shared = process.argv[2];
assert(shared, "name the folder of the reference material");
const RUNS = 5;
const base64 = (...path) => readFileSync(join(...path)).toString("base64");
const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

/** Each runs in the page, and returns its milliseconds and a result that both back ends must agree on. */
const WORK = {
  async mosaic([api, options, picture]) {
    const { solving } = await import(api);
    const began = performance.now();
    for await (const line of solving({ picture, options })) {
      if (line.event === "done") return [performance.now() - began, line.mosaic.board];
    }
  },
  async reading([api, photos]) {
    const { post } = await import(api);
    const { workingCopy } = await import(new URL("pictures.js", api));
    let [spent, grids] = [0, []];
    for (const photo of photos) {
      const file = new Blob([Uint8Array.from(atob(photo), (letter) => letter.charCodeAt(0))]);
      const { game } = await (await post("games")).json();
      const began = performance.now();
      // The page shows a copy, and then has the photo read.
      await workingCopy(file);
      grids.push((await (await post(`games/${game}/photo`, file)).json()).grid);
      spent += performance.now() - began;
    }
    return [spent, grids];
  },
  async solving([api, positions]) {
    const { post } = await import(api);
    let [spent, scores] = [0, []];
    for (const moves of positions) {
      const { game } = await (await post("games", { discs: [] })).json();
      for (const column of moves) await post(`games/${game}/move`, { column: Number(column) });
      const began = performance.now();
      scores.push((await (await post(`games/${game}/suggest`)).json()).advice);
      spent += performance.now() - began;
    }
    return [spent, scores];
  },
};

async function compare(pages, name, work, ...inputs) {
  const [times, results] = [pages.map(() => []), []];
  for (let run = 0; run < RUNS; run++) {
    for (const [side, page] of pages.entries()) {
      const api = await page.evaluate(() => new URL("api.js", document.querySelector("link[rel=icon]").href).href);
      const [time, result] = await page.evaluate(work, [api, ...inputs]);
      times[side].push(time);
      results[side] = result;
    }
  }
  const [native, site] = times.map(median);
  const [first, ratio] = [times[1][0] / native, site / native].map((each) => each.toFixed(2));
  const differing = results[0].filter((each, index) => JSON.stringify(each) !== JSON.stringify(results[1][index]));
  console.log(
    `${name}: program ${native.toFixed(0)} ms, site ${site.toFixed(0)} ms, ${ratio}× (its first run ${first}×); ` +
      `${differing.length} of ${results[0].length} lines of the result differ`,
  );
}

async function follow(url, clip, expected) {
  const film = join(folder, "clip.y4m");
  // The fake camera starts at once and then loops, so the clip's ends are held. Its speed is its own.
  const held = "tpad=start_duration=2:start_mode=clone:stop_duration=6:stop_mode=clone";
  execFileSync("ffmpeg", ["-v", "error", "-y", "-i", clip, "-vf", held, "-pix_fmt", "yuv420p", film]);
  const seconds = Number(
    execFileSync("ffprobe", ["-v", "error", "-show_entries", "format=duration", "-of", "csv=p=0", clip]),
  );
  const fake = ["ui-for-media-stream", "device-for-media-stream"].map((flag) => `--use-fake-${flag}`);
  const browser = await launch(...fake, `--use-file-for-fake-video-capture=${film}`);
  const page = await browser.newPage();
  await page.goto(`${url}#play`);
  await shows(page, "#headline", "Your move");
  await page.evaluate(() => {
    const { toBlob } = HTMLCanvasElement.prototype;
    window.framesSent = 0;
    HTMLCanvasElement.prototype.toBlob = function (...inputs) {
      window.framesSent++;
      return toBlob.apply(this, inputs);
    };
  });
  await page.check("[value=camera]");
  await page.waitForTimeout(1000 * (seconds + 5));
  const log = (await page.locator("#log li").allTextContents()).reverse();
  const rate = (await page.evaluate(() => window.framesSent)) / (seconds + 5);
  await browser.close();
  const moves = log.flatMap((line) => line.match(/(?:played|dropped a disc in) column (\d)/)?.[1] ?? []).join("");
  const verdict = moves === expected ? "move for move" : `WRONG: ${moves} for ${expected}\n${log.join("\n")}`;
  console.log(`${clip}: ${verdict}, at ${rate.toFixed(1)} frames a second`);
}

const [server, site, browser] = [await serve(), await host(), await launch()];
const pages = [];
for (const { url } of [server, site]) {
  pages.push(await browser.newPage({ serviceWorkers: "block" }));
  await pages.at(-1).goto(url);
}
const portrait = base64(root, "examples/portrait.png");
await compare(pages, "The default mosaic", WORK.mosaic, {}, portrait);
await compare(pages, "Go, 3×3 boards", WORK.mosaic, { game: "go", boards: "3x3" }, portrait);
await compare(pages, "Beads", WORK.mosaic, { palette: "beads", handicap: "none" }, portrait);
await compare(pages, "A proof", WORK.mosaic, { objective: "cell", size: "50", players: "4", gap: "0" }, portrait);
const photos = join(shared, "connect4/photos");
const everyFifth = readdirSync(photos, { recursive: true })
  .filter((name) => /\.(jpg|png)$/.test(name))
  .sort()
  .filter((_, index) => index % 5 === 0);
await compare(
  pages,
  `Reading ${everyFifth.length} photos`,
  WORK.reading,
  everyFifth.map((name) => base64(photos, name)),
);
const lines = readFileSync(join(shared, "connect4/positions/Test_L1_R2"), "utf8").split("\n").slice(0, 50);
await compare(
  pages,
  "The best move in 50 of L1_R2",
  WORK.solving,
  lines.map((line) => line.split(" ")[0]),
);
await Promise.all([browser.close(), server.stop()]);

const videos = join(shared, "connect4/videos");
for (const line of readFileSync(join(videos, "labels.tsv"), "utf8").split("\n")) {
  const [name, , moves] = line.split("\t");
  if (name.endsWith(".mp4")) await follow(site.url, join(videos, name), moves.replace(/\D/g, ""));
}
await site.stop();
