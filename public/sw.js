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
  // A browser will not show a page that was cached at the end of a redirect.
  return new Response(await response.blob(), { headers: response.headers });
}

/** @param {string} path */
const languageOf = (path) => path.match(/(\w+)\.ftl$/)?.[1];

/** @param {string} name */
const cachedIn = async (name) => (await (await caches.open(name)).keys()).map(({ url }) => url);

const oldCaches = async () =>
  (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);

/**
 * English is always kept, to fall back on. Any other language is kept once it has been used.
 * @param {(string | undefined)[]} languages
 */
async function missingFiles(languages = []) {
  const held = (await caches.has(CACHE)) ? await cachedIn(CACHE) : [];
  return Object.entries(FILES)
    .filter(([path]) => [undefined, "en", ...languages].includes(languageOf(path)))
    .filter(([path]) => !held.includes(new URL(path, worker.location.href).href));
}

/**
 * Caches whatever is missing: all of it, or none.
 * @param {(string | undefined)[]} languages
 */
async function fill(languages) {
  const files = await missingFiles(languages);
  const responses = await Promise.all(files.map(([path, digest]) => download(path, digest)));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([path], index) => cache.put(path, responses[index])));
}

async function install() {
  const held = await Promise.all((await oldCaches()).map(cachedIn));
  await fill(held.flat().map(languageOf));
}

/**
 * @param {MessagePort} page It hears "whole", or "mending" and then "mended" or "broken".
 * @param {string} language
 */
async function mend(page, language) {
  if ((await missingFiles([language])).length === 0) return page.postMessage("whole");
  page.postMessage("mending");
  page.postMessage(
    await fill([language]).then(
      () => "mended",
      () => "broken",
    ),
  );
}

async function activate() {
  await Promise.all((await oldCaches()).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const path = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  const cached = await caches.match(path, { cacheName: CACHE, ignoreVary: true });
  // The files that a damaged cache lacks may be gone from the host, so start from the host's page.
  if (cached && request.mode === "navigate" && (await missingFiles()).length > 0) {
    return fetch(request).catch(() => cached);
  }
  return cached ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  if (event.data === "update") worker.skipWaiting();
  if (event.data.mend) event.waitUntil(mend(event.ports[0], event.data.mend));
});
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
