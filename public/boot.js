// Starts the app, and looks after what must work even when the wasm does not: the language, the
// way out of a crash, the service worker and installing. It tells the app through `data-` flags on the root.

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

/** @param {string} selector */
const address = (selector) => /** @type {HTMLLinkElement} */ (document.querySelector(selector)).href;

/**
 * A message of one line from the catalogue in use.
 * @param {string} id
 */
const words = (id) => element("words").textContent?.match(RegExp(`^${id} = (.*)`, "m"))?.[1];

/** The setting, read ahead of the app so that the words and the wasm are fetched side by side. */
function storedLanguage() {
  try {
    return String(JSON.parse(localStorage["pegs-and-pits:note:setting:language"]).data);
  } catch {
    return "";
  }
}

/** The site's languages that the player would want, the most wanted first. */
function wantedLanguages() {
  const offered = Array.from(element("languages").children, (option) => option.getAttribute("value"));
  const asked = [document.documentElement.dataset.language ?? storedLanguage(), ...navigator.languages, "en"];
  return [...new Set(asked.map((tag) => tag.split("-")[0].toLowerCase()))].filter((tag) =>
    offered.includes(tag),
  );
}

/**
 * A language's catalogue, or nothing if that cannot be had.
 * @param {string} tag
 * @param {AbortSignal} [signal]
 */
async function fetchWords(tag, signal) {
  const response = fetch(new URL(`${tag}.ftl`, address("link[rel=modulepreload]")), { signal });
  const text = await response.then((answer) => answer.text()).catch(() => "");
  // A host may answer with a page of its own.
  return text.includes("\nshell-reload = ") ? text : undefined;
}

/**
 * @param {string} tag
 * @param {string} text
 */
function useWords(tag, text) {
  element("words").textContent = text;
  document.documentElement.lang = tag;
  for (const label of Array.from(document.querySelectorAll("[data-words]"))) {
    label.textContent = words(label.getAttribute("data-words") ?? "") ?? label.textContent;
  }
}

async function startLanguage() {
  for (const tag of wantedLanguages()) {
    // With the app in the cache, a line that stalls must not keep it from starting in another language.
    const mayGiveUp = navigator.serviceWorker?.controller && tag !== "en";
    const text = await fetchWords(tag, mayGiveUp ? AbortSignal.timeout?.(3000) : undefined);
    if (text) return useWords(tag, text);
  }
  throw new Error("no language could be fetched");
}

/** If the language cannot be had, the page stays in the one that it has. */
async function changeLanguage() {
  const [tag] = wantedLanguages();
  flag("language-failed", false);
  if (tag === document.documentElement.lang) return;
  const text = await fetchWords(tag);
  if (tag !== wantedLanguages()[0]) return;
  if (text) useWords(tag, text);
  flag("language-failed", !text);
  dispatchEvent(new Event("pegs:check"));
}

/** @param {string | undefined} cause */
function showTrouble(
  cause = "The games could not be loaded. Check your connection. Your saved games are safe.",
) {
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
    showTrouble(words("shell-crashed"));
  }
}

/** Each of these came with the oldest Safari, Chrome or Firefox that the app works in. */
const isRecent = () =>
  HTMLScriptElement.supports?.("importmap") &&
  CSS.supports("height: 1dvh") &&
  CSS.supports("selector(:has(a))");

/** @returns {string[]} The messages that say why the app cannot run in this browser. */
function obstacles() {
  if (!isRecent()) return ["shell-too-old", "shell-needs"];
  return typeof WebAssembly === "undefined" ? ["shell-no-wasm"] : [];
}

async function start() {
  addEventListener("error", (event) => noticeCrash(event.error));
  addEventListener("unhandledrejection", (event) => noticeCrash(event.reason));
  const language = startLanguage();
  try {
    if (obstacles().length > 0) {
      await language;
      return showTrouble(obstacles().map(words).join(" "));
    }
    const [bindings] = await Promise.all([import(address("link[rel=modulepreload]")), language]);
    for (const event of ["pegs:language", "languagechange", "online"])
      addEventListener(event, changeLanguage);
    // WebKit hands a preload over only to a request of just this kind.
    const wasm = fetch(address("link[as=fetch]"), { mode: "no-cors", credentials: "include" });
    await bindings.default({ module_or_path: wasm });
  } catch (error) {
    console.error(error);
    await language.catch(() => {});
    showTrouble(words("shell-not-loaded"));
    noticeCrash(error);
  }
}

/**
 * Has the service worker fetch whatever its cache lacks, with the language in use.
 * @param {ServiceWorker} worker
 * @returns {Promise<"whole" | "mended" | "broken">}
 */
function mendCache(worker) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ mend: document.documentElement.lang }, [port2]);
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
    // An update that is waiting must have the language too, or offline it would be in English.
    registration.waiting?.postMessage({ mend: document.documentElement.lang }, [new MessageChannel().port2]);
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
