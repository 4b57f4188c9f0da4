// What only the static site has to get right. The tests of the page itself also run against it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { ask, begin, discs, download, open, ready, saved, searchAtLength, set, solved } from "./actions.js";
import { host, site } from "./host.js";
import { binary, folder, inspect, launch, root, shows, visit } from "./support.js";

const browser = await launch();
after(() => browser.close());
const portrait = join(root, "examples/portrait.png");
const heic = join(root, "tests/browser/portrait.heic");

/** A tab with the site, on a host of its own. */
async function visitSite(t, options = {}) {
  const hosted = await host();
  hosted.before = options.before ?? hosted.before;
  const page = await visit(t, browser, hosted.url, options).finally(() => t.after(hosted.stop));
  return { hosted, page };
}

const beginThesis = (page, size) => begin(page, "thesis", "portrait.png", readFileSync(portrait), size);

const modulesAmong = (sent) => [...new Set(sent.flatMap(({ name }) => name.match(/(\w+)_bg\.wasm/)?.[1] ?? []))].sort();

/** Runs in the page, and lists its workers with the most memory that each has reported. */
function watchWorkers() {
  window.workers = [];
  window.Worker = class extends Worker {
    constructor(...inputs) {
      super(...inputs);
      window.workers.push(this);
      this.addEventListener("message", ({ data }) => {
        this.bytes = Math.max(this.bytes ?? 0, data.bytes ?? 0);
      });
    }
  };
}

/** Ends them as a system that is short of memory does: without a word. */
const killWorkers = (page) =>
  page.evaluate(() => {
    for (const worker of window.workers) worker.terminate();
  });

test("a first mosaic needs at most 1.5 MB, however long the visitor lingers", async (t) => {
  const { hosted, page } = await visitSite(t);
  await shows(page, "footer", "never leave this device");
  assert.deepEqual(modulesAmong(hosted.sent), ["about"]);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.evaluate(() => {
    const phase = document.getElementById("phase");
    const note = () => {
      if (phase.textContent.startsWith("Ready")) window.doneAt ??= Date.now();
    };
    new MutationObserver(note).observe(phase, { childList: true });
  });
  await solved(page, () => page.click("#sample"));
  const doneAt = await page.evaluate(() => window.doneAt);
  const sent = hosted.sent.filter(({ time }) => time <= doneAt);
  assert.deepEqual(modulesAmong(sent), ["about", "studio"]);
  const total = sent.reduce((sum, { bytes }) => sum + gzipSync(bytes).length, 0);
  t.diagnostic(`${total} bytes in gzip`);
  assert(total < 1.5e6, `${total} bytes`);
});

test("it shows how far a module has come, and tries again for one that did not", async (t) => {
  let fail;
  const held = new Promise((_, reject) => {
    fail = reject;
  });
  const { hosted, page } = await visitSite(t, { refusals: ["404"], before: (name) => /studio_bg/.test(name) && held });
  await page.click("#sample");
  await page.getByLabel("Loading the studio").waitFor();
  await inspect(page, "loading");
  fail();
  await shows(page, "#alert", "check the connection");
  // Otherwise the first alert could pass for the second.
  await page.click("#alert-close");
  hosted.before = (name) => assert.doesNotMatch(name, /studio\.js/);
  await page.click("#sample");
  await shows(page, "#alert", "check the connection");
  hosted.before = () => {};
  await solved(page, () => page.click("#sample"));
});

