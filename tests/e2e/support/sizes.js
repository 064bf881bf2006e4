import { join } from "node:path";
import { CUANT } from "./games.js";
import { brotli } from "./server.js";

/** The first screens that the benchmark times, and whose bytes a test guards. */
export const ROUTES = { home: "#/", Mancala: "#/mancala?stones=4", CuAnt: CUANT };

/** The bytes, with brotli, of the different files that a site has been asked for. */
export function bytesSent(site) {
  const paths = new Set(site.requests.map((path) => path.slice(new URL(site.url).pathname.length)));
  return [...paths].reduce((sum, path) => sum + brotli(join(site.root, path || "index.html")).length, 0);
}
