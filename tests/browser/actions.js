// What a user does on the page, for tests of either back end.

import { readFileSync } from "node:fs";
import { shows } from "./support.js";

export const open = (page, name, buffer) =>
  page.setInputFiles("#studio-file", { name, buffer, mimeType: "application/octet-stream" });

export const ready = (page) => shows(page, "#phase", "Ready");

/** Does something that starts a search, and waits for its end. */
export async function solved(page, action) {
  await page.locator("#studio-page:not([hidden])").waitFor({ state: "attached" });
  await page.evaluate(() => {
    const phase = document.getElementById("phase");
    window.hasStarted = false;
    new MutationObserver(() => {
      window.hasStarted ||= phase.textContent === "Starting…";
    }).observe(phase, { childList: true });
  });
  await action();
  await page.waitForFunction(() => window.hasStarted);
  await ready(page);
}

/** Opens the tab and the section that hold a control, and returns it. */
export async function reach(page, selector) {
  const control = page.locator(selector).first();
  const tab = await control.evaluate((element) => element.closest("[role=tabpanel][hidden]")?.id);
  if (tab) await page.click(`[aria-controls=${tab}]`);
  const section = await control.evaluate((element) => element.closest("details:not([open])")?.id);
  if (section) await page.click(`#${section} > summary`);
  return control;
}

export const field = (page, setting) => reach(page, `[data-setting=${setting}]`);

/** Types or picks a setting. */
export async function set(page, setting, value) {
  const control = await field(page, setting);
  if (await control.evaluate((element) => element.matches("select"))) return control.selectOption(value);
  await control.fill(value);
  await control.blur();
}

/** Opens a small mosaic of a picture, without waiting for the large one that comes first. */
export async function begin(page, purpose, name, buffer, size = "20") {
  await page.check(`[name=start][value=${purpose}]`);
  await open(page, name, buffer);
  await page.locator("#workshop").waitFor();
  await set(page, "size", size);
  await ready(page);
}

/** The file that an action downloads. */
export async function received(page, action) {
  const [file] = await Promise.all([page.waitForEvent("download"), action()]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

export async function download(page, kind) {
  const tab = await page.locator("[role=tab][aria-selected=true]").getAttribute("id");
  await reach(page, `.files [value=${kind}]`);
  const { bytes } = await received(page, () => page.click(`.files [value=${kind}]:not(.busy)`));
  await page.click(`#${tab}`);
  return bytes;
}

export const saved = async (page) => JSON.parse(await download(page, "json"));

export const discs = (page, count) =>
  page.waitForFunction((count) => document.querySelectorAll("#cells .disc").length === count, count);

/** Starts a search of a minute, and waits until it has a board and a bound. */
export async function searchAtLength(page) {
  // In this order, only the last search can show a bound. Its first may be zero, which is a gap of 100%.
  await set(page, "effort", "long");
  await set(page, "objective", "block");
  await shows(page, "#progress", /Improving.*proven within \d\d?\D/s);
}

/** Posts to a route through the page's own seam, and returns the reply's text. */
export function ask(page, route, json) {
  return page.evaluate(
    async ([route, json]) => {
      const { post } = await import(new URL("api.js", document.querySelector("link[rel=icon]").href));
      return (await post(route, json)).text();
    },
    [route, json],
  );
}
