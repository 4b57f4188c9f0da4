// A plain static host for the site: on loopback, under a sub-path, and with no special headers.

import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));
export const site = process.env.SITE ?? resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "site/public");

const PATH = "/a club/boardlens/";
// Some hosts do not know WebAssembly's type, and neither does this one.
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** `sent` lists each file as it goes out. A test may change `folder`, or hold a file back in `before`. */
export async function host(folder = site) {
  const hosted = { folder, sent: [], before: () => {} };
  const server = createServer(async (request, reply) => {
    const path = decodeURIComponent(new URL(request.url, "http://host").pathname);
    try {
      if (!path.startsWith(PATH)) throw new Error("that is outside the site");
      const name = path.slice(PATH.length) || "index.html";
      await hosted.before(name);
      const bytes = await readFile(join(hosted.folder, name));
      // As any static host does, it does not send a file again to a browser that has it.
      const etag = `"${createHash("sha256").update(bytes).digest("hex")}"`;
      if (request.headers["if-none-match"] === etag) return reply.writeHead(304).end();
      hosted.sent.push({ name, bytes, time: Date.now() });
      reply.writeHead(200, { etag, "content-type": TYPES[extname(name)] ?? "application/octet-stream" }).end(bytes);
    } catch {
      reply.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  hosted.url = `http://127.0.0.1:${server.address().port}${encodeURI(PATH)}`;
  hosted.stop = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  return hosted;
}
