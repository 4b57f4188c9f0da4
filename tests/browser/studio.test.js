// What the studio does. studio_work.test.js has the ways in which it must not lose or misstate work.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { after } from "node:test";
import { begin, download, open, reach, ready, received, saved, searchAtLength, set, solved } from "./actions.js";
import { binary, fitsLargeText, folder, inspect, launch, onBoth, root, shows, visit } from "./support.js";

const browser = await launch();
after(() => browser.close());
const portrait = readFileSync(join(root, "examples/portrait.png"));

/** The shades on the canvas of one board, by their red. Each is taken a little off its cell's middle, where lines cross. */
async function shown(page, { board, palette }) {
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 50))));
  return page.locator("#stage").evaluate(
    (canvas, { cols, rows, reds }) => {
      const { offsetLeft, offsetTop, offsetWidth } = document.getElementById("mount");
      const shade = (row, col) => {
        const [x, y] = [col, row].map((line) => ((line + 1.15) * offsetWidth) / (cols + 1));
        const [red] = canvas.getContext("2d").getImageData(offsetLeft + x, offsetTop + y, 1, 1).data;
        const distances = reds.map((other) => Math.abs(other - red));
        return distances.indexOf(Math.min(...distances));
      };
      return Array.from({ length: rows }, (_, row) => Array.from({ length: cols }, (_, col) => shade(row, col)));
    },
    { cols: board[0].length, rows: board.length, reds: palette.map((code) => Number.parseInt(code.slice(1, 3), 16)) },
  );
}

/** The mosaic that the page's command makes, with the files that the page offers for it. */
async function repeated(page) {
  await reach(page, "#command");
  await shows(page, "#command", "boardlens");
  for (const button of await page.locator("#save-mask:visible, #command-kit:visible").elementHandles()) {
    const { name, bytes } = await received(page, () => button.click());
    writeFileSync(join(folder, name), bytes);
  }
  const command = `${await page.textContent("#command")} --json`;
  const env = { PATH: `${dirname(binary)}:${process.env.PATH}` };
  return JSON.parse(execFileSync("sh", ["-c", command], { cwd: folder, env, stdio: "pipe" }));
}

const offered = (page) => page.locator(".files button:visible").evaluateAll((all) => all.map(({ value }) => value));

