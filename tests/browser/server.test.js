import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { after, test } from "node:test";
import { inspect, launch, root, serve, shows, visit } from "./support.js";

const LAN = ["--lan", "--address", "127.0.0.1"];
const [server, browser] = [await serve(), await launch()];
after(() => Promise.all([server.stop(), browser.close()]));
const portrait = readFileSync(join(root, "examples/portrait.png"));
const picture = portrait.toString("base64");

/** Unlike fetch, this may set any header, and shows the certificate. */
async function request(url, headers = {}, method = "GET") {
  const sent = (url.startsWith("https") ? https : http).request(url, {
    headers,
    method,
    agent: false,
    rejectUnauthorized: false,
  });
  const [reply] = await once(sent.end(), "response");
  return {
    status: reply.statusCode,
    certificate: reply.socket.getPeerCertificate?.().fingerprint256,
    body: await text(reply),
  };
}

const post = (route, body, signal) =>
  fetch(`${server.url}api/${route}`, {
    method: "POST",
    body: Buffer.isBuffer(body) ? body : JSON.stringify(body),
    signal,
  });

test("a page of another origin is refused, as is another host's name", async (t) => {
  const other = http.createServer((_, reply) => reply.end("<title>Elsewhere</title>")).listen(0, "127.0.0.1");
  t.after(() => other.close());
  await once(other, "listening");
  const page = await visit(t, browser, `http://127.0.0.1:${other.address().port}/`, {
    refusals: ["403"],
    isForeign: true,
  });
  const [reply] = await Promise.all([
    page.waitForResponse(`${server.url}api/games`),
    page.evaluate((url) => fetch(url, { method: "POST", mode: "no-cors" }).catch(() => {}), `${server.url}api/games`),
  ]);
  assert.equal(reply.status(), 403);
  for (const [headers, status] of [
    [{ host: "rebound.example" }, 403],
    [{ origin: "null" }, 403],
    [{ host: "localhost" }, 200],
  ]) {
    assert.equal((await request(`${server.url}api/games`, headers, "POST")).status, status);
  }
});

test("on the network every route wants the token, and the certificate is kept", async (t) => {
  const first = await serve(...LAN);
  const { certificate } = await request(first.url);
  await first.stop();
  const lan = await serve(...LAN);
  t.after(lan.stop);
  const { origin, searchParams } = new URL(lan.url);
  for (const route of ["/", "/main.js", "/api/about", "/api/games", "/absent", `/${new URL(first.url).search}`]) {
    assert.equal((await request(origin + route)).status, 401, route);
  }
  const allowed = await request(`${origin}/api/about`, { authorization: `Bearer ${searchParams.get("token")}` });
  assert.deepEqual([allowed.status, allowed.certificate], [200, certificate]);
  assert.match((await request(origin.replace("https", "http"))).body, /must begin with https/);

  const turnedAway = await visit(t, browser, origin, { refusals: ["401"], isForeign: true });
  await shows(turnedAway, "main p", "scan the QR code again");
  assert.doesNotMatch(await turnedAway.textContent("body"), /[{}]/);
  assert.equal(await turnedAway.locator("meta[name=viewport]").count(), 1);
  await inspect(turnedAway, "no-token");
  const page = await visit(t, browser, `${lan.url}#play`);
  await shows(page, "#headline", "Your move");
  await page.reload();
  await shows(page, "#headline", "Your move");
  assert.equal(page.url(), `${origin}/#play`);
});

test("no option names a file, and each limit has its reply", async () => {
  for (const [route, body, status, cause] of [
    ["mosaic", { picture, options: { mask: "examples/portrait.png" } }, 400, "no such option"],
    ["mosaic", { picture, options: { size: "big" } }, 400, "size cannot be"],
    ["mosaic", { picture, options: { size: 2000 } }, 200, "the page takes 250000"],
    ["mosaic", { picture, options: { objective: "block", players: 12 } }, 200, "fewer players"],
    ["export", { mosaic: {}, format: "png" }, 400, "cannot open"],
    ["picture", Buffer.alloc(65 << 20), 413, "64 MB"],
    ["games/absent/move", { column: 4 }, 404, "no such game"],
    ["games", { discs: Array(7).fill({ column: 1 }) }, 400, "is full"],
  ]) {
    const reply = await post(route, body);
    assert.deepEqual([reply.status, (await reply.text()).includes(cause)], [status, true], cause);
  }
});

test("a game made again from its discs knows which of them were a guess", async () => {
  const ask = async (route, body) => (await post(route, body)).json();
  const { game } = await ask("games", {});
  await ask(`games/${game}/board`, { grid: "......./......./......./......./...Y.../..RRY.." });
  const { discs, guessed, grid } = await ask(`games/${game}/move`, { column: 1 });
  const again = await ask("games", { discs, guessed });
  assert.deepEqual([guessed, again.guessed, again.grid, again.discs.at(-1)], [4, 4, grid, discs.at(-1)]);
});

test("a picture of 25 MB comes back small", async () => {
  const large = Buffer.concat([Buffer.from("P6 3500 2500 255\n"), Buffer.alloc(3500 * 2500 * 3, portrait)]);
  const png = Buffer.from(await (await post("picture", large)).arrayBuffer());
  assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [1400, 1000]);
});

test("a full queue says so, and clients that leave free their solvers", { timeout: 120_000 }, async () => {
  const leaving = new AbortController();
  const endless = () => post("mosaic", { picture, options: { "time-limit": 3600 } }, leaving.signal);
  const replies = await Promise.all(Array.from({ length: 33 }, endless));
  assert.equal(replies.filter(({ status }) => status === 429).length, 1);
  leaving.abort();
  let last = "";
  while (!last.includes('"done"')) last = await (await post("mosaic", { picture, options: { size: 8 } })).text();
});
