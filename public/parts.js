// Fetches the parts of the wasm, for src/parts.rs. The build adds SMALL_MODULES, and an export for
// each part.

/** @type {Map<string, Promise<any>>} */
const begun = new Map();

/**
 * Parts share modules, so nothing is done twice, unless it failed.
 * @template T
 * @param {string} name
 * @param {() => Promise<T>} work
 */
function once(name, work) {
  if (!begun.has(name)) {
    const doing = work();
    doing.catch(() => begun.delete(name));
    begun.set(name, doing);
  }
  return /** @type {Promise<T>} */ (begun.get(name));
}

/** @param {string} name */
const fetchWasm = (name) => fetch(new URL(`${name}.wasm`, import.meta.url));

async function fetchSmallModules() {
  const response = await fetchWasm("small");
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return response.arrayBuffer();
}

/**
 * @param {string} name
 * @param {WebAssembly.Imports} imports
 */
async function instantiate(name, imports) {
  if (!(name in SMALL_MODULES)) return WebAssembly.instantiateStreaming(fetchWasm(name), imports);
  const { start, end } = SMALL_MODULES[name];
  const bytes = await once("small", fetchSmallModules);
  return WebAssembly.instantiate(bytes.slice(start, end), imports);
}

/**
 * @param {string[]} modules
 * @returns {(callback: number, data: number) => Promise<void>} Tells the callback whether they came.
 */
export const loaderOf = (modules) => async (callback, data) => {
  const bindings = await import(new URL("main.js", import.meta.url).href);
  const main = bindings.initSync();
  const loads = modules.map((name) => once(name, () => instantiate(name, { __wasm_split: main })));
  const outcomes = await Promise.allSettled(loads);
  const hasCome = outcomes.every(({ status }) => status === "fulfilled");
  main.__indirect_function_table.get(callback)(data, hasCome);
};
