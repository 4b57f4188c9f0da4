// What a user does on the page, for tests of either back end.

import { readFileSync } from "node:fs";
import { shows } from "./support.js";

export const open = (page, name, buffer) =>
  page.setInputFiles("#studio-file", { name, buffer, mimeType: "application/octet-stream" });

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
  await shows(page, "#phase", "Done");
}

export async function set(page, name, value) {
  await page.fill(`[name=${name}]`, value);
  await page.keyboard.press("Tab");
}

export async function download(page, label) {
  await page.selectOption("#format", { label });
  const [file] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
  return readFileSync(await file.path());
}

export const saved = async (page) => JSON.parse(await download(page, "Saved mosaic (JSON)"));

export const discs = (page, count) =>
  page.waitForFunction((count) => document.querySelectorAll("#cells .disc").length === count, count);

/** Starts a search of a minute, and waits until it has a board and a bound. */
export async function searchAtLength(page) {
  // In this order, only the last search can show a bound. Its first may be zero, which is a gap of 100%.
  await page.selectOption("[name=effort]", "long");
  await page.selectOption("[name=objective]", "block");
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
