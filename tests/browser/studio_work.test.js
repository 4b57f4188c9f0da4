// The studio never loses work, and never gives a mosaic other than the one asked for.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { begin, open, ready, received, saved, searchAtLength, set, solved } from "./actions.js";
import { binary, folder, inspect, launch, onBoth, root, serve, shows, visit } from "./support.js";

const browser = await launch();
after(() => browser.close());
const portraitFile = join(root, "examples/portrait.png");
const portrait = readFileSync(portraitFile);

/** The portrait through an ffmpeg filter. */
function filtered(name, filter) {
  execFileSync("ffmpeg", ["-v", "error", "-y", "-i", portraitFile, "-vf", filter, join(folder, name)]);
  return readFileSync(join(folder, name));
}

const wide = filtered("wide.png", "scale=200:100,eq=contrast=0.3");
const narrow = filtered("narrow.png", "scale=60:1400");
filtered("mask.png", "geq=r='255*lt(X,W/2)':g='255*lt(X,W/2)':b='255*lt(X,W/2)'");

const pinsOf = ({ pins, palette }) =>
  (pins ?? []).flatMap((line, row) =>
    line.flatMap((shade, col) => (shade === null ? [] : `${row},${col},${palette[shade]}`)),
  );
const sizeOf = ({ board }) => [board[0].length, board.length];
const furthest = (a, b) => Math.max(...a.flat(2).map((value, index) => Math.abs(value - b.flat(2)[index])));

async function pinMiddle(page) {
  await page.check("[name=view][value=pin]");
  await solved(page, () => page.press("#stage", "Space"));
}

async function setCount(page, row, text) {
  await page.locator("#pieces .count").nth(row).fill(text);
  await page.locator("#pieces .count").nth(row).blur();
}

onBoth("a saved mosaic is whole when it is reopened, and lends a photo nothing", async (t, url) => {
  const page = await visit(t, browser, url);
  const flags = `--kit ${join(root, "examples/beads.csv")} --players 5 --size 8 --boards 2x2 --spacing 6x7 --board-margin 9`;
  const edits = [
    "--mask",
    join(folder, "mask.png"),
    "--pin",
    "1,2,Cobalt",
    "--pin",
    "16,16,empty",
    "--distance",
    "1.1",
  ];
  const json = execFileSync(binary, ["mosaic", portraitFile, "--json", ...flags.split(" "), ...edits], {
    stdio: "pipe",
  });
  const file = JSON.parse(json);
  await open(page, "kept.json", json);
  await ready(page);
  assert.deepEqual(await saved(page), file);
  await inspect(page, "reopened");

  await t.test("one more pin keeps its colours, pins, painting and boards", async () => {
    await pinMiddle(page);
    const mosaic = await saved(page);
    for (const field of ["game", "palette", "labels", "limits", "layout", "fill", "handicap"]) {
      assert.deepEqual(mosaic[field], file[field], field);
    }
    assert.equal(pinsOf(mosaic).length, 3);
    assert.deepEqual(pinsOf(mosaic).toSpliced(1, 1), pinsOf(file));
    assert(Math.abs(mosaic.blur - file.blur) < 1e-4);
    assert(furthest(mosaic.target, file.target) < 0.02 && furthest(mosaic.chroma, file.chroma) < 0.02);
    assert(furthest(mosaic.weights, file.weights) < 0.3);
  });

  await t.test("a photo then has its own shape, and fitted tones", async () => {
    await solved(page, () => open(page, "wide.png", wide));
    assert.equal(await page.inputValue("[data-setting=tone]"), "fit");
    await page.click("#picture-tab");
    await solved(page, () => page.selectOption("#framing", "centre"));
    const mosaic = await saved(page);
    assert.deepEqual([sizeOf(mosaic), mosaic.pins, mosaic.weights], [[48, 24], undefined, undefined]);
    // The photo's own greys span less than a third.
    assert(Math.max(...mosaic.target.flat()) - Math.min(...mosaic.target.flat()) > 0.5);
  });
});

