import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "../e2e/support/server.js";
import { quantile, report, timeTaps } from "./common.js";

const MAIN = "#/mancala?moves=11231415&view=analysis";
const STEPS = 20;

/**
 * The legal moves at each of these links.
 * @param {string[]} links
 * @returns {string[][]}
 */
function legalAt(links) {
  const options = { input: links.join("\n"), encoding: /** @type {const} */ ("utf8") };
  const answers = execFileSync(join(ROOT, "target/release/pegs-and-pits"), ["replay"], options);
  return answers
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).legal);
}

/**
 * A link's `lines`: the first so many ways to play five moves, after the first has been played otherwise.
 * @param {number} count
 */
function sideLines(count) {
  let lines = ["2", "4", "5"];
  while (lines[0].length < 5) {
    const legal = legalAt(lines.map((moves) => `#/mancala?moves=${moves}`));
    lines = lines.flatMap((moves, index) => legal[index].map((pit) => moves + pit));
  }
  const spelt = lines.slice(0, count).map((moves, index) => {
    const shared = [...moves].findIndex((pit, at) => pit !== lines[index - 1]?.[at]);
    return `${shared}.${moves.slice(shared)}`;
  });
  return spelt.join("-");
}

/** @param {import("./common.js").Rig} rig */
export async function study({ site, browser }) {
  const medians = [];
  for (const count of [10, 900]) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers: "block" });
    await page.addInitScript(timeTaps);
    await page.goto(`${site.url}${MAIN}&lines=${sideLines(count)}`);
    for (let step = 0; step < STEPS; step++) {
      await page.getByText(step % 10 < 5 ? "Back" : "Forward", { exact: true }).click();
      await page.waitForTimeout(600);
    }
    medians.push(quantile(await page.evaluate(() => window.taps)));
    await page.close();
  }
  const [few, many] = medians;
  const figure = `${many.toFixed(0)} ms against ${few.toFixed(0)} ms: ${(many / few).toFixed(2)}×`;
  report("A step in a study: 900 side lines against 10", figure, "2×");
}
