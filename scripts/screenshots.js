// Takes the manual's screenshots, and makes the four examples that the page's welcome shows.
// Build the site first: `scripts/site target/site/public && node scripts/screenshots.js`.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { discs, saved, solved } from "../tests/browser/actions.js";
import { host } from "../tests/browser/host.js";
import { launch, root, shows } from "../tests/browser/support.js";

const [site, browser] = [await host(), await launch()];
const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, reducedMotion: "reduce" });
page.setDefaultTimeout(120_000);

/** @param {string} name */
async function shoot(name) {
  // Where the system's own font is a poor one, Inter stands in for that of a phone or a laptop.
  await page.evaluate(() => document.documentElement.style.setProperty("font-family", "Inter, system-ui"));
  await page.locator("#toast > *").waitFor({ state: "detached" });
  await page.mouse.click(0, 0);
  await page.evaluate(() => scrollTo(0, 0));
  await page.waitForTimeout(500);
  await page.screenshot({ path: join(root, "docs/gallery", `${name}.png`) });
}

await page.goto(`${site.url}#build`);
await page.locator("#build-none").waitFor();
await page.setInputFiles("#build-file", join(root, "examples/go-plan.json"));
await shows(page, "#build-heading", "of 4");
await page.setInputFiles("#build-photo-file", join(root, "examples/go-board.jpg"));
await shows(page, "#slips-title", "2 slips");
await shoot("build");

await page.click("nav >> text=Studio");
await solved(page, () => page.click("#sample"));
/** @type {Record<string, object>} */
const examples = {};
for (const purpose of ["thesis", "print", "own", "go"]) {
  await solved(page, () => page.check(`[name=purpose][value=${purpose}]`));
  const { board, game, palette, empty, layout } = await saved(page);
  const cells = board.flatMap((/** @type {number[]} */ row) => row.map((shade) => shade.toString(16))).join("");
  examples[purpose] = { cols: board[0].length, rows: board.length, game, palette, empty, layout, cells };
}
writeFileSync(join(root, "web/studio/examples.json"), `${JSON.stringify(examples)}\n`);
await shoot("studio");

await page.click("nav >> text=Play");
await shows(page, "#headline", "Your move");
await page.selectOption("#opponent", "human");
await shows(page, "#headline", "Red to move");
await page.locator("#opponent").blur();
for (const [index, column] of [..."44535355674444552122222777771111133"].entries()) {
  await page.keyboard.press(column);
  await discs(page, index + 1);
}
await page.locator("#bars i").first().waitFor();
await shoot("play");

await browser.close();
await site.stop();