onBoth("own colours, their counts and their pins", async (t, url) => {
  const page = await visit(t, browser, url);
  await begin(page, "own", "portrait.png", portrait, "30");

  await t.test("five colours with unequal counts give a picture", async () => {
    for (let row = 11; row >= 5; row--) await page.locator("#pieces button").nth(row).click();
    for (const [row, count] of ["400", "500", "450", "40", "200"].entries()) await setCount(page, row, count);
    await ready(page);
    const { stones, limits } = await saved(page);
    assert(stones.reduce((sum, count) => sum + count) > 700, `${stones}`);
    assert(stones.every((count, player) => count <= limits[player]));
  });

  await t.test("a count may group its thousands, and two counts get the page's own words", async () => {
    await setCount(page, 0, "181 180");
    await shows(page, ".piece .fault", "each colour has a row of its own");
    await solved(page, () => setCount(page, 0, "1,000"));
    assert.equal(await page.locator("p.fault").count(), 0);
    assert.equal((await saved(page)).limits[0], 1000);
  });

  await t.test("a download is of the size and the count that are typed, once for a double click", async () => {
    await page.check("[name=purpose][value=thesis]");
    await page.fill("#size", "12x9");
    let downloads = 0;
    page.on("download", () => downloads++);
    const { bytes } = await received(page, () => page.dblclick("#download"));
    assert.equal(bytes.readUInt32BE(16) / bytes.readUInt32BE(20), 13 / 10);
    await page.locator("#download:not(.busy)").waitFor();
    assert.equal(downloads, 1);
    await page.locator("#pieces .count").first().fill("7");
    assert.deepEqual((await saved(page)).limits, [7, null]);
    await page.fill("#size", "big");
    await page.click("#download");
    await shows(page, "p.fault", "such as 60");
    assert.equal(downloads, 2);
    await set(page, "size", "12");
    await page.check("[name=purpose][value=own]");
    await ready(page);
  });

  await t.test("a right click pins nothing", async () => {
    await page.check("[name=view][value=pin]");
    await page.click("#stage", { button: "right" });
    assert.equal(await page.textContent("#pin-count"), "Tap a cell to fix it");
  });

  await t.test(
    "a pin outlasts a change of its colour or of the size, and one outside the frame is told of",
    async () => {
      await pinMiddle(page);
      const before = await saved(page);
      const [pin] = pinsOf(before);
      await solved(page, () => page.locator("#pieces [type=color]").first().fill("#1b1b30"));
      await solved(page, () => set(page, "size", sizeOf(before).join("x")));
      assert.deepEqual(pinsOf(await saved(page)), [pin.replace("#1b1b1d", "#1b1b30")]);
      await page.click("#picture-tab");
      await solved(page, () => page.selectOption("#framing", "own"));
      await page.fill("#crop-3", "10");
      await solved(page, () => page.keyboard.press("Tab"));
      await shows(page, "#advice", "The frame leaves out 1 pin");
    },
  );
});

