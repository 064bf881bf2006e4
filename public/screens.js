// The screens that need no wasm: the home page, and those that stand in for a page. Their markup is
// in page/. The app calls this from src/browser/shell.rs.

import { lookForNewRelease } from "./shell.js";

/** How many pages are waiting for their code. */
let waiting = 0;
/** Set once the app cannot go on, after which nothing may replace the screen that says so. */
let hasStopped = false;
/** The addresses of the modules that have been asked for. */
const preloaded = new Set();

/**
 * @param {string} selector
 * @param {ParentNode} [parent]
 */
const find = (selector, parent = document) => /** @type {HTMLElement} */ (parent.querySelector(selector));

/**
 * @param {string} selector
 * @param {ParentNode} [parent]
 */
const findAll = (selector, parent = document) =>
  /** @type {HTMLElement[]} */ (Array.from(parent.querySelectorAll(selector)));

/** @param {string} selector */
const template = (selector) => /** @type {HTMLTemplateElement} */ (find(selector)).content;

/** @returns {HTMLElement | null} */
const onShow = () => document.querySelector("#frame > main");

/** @param {string} name */
function copyOf(name) {
  const screens = template(`template[data-language=${document.documentElement.lang}]`);
  return document.importNode(find(`[data-screen=${name}]`, screens), true);
}

/** @param {HTMLElement} screen */
function show(screen) {
  if (hasStopped) return screen;
  onShow()?.remove();
  find("#frame").append(screen);
  return screen;
}

/** The home page that is on show is kept if it is unused, since a finger may be on it. */
function earlyHome() {
  const screen = onShow();
  const isUsable = screen?.matches(`[data-early][lang=${document.documentElement.lang}]`);
  return screen && isUsable ? screen : show(copyOf("home"));
}

export function showHome() {
  const home = earlyHome();
  home.removeAttribute("data-early");
  return home;
}

/** Starts to fetch the parts that this address will need, unless they are on their way. */
function preloadParts() {
  const links = findAll("link", template("#parts"));
  for (const link of links.filter((link) => RegExp(link.dataset.route ?? "").test(location.hash))) {
    if (!preloaded.has(link.getAttribute("href"))) document.head.append(link.cloneNode());
    preloaded.add(link.getAttribute("href"));
  }
}

function showWaiting() {
  if (onShow()?.dataset.address === location.hash) return;
  const screen = copyOf("waiting");
  screen.dataset.address = location.hash;
  // From the device a table comes so soon that its picture would only delay it.
  const isCached = Boolean(navigator.serviceWorker?.controller);
  for (const picture of findAll("[data-game]", screen)) {
    if (isCached || !location.hash.startsWith(`#/${picture.dataset.game}`)) picture.remove();
  }
  show(screen);
}

export function startWaiting() {
  waiting++;
  showWaiting();
}

export function stopWaiting() {
  waiting--;
  if (waiting > 0) return;
  if (onShow()?.dataset.screen === "waiting") onShow()?.remove();
  dispatchEvent(new Event("pegs:arrived"));
}

/**
 * Shows what the address asks for, as well as can be without the app.
 * @returns {() => Promise<unknown>} Hands over to the app, and waits for its first page.
 */
export function followAddress() {
  const follow = () => {
    preloadParts();
    if (["", "#", "#/"].includes(location.hash)) earlyHome();
    else showWaiting();
  };
  follow();
  addEventListener("hashchange", follow);
  return async () => {
    removeEventListener("hashchange", follow);
    if (waiting > 0) await new Promise((arrived) => addEventListener("pegs:arrived", arrived));
  };
}

/**
 * @param {string} name
 * @param {string} cause
 */
async function explain(name, cause) {
  const screen = copyOf(name);
  const [alert, reasons] = [find("[role=alert]", screen), findAll("[data-cause]", screen)];
  /** @param {string} cause */
  const give = (cause) => alert.replaceChildren(...reasons.filter((one) => one.dataset.cause === cause));
  give(cause);
  show(screen);
  find("[data-reload]", screen).focus();
  if (cause === "connection" && (await lookForNewRelease())) give("replaced");
}

export function showNotFetched() {
  explain("not-fetched", "connection");
}

/** @param {"connection" | "crash" | "too-old" | "no-wasm"} cause */
export function showTrouble(cause) {
  document.querySelector("dialog")?.close();
  find("#app").hidden = true;
  explain("trouble", cause);
  hasStopped = true;
}
