// The site in Firefox and in WebKit, as the system provides them. Playwright drives only its own builds
// of these, so Firefox is driven by Puppeteer, and WebKit by WebDriver.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { host } from "./host.js";
import { binary, onPath, root } from "./support.js";

const SECONDS = 240;

async function startFirefox(t) {
  const executablePath = process.env.FIREFOX ?? onPath("firefox-esr", "firefox");
  assert(executablePath, "this test needs Firefox; install it, or name it in the variable FIREFOX");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  t.after(() => browser.close());
  return browser.newPage();
}

async function startWebKit(t) {
  assert(onPath("WebKitWebDriver") && onPath("xvfb-run"), "this test needs webkit2gtk-driver and xvfb; install them");
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  const driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  t.after(() => process.kill(-driver.pid));
  const post = async (path, body) => {
    const reply = await fetch(`http://127.0.0.1:${port}/${path}`, { method: "POST", body: JSON.stringify(body) });
    const { value } = await reply.json();
    assert(reply.ok, value?.message);
    return value;
  };
  while (!(await fetch(`http://127.0.0.1:${port}/status`).catch(() => null))) await sleep(200, 0, { signal: t.signal });
  const { sessionId } = await post("session", {
    capabilities: { alwaysMatch: { timeouts: { script: 1000 * SECONDS } } },
  });
  return {
    goto: (url) => post(`session/${sessionId}/url`, { url }),
    evaluate: (work, input) =>
      post(`session/${sessionId}/execute/sync`, { script: `return (${work})(...arguments)`, args: [input] }),
  };
}

/** Runs in the page, since that is all that the two drivers have in common. */
async function useSite(photo) {
  const find = (selector) => document.querySelector(selector);
  const until = async (check) => {
    const deadline = Date.now() + 90_000;
    while (!check()) {
      if (Date.now() > deadline) throw new Error(`${check} never held, under "${find("#headline").textContent}"`);
      if (!find("#alert").hidden) throw new Error(find("#alert").textContent);
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
    return check();
  };
  const download = (format) => {
    let file;
    HTMLAnchorElement.prototype.click = () => {};
    URL.createObjectURL = (blob) => {
      file = blob;
    };
    find(`.files [value=${format}]`).click();
    return until(() => file).then(() => file.text());
  };
  const [seen, { createObjectURL }] = [{}, URL];

  await until(() => !find("#starting") && !find("#welcome").hidden);
  find("#sample").click();
  await until(() => find("#phase").textContent === "Ready");
  find("#files-tab").click();
  await until(() => !find(".files [value=booklet]").hidden);
  seen.board = JSON.parse(await download("json")).board;
  seen.pdf = (await download("booklet")).replace(/(?<=^.{4}).*(?=%%EOF)/s, " ").trim();
  URL.createObjectURL = createObjectURL;

  location.hash = "#play";
  await until(() => find("#headline").textContent.includes("Your move"));
  find("#level").value = "perfect";
  find("#level").dispatchEvent(new Event("change", { bubbles: true }));
  const count = () => document.querySelectorAll("#cells .disc").length;
  while (!/wins/.test(find("#headline").textContent)) {
    const before = count();
    // The leftmost column that is not full is a sure way to lose.
    const top = [...document.querySelectorAll("#cells > *")].slice(0, 7);
    find("#slots").children[top.findIndex((cell) => !cell.matches(".disc, :has(.disc)"))].click();
    await until(() => count() >= before + 2 || /wins/.test(find("#headline").textContent));
  }
  seen.end = find("#headline").textContent;
  await until(() => find("#remarks li"));

  find("[name=source][value=photo]").click();
  await until(() => find("#headline").textContent.includes("Take a photo"));
  const chosen = new DataTransfer();
  chosen.items.add(new File([Uint8Array.from(atob(photo), (letter) => letter.charCodeAt(0))], "board.jpg"));
  find("#photo-file").files = chosen.files;
  find("#photo-file").dispatchEvent(new Event("change"));
  seen.column = Number((await until(() => find("#headline").textContent.match(/in column (\d)/)))[1]);
  return seen;
}

const run = (...words) => JSON.parse(execFileSync(binary, [...words, "--json"], { cwd: root, stdio: "pipe" }));

for (const [name, start] of Object.entries({ Firefox: startFirefox, WebKit: startWebKit })) {
  const skip = name === "WebKit" && process.platform !== "linux" && "WebKitGTK's driver is for Linux";
  test(`a mosaic with its PDF, a game and a photo in ${name}`, { skip, timeout: 1000 * SECONDS }, async (t) => {
    const [page, hosted] = [await start(t), await host()];
    t.after(hosted.stop);
    await page.goto(hosted.url);
    const { end, ...seen } = await page.evaluate(useSite, readFileSync(join(root, "examples/board.jpg"), "base64"));
    assert.match(end, /^The computer wins/);
    assert.deepEqual(seen, {
      board: run("mosaic", "examples/portrait.png", "--kit", "go-set", "--boards", "3x3", "--threads", "1").board,
      pdf: "%PDF %%EOF",
      column: run("move", "examples/board.jpg").column,
    });
  });
}
