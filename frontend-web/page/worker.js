// The service worker. It holds one whole version of the page, and serves that with no network.

/** frontend-web/build fills these in. A browser takes a worker whose text has changed as new. */
const VERSION = "@VERSION@";
const FILES = "@FILES@".split(" ");
/** See parts.js. The first is the module. */
const PARTS = "@PARTS@".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Other sites may share this one's origin, and so its caches. */
const FAMILY = `stackstone ${worker.registration.scope} `;
const CACHE = FAMILY + VERSION;
const PARTS_CACHE = `${FAMILY}parts`;

/**
 * On a first visit the page fetches the later parts itself. A new version must have them all
 * before it takes the place of one that works offline.
 */
async function keepParts() {
  const cache = await caches.open(PARTS_CACHE);
  for (const part of worker.registration.active ? PARTS : PARTS.slice(0, 1)) {
    if (!(await cache.match(part, { ignoreVary: true }))) await cache.add(part);
  }
}

async function install() {
  await keepParts();
  const cache = await caches.open(CACHE);
  // Either all are kept or none, and none is the stale copy in the browser's own cache.
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function activate() {
  const isOlder = (/** @type {string} */ name) =>
    name.startsWith(FAMILY) && name !== CACHE && name !== PARTS_CACHE;
  await Promise.all((await caches.keys()).filter(isOlder).map((name) => caches.delete(name)));
  const parts = await caches.open(PARTS_CACHE);
  const unnamed = (await parts.keys()).filter(({ url }) => !PARTS.some((it) => url.endsWith(it)));
  await Promise.all(unnamed.map((request) => parts.delete(request)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  const cacheName = address.startsWith(`${worker.registration.scope}parts/`) ? PARTS_CACHE : CACHE;
  const kept = await caches.match(address, { cacheName, ignoreVary: true });
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
