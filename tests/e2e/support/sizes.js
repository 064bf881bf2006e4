import { readdirSync } from "node:fs";
import { join } from "node:path";
import { DIST, brotli } from "./server.js";

/** The built site's bytes with brotli. A first game is counted with the largest language. */
export function siteSizes() {
  const files = readdirSync(DIST, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const sizes = (names) =>
    files
      .filter((file) => names.test(file.name))
      .map((file) => brotli(join(file.parentPath, file.name)).length);
  const sum = (names) => sizes(names).reduce((total, size) => total + size);
  const [wasm, language] = [sum(/^main_bg/), Math.max(...sizes(/\.ftl$/))];
  return {
    firstGame: sum(/\.(html|css|js|svg|webmanifest)$/) + wasm + language,
    wasm,
    language,
    whole: sum(/./),
  };
}
