// Runs the binary under test, as a command or as a server on loopback.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { buffer } from "node:stream/consumers";
import { input } from "./inputs.js";

/**
 * @typedef {{exit: number | null, out: string, err: string, files: Record<string, Buffer>}} Run
 * @typedef {{status: number, type?: string, headers: Record<string, any>, body: Buffer, certificate?: string}} Reply
 */

/** A command that takes longer has hung. */
const PATIENCE_MS = 300_000;

const scratch = mkdtempSync(join(tmpdir(), "boardlens-contract-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export const newFolder = () => mkdtempSync(join(scratch, "case-"));

/**
 * @param {string} path
 * @param {string | Buffer | Record<string, Buffer>} content
 */
function place(path, content) {
  if (typeof content === "string" || Buffer.isBuffer(content)) return writeFileSync(path, content);
  mkdirSync(path);
  for (const [name, bytes] of Object.entries(content)) place(join(path, name), bytes);
}

export class Program {
  /** @type {Promise<Server> | undefined} */
  #server;

  /** @param {string} binary */
  constructor(binary) {
    this.binary = resolve(binary);
  }

  /**
   * Runs a command in a new folder, which holds the inputs that it names. `< NAME` at its end is standard input: an
   * input's name, or else lines with `|` between them.
   * @param {string} line
   * @returns {Run} Its `files` are those that the command wrote.
   */
  run(line) {
    const [command, source = ""] = line.split(" < ");
    const words = command.split(" ").map((word) => (word === '""' ? "" : word));
    const cwd = newFolder();
    for (const name of new Set(words.filter(input))) place(join(cwd, name), input(name));
    // Standard input is a file, so that a video on it counts as a recording.
    const stdin = join(newFolder(), "stdin");
    place(stdin, input(source) ?? source.replaceAll("|", "\n"));
    const run = spawnSync("sh", ["-c", 'exec "$@" < "$0"', stdin, this.binary, ...words], {
      cwd,
      encoding: "utf8",
      timeout: PATIENCE_MS,
    });
    if (run.error) throw run.error;
    const isWritten = (name) => !input(name.split("/")[0]) && statSync(join(cwd, name)).isFile();
    const written = readdirSync(cwd, { recursive: true }).filter(isWritten).sort();
    const files = Object.fromEntries(written.map((name) => [name, readFileSync(join(cwd, name))]));
    return { exit: run.status, out: run.stdout, err: run.stderr, files };
  }

  hasHighs() {
    const { exit, err } = this.run("mosaic ramp.pgm --size 2x1 --objective cell --solver highs --json");
    return !(exit === 2 && err.includes("HiGHS"));
  }

  /**
   * Starts a server, which the caller stops.
   * @param {string} flags
   * @param {string} home Where it keeps its data.
   */
  async serve(flags, home = newFolder()) {
    const child = spawn(this.binary, `serve --no-open ${flags}`.trim().split(" "), {
      env: { ...process.env, HOME: home, XDG_DATA_HOME: home },
      stdio: ["ignore", "pipe", "ignore"],
    });
    for await (const address of createInterface(child.stdout)) return new Server(child, new URL(address));
    throw new Error(`serve ${flags} printed no address`);
  }

  /** The server that most cases share. */
  server() {
    this.#server ??= this.serve("--port 0");
    return this.#server;
  }

  async stop() {
    await (await this.#server)?.stop();
  }
}

export class Server {
  /**
   * @param {import("node:child_process").ChildProcess} child
   * @param {URL} url
   */
  constructor(child, url) {
    this.child = child;
    this.url = url;
  }

  /**
   * Sends a request, and returns once the reply has begun.
   * @param {string} route A method and a path.
   * @param {unknown} [body] Bytes, or a value to send as JSON.
   * @param {Record<string, string>} [headers]
   * @returns {Promise<import("node:http").IncomingMessage>}
   */
  async open(route, body, headers = {}) {
    const [method, path] = route.split(" ");
    const options = { method, headers, agent: false, rejectUnauthorized: false, timeout: PATIENCE_MS };
    const request = (this.url.protocol === "https:" ? https : http).request(this.url.origin + path, options);
    request.on("timeout", () => request.destroy(new Error(`${route} got no reply`)));
    request.end(body === undefined || Buffer.isBuffer(body) ? body : JSON.stringify(body));
    return (await once(request, "response"))[0];
  }

  /**
   * The same, with the whole reply.
   * @param {Parameters<Server["open"]>} request
   * @returns {Promise<Reply>}
   */
  async ask(...request) {
    const reply = await this.open(...request);
    const certificate = reply.socket.getPeerCertificate?.().fingerprint256;
    const { statusCode: status, headers } = reply;
    return { status, type: headers["content-type"], headers, certificate, body: await buffer(reply) };
  }

  async stop() {
    if (this.child.kill()) await once(this.child, "exit");
  }
}
