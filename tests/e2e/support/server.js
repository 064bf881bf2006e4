import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync } from "node:zlib";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const DIST = join(ROOT, "dist");
const FOLDER = "/games/pegs/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webp": "image/webp",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

const packed = new Map();

export function brotli(file) {
  if (!packed.has(file)) packed.set(file, brotliCompressSync(readFileSync(file)));
  return packed.get(file);
}

/**
 * A static host on loopback, with the site in a sub-folder. Set `root` to publish another build,
 * `cuts` to break off the files whose paths it matches, `stalls` never to answer for them,
 * `redirectsToIndex` to send the folder on to its page, and `addsToPage` to a text that it appends.
 */
export async function serve({ root = DIST, compress = false } = {}) {
  const site = { root, cuts: undefined, stalls: undefined, redirectsToIndex: false, requests: [] };
  const server = createServer((request, response) => {
    const path = normalize(new URL(request.url, "http://localhost").pathname);
    site.requests.push(path);
    if (site.stalls?.test(path)) return;
    if (site.redirectsToIndex && path === FOLDER)
      return response.writeHead(302, { location: "index.html" }).end();
    const file = join(site.root, path.slice(FOLDER.length) || "index.html");
    let body;
    try {
      if (!path.startsWith(FOLDER)) throw new Error("outside the site's folder");
      body = compress ? brotli(file) : readFileSync(file);
    } catch {
      return response.writeHead(404).end();
    }
    if (site.addsToPage && file.endsWith("index.html")) body = Buffer.from(`${body}${site.addsToPage}`);
    const etag = `"${createHash("sha1").update(body).digest("hex")}"`;
    if (request.headers["if-none-match"] === etag && !site.cuts?.test(path))
      return response.writeHead(304).end();
    response.writeHead(200, {
      etag,
      "content-type": TYPES[extname(file)] ?? "application/octet-stream",
      "content-length": body.length,
      "cache-control": "no-cache",
      ...(compress && { "content-encoding": "br" }),
    });
    if (site.cuts?.test(path)) response.write(body.subarray(0, body.length >> 1), () => response.destroy());
    else response.end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  site.url = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  site.stop = () => {
    server.closeAllConnections();
    return new Promise((closed) => server.close(closed));
  };
  return site;
}
