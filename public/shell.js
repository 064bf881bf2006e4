// Fetches what the app cannot fetch for itself: its words and its worker. Files that are missing
// may mean a new release. The app calls this from src/browser/shell.rs.

/** A small file that takes more milliseconds than this is given up. */
const PATIENCE = 15_000;

/** @type {string | undefined} */
let chosenLanguage;
let catalogue = "";

/**
 * Tells the app something, by a `data-` attribute of the root.
 * @param {string} name
 * @param {boolean} [on]
 */
export function flag(name, on = true) {
  document.documentElement.toggleAttribute(`data-${name}`, on);
  dispatchEvent(new Event("pegs:shell"));
}

/** Whether the host has replaced this release, whose files are then gone from it. */
export async function lookForNewRelease() {
  const response = fetch("./", {
    cache: "no-store",
    signal: AbortSignal.timeout(PATIENCE),
  });
  const text = await response.then((answer) => answer.text()).catch(() => "");
  const hosts = new DOMParser().parseFromString(text, "text/html");
  /** @param {Document} page */
  const releaseOf = (page) => page.querySelector("meta[name=release]")?.getAttribute("content");
  const isReplaced = Boolean(releaseOf(hosts)) && releaseOf(hosts) !== releaseOf(document);
  if (isReplaced) flag("update");
  return isReplaced;
}

export const startWorker = () => new Worker(new URL("worker.js", import.meta.url), { type: "module" });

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
  const offered = Array.from(document.querySelectorAll("#languages > option"), (it) =>
    it.getAttribute("value"),
  );
  const asked = [chosenLanguage ?? storedLanguage(), ...navigator.languages, "en"];
  const tags = new Set(asked.map((tag) => tag.split("-")[0].toLowerCase()));
  return [...tags].filter((tag) => offered.includes(tag));
}

/**
 * A language's catalogue, or nothing if that cannot be had.
 * @param {string} tag
 * @param {AbortSignal} [signal]
 */
async function fetchWords(tag, signal) {
  const response = fetch(new URL(`${tag}.txt`, import.meta.url), { signal });
  const text = await response.then((answer) => answer.text()).catch(() => "");
  // A host may answer with a page of its own.
  return text.includes("\nshell-reload = ") ? text : undefined;
}

/**
 * @param {string} tag
 * @param {string} text
 */
function useWords(tag, text) {
  catalogue = text;
  document.documentElement.lang = tag;
}

export const words = () => catalogue;

export async function startLanguage() {
  document.documentElement.lang = wantedLanguages()[0];
  for (const tag of wantedLanguages()) {
    const text = await fetchWords(tag);
    if (text) {
      for (const event of ["languagechange", "online"]) addEventListener(event, changeLanguage);
      return useWords(tag, text);
    }
  }
  throw new Error("no language could be fetched");
}

/** If the language cannot be had, the page stays in the one that it has. */
async function changeLanguage() {
  const [tag] = wantedLanguages();
  flag("language-failed", false);
  if (tag === document.documentElement.lang) return;
  const text = await fetchWords(tag, AbortSignal.timeout(PATIENCE));
  if (!text) await lookForNewRelease();
  if (tag !== wantedLanguages()[0]) return;
  if (text) useWords(tag, text);
  flag("language-failed", !text);
}

/** @param {string} tag */
export function chooseLanguage(tag) {
  chosenLanguage = tag;
  changeLanguage();
}
