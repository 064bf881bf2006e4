import { readdirSync } from "node:fs";
import { ROUTES, bytesSent } from "../e2e/support/sizes.js";
import { PHONE, compared, markPlayable, report, slowDown } from "./common.js";

const RUNS = 5;
const FIRST_VISIT = { home: "0.35×, aim 1 s", Mancala: "0.75×, aim 2 s", CuAnt: "0.85×, aim 2.5 s" };
const SLOW_LINE = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 };

/** Asks for every file, so that the server has compressed them all before any is timed. */
const fetchAll = (host) =>
  Promise.all(readdirSync(host.root, { recursive: true }).map((name) => fetch(host.url + name)));

/** @param {import("./common.js").Rig} rig */
export async function sizes({ site, browser }) {
  const kilobytes = () => `${Math.round(bytesSent(site) / 1000)} KB`;
  for (const [name, link] of Object.entries(ROUTES)) {
    const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
    site.requests.length = 0;
    await page.goto(site.url + link);
    await page.locator("main:not(.splash, [data-early])").waitFor();
    report(`Fetched for ${name}, brotli`, kilobytes(), "");
    await page.close();
  }
  const entries = readdirSync(site.root, { recursive: true }).filter((name) => name.includes("."));
  await Promise.all(entries.map((name) => fetch(site.url + name)));
  report("Whole site, brotli", kilobytes(), "");
}

/** Opens a link in a new tab of a slow phone, and gives the time until it can be used. */
async function visit(context, url) {
  const page = await context.newPage();
  // A new tab is still busy starting, and that is not the site's time.
  await page.waitForTimeout(1000);
  const device = await slowDown(page);
  await device.send("Network.enable");
  await device.send("Network.emulateNetworkConditions", SLOW_LINE);
  await page.goto(url, { waitUntil: "commit" });
  const millis = await page.evaluate(() => window.playable);
  await page.locator("html[data-cached]").waitFor();
  return { page, millis };
}

/** A first visit, and a return after one move. */
async function twoVisits(browser, host, link) {
  const context = await browser.newContext(PHONE);
  await context.addInitScript(markPlayable);
  const first = await visit(context, host.url + link);
  await first.page.goto(`${host.url}#/mancala?stones=5`);
  await first.page.locator("[data-cell='0']").click();
  await first.page.waitForFunction(() => Object.keys(localStorage).some((key) => key.includes(":playing:")));
  await first.page.close();
  const again = await visit(context, host.url + link);
  await context.close();
  return [first.millis, again.millis];
}

/** @param {import("./common.js").Rig} rig */
export async function loading({ site, baseline, browser }) {
  const hosts = [site, baseline].filter(Boolean);
  await Promise.all(hosts.map(fetchAll));
  const seconds = (millis) => `${(millis / 1000).toFixed(2)} s`;
  for (const [name, link] of Object.entries(ROUTES)) {
    const firsts = hosts.map(() => []);
    const returns = hosts.map(() => []);
    for (let run = 0; run < RUNS; run++) {
      for (const [index, host] of hosts.entries()) {
        const [first, again] = await twoVisits(browser, host, link);
        firsts[index].push(first);
        returns[index].push(again);
      }
    }
    report(`Slow phone, first visit: ${name}`, compared(firsts, seconds), FIRST_VISIT[name]);
    report(`Slow phone, return: ${name}`, compared(returns, seconds), "0.8×, aim 0.6 s");
  }
}
