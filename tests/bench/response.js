import { CUANT } from "../e2e/support/games.js";
import { instrument } from "../e2e/support/instrument.js";
import { PHONE, quantile, report, slowDown, timeTaps } from "./common.js";

/**
 * @param {number[]} times
 * @param {number} [digits]
 */
const spread = (times, digits = 0) =>
  `median ${quantile(times).toFixed(digits)} ms, 95% ${quantile(times, 0.95).toFixed(digits)} ms, of ${times.length}`;

/** @param {import("./common.js").Rig} rig */
export async function response({ site, browser }) {
  /** @param {string} link */
  const open = async (link) => {
    const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
    await page.addInitScript(timeTaps);
    if (link === CUANT) await page.addInitScript(instrument);
    await page.goto(site.url + link);
    await page.locator("main.game").waitFor();
    return page;
  };
  // With ten stones a pit the master uses all of its time, so every second tap comes as it thinks.
  for (const [when, link] of [
    ["", "#/mancala?stones=4"],
    [", against a thinking master", "#/mancala?stones=10&with=master"],
  ]) {
    const page = await open(link);
    await slowDown(page);
    const pits = page.locator("button.cell:not([aria-disabled])");
    for (let turn = 0; turn < (when ? 10 : 20); turn++) {
      await pits.first().waitFor();
      const { x, y } = await pits.nth((turn * 5) % (await pits.count())).boundingBox();
      for (let tap = 0; tap < (when ? 2 : 1); tap++) {
        await page.touchscreen.tap(x + 20, y + 20);
        await page.waitForTimeout(700);
      }
    }
    report(`Mancala tap${when}`, spread(await page.evaluate(() => window.taps)), "100 ms");
    await page.close();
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
