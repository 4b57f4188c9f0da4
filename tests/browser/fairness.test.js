// One client cannot use up another's room on the server. Each test has a server of its own.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import http from "node:http";
import net from "node:net";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { test } from "node:test";
import { root, serve } from "./support.js";

const MEGABYTE = 1 << 20;
const photo = readFileSync(join(root, "examples/board.jpg"));
const tiny = Buffer.from("P2 3 1 2  0 1 2\n");

/**
 * A new server, and ways to ask it.
 * @param {import("node:test").TestContext} t
 */
async function started(t) {
  const server = await serve();
  /** @type {{destroy(): void}[]} */
  const open = [];
  t.after(() => {
    for (const connection of open) connection.destroy();
    return server.stop();
  });

  /** @type {(route: string, options: http.RequestOptions) => http.ClientRequest} */
  const begin = (route, options) => {
    const request = http.request(`${server.url}api/${route}`, { method: "POST", agent: false, ...options });
    open.push(request.on("error", () => {}));
    return request;
  };

  /** @type {(route: string, body?: Buffer | object, agent?: http.Agent | false) => Promise<any>} */
  const post = async (route, body = {}, agent = false) => {
    const request = begin(route, { agent }).end(Buffer.isBuffer(body) ? body : JSON.stringify(body));
    const [reply] = await once(request, "response");
    const isJson = reply.headers["content-type"] === "application/json";
    return { status: reply.statusCode, ...(isJson ? await json(reply) : void reply.resume()) };
  };

  /**
   * Sends all of a body but its last byte.
   * @type {(route: string, body: Buffer) => Promise<http.ClientRequest>}
   */
  const stall = (route, body) => {
    const request = begin(route, { headers: { "content-length": body.length + 1 } });
    return new Promise((resolve) => request.write(body, () => resolve(request)));
  };

  const connect = async () => {
    const socket = net.connect(Number(new URL(server.url).port), "127.0.0.1");
    open.push(socket.on("error", () => {}));
    await once(socket, "connect");
    return socket;
  };

  const newGame = async () => `games/${(await post("games", { discs: [] })).game}`;
  return { post, stall, connect, newGame };
}

test("a game that sends frames without waiting holds up no other game, nor its own moves", async (t) => {
  const { post, newGame } = await started(t);
  const [greedy, other] = [await newGame(), await newGame()];
  const large = Buffer.concat([Buffer.from("P5 1200 900 255\n"), Buffer.alloc(1200 * 900, photo)]);
  let [isOver, refusals] = [false, 0];
  const flood = Array.from({ length: 48 }, async () => {
    while (!isOver) if ((await post(`${greedy}/frame`, large)).status === 429) refusals++;
  });
  while (refusals === 0) await new Promise((resolve) => setTimeout(resolve, 10));
  const statuses = [(await post(`${greedy}/board`, { grid: Array(6).fill(".......").join("/") })).status];
  for (let round = 0; round < 5; round++) statuses.push((await post(`${other}/frame`, photo)).status);
  isOver = true;
  await Promise.all(flood);
  assert.deepEqual(statuses, Array(6).fill(200));
});

test("stalled uploads hold no place on any route", async (t) => {
  const { post, stall, newGame } = await started(t);
  const [stalling, other] = [await newGame(), await newGame()];
  for (const [route, wanted, body, status] of [
    [`${stalling}/frame`, `${other}/move`, { column: 4 }, 200],
    [`${stalling}/hints`, "games", {}, 200],
    ["picture", `${other}/photo`, photo, 200],
    ["mosaic", "mosaic", { picture: tiny.toString("base64"), options: { size: 3 } }, 200],
    ["export", "check", {}, 400],
  ]) {
    for (let count = 0; count < 33; count++) await stall(route, tiny);
    assert.equal((await post(wanted, body)).status, status, route);
  }
  assert.equal((await post(`${other}/frame`, photo)).status, 200);
});

test("when uploads fill their memory, one that has stalled is dropped", async (t) => {
  const { post, stall } = await started(t);
  const padded = Buffer.concat([tiny, Buffer.alloc(60 * MEGABYTE, " ")]);
  const oldest = await stall("picture", padded);
  await stall("picture", padded);
  assert.equal((await post("picture", padded)).status, 200);
  const [reply] = await once(oldest.end(" "), "response");
  assert.equal(reply.statusCode, 429);
});

test("connections that say nothing make room for one that does", { timeout: 60_000 }, async (t) => {
  const { post, connect } = await started(t);
  const closed = once((await connect()).resume(), "close");
  for (let count = 0; count < 210; count++) await connect();
  assert.equal((await post("games")).status, 200);
  await closed;
});

for (const [how, agent] of [
  ["one connection", new http.Agent({ keepAlive: true, maxSockets: 1 })],
  ["a connection each", false],
]) {
  test(`a client that starts 250 games on ${how} neither ends nor prevents another's`, async (t) => {
    const { post, newGame } = await started(t);
    const earlier = await newGame();
    for (let count = 0; count < 250; count++) await post("games", {}, agent);
    const later = await newGame();
    await post("games", {}, agent);
    for (const game of [earlier, later]) assert.equal((await post(`${game}/move`, { column: 4 })).status, 200);
  });
}
