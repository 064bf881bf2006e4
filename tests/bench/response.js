import { CUANT } from "../e2e/support/games.js";
import { instrument } from "../e2e/support/instrument.js";
import { PHONE, compared, quantile, report, slowDown, timeTaps } from "./common.js";

/**
 * @param {number[]} times
 * @param {number} [digits]
 */
const spread = (times, digits = 0) =>
  `median ${quantile(times).toFixed(digits)} ms, 95% ${quantile(times, 0.95).toFixed(digits)} ms, of ${times.length}`;

/** @param {import("./common.js").Rig} rig */
export async function response({ site, baseline, browser }) {
  /** @param {string} link */
  const open = async (link, host = site) => {
    const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
    await page.addInitScript(timeTaps);
    if (link === CUANT) await page.addInitScript(instrument);
    await page.goto(host.url + link);
    await page.locator("main.game").waitFor();
    return page;
  };
  /**
   * @param {{ url: string }} host
   * @param {string} link
   * @param {number} tapsATurn
   */
  const timeGame = async (host, link, tapsATurn) => {
    const page = await open(link, host);
    await slowDown(page);
    const pits = page.locator("button.cell:not([aria-disabled])");
    for (let turn = 0; turn < 20 / tapsATurn; turn++) {
      await pits.first().waitFor();
      const { x, y } = await pits.nth((turn * 5) % (await pits.count())).boundingBox();
      for (let tap = 0; tap < tapsATurn; tap++) {
        await page.touchscreen.tap(x + 20, y + 20);
        await page.waitForTimeout(700);
      }
    }
    const times = await page.evaluate(() => window.taps);
    await page.close();
    return times;
  };
  // With ten stones a pit the master uses all of its time, so every second tap comes as it thinks.
  for (const [when, link, tapsATurn] of [
    ["", "#/mancala?stones=4", 1],
    [", against a thinking master", "#/mancala?stones=10&with=master", 2],
  ]) {
    const [times, before] = [[], []];
    for (let round = 0; round < 3; round++) {
      times.push(...(await timeGame(site, link, tapsATurn)));
      if (baseline) before.push(...(await timeGame(baseline, link, tapsATurn)));
    }
    const figure = compared([times, before], (millis) => `${millis.toFixed(0)} ms`);
    report(`Mancala tap${when}`, figure, "0.6×, aim 50 ms");
    report("  its spread", spread(times), "");
  }

  const page = await open(CUANT);
  for (const move of "rlgrysbrgrblysrl".match(/../g)) {
    await page.locator(`[data-move=${move}]`).tap();
    await page.locator("canvas[data-ghosts]").waitFor();
  }
  const { times, draws } = await page.evaluate(() => ({
    times: window.frameTimes,
    draws: window.counts.mostDraws,
  }));
  report("Cube frame: script", spread(times, 1), "2 ms");
  report("Cube frame: draw calls", `${draws}`, "12");
  await page.close();
}
