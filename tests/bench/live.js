// Live play: a move between two pages, and a full race on a slow phone.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { mosquittoPath } from "../e2e/support/browsers.js";
import { siteWithRelay } from "../e2e/support/builds.js";
import { cli } from "../e2e/support/cli.js";
import { CUANT } from "../e2e/support/games.js";
import { Mosquitto, Server } from "../e2e/support/relay.js";
import { roomOf } from "../e2e/support/room.js";
import { serve } from "../e2e/support/server.js";
import { PHONE, compared, quantile, report, slowDown, timeTaps } from "./common.js";
import { crowd } from "./crowd.js";

const [TAPS, RIVALS, PEGS] = [40, 31, 24];
/** The milliseconds between two pegs of one racer. */
const PACE = 2000;

/** Runs in the page: the time of each release, and of the frame after each change to the board. */
function stamp() {
  const now = () => performance.timeOrigin + performance.now();
  addEventListener(
    "pointerup",
    ({ timeStamp }) => (window.tapped = performance.timeOrigin + timeStamp),
    true,
  );
  new MutationObserver(() => requestAnimationFrame(() => setTimeout(() => window.onShown?.(now())))).observe(
    document,
    {
      subtree: true,
      attributeFilter: ["data-stones"],
    },
  );
}

/** The milliseconds from a tap to the friend's board, over whole games. */
async function taps(browser, site) {
  const contexts = [await browser.newContext(PHONE), await browser.newContext(PHONE)];
  await Promise.all(contexts.map((context) => context.addInitScript(stamp)));
  const times = [];
  while (times.length < TAPS) {
    const pages = await Promise.all(contexts.map((context) => context.newPage()));
    await pages[0].goto(`${site.url}#/mancala?with=link&live=1`);
    await pages[1].goto(await pages[0].locator("[data-invite]").inputValue());
    await pages[0].getByText("is here").waitFor();
    for (const pit = "button.cell:not([aria-disabled])"; times.length < TAPS;) {
      await sleep(1500);
      const counts = await Promise.all(pages.map((page) => page.locator(pit).count()));
      const mover = counts.findIndex((count) => count > 0);
      if (mover < 0) break;
      const shown = pages[1 - mover].evaluate(() => new Promise((show) => (window.onShown = show)));
      await pages[mover].locator(pit).first().tap();
      times.push((await shown) - (await pages[mover].evaluate(() => window.tapped)));
    }
    await Promise.all(pages.map((page) => page.close()));
  }
  await Promise.all(contexts.map((context) => context.close()));
  return times;
}

/** A slow phone's taps in a race, and the share of its time that is busy, while each rival places pegs too. */
async function race(browser, server, rivals) {
  const context = await browser.newContext({ ...PHONE, reducedMotion: "reduce" });
  await context.addInitScript(timeTaps);
  const page = await context.newPage();
  await page.goto(`${server.url}${CUANT}&live=1`);
  const room = roomOf(await page.locator("[data-invite]").inputValue());
  const { line } = cli("solve", CUANT);
  const racers = [];
  while (racers.length < rivals) racers.push({ client: await server.connect(room.id), ...room.speaker() });
  const device = await slowDown(page);
  await device.send("Performance.enable");
  const busy = async () =>
    (await device.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ScriptDuration").value;

  const [before, start] = [await busy(), performance.now()];
  const playing = racers.map(async ({ client, topic, state }, index) => {
    await sleep((PACE * index) / rivals);
    for (let pegs = 1; pegs <= PEGS; pegs++) {
      const link = `${CUANT}&moves=${line.slice(0, pegs).join("")}`;
      const statement = state({ link, name: `Kid ${index}`, number: index + 2, lasting: true });
      client.publish(topic, room.seal(topic, statement), { qos: 1, retain: true });
      await sleep(PACE);
    }
  });
  for (const move of line.slice(0, PEGS))
    await Promise.all([page.locator(`[data-move="${move}"]`).tap(), sleep(PACE)]);
  await Promise.all(playing);
  const share = (1000 * ((await busy()) - before)) / (performance.now() - start);
  const times = await page.evaluate(() => window.taps);
  await context.close();
  return { times, share };
}

/** @param {import("./common.js").Rig} rig */
export async function live({ browser }) {
  if (!mosquittoPath) return console.log("  Live play was SKIPPED: it needs Mosquitto beside it.");
  const folder = mkdtempSync(join(tmpdir(), "pegs-live-"));
  const server = await Server.start(join(folder, "server"));
  const peer = await Mosquitto.start(join(folder, "peer"));
  const site = await serve({ root: siteWithRelay(peer.socketUrl, join(folder, "site")) });
  const millis = (time) => `${time.toFixed(0)} ms`;
  try {
    const times = [await taps(browser, server), await taps(browser, site)];
    report("A move is seen, against Mosquitto", compared(times, millis), "150 ms");
    report("  95% of them within", millis(quantile(times[0], 0.95)), "");
    const races = [await race(browser, server, RIVALS), await race(browser, server, 0)];
    const [taken, shares] = [races.map(({ times }) => times), races.map(({ share }) => [100 * share])];
    report("A tap in a race of 32, against one alone", compared(taken, millis), "");
    report(
      "  time spent in scripts",
      compared(shares, (share) => `${share.toFixed(0)}%`),
      "",
    );
    await crowd(server, peer);
  } finally {
    await Promise.all([site.stop(), server.stop(), peer.stop()]);
    rmSync(folder, { recursive: true });
  }
}
