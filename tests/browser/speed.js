// The site's speed in Chromium, beside the program's on one thread.
//
// Usage: node tests/browser/speed.js SHARED     after ./run test, with the reference material's folder
//
// The program's time is that of its whole command. The site's is from the page's request to the reply,
// with its modules loaded. They take turns, and each time is the median of its runs.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { host } from "./host.js";
import { binary, folder, launch, root, shows } from "./support.js";

const shared = process.argv[2];
assert(shared, "name the folder of the reference material");
const RUNS = 3;
const base64 = (path) => readFileSync(path).toString("base64");
const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

/** Each runs in the page, and returns its milliseconds and its results. */
const WORK = {
  async mosaic([api, options, picture]) {
    const { solving } = await import(api);
    const began = performance.now();
    for await (const line of solving({ picture, options }, new AbortController().signal)) {
      if (line.event === "done") return [performance.now() - began, [line.mosaic.board]];
    }
  },
  async reading([api, photos]) {
    const { post } = await import(api);
    const { viewable } = await import(new URL("pictures.js", api));
    let [spent, grids] = [0, []];
    for (const photo of photos) {
      const file = new Blob([Uint8Array.from(atob(photo), (letter) => letter.charCodeAt(0))]);
      const { game } = await (await post("games")).json();
      const began = performance.now();
      // The page shows the photo, and then has it read.
      await viewable(file);
      grids.push((await (await post(`games/${game}/photo`, file)).json()).grid);
      spent += performance.now() - began;
    }
    return [spent, grids];
  },
  async glancing([api, mosaic, picture]) {
    const { post } = await import(api);
    const { boards } = await (await post("plan", { mosaic })).json();
    const glance = async (corners) => (await (await post("glance", { boards, picture, corners })).json()).seen;
    const { corners } = await glance();
    const rate = async (last) => {
      const began = performance.now();
      for (let frame = 0; frame < 20; frame++) await glance(last);
      return (20_000 / (performance.now() - began)).toFixed(1);
    };
    return `${await rate(corners)} frames a second while it is followed, and ${await rate()} while it is sought`;
  },
  async solving([api, positions]) {
    const { post } = await import(api);
    let [spent, scores] = [0, []];
    for (const moves of positions) {
      const { game } = await (await post("games", { discs: [] })).json();
      for (const column of moves) await post(`games/${game}/move`, { column: Number(column) });
      const began = performance.now();
      scores.push((await (await post(`games/${game}/suggest`)).json()).advice.score);
      spent += performance.now() - began;
    }
    return [spent, scores];
  },
};

/** `commands` print a line of JSON for each result, which is in its `field`. */
async function compare(page, name, { commands, field }, work, ...inputs) {
  const api = await page.evaluate(() => new URL("api.js", document.querySelector("link[rel=icon]").href).href);
  const [nativeTimes, siteTimes] = [[], []];
  let agreement;
  for (let run = 0; run < RUNS; run++) {
    const began = performance.now();
    const printed = commands.map((words) => spawnSync(binary, [...words, "--json"], { maxBuffer: 1e8 }).stdout);
    nativeTimes.push(performance.now() - began);
    const [time, results] = await page.evaluate(work, [api, ...inputs]);
    siteTimes.push(time);
    const lines = printed.join("").trim().split("\n");
    const same = lines.filter((line, index) => isDeepStrictEqual(JSON.parse(line)[field], results[index]));
    agreement = `${same.length} of ${results.length} results are the same`;
  }
  const [native, site] = [nativeTimes, siteTimes].map(median);
  const [first, ratio] = [siteTimes[0] / native, site / native].map((each) => each.toFixed(2));
  const times = `program ${native.toFixed(0)} ms, site ${site.toFixed(0)} ms`;
  console.log(`${name}: ${times}, ${ratio}× (its first run ${first}×); ${agreement}`);
}

function compareMosaic(page, name, options) {
  const portrait = join(root, "examples/portrait.png");
  const flags = Object.entries({ ...options, threads: "1" }).flatMap(([flag, value]) => [`--${flag}`, value]);
  const native = { commands: [["mosaic", portrait, ...flags]], field: "board" };
  return compare(page, name, native, WORK.mosaic, options, base64(portrait));
}

function compareReading(page) {
  const names = readdirSync(join(shared, "connect4/photos")).filter((name) => /\.(jpg|png)$/.test(name));
  const photos = names.sort().map((name) => join(shared, "connect4/photos", name));
  const native = { commands: [["read", ...photos]], field: "grid" };
  return compare(page, `Reading ${photos.length} photos`, native, WORK.reading, photos.map(base64));
}

function compareSolving(page) {
  const lines = readFileSync(join(shared, "connect4/positions/Test_L1_R2"), "utf8").split("\n");
  const positions = lines.slice(0, 100).map((line) => line.split(" ")[0]);
  const commands = positions.map((moves) => ["move", moves, "--threads", "1", "--table", "32"]);
  return compare(page, "The best move in 100 of L1_R2", { commands, field: "score" }, WORK.solving, positions);
}

async function timeGlances(page) {
  const api = await page.evaluate(() => new URL("api.js", document.querySelector("link[rel=icon]").href).href);
  const plan = JSON.parse(readFileSync(join(root, "examples/go-plan.json")));
  const rates = await page.evaluate(WORK.glancing, [api, plan, base64(join(root, "examples/go-board.jpg"))]);
  console.log(`A half-built Go board at 1280×960: ${rates}`);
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
  await page.check("[name=source][value=camera]");
  await page.waitForTimeout(1000 * (seconds + 5));
  const log = (await page.locator("#log li").allTextContents()).reverse();
  const rate = (await page.evaluate(() => window.framesSent)) / (seconds + 5);
  await browser.close();
  const moves = log.flatMap((line) => line.match(/(?:played|dropped a disc in) column (\d)/)?.[1] ?? []).join("");
  const verdict = moves === expected ? "move for move" : `WRONG: ${moves} for ${expected}\n${log.join("\n")}`;
  console.log(`${clip}: ${verdict}, at ${rate.toFixed(1)} frames a second`);
}

const [site, browser] = [await host(), await launch()];
const page = await browser.newPage();
await page.goto(`${site.url}#play`);
await shows(page, "#offline", "offline");
await compareMosaic(page, "The default mosaic", {});
await compareMosaic(page, "Go on 3×3 boards", { game: "go", boards: "3x3" });
await compareMosaic(page, "Beads", { palette: "beads", handicap: "none" });
await compareMosaic(page, "A proof", { objective: "cell", size: "40", gap: "0" });
await compareReading(page);
await compareSolving(page);
await timeGlances(page);
await browser.close();

const videos = join(shared, "connect4/videos");
for (const line of readFileSync(join(videos, "labels.tsv"), "utf8").split("\n")) {
  const [name, , moves] = line.split("\t");
  if (name.endsWith(".mp4")) await follow(site.url, join(videos, name), moves.replace(/\D/g, ""));
}
await site.stop();