onBoth("no action loses work", async (t, url) => {
  const page = await visit(t, browser, url);
  await begin(page, "thesis", "portrait.png", portrait, "12");
  await solved(page, () => setCount(page, 0, "30"));
  await page.check("[name=view][value=paint]");
  await solved(page, () => page.click("#stage"));
  await pinMiddle(page);
  const mosaic = await saved(page);

  await t.test("choosing an idea can be undone, and redone", async () => {
    await page.click("#ideas-tab");
    await shows(page, "#ideas-status", "Choose one");
    await solved(page, () => page.locator("#ideas button").nth(1).click());
    await inspect(page, "ideas");
    const idea = await saved(page);
    assert.notDeepEqual(idea.target, mosaic.target);
    assert.deepEqual([idea.limits, pinsOf(idea).length, "weights" in idea], [mosaic.limits, 1, true]);
    await page.click("#studio-undo");
    assert.deepEqual(await saved(page), mosaic);
    await page.keyboard.press("Control+Shift+Z");
    assert.deepEqual(await saved(page), idea);
    await page.click("#board-tab");
    await page.keyboard.press("Control+Z");
  });

  await t.test("so can pasting another picture, which may be very narrow and still be painted on", async () => {
    await solved(page, () =>
      page.evaluate((base64) => {
        const clipboardData = new DataTransfer();
        clipboardData.items.add(new File([Uint8Array.from(atob(base64), (one) => one.charCodeAt(0))], "narrow.png"));
        document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
      }, narrow.toString("base64")),
    );
    await page.check("[name=view][value=paint]");
    await solved(page, () => page.click("#stage"));
    assert(new Set((await saved(page)).weights.flat()).size > 1);
    await page.click("#studio-undo", { clickCount: 2 });
    assert.deepEqual(await saved(page), mosaic);
  });

  await t.test("a second tab works on a copy, and every mosaic is on the shelf", async () => {
    const other = await page.context().newPage();
    await other.goto(url);
    await ready(other);
    assert.deepEqual(await saved(other), mosaic);
    await solved(other, () => set(other, "size", "9"));
    await other.close();
    await page.reload();
    await ready(page);
    assert.deepEqual(await saved(page), mosaic);
    await page.click("#studio-undo");
    assert.equal((await saved(page)).pins, undefined);

    await page.click("#new-mosaic");
    await shows(page, "#shelved", "narrow.png");
    assert.equal(await page.locator("#shelved li").count(), 3);
    await inspect(page, "shelf");
    await page.click("[aria-label='Delete narrow.png']");
    await page.locator("#shelved >> text=narrow.png").waitFor({ state: "detached" });
    await page.click("#undelete");
    await page.click("#shelved >> text=narrow.png");
    await ready(page);
    const { board, weights } = await saved(page);
    assert.deepEqual([board[0].length, Boolean(weights)], [1, true]);
  });
});

/** Runs in the page. Its database can be closed from outside as iOS does, and takes no Blob, as in private WebKit. */
function behaveAsWebKit() {
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...inputs) {
    window.closeDatabase = () => this.close();
    return transaction.apply(this, inputs);
  };
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (value, key) {
    JSON.stringify(value, (_, part) => {
      if (part instanceof Blob) throw new DOMException("no Blob can be stored", "DataCloneError");
      return part;
    });
    return put.call(this, value, key);
  };
}

onBoth("work is kept by a browser that closes its database, and stores no Blob", async (t, url) => {
  const page = await visit(t, browser, url, { prepare: behaveAsWebKit });
  await begin(page, "thesis", "portrait.png", portrait);
  await page.evaluate(() => window.closeDatabase());
  await solved(page, () => set(page, "size", "11"));
  const mosaic = await saved(page);
  assert(await page.locator("#alert").isHidden());
  await page.reload();
  await ready(page);
  assert.deepEqual(await saved(page), mosaic);
});

test("when the server stops in mid-search the last mosaic stays usable, and the search starts again", async (t) => {
  let server = await serve();
  t.after(() => server.stop());
  const page = await visit(t, browser, server.url, { refusals: ["ERR_"] });
  await begin(page, "thesis", "portrait.png", portrait, "40");
  const mosaic = await saved(page);
  await searchAtLength(page);
  await server.stop();
  await shows(page, "#phase", "Reconnecting. This is the last mosaic");
  await page.locator("#advice >> text=Try again").waitFor();
  assert.deepEqual(JSON.parse((await received(page, () => page.click("#download"))).bytes), mosaic);
  server = await serve("--port", new URL(server.url).port);
  await shows(page, "#phase", "Improving");
  assert.equal(await page.textContent("#advice"), "");
});
