// Shows the first screen, and starts the app.

import { keepOffline, offerInstall, reload } from "./offline.js";
import { followAddress, showTrouble } from "./screens.js";
import { startLanguage } from "./shell.js";

/** @param {unknown} error */
function noticeCrash(error) {
  if (error instanceof WebAssembly.RuntimeError) showTrouble("crash");
}

/** Each of these came with the oldest Safari, Chrome or Firefox that the app works in. */
const isRecent = () =>
  HTMLScriptElement.supports?.("importmap") &&
  CSS.supports("height: 1dvh") &&
  CSS.supports("selector(:has(a))");

/** @param {Promise<void>} language */
async function startApp(language) {
  addEventListener("error", (event) => noticeCrash(event.error));
  addEventListener("unhandledrejection", (event) => noticeCrash(event.reason));
  const [bindings] = await Promise.all([import(new URL("main.js", import.meta.url).href), language]);
  // WebKit hands a preload over only to a request of just this kind.
  const wasm = fetch(new URL("main_bg.wasm", import.meta.url), {
    mode: "no-cors",
    credentials: "include",
  });
  await bindings.default({ module_or_path: wasm });
}

async function start() {
  const language = startLanguage();
  if (!isRecent()) return showTrouble("too-old");
  if (typeof WebAssembly === "undefined") return showTrouble("no-wasm");
  const handOver = followAddress();
  try {
    await startApp(language);
  } catch (error) {
    console.error(error);
    showTrouble(error instanceof WebAssembly.RuntimeError ? "crash" : "connection");
  }
  await handOver();
}

addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("[data-reload]")) reload();
});
offerInstall();
// Caching waits for the first page, so that the two do not compete for a slow line.
start().then(keepOffline);
