import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { after } from "node:test";
import { download, open, saved, searchAtLength, set, solved } from "./actions.js";
import { binary, folder, inspect, launch, onBoth, root, shows, visit } from "./support.js";

const browser = await launch();
after(() => browser.close());
const portrait = readFileSync(join(root, "examples/portrait.png"));

/** The shades on the canvas, by their red. Each is taken a little off its cell's middle, where lines cross. */
const shown = (page, { board, palette }) =>
  page.locator("#stage").evaluate(
    (canvas, { cols, rows, reds }) => {
      const shade = (row, col) => {
        const x = ((col + 0.65) / cols) * canvas.width;
        const y = ((row + 0.65) / rows) * canvas.height;
        const [red] = canvas.getContext("2d").getImageData(x, y, 1, 1).data;
        const distances = reds.map((other) => Math.abs(other - red));
        return distances.indexOf(Math.min(...distances));
      };
      return Array.from({ length: rows }, (_, row) => Array.from({ length: cols }, (_, col) => shade(row, col)));
    },
    { cols: board[0].length, rows: board.length, reds: palette.map((code) => Number.parseInt(code.slice(1, 3), 16)) },
  );

/** The mosaic that the page's command makes, on one thread. */
async function repeated(page) {
  const command = `${await page.textContent("#command")} --threads 1 --json`;
  const env = { PATH: `${dirname(binary)}:${process.env.PATH}` };
  return JSON.parse(execFileSync("sh", ["-c", command], { cwd: folder, env, stdio: "pipe" }));
}

