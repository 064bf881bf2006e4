// Keeps the whole site on the device, and offers updates and installing.

import { flag } from "./shell.js";

/** @type {ServiceWorkerRegistration | undefined} */
let registration;

/** Loads the page again, from the newest release that the device has or can get. */
export function reload() {
  if (registration?.waiting) registration.waiting.postMessage("update");
  else location.reload();
}

/**
 * Has the service worker fetch whatever its cache lacks.
 * @param {ServiceWorker} worker
 * @returns {Promise<"whole" | "mended" | "broken">}
 */
function mendCache(worker) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage("mend", [port2]);
  return new Promise((answer) => {
    port1.onmessage = ({ data }) => (data === "mending" ? flag("cached", false) : answer(data));
  });
}

async function register() {
  const made = await navigator.serviceWorker.register("sw.js", {
    updateViaCache: "none",
  });
  const look = () => flag("update", Boolean(made.waiting && made.active));
  const follow = () => made.installing?.addEventListener("statechange", look);
  made.addEventListener("updatefound", follow);
  follow();
  if (made.waiting) look();
  return made;
}

async function followServiceWorker() {
  const workers = navigator.serviceWorker;
  registration = await register();
  let serving = registration.active;

  const check = async (isFirst = false) => {
    // Clearing the site's data takes the registration too.
    if (!(await workers.getRegistration())) {
      flag("cached", false);
      serving = null;
      registration = await register();
    }
    if (!registration?.active) return;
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
    if (serving && serving !== registration?.active) return location.reload();
    check(!serving);
    serving = registration?.active ?? null;
  });
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    registration?.update().catch(() => {});
    checkQuietly();
  });
}

/** Leaves the other parts in the browser's ordinary cache, so that no page has to wait for one. */
async function prefetchParts() {
  const parts = await (await fetch(new URL("parts.json", import.meta.url))).json();
  for (const name of new Set([parts.engines, ...Object.values(parts)].flat())) {
    await (await fetch(new URL(`${name}.wasm`, import.meta.url), { priority: "low" })).blob();
  }
}

/** Without a service worker, as over plain HTTP, the app still plays, but never offline. */
export function keepOffline() {
  addEventListener("pegs:update", reload);
  const kept = "serviceWorker" in navigator ? followServiceWorker() : prefetchParts();
  kept.catch(() => {});
}

export function offerInstall() {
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
  const isAppleApp = "standalone" in navigator && navigator.standalone === true;
  flag("installed", isAppleApp || matchMedia("(display-mode: standalone)").matches);
}
