// Keeps one version of the site on the device, and answers from it.
//
// Each version's files are in a folder of their own, so a page never gets another version's.
// scripts/site fills in the folder's name, the files that a first mosaic needs, and the rest.

/** @type {{version: string, first: string[], later: string[]}} */
const { version, first, later } = JSON.parse("RELEASE");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Sites under other paths of this origin share its caches.
const PREFIX = `boardlens ${scope} `;
const OWN = PREFIX + version;

/** @param {string[]} files */
async function missing(files) {
  const kept = await Promise.all(files.map((file) => caches.match(file, { cacheName: OWN, ignoreVary: true })));
  return files.filter((_, index) => !kept[index]);
}

/**
 * Keeps all of these files, or none if one cannot be had.
 * @param {string[]} files
 */
async function store(files) {
  await (await caches.open(OWN)).addAll(await missing(files));
}

/** An update must have every file before it takes over, since the user may be offline by then. */
function install() {
  return store(worker.registration.active ? [...first, ...later] : first);
}

/** @param {ExtendableMessageEvent} message */
async function obey({ data, source }) {
  if (data === "take over") return worker.skipWaiting();
  // The page asks again when it is next online.
  if (data === "keep everything") await store([...first, ...later]).catch(() => {});
  if ((await missing([...first, ...later])).length === 0) source?.postMessage("whole");
}

/** The version before this one stays, for tabs that still show it. */
async function takeOver() {
  const older = [];
  for (const name of await caches.keys()) {
    if (!name.startsWith(PREFIX) || name === OWN) continue;
    const wasInstalled = (await (await caches.open(name)).keys()).length > 0;
    if (wasInstalled) older.push(name);
    else await caches.delete(name);
  }
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const { origin, pathname } = new URL(request.url);
  const isPage = [scope, `${scope}index.html`].includes(origin + pathname);
  const kept = await caches.match(isPage ? `${version}/page.txt` : request, { ignoreVary: true });
  if (!kept) return fetch(request);
  return isPage ? new Response(kept.body, { headers: { "content-type": "text/html; charset=utf-8" } }) : kept;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", (event) => event.waitUntil(obey(event)));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(respond(event.request));
});