const MARKS = {
  booklet: /^%PDF/,
  template: /^%PDF/,
  needs: /slate/,
  chart: /^row,A,B,/,
  art: /^%PDF/,
  png: /^.PNG/,
  svg: /<svg/,
  json: /boardlens-mosaic/,
  gif: /^GIF8/,
  sgf: /GM\[4\].*;B\[/s,
  txt: /^1\tslate\t/,
  lp: /Subject To/,
  mps: /ROWS/,
};

onBoth("a picture goes in, and just the formats that can hold it come out", async (t, url) => {
  const page = await visit(t, browser, url);
  await page.locator("#starts canvas").nth(3).waitFor();
  await inspect(page, "welcome");
  assert(await fitsLargeText(page));
  await solved(page, () => page.click("#sample"));
  assert.match(await page.textContent("#summary"), /^9 sets · [\d,]+ stones · 127 × 136 cm$/);
  await inspect(page, "studio");
  assert(await fitsLargeText(page));

  // No SGF holds so large a board, and no integer program the eye's measure.
  await page.check("[name=purpose][value=thesis]");
  await set(page, "size", "53x8");
  await ready(page);
  await page.click("#files-tab");
  await page.locator(".files [value=booklet]").waitFor();
  assert.deepEqual(
    await offered(page),
    Object.keys(MARKS).filter((kind) => !["sgf", "lp", "mps"].includes(kind)),
  );

  await set(page, "size", "20");
  await set(page, "palette", "walnut");
  await set(page, "objective", "cell");
  await ready(page);
  const mosaic = await saved(page);
  const { board, stones } = mosaic;
  assert(Math.min(...stones) > 0);
  assert.deepEqual(await shown(page, mosaic), board);
  writeFileSync(join(folder, "saved.json"), JSON.stringify(mosaic));
  assert(JSON.parse(execFileSync(binary, ["check", "--json", join(folder, "saved.json")])).legal);

  await page.click("#files-tab");
  const [files, names] = [{}, new Set()];
  for (const [kind, mark] of Object.entries(MARKS)) {
    const { name, bytes } = await received(page, () => page.click(`.files [value=${kind}]:not(.busy)`));
    files[kind] = bytes.toString("latin1");
    assert.match(files[kind], mark, kind);
    assert.equal(await page.textContent("#toast"), `Downloaded ${name}`);
    names.add(name);
  }
  assert.equal(names.size, Object.keys(MARKS).length, "each has a name of its own");
  await inspect(page, "downloads");

  const [heading, ...chart] = files.chart.trim().split("\r\n");
  const pieces = board.map((row) => row.map((shade) => ["slate", "", "shell"][shade]));
  assert.deepEqual(
    chart.map((line) => line.split(",").slice(1)),
    pieces,
  );
  const columns = heading.split(",").slice(1);
  const played = pieces.map((row) => row.map(() => ""));
  for (const [, colour, column, row] of files.txt.matchAll(/\t(\w+)\t([A-Z]+)(\d+)\n/g)) {
    played[board.length - row][columns.indexOf(column)] = colour;
  }
  assert.deepEqual(played, pieces);

  await page.fill("#print-width", "2 in");
  assert.equal((await download(page, "png")).readUInt32BE(16), 600, "300 dots an inch");
  await page.click("#sheets >> text=A4");
  assert.match((await download(page, "svg")).toString(), /<svg[^>]* width="190mm"/);
});

onBoth("edits by pointer and keyboard survive a reload, and the command repeats them", async (t, url) => {
  const [page, name] = [await visit(t, browser, url), "-it's <b>é $x.png"];
  await begin(page, "own", name, portrait);
  assert.equal(await page.textContent("#picture-name"), name);

  await page.check("[name=view][value=crop]");
  await solved(page, () => page.click("#uncrop"));
  const box = await page.locator("#mount").boundingBox();
  await page.mouse.move(box.x + 0.1 * box.width, box.y + 0.1 * box.height);
  await page.mouse.down();
  await page.mouse.move(box.x + 0.9 * box.width, box.y + 0.7 * box.height, { steps: 3 });
  await solved(page, () => page.mouse.up());
  await page.check("[name=view][value=paint]");
  await solved(page, () => page.click("#stage"));
  await page.click("#picture-tab");
  await inspect(page, "paint");
  await page.check("[name=view][value=pin]");
  await page.selectOption("#pin-colour", { label: "Blue" });
  await page.press("#stage", "ArrowLeft");
  await solved(page, () => page.keyboard.press("Space"));
  const mosaic = await saved(page);
  assert.deepEqual(
    mosaic.region.map((share) => Math.round(100 * share)),
    [10, 10, 80, 60],
  );
  assert.equal(mosaic.labels[mosaic.board[Math.floor(mosaic.board.length / 2)][9]].name, "Blue");
  assert(new Set(mosaic.weights.flat()).size > 1);

  await page.reload();
  await ready(page);
  assert.deepEqual(await saved(page), mosaic);
  for (const view of ["compare", "afar", "replay"]) await page.check(`[name=view][value=${view}]`);
  await shows(page, "#replay-count", /^[1-9]\d* of/);
  await page.check("[name=view][value=compare]");
  await inspect(page, "compare");

  writeFileSync(join(folder, name), portrait);
  assert.deepEqual((await repeated(page)).board, mosaic.board);
  await page.click("#copy");
  await shows(page, "#toast", /Copied|is selected/);
});

onBoth("the mosaic can be zoomed, panned and filled to the screen, and stays in view on a phone", async (t, url) => {
  const page = await visit(t, browser, url);
  await begin(page, "own", "portrait.png", portrait);
  const whole = await page.locator("#mount").boundingBox();
  await page.click("#zoom-in", { clickCount: 2 });
  await page.waitForTimeout(100);
  const zoomed = await page.locator("#mount").boundingBox();
  assert(zoomed.width > 2 * whole.width);
  await page.mouse.move(400, 400);
  await page.mouse.down();
  await page.mouse.move(400, 500, { steps: 2 });
  await page.mouse.up();
  await page.waitForTimeout(100);
  assert.equal(Math.round((await page.locator("#mount").boundingBox()).y - zoomed.y), 100);
  await page.keyboard.press("0");
  await page.click("#full-screen");
  assert.equal((await page.locator("#stage").boundingBox()).width, 1366);
  await page.click("#full-screen");

  await page.setViewportSize({ width: 390, height: 800 });
  await page.locator("#maths").scrollIntoViewIfNeeded();
  assert(await page.evaluate(() => scrollY > 300));
  const { y, height } = await page.locator("#stage").boundingBox();
  assert(y >= 0 && height > 250);
});

onBoth("a kit is loaded, edited and saved, and a setting that spoils the picture has a remedy", async (t, url) => {
  const page = await visit(t, browser, url);
  await begin(page, "own", "portrait.png", portrait, "30");
  const kit = 'Name;Colour;Qty\r\n=1+1;black;"1.000"\r\nSnow, fresh;#fff;12\r\n';
  await solved(page, () =>
    page.setInputFiles("#kit-file", { name: "k.csv", mimeType: "text/csv", buffer: Buffer.from(kit) }),
  );
  const column = (name) =>
    page.locator(`#pieces .${name}`).evaluateAll((all) => all.map((one) => one.value ?? one.lastChild.data));
  assert.deepEqual(
    [await column("name"), await column("count")],
    [
      ["=1+1", "Snow, fresh"],
      ["1000", "12"],
    ],
  );
  assert.deepEqual((await column("used")).map(Number), (await saved(page)).stones);
  const { bytes } = await received(page, () => page.click("#save-kit"));
  assert.equal(
    bytes.toString(),
    '\ufeffname,code,colour,count\r\n\'=1+1,,#000000,1000\r\n"Snow, fresh",,#ffffff,12\r\n',
  );

  await solved(page, () => set(page, "handicap", "0"));
  await shows(page, "#advice", "spoil");
  assert.doesNotMatch(await page.textContent("#advice"), /handicap|--/);
  await inspect(page, "remedy");
  await solved(page, () => page.click("#advice >> text=Allow unequal counts"));
  assert.equal((await saved(page)).handicap, null);
});

onBoth("Stop keeps the best so far, and says that it stopped", async (t, url) => {
  const page = await visit(t, browser, url);
  await begin(page, "thesis", "portrait.png", portrait, "40");
  await searchAtLength(page);
  await page.click("#stop");
  await shows(page, "#phase", "Stopped early");
  const { seconds, stones, bound, error } = await saved(page);
  assert(0 < seconds && seconds < 60);
  assert(Math.min(...stones) > 0);
  assert(0 < bound && bound <= error);
});

onBoth("a bad upload and a bad setting are explained, and cost nothing", async (t, url) => {
  const page = await visit(t, browser, url, { refusals: ["400"] });
  await begin(page, "thesis", "portrait.png", portrait);
  const mosaic = await saved(page);
  for (const [name, bytes, cause] of [
    ["notes.png", "no picture", "known format"],
    ["cut.png", portrait.subarray(0, 900), "cut short; export"],
    ["x.json", "{}", "not a saved mosaic; choose"],
    ["kit.csv", "a,b", "has no header"],
  ]) {
    await open(page, name, Buffer.from(bytes));
    await shows(page, "#alert", cause);
  }
  await page.click("#alert-close");
  await set(page, "size", "900");
  await shows(page, "#advice", "choose a smaller size");
  await shows(page, "#download", "the last mosaic");
  assert.deepEqual(await saved(page), mosaic);
  await set(page, "size", "9o");
  await shows(page, "p.fault", "such as 60");
  await inspect(page, "fault");
  await page.click("#advice >> text=Undo");
  await ready(page);
  assert.equal(await page.inputValue("#size"), "20");
});

onBoth("a saved mosaic's proof is only the file's word", async (t, url) => {
  const page = await visit(t, browser, url);
  const flags = "--json --size 8 --objective cell --gap 0".split(" ");
  const mosaic = JSON.parse(execFileSync(binary, ["mosaic", join(root, "examples/portrait.png"), ...flags]));
  await open(page, "optimal.json", Buffer.from(JSON.stringify(mosaic)));
  await shows(page, "#phase", "best possible, says the file");
  const unproven = { ...mosaic, status: "feasible", bound: mosaic.error - 0.00001 };
  await open(page, "feasible.json", Buffer.from(JSON.stringify(unproven)));
  await shows(page, "#summary", "within 0.01% of the best, says the file");
});

onBoth("the command repeats the proven mosaic of a photo that the page has reduced", async (t, url) => {
  const [page, photo] = [await visit(t, browser, url), join(folder, "large.jpg")];
  const enlarging = ["-i", join(root, "examples/portrait.png"), "-vf", "scale=2600:-2,noise=alls=40"];
  execFileSync("ffmpeg", ["-v", "error", "-y", ...enlarging, photo]);
  await begin(page, "thesis", "large.jpg", readFileSync(photo), "30x30");
  await set(page, "players", "4");
  await set(page, "effort", "proof");
  await shows(page, "#phase", "proven the best possible");
  const [own, other] = [await saved(page), await repeated(page)];
  assert.deepEqual([other.error, other.board], [own.error, own.board]);
});
