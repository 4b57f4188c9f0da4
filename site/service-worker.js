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
/** An entry that marks a version which has been in use, and not only offered. */
const WAS_ACTIVE = "was-active";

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
async function install() {
  await store(worker.registration.active ? [...first, ...later] : first);
  for (const name of await otherVersions()) {
    if (!(await caches.match(WAS_ACTIVE, { cacheName: name }))) await caches.delete(name);
  }
}

/** The names of their caches, the oldest first. */
async function otherVersions() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== OWN);
}

async function isWhole() {
  return (await missing(later)).length === 0;
}

/** @param {ExtendableMessageEvent} message */
async function obey({ data, source }) {
  if (data === "take over") return worker.skipWaiting();
  // The page asks again when it is next online.
  if (data === "keep everything") await store([...first, ...later]).catch(() => {});
  if (await isWhole()) source?.postMessage("whole");
}

/** The version before this one stays, for tabs that still show it. */
async function takeOver() {
  await (await caches.open(OWN)).put(WAS_ACTIVE, new Response());
  const used = [];
  for (const name of await otherVersions()) {
    if (await caches.match(WAS_ACTIVE, { cacheName: name })) used.push(name);
  }
  await Promise.all(used.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const { origin, pathname } = new URL(request.url);
  const isPage = [scope, `${scope}index.html`].includes(origin + pathname);
  if (isPage && !(await isWhole())) {
    // The host may no longer have the rest of this version, so its own page is the safer one.
    const fresh = await fetch(request).catch(() => null);
    if (fresh?.ok) return fresh;
  }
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
