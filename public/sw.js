// Serves one release, whole, from its own cache. The build puts RELEASE and FILES above this.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Every app on an origin shares the cache names, and this app may be there in several folders.
const PREFIX = `pegs-and-pits ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE;

/**
 * @param {string} path
 * @param {string} expected Its SHA-256 in hexadecimal.
 */
async function download(path, expected) {
  const bytes = expected.match(/../g)?.map((pair) => parseInt(pair, 16)) ?? [];
  const integrity = `sha256-${btoa(String.fromCharCode(...bytes))}`;
  // The digest makes the HTTP cache safe to use, which spares a first visit a second download.
  const response = await fetch(path, { integrity, cache: "force-cache" }).catch(() =>
    fetch(path, { integrity, cache: "reload" }),
  );
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
}

async function install() {
  const files = Object.entries(FILES);
  const responses = await Promise.all(files.map(([path, digest]) => download(path, digest)));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([path], index) => cache.put(path, responses[index])));
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const path = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  return (await caches.match(path, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.data === "update" && worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
