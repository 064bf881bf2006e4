import { CUANT, CUANT_LOST, MANCALA_LOST } from "../e2e/support/games.js";
import { backup, importFile, records } from "../e2e/support/storage.js";
import { PHONE, markPlayable, quantile, report } from "./common.js";

const GAMES = 5000;
/** With the scores of games that were removed. */
const RESULTS = 50_000;

/** A backup of that many finished games, with the note that each CuAnt bag leaves. */
function backupOf(count) {
  const games = [...records(count / 2, CUANT_LOST, "c"), ...records(count / 2, MANCALA_LOST, "m")];
  return backup(
    games,
    games.slice(count / 2).map((_, index) => [`seen:${`${index}`.padStart(37, "r")}`, ""]),
  );
}

/** The same, with the kept scores that bring it to RESULTS. Every tenth is of another match. */
function backupWithScores() {
  const rivals = { game: "mancala", with: { Computer: "Easy" }, names: ["", ""], helped: false };
  const numbers = Array.from({ length: RESULTS - GAMES }, (_, index) => index);
  const group = {
    credit: { result: { rivals, finish: "win", score: { wins: [1, 0], draws: 0 } } },
    games: numbers.map((index) => [`${index}`.padStart(10, "k"), 1.7e12 + index]),
    details: numbers.map((index) => [1e9 + index, 12, index % 10 ? "" : `${index}`, null]),
  };
  return Buffer.from(JSON.stringify({ ...JSON.parse(backupOf(GAMES)), scores: [group] }));
}

/** Runs in the page: how long a move's script takes, the views' updates included. */
async function timeMoves() {
  const start = performance.now();
  for (let move = 0; move < 8; move++) {
    document.querySelector("[data-move], button.cell:not([aria-disabled])").click();
    for (let turn = 0; turn < 20; turn++) await null;
  }
  return (performance.now() - start) / 8;
}

/** @param {import("./common.js").Rig} rig */
export async function storage({ site, browser }) {
  const contexts = [await browser.newContext(PHONE), await browser.newContext(PHONE)];
  for (const context of contexts) {
    await context.addInitScript(markPlayable);
    const page = await context.newPage();
    await page.goto(`${site.url}#/settings`);
    if (context === contexts[1]) {
      await importFile({ page }, backupWithScores());
      await page.getByText(`Imported ${GAMES} games`).waitFor();
    }
    await page.getByRole("link", { name: "Home" }).click();
    await page.locator("html[data-cached]").waitFor();
    await page.close();
  }
  for (const [name, link] of [
    ["home", "#/"],
    ["Mancala", "#/mancala?stones=6"],
    ["CuAnt", CUANT],
  ]) {
    const [starts, moves] = [
      [[], []],
      [[], []],
    ];
    for (let run = 0; run < 22; run++) {
      const page = await contexts[run % 2].newPage();
      await page.goto(site.url + link);
      starts[run % 2].push(await page.evaluate(() => window.playable));
      if (name !== "home") moves[run % 2].push(await page.evaluate(timeMoves));
      await page.close();
    }
    for (const [what, times] of [
      ["start-up", starts],
      ["a move", moves],
    ].filter(([, [none]]) => none.length)) {
      const [none, many] = times.map((all) => quantile(all));
      report(
        `50,000 results stored: ${what}, ${name}`,
        `${(many / none).toFixed(2)}× (${many.toFixed(1)} ms against ${none.toFixed(1)} ms)`,
        "1.5×",
      );
    }
  }
  await Promise.all(contexts.map((context) => context.close()));
}

/**
 * The CPU time of an import's own tab and of one that shows the list of games, at two sizes.
 * @param {import("./common.js").Rig} rig
 */
export async function imports({ site, browser }) {
  const once = async (count, file) => {
    const context = await browser.newContext({ ...PHONE, serviceWorkers: "block" });
    const [page, other] = [await context.newPage(), await context.newPage()];
    await page.goto(`${site.url}#/settings`);
    await other.goto(`${site.url}#/games`);
    await Promise.all([
      page.getByText("Export", { exact: true }).waitFor(),
      other.locator(".opener").waitFor(),
    ]);
    const meters = await Promise.all([page, other].map((tab) => context.newCDPSession(tab)));
    await Promise.all(meters.map((meter) => meter.send("Performance.enable", { timeDomain: "threadTicks" })));
    await importFile({ page }, file);
    await page.getByText(`Imported ${count} games`).waitFor();
    await other.locator(".saved-game").first().waitFor();
    await other.waitForTimeout(1500);
    const seconds = async (meter) =>
      (await meter.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ScriptDuration")
        .value;
    const spent = await Promise.all(meters.map(seconds));
    await context.close();
    return spent;
  };
  const sharingAnId = (count) =>
    backup(
      records(count).map((game, index) => ({
        ...game,
        id: "same",
        link: `#/mancala?board=${[...`${index}`.padStart(4, "0")].join("-")}-1-1-0-1-1-1-1-1-1-0`,
      })),
    );
  for (const [name, make] of [
    ["finished games", backupOf],
    ["games that share an id", sharingAnId],
  ]) {
    const [small, large] = [await once(500, make(500)), await once(5000, make(5000))];
    ["its own tab", "another tab"].forEach((tab, index) => {
      const [few, many] = [small[index], large[index]].map((seconds) => Math.round(seconds * 1000));
      report(
        `Importing ${name}: ${tab}`,
        `${(many / few).toFixed(1)}× (5,000 in ${many} ms, 500 in ${few} ms)`,
        "10×",
      );
    });
  }
}
