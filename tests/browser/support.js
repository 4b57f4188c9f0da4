// A server and a browser for the tests, all on loopback.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { host } from "./host.js";

export const root = fileURLToPath(new URL("../..", import.meta.url));
const built = resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "release");
export const binary = process.env.BOARDLENS ?? join(built, "boardlens");
export const folder = mkdtempSync(join(tmpdir(), "boardlens-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

/** Runs one of the scene crate's programs, and returns the file that it wrote. */
export function render(program, name, ...words) {
  execFileSync(join(built, "examples", program), [join(folder, name), ...words]);
  return join(folder, name);
}

export async function serve(...flags) {
  const env = { ...process.env, HOME: folder, XDG_DATA_HOME: folder };
  const child = spawn(binary, ["serve", "--no-open", ...(flags.includes("--port") ? [] : ["--port", "0"]), ...flags], {
    env,
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [url] = await once(createInterface(child.stdout), "line");
  const stop = async () => child.kill() && (await once(child, "exit"));
  return { url, stop };
}

/** Runs a test against each back end. It gets the address of one that is its own. */
export function onBoth(name, body) {
  for (const [kind, start] of Object.entries({ server: serve, site: host })) {
    test(`${name} (${kind})`, async (t) => {
      const backEnd = await start();
      // Hooks run in their order, and the tabs must close first.
      await body(t, backEnd.url).finally(() => t.after(() => backEnd.stop()));
    });
  }
}

/** The first of these programs that is installed. */
export function onPath(...names) {
  const places = names.flatMap((name) => process.env.PATH.split(delimiter).map((directory) => join(directory, name)));
  return places.find(existsSync);
}

export function launch(...args) {
  const executablePath = process.env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome");
  assert(executablePath, "these tests need Chromium; install it, or name it in the variable CHROMIUM");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic", ...args] });
}

/** A browser whose camera shows a film. That starts at once and then loops, so its ends are held. */
export async function filming(name, inputs, filter) {
  const film = join(folder, name);
  execFileSync("ffmpeg", ["-v", "error", ...inputs, "-vf", filter, "-pix_fmt", "yuv420p", film]);
  const fakes = ["ui", "device"].map((part) => `--use-fake-${part}-for-media-stream`);
  const browser = await launch(...fakes, `--use-file-for-fake-video-capture=${film}`);
  after(() => browser.close());
  return browser;
}

/**
 * A new tab that fails its test on any request to another origin, and on any error in the console
 * but for the refusals that it expects. `prepare` runs in the page before its own scripts.
 * With `isForeign` the page is not the application, or is not meant to start, so it need not start as ours does, or keep to its origin.
 */
export async function visit(test, browser, url, { refusals = [], prepare, isForeign = false } = {}) {
  const context = await browser.newContext({
    viewport: { width: 1366, height: 768 },
    ignoreHTTPSErrors: true,
  });
  const [page, errors] = [await context.newPage(), []];
  page.setDefaultTimeout(90_000);
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  context.on("request", (request) => {
    if (!isForeign && new URL(request.url()).origin !== new URL(url).origin)
      errors.push(`it asked for ${request.url()}`);
  });
  if (prepare) await page.addInitScript(prepare);
  test.after(async () => {
    await context.close();
    assert.deepEqual(
      errors.filter((error) => !refusals.some((refusal) => error.includes(refusal))),
      [],
    );
  });
  await page.goto(url);
  if (!isForeign)
    await page
      .locator("#welcome:visible, #workshop:visible, #build-page > div:visible, #play-page:visible")
      .waitFor()
      .catch(() => assert.fail(`it did not start: ${errors}`));
  return page;
}

export const shows = (page, selector, text) => page.locator(selector, { hasText: text }).first().waitFor();

/** Whether a page whose reader has doubled the size of text still fits a phone's width. */
export async function fitsLargeText(page) {
  await page.setViewportSize({ width: 390, height: 800 });
  const fits = await page.evaluate(() => {
    const { style } = document.documentElement;
    style.fontSize = "200%";
    const fits = document.documentElement.scrollWidth <= innerWidth;
    style.fontSize = "";
    return fits;
  });
  await page.setViewportSize({ width: 1366, height: 768 });
  return fits;
}

const inspected = new Set();

/** Checks the page as it stands, light and dark, on a desktop and a phone. SCREENSHOTS names a folder to keep pictures in. */
export async function inspect(page, name) {
  // Both back ends show the same views, so once is enough.
  if (inspected.has(name)) return;
  inspected.add(name);
  await page.evaluate(axe.source);
  for (const [colorScheme, width, height] of [
    ["dark", 390, 800],
    ["light", 390, 800],
    ["dark", 1366, 768],
    ["light", 1366, 768],
  ]) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height });
    const { violations } = await page.evaluate(() => axe.run());
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
    );
    assert(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), "the page scrolls sideways");
    const { SCREENSHOTS } = process.env;
    if (SCREENSHOTS) await page.screenshot({ path: join(SCREENSHOTS, `${name}-${colorScheme}-${width}.png`) });
  }
}
