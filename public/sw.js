// Serves one release, whole, from its own cache. The build puts RELEASE and FILES above this.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Every app on an origin shares the cache names, and this app may be there in several folders.
const PREFIX = `pegs-and-pits ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE;
/** The page is asked for as the folder itself. */
const PAGE = "./";

/** @param {Response} response */
async function copyOf(response) {
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  // A browser will not show a page that was cached at the end of a redirect.
  return new Response(await response.blob(), { headers: response.headers });
}

/** A host may add to the page, so it is known by the release that it names, and not by a digest. */
async function downloadPage() {
  const page = await copyOf(await fetch(PAGE, { cache: "reload" }));
  if (!(await page.clone().text()).includes(RELEASE)) throw new Error("the page is another release's");
  return page;
}

/** @param {string} path */
async function download(path) {
  if (path === PAGE) return downloadPage();
  const digest = FILES[path].match(/../g)?.map((pair) => parseInt(pair, 16)) ?? [];
  const integrity = `sha256-${btoa(String.fromCharCode(...digest))}`;
  /** @param {RequestCache} cache */
  const ask = (cache) => fetch(path, { integrity, cache, priority: "low" });
  // The digest makes the HTTP cache safe to use, which spares a first visit a second download.
  return copyOf(await ask("force-cache").catch(() => ask("reload")));
}

async function missingFiles() {
  const held = (await caches.has(CACHE)) ? await (await caches.open(CACHE)).keys() : [];
  const addresses = new Set(held.map(({ url }) => url));
  return [PAGE, ...Object.keys(FILES)].filter(
    (path) => !addresses.has(new URL(path, worker.location.href).href),
  );
}

/** Caches whatever is missing: all of it, or none. One file at a time leaves the line to the player. */
async function fill() {
  const responses = new Map();
  for (const path of await missingFiles()) responses.set(path, await download(path));
  const cache = await caches.open(CACHE);
  for (const [path, response] of responses) await cache.put(path, response);
}

/** @param {MessagePort} page It hears "whole", or "mending" and then "mended" or "broken". */
async function mend(page) {
  if ((await missingFiles()).length === 0) return page.postMessage("whole");
  page.postMessage("mending");
  try {
    await fill();
    page.postMessage("mended");
  } catch {
    page.postMessage("broken");
  }
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const path = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  const cached = await caches.match(path, {
    cacheName: CACHE,
    ignoreVary: true,
  });
  // The files that a damaged cache lacks may be gone from the host, so start from the host's page.
  if (cached && request.mode === "navigate" && (await missingFiles()).length > 0) {
    return fetch(request).catch(() => cached);
  }
  return cached ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(fill()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  if (event.data === "update") worker.skipWaiting();
  if (event.data === "mend") event.waitUntil(mend(event.ports[0]));
});
worker.addEventListener("fetch", (event) => {
  const { method, cache } = event.request;
  // The page asks past every cache to learn which release the host has.
  if (method === "GET" && cache !== "no-store") event.respondWith(answer(event.request));
});
