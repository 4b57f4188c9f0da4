// `serve`: where it listens, whom it lets in, and the certificate that it keeps.

import { execFileSync } from "node:child_process";
import { X509Certificate } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { dirname, join } from "node:path";
import { command, replied, single } from "../case.js";
import { including } from "../compare.js";
import { newFolder } from "../program.js";
import { loosen } from "../stable.js";

const LAN = "--port 0 --lan --address 127.0.0.1";
/** A browser keeps the page's work under its address. */
const USUAL_PORT = 8451;

/** @param {string} home */
const certificateFile = (home) => join(home, "boardlens/certificate.pem");

/**
 * A certificate as the release keeps one: a self-signed one for a P-256 key, and then that key as PKCS #8.
 * @param {string} home
 */
function keepCertificate(home) {
  const cwd = newFolder();
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 800 -subj /CN=boardlens
    -addext subjectAltName=IP:127.0.0.1,DNS:localhost -addext extendedKeyUsage=serverAuth -out certificate -keyout key`;
  execFileSync("openssl", request.split(/\s+/), { cwd, stdio: "pipe" });
  mkdirSync(dirname(certificateFile(home)));
  const pem = ["certificate", "key"].map((name) => readFileSync(join(cwd, name), "utf8")).join("");
  writeFileSync(certificateFile(home), pem, { mode: 0o600 });
  return pem;
}

/**
 * @param {import("../program.js").Program} program
 * @param {string} flags
 * @param {string} home
 * @param {(server: import("../program.js").Server) => Promise<object>} observe
 */
async function withServer(program, flags, home, observe) {
  const server = await program.serve(flags, home);
  try {
    return await observe(server);
  } finally {
    await server.stop();
  }
}

/** @param {number} port */
async function isTaken(port) {
  const listener = createServer().listen(port, "127.0.0.1");
  try {
    await once(listener, "listening");
    return false;
  } catch {
    return true;
  } finally {
    listener.close();
  }
}

/** @param {any} about */
function stableAbout(about) {
  const lists = ["palettes", "discs", "objectives", "tones", "downloads", "levels"];
  return {
    ...loosen(about, ["version", "frames_per_second"]),
    ...Object.fromEntries(lists.map((name) => [name, including(about[name])])),
    games: including(about.games.map((game) => loosen(game, ["piece"]))),
  };
}

const plain = (route, headers) =>
  single(`${route}${headers ? ` with ${Object.entries(headers).flat().join(" ")}` : ""}`, async (program) => {
    const reply = await (await program.server()).ask(route, undefined, headers);
    return reply.status === 200 ? { status: reply.status, type: reply.type } : replied(reply);
  });

export default [
  single("GET /api/about", async (program) =>
    replied(await (await program.server()).ask("GET /api/about"), stableAbout),
  ),
  ...["GET /", "GET /sample.png", "GET /absent", "GET /api/absent", "GET /api/mosaic", "POST /api/about"].map((route) =>
    plain(route),
  ),
  ...["localhost", "127.0.0.1:1", "[::1]", "other.example", "192.0.2.1"].map((host) =>
    plain("GET /api/about", { host }),
  ),
  plain("POST /api/games", { host: "localhost", origin: "http://localhost" }),
  plain("POST /api/games", { origin: "http://other.example" }),

  single("serve --no-open", async (program) => {
    const wasTaken = await isTaken(USUAL_PORT);
    return withServer(program, "", newFolder(), async ({ url }) => ({
      address: `${url.protocol}//${url.hostname}${url.pathname}${url.search}`,
      hasUsualPort: wasTaken || Number(url.port) === USUAL_PORT,
    }));
  }),
  command("serve --no-open {--port big|--port 0 --address 127.0.0.1}"),
  single(`serve ${LAN}`, (program) => {
    const home = newFolder();
    return withServer(program, LAN, home, async (server) => {
      const token = server.url.searchParams.get("token");
      const status = async (path, headers) => (await server.ask(`GET ${path}`, undefined, headers)).status;
      const page = await server.ask(`GET /?token=${token}`);
      const [cookie] = page.headers["set-cookie"][0].split(";");
      const pem = readFileSync(certificateFile(home), "utf8");
      return {
        protocol: server.url.protocol,
        withoutToken: replied(await server.ask("GET /api/about")),
        wrongToken: await status("/api/about?token=wrong"),
        inQuery: await status(`/api/about?token=${token}`),
        asBearer: await status("/api/about", { authorization: `Bearer ${token}` }),
        inCookie: await status("/api/about", { cookie }),
        localName: await status("/api/about", { cookie, host: "desk.local" }),
        otherName: await status("/api/about", { cookie, host: "other.example" }),
        kept: pem.match(/(?<=BEGIN )[A-Z ]+/g),
        servesTheKeptOne: page.certificate === new X509Certificate(pem).fingerprint256,
      };
    });
  }),
  single(`serve ${LAN}, with a certificate that the release kept`, (program) => {
    const home = newFolder();
    const pem = keepCertificate(home);
    return withServer(program, LAN, home, async (server) => ({
      isServed: (await server.ask("GET /")).certificate === new X509Certificate(pem).fingerprint256,
      isLeftAlone: readFileSync(certificateFile(home), "utf8") === pem,
    }));
  }),
];