test("a seed gives the command's mosaic, to the last digit", async (t) => {
  const { page } = await visitSite(t);
  const picture = readFileSync(portrait).toString("base64");
  for (const options of [
    { size: "32", seed: "7", brightness: "12", contrast: "20" },
    { size: "30", seed: "1", palette: "beads", handicap: "none", crop: "auto" },
    { size: "12", seed: "2", objective: "block" },
    { size: "16", seed: "3", game: "knights", players: "4", objective: "cell" },
    { size: "9", boards: "2x1", game: "go", crop: "close-up" },
  ]) {
    const lines = (await ask(page, "mosaic", { picture, options })).trim().split("\n");
    const { mosaic } = JSON.parse(lines.at(-1));
    const flags = Object.entries(options).flatMap(([name, value]) => [`--${name}`, value]);
    const list = join(folder, `${flags.join("")}.txt`);
    const words = ["mosaic", portrait, ...flags, "--threads", "1", "--json", "-o", list];
    const native = JSON.parse(execFileSync(binary, words, { stdio: "pipe" }));
    assert.deepEqual({ ...mosaic, seconds: 0 }, { ...native, seconds: 0 }, flags.join(" "));
    assert.equal(await ask(page, "export", { mosaic, format: "txt" }), readFileSync(list, "utf8"));
  }
});

test("an optimum is proven", async (t) => {
  const { page } = await visitSite(t);
  await beginThesis(page, "30");
  await solved(page, () => set(page, "effort", "proof"));
  await shows(page, "#phase", "proven the best possible");
});

test("a proof that is left unfinished says that it may need HiGHS", async (t) => {
  const { page } = await visitSite(t);
  await beginThesis(page, "30");
  await solved(page, () => set(page, "objective", "block"));
  await set(page, "effort", "proof");
  await shows(page, "#progress", /Improving.*proven within/s);
  await page.click("#stop");
  await shows(page, "#advice", "HiGHS");
});

test("a game goes on while a mosaic is sought", async (t) => {
  const { page } = await visitSite(t);
  await beginThesis(page, "40");
  await searchAtLength(page);
  await page.click("nav >> text=Play");
  await shows(page, "#headline", "Your move");
  await page.keyboard.press("4");
  await discs(page, 2);
  assert.equal(await page.textContent("#phase"), "Improving…");
});

test("a photo of 48 megapixels takes a worker under 250 MB, which it gives back", async (t) => {
  const { page } = await visitSite(t, { prepare: watchWorkers });
  const photo = join(folder, "huge.jpg");
  execFileSync("ffmpeg", ["-v", "error", "-i", join(root, "examples/board.jpg"), "-vf", "scale=8064:6048", photo]);
  await page.click("nav >> text=Play");
  await shows(page, "#headline", "Your move");
  await page.check("[name=source][value=photo]");
  await page.setInputFiles("#photo-file", photo);
  await shows(page, "#headline", / in column /);
  const megabytes = await page.evaluate(() => window.workers.map(({ bytes }) => bytes >> 20));
  const large = megabytes.filter((each) => each > 100);
  assert(large.length === 1 && large[0] < 250, `${megabytes}`);
  assert(page.workers().length < megabytes.length);
});

test("a photo that is slow to decode does not replace a later one", async (t) => {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  const { page } = await visitSite(t, { before: (name) => /formats_bg/.test(name) && held });
  await page.click("nav >> text=Play");
  await shows(page, "#headline", "Your move");
  await page.check("[name=source][value=photo]");
  await shows(page, "#headline", "Take a photo");
  await page.setInputFiles("#photo-file", heic);
  await shows(page, "#headline", "Reading the photo");
  await page.setInputFiles("#photo-file", join(root, "examples/board.jpg"));
  await shows(page, "#headline", / in column /);
  release();
  await page.getByLabel("Reading the picture").waitFor({ state: "detached" });
  await page.waitForTimeout(2000);
  assert.match(await page.textContent("#headline"), / in column /);
});

test("workers that die cost neither the mosaic nor the game", async (t) => {
  const { page } = await visitSite(t, { prepare: watchWorkers });
  await beginThesis(page, "40");
  await searchAtLength(page);
  await killWorkers(page);
  await shows(page, "#phase", "Stopped early");
  await shows(page, "#alert", "lack of memory");
  assert(Math.min(...(await saved(page)).stones) > 0);

  await page.click("nav >> text=Play");
  await shows(page, "#headline", "Your move");
  await page.keyboard.press("4");
  await discs(page, 2);
  await killWorkers(page);
  // The page learns of a death when the worker's lock is let go, which can take seconds.
  await page.evaluate(async () => {
    while ((await navigator.locks.query()).pending.length > 0) await new Promise((done) => setTimeout(done, 50));
  });
  await page.keyboard.press("4");
  await discs(page, 4);
});