const MARKS = {
  PDF: /^%PDF/,
  PNG: /^.PNG/,
  SVG: /<svg/,
  GIF: /^GIF8/,
  SGF: /GM\[4\].*;B\[/s,
  CSV: /^row,A,B,/,
  text: /^1\tslate\t/,
  JSON: /boardlens-mosaic/,
  LP: /Subject To/,
  MPS: /ROWS/,
};

onBoth("a picture goes in, and every format comes out", async (t, url) => {
  const page = await visit(t, browser, url);
  await inspect(page, "welcome");
  await solved(page, () => page.click("#sample"));
  await page.waitForFunction(() =>
    [...document.querySelectorAll("#variants canvas")].every((canvas) => canvas.width > 1),
  );
  await inspect(page, "studio");

  await solved(page, () => page.click("text=Small and bold"));
  writeFileSync(join(folder, "saved.json"), await download(page, "Saved mosaic (JSON)"));
  assert(JSON.parse(execFileSync(binary, ["check", "--json", join(folder, "saved.json")])).legal);
  await solved(page, () => page.selectOption("[name=objective]", "cell"));
  const mosaic = await saved(page);
  const { board, stones } = mosaic;
  assert(Math.min(...stones) > 0);
  assert.deepEqual(await shown(page, mosaic), board);

  const files = {};
  for (const label of await page.locator("#format option").allTextContents()) {
    const format = label.match(/\((\w+)\)/)[1];
    files[format] = (await download(page, label)).toString("latin1");
    assert.match(files[format], MARKS[format], label);
  }
  assert.deepEqual(Object.keys(files).sort(), Object.keys(MARKS).sort());

  const [heading, ...chart] = files.CSV.trim().split("\r\n");
  const names = board.map((row) => row.map((shade) => ["slate", "", "shell"][shade]));
  assert.deepEqual(
    chart.map((line) => line.split(",").slice(1)),
    names,
  );
  const columns = heading.split(",").slice(1);
  const played = names.map((row) => row.map(() => ""));
  for (const [, colour, column, row] of files.text.matchAll(/\t(\w+)\t([A-Z]+)(\d+)\n/g)) {
    played[board.length - row][columns.indexOf(column)] = colour;
  }
  assert.deepEqual(played, names);
});

onBoth("edits by pointer and keyboard survive a reload, and the command repeats them", async (t, url) => {
  const [page, name] = [await visit(t, browser, url), "-it's <b>é $x.png"];
  await solved(page, () => open(page, name, portrait));
  assert.equal(await page.textContent("#picture-name"), name);
  await solved(page, () => set(page, "size", "30"));

  await page.check("[value=crop]");
  await page.locator("#stage").scrollIntoViewIfNeeded();
  const box = await page.locator("#stage").boundingBox();
  await page.mouse.move(box.x + 0.1 * box.width, box.y + 0.1 * box.height);
  await page.mouse.down();
  await page.mouse.move(box.x + 0.9 * box.width, box.y + 0.7 * box.height, { steps: 3 });
  await solved(page, () => page.mouse.up());
  await page.check("[value=paint]");
  await solved(page, () => page.click("#stage"));
  await inspect(page, "paint");
  await page.check("[value=pin]");
  await page.press("#stage", "ArrowLeft");
  await solved(page, () => page.keyboard.press("Space"));
  const mosaic = await saved(page);
  assert.equal(mosaic.board[Math.floor(mosaic.board.length / 2)][14], 0);
  assert(new Set(mosaic.weights.flat()).size > 1);

  await page.reload();
  await shows(page, "#phase", "Done");
  assert.deepEqual(await saved(page), mosaic);
  for (const view of ["compare", "afar", "replay"]) await page.check(`[value=${view}]`);
  await shows(page, "#replay-count", /^[1-9]\d* of/);
  await page.check("[value=compare]");
  await page.click("summary");
  await inspect(page, "compare");

  const [mask] = await Promise.all([page.waitForEvent("download"), page.click("#save-mask")]);
  await mask.saveAs(join(folder, "mask.png"));
  writeFileSync(join(folder, name), portrait);
  assert.deepEqual((await repeated(page)).board, mosaic.board);
});

onBoth("Stop keeps the best so far, with its gap", async (t, url) => {
  const page = await visit(t, browser, url);
  await solved(page, () => page.click("#sample"));
  await searchAtLength(page);
  await page.click("#stop");
  await shows(page, "#phase", "Done");
  const { seconds, stones, bound, error } = await saved(page);
  assert(0 < seconds && seconds < 60);
  assert(Math.min(...stones) > 0);
  assert(0 < bound && bound <= error);
});

onBoth("a saved mosaic reopens as it was", async (t, url) => {
  const page = await visit(t, browser, url);
  const json = execFileSync(binary, [
    "mosaic",
    join(root, "examples/portrait.png"),
    "--json",
    "--size",
    "24",
    "--game",
    "knights",
    "--palette",
    "counters",
  ]);
  await open(page, "kept.json", json);
  await shows(page, "#phase", "Done");
  assert.deepEqual((await saved(page)).board, JSON.parse(json).board);
  await inspect(page, "reopened");
  await solved(page, () => page.selectOption("[name=game]", "go"));
});

onBoth("a bad upload and a bad setting are explained, and cost nothing", async (t, url) => {
  const page = await visit(t, browser, url, { refusals: ["400"] });
  await solved(page, () => page.click("#sample"));
  const mosaic = await saved(page);
  for (const [name, bytes, cause] of [
    ["notes.png", "no picture", "known format"],
    ["cut.png", portrait.subarray(0, 900), "cut short"],
    ["x.json", "{}", "cannot open that mosaic"],
  ]) {
    await open(page, name, Buffer.from(bytes));
    await shows(page, "#alert", cause);
  }
  assert.deepEqual(await saved(page), mosaic);
  await set(page, "size", "900");
  await shows(page, "#alert", "choose a smaller size");
  assert.deepEqual(await saved(page), mosaic);
  await set(page, "size", "9o");
  await shows(page, "#alert", "Size cannot be");
  await inspect(page, "alert");
});

onBoth("a saved mosaic's proof is only the file's word", async (t, url) => {
  const page = await visit(t, browser, url);
  const flags = "--json --size 8 --objective cell --gap 0".split(" ");
  const mosaic = JSON.parse(execFileSync(binary, ["mosaic", join(root, "examples/portrait.png"), ...flags]));
  await open(page, "optimal.json", Buffer.from(JSON.stringify(mosaic)));
  await shows(page, "#phase", "optimal, says the file");
  const unproven = { ...mosaic, status: "feasible", bound: mosaic.error - 0.00001 };
  await open(page, "feasible.json", Buffer.from(JSON.stringify(unproven)));
  await shows(page, "#summary", "within 0.01% of the best, says the file");
});

onBoth("the command repeats the mosaic of a photo that the page has reduced", async (t, url) => {
  const [page, photo] = [await visit(t, browser, url), join(folder, "large.jpg")];
  execFileSync("ffmpeg", [
    "-v",
    "error",
    "-y",
    "-i",
    join(root, "examples/portrait.png"),
    "-vf",
    "scale=2600:-2,noise=alls=40",
    photo,
  ]);
  await solved(page, () => page.setInputFiles("#studio-file", photo));
  assert.deepEqual((await repeated(page)).board, (await saved(page)).board);
});
