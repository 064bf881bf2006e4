// Other builds of the site, made from the one in dist/.

import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { DIST, ROOT } from "./server.js";

export const codeFolder = (site = DIST) => readdirSync(site).find((name) => name.startsWith("code-"));

/** Runs `cargo site page`, without waiting for Cargo. */
function writePage(site, settings = {}) {
  const env = { ...process.env, ...settings };
  execFileSync(join(ROOT, "target/tool/examples/site"), ["page", site], { env });
  return site;
}

/** The release bundle as `RELAY_URL=… make dist` would leave it. */
export function siteWithRelay(url, folder) {
  cpSync(DIST, folder, { recursive: true });
  return writePage(folder, { RELAY_URL: url });
}

/** Another release: its code is in another folder, and its script says which it is. */
export function nextBuild(folder) {
  cpSync(DIST, folder, { recursive: true });
  renameSync(join(folder, codeFolder()), join(folder, "code-next"));
  appendFileSync(join(folder, "code-next/boot.js"), "window.newBuild = true;\n");
  return writePage(folder);
}

export const isNewBuild = (app) => app.page.evaluate(() => window.newBuild === true);