test("a browser that is too old is told so", async (t) => {
  const prepare = () => {
    WebAssembly.validate = () => false;
  };
  const { page } = await visitSite(t, { prepare, isForeign: true });
  await shows(page, "[role=alert]", "too old");
  await inspect(page, "old");
});

test("it can be installed, and then all of it works offline", async (t) => {
  const { hosted, page } = await visitSite(t);
  const chromium = await page.context().newCDPSession(page);
  const { installabilityErrors } = await chromium.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  await page.evaluate(() => dispatchEvent(new Event("appinstalled")));
  await shows(page, "footer", "works offline");
  await hosted.stop();

  await page.reload();
  await solved(page, () => open(page, "portrait.heic", readFileSync(heic)));
  assert.match((await download(page, "booklet")).toString("latin1"), /^%PDF/);
  await page.click("nav >> text=Play");
  await shows(page, "#headline", "Your move");
  await page.keyboard.press("4");
  await discs(page, 2);
  await page.reload();
  await discs(page, 2);
});

/** The site as a later build would leave it: another version's folder in place of this one's. */
function laterVersion(t, version = "v-0123456789ab") {
  const later = join(folder, version);
  t.after(() => rmSync(later, { recursive: true }));
  cpSync(site, later, { recursive: true });
  const before = readdirSync(later).find((name) => name.startsWith("v-"));
  renameSync(join(later, before), join(later, version));
  for (const name of ["index.html", "manifest.webmanifest", "service-worker.js", `${version}/page.txt`]) {
    writeFileSync(join(later, name), readFileSync(join(later, name), "utf8").replaceAll(before, version));
  }
  return { later, before, version };
}

test("an update comes whole or not at all, and keeps the work", async (t) => {
  const { hosted, page } = await visitSite(t);
  const { later, before, version } = laterVersion(t);
  const versionsInUse = async () => {
    const names = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    return [...new Set(names.flatMap((name) => name.match(/v-\w{12}/) ?? []))];
  };
  const lookForUpdate = () =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      if (installing) await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    });
  await beginThesis(page);
  const mosaic = await saved(page);
  await shows(page, "footer", "works offline");

  hosted.folder = later;
  hosted.before = (name) => assert.doesNotMatch(name, /play_bg/);
  await lookForUpdate();
  await page.reload();
  await ready(page);
  assert.deepEqual(await versionsInUse(), [before]);
  assert.equal(await page.locator("#update").count(), 0);

  hosted.before = () => {};
  const other = await page.context().newPage();
  await other.goto(hosted.url);
  await ready(other);
  // One version is offered and passed over.
  hosted.folder = laterVersion(t, "v-aaaaaaaaaaaa").later;
  await lookForUpdate();
  hosted.folder = later;
  await lookForUpdate();
  await shows(page, "#update", "new version");
  await inspect(page, "update");
  await Promise.all([page.waitForEvent("load"), page.click("#update button")]);
  await ready(page);
  assert.deepEqual(await saved(page), mosaic);
  assert.deepEqual(await versionsInUse(), [version]);
  // The host has only the new files, and the other tab still gets its own.
  assert.match((await download(other, "txt")).toString(), /^1\t/);
  assert.deepEqual(await saved(other), mosaic);
});

test("someone who only looked in gets the newest version whole on coming back", async (t) => {
  const { hosted, page } = await visitSite(t);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  hosted.folder = laterVersion(t).later;
  await page.reload();
  await page.click("nav >> text=Play");
  await shows(page, "#headline", "Your move");
});
