// Starts the app, and looks after what must work even when the wasm does not: the way out of a
// crash, the service worker and installing. It tells the app through `data-` flags on the root.

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {string} name
 * @param {boolean} [on]
 */
function flag(name, on = true) {
  document.documentElement.toggleAttribute(`data-${name}`, on);
  dispatchEvent(new Event("pegs:shell"));
}

/** @param {string} cause */
function showTrouble(cause) {
  document.querySelector("dialog")?.close();
  element("app").hidden = true;
  element("trouble").hidden = false;
  element("trouble-cause").setAttribute("role", "alert");
  element("trouble-cause").textContent = cause;
  element("reload").focus();
}

/** @param {unknown} error */
function noticeCrash(error) {
  if (error instanceof WebAssembly.RuntimeError) {
    showTrouble("The app has stopped, but your game is kept. Reload to carry on.");
  }
}

/** @param {string} selector */
const address = (selector) => /** @type {HTMLLinkElement} */ (document.querySelector(selector)).href;

/** Each of these came with the oldest Safari, Chrome or Firefox that the app works in. */
const isRecent = () =>
  HTMLScriptElement.supports?.("importmap") &&
  CSS.supports("height: 1dvh") &&
  CSS.supports("selector(:has(a))");

async function start() {
  if (!isRecent()) return showTrouble(`This browser is too old. ${element("needs").textContent}`);
  if (typeof WebAssembly === "undefined") {
    return showTrouble("The games need WebAssembly, which this browser lacks or has switched off.");
  }
  addEventListener("error", (event) => noticeCrash(event.error));
  addEventListener("unhandledrejection", (event) => noticeCrash(event.reason));
  try {
    const bindings = await import(address("link[rel=modulepreload]"));
    // WebKit hands a preload over only to a request of just this kind.
    const wasm = fetch(address("link[as=fetch]"), { mode: "no-cors", credentials: "include" });
    await bindings.default({ module_or_path: wasm });
  } catch (error) {
    console.error(error);
    showTrouble("The games could not be loaded. Check your connection. Your saved games are safe.");
    noticeCrash(error);
  }
}

/**
 * Has the service worker fetch whatever its cache lacks.
 * @param {ServiceWorker} worker
 * @returns {Promise<"whole" | "mended" | "broken">}
 */
function mendCache(worker) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage("mend", [port2]);
  return new Promise(
    (answer) => (port1.onmessage = ({ data }) => (data === "mending" ? flag("cached", false) : answer(data))),
  );
}

async function keepOffline() {
  const workers = navigator.serviceWorker;
  const register = () => workers.register("sw.js", { updateViaCache: "none" });
  let registration = await register();
  let serving = registration.active;
  const look = () => flag("update", Boolean(registration.waiting && registration.active));
  const follow = () => registration.installing?.addEventListener("statechange", look);
  registration.addEventListener("updatefound", follow);
  follow();
  look();

  const check = async (isFirst = false) => {
    // Clearing the site's data takes the registration too.
    if (!(await workers.getRegistration())) {
      flag("cached", false);
      serving = null;
      registration = await register();
    }
    if (!registration.active) return;
    const state = await mendCache(registration.active);
    flag("cached", state !== "broken");
    if (state === "mended" || (isFirst && state === "whole")) flag("just-cached");
  };
  const checkQuietly = () => check().catch(() => {});
  checkQuietly();
  addEventListener("online", checkQuietly);
  addEventListener("pegs:check", checkQuietly);

  // Every tab reloads with the one that asked, so that none runs old code against new files.
  workers.addEventListener("controllerchange", () => {
    if (serving && serving !== registration.active) return location.reload();
    check(!serving);
    serving = registration.active;
  });
  const update = () => registration.waiting?.postMessage("update");
  addEventListener("pegs:update", update);
  element("reload").addEventListener("click", update);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    registration.update().catch(() => {});
    checkQuietly();
  });
}

function offerInstall() {
  /** @type {(Event & { prompt?: () => void }) | undefined} */
  let offer;
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    offer = event;
    flag("installable");
  });
  addEventListener("pegs:install", () => {
    offer?.prompt?.();
    flag("installable", false);
  });
  addEventListener("appinstalled", () => flag("installable", false));
  // Only Apple's browsers have `standalone`, and it is false outside the installed app.
  flag("ios-tab", "standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints > 0);
}

element("reload").addEventListener("click", () => location.reload());
offerInstall();
// From the cache the app starts sooner than the loading screen can be drawn.
if (navigator.serviceWorker?.controller && isRecent()) element("app").replaceChildren();
// Caching waits for the start, so that the two do not compete for a slow line. Without a service
// worker, as over plain HTTP, the app still plays; it just never says that it is ready offline.
start()
  .then(keepOffline)
  .catch(() => {});
