import puppeteer from "puppeteer-core";
import { firefoxPath } from "./support/browsers.js";
import { cli } from "./support/cli.js";
import { CUANT } from "./support/games.js";
import { expect, test } from "./support/test.js";

test("Firefox without WebGL2 plays CuAnt on the flat view, and Mancala against the computer", async ({
  site,
}, info) => {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: firefoxPath,
    extraPrefsFirefox: { "webgl.disabled": true, "ui.prefersReducedMotion": 1 },
  });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(`${error}`));
    const link = () => page.evaluate(() => location.hash);
    await page.setViewport({ width: 420, height: 800 });

    await page.goto(site.url + CUANT);
    await page.waitForSelector(".flat [data-slot]");
    expect(await page.$("canvas")).toBeNull();
    for (let score = 0; cli("replay", await link()).legal.length; score++) {
      expect(cli("replay", await link()).score).toBe(score);
      await page.click("[data-slot]");
    }
    expect(await page.$eval("[role=status]", (status) => status.textContent)).toMatch(/Stuck after|You win/);
    await page.screenshot({ path: info.outputPath("cuant.png") });

    await page.evaluate(() => (location.hash = "#/mancala?board=0-0-1-2-0-1-20-0-1-0-2-1-0-20&with=easy"));
    await page.waitForSelector("[data-cell]");
    await page.screenshot({ path: info.outputPath("mancala.png") });
    for (let state; (state = cli("replay", await link())).turn;) {
      if (state.turn === "south") await page.click(`[data-cell="${state.legal[0] - 1}"]`);
      await expect.poll(link).not.toBe(state.link);
    }
    const shown = await page.$$eval("[data-cell]", (cells) =>
      cells.map((cell) => Number(cell.dataset.stones)),
    );
    expect([shown, errors]).toEqual([cli("replay", await link()).board, []]);
  } finally {
    await browser.close();
  }
});
