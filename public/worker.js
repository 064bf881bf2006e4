// Runs the page's own wasm module as its worker. Jobs that come while it starts wait for it.

/** @type {MessageEvent[]} */
const waiting = [];

/** @param {MessageEvent<WebAssembly.Module>} first */
async function start({ data: module }) {
  self.onmessage = (event) => waiting.push(event);
  const bindings = await import(new URL("main.js", import.meta.url).href);
  await bindings.default({ module_or_path: module });
  for (const job of waiting) self.onmessage?.(job);
}

// The page hears of an error, but not of a rejected promise.
self.onmessage = (event) => start(event).catch((error) => self.reportError(error));
