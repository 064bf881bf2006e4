import { readdirSync } from "node:fs";
import { CUANT } from "../e2e/support/games.js";
import { DIST } from "../e2e/support/server.js";
import { siteSizes } from "../e2e/support/sizes.js";
import { PHONE, markPlayable, quantile, report, slowDown } from "./common.js";

export function sizes() {
  const { firstGame, wasm, language, whole } = siteSizes();
  /** @param {number} bytes */
  const size = (bytes) => `${Math.round(bytes / 1000)} KB`;
  report(
    "First game, brotli",
    `${size(firstGame)} (wasm ${size(wasm)}, language ${size(language)})`,
    "at most 500 KB",
  );
  report("Whole site, brotli", size(whole), "at most 1,000 KB");
}

/** @param {import("./common.js").Rig} rig */
export async function loading({ site, browser }) {
  await Promise.all(readdirSync(DIST, { recursive: true }).map((name) => fetch(site.url + name)));
  for (const [name, link] of [
    ["home", "#/"],
    ["Mancala", "#/mancala?stones=4"],
    ["CuAnt", CUANT],
  ]) {
    const times = [[], []];
    for (let run = 0; run < 5; run++) {
      const context = await browser.newContext(PHONE);
      await context.addInitScript(markPlayable);
      for (const visit of times) {
        const page = await context.newPage();
        // A new tab is still busy starting, and that is not the site's time.
        await page.waitForTimeout(1000);
        const device = await slowDown(page);
        await device.send("Network.enable");
        await device.send("Network.emulateNetworkConditions", {
          offline: false,
          latency: 150,
          downloadThroughput: 200_000,
          uploadThroughput: 94_000,
        });
        await page.goto(site.url + link);
        visit.push(await page.evaluate(() => window.playable));
        await page.locator("html[data-cached]").waitFor();
        await page.close();
      }
      await context.close();
    }
    const [first, again] = times.map((visit) => (quantile(visit) / 1000).toFixed(2));
    report(`Playable on a slow phone: ${name}`, `first visit ${first} s, return ${again} s`, "3 s and 1 s");
  }
}
