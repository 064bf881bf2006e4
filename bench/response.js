import { CUANT } from "../tests/e2e/support/games.js";
import { instrument } from "../tests/e2e/support/instrument.js";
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
  // Analysis keeps the worker searching through every tap, which a computer's turn would not.
  for (const [when, link] of [
    ["", "#/mancala?stones=6"],
    [" while the engine searches", "#/mancala?stones=6&view=analysis"],
  ]) {
    const page = await open(link);
    await slowDown(page);
    for (let tap = 0; tap < 25; tap++) {
      const pits = page.locator("button.cell:not([aria-disabled])");
      await pits.nth((tap * 5) % (await pits.count())).tap();
      await page.waitForTimeout(700);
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
