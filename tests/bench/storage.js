import { CUANT, CUANT_LOST, MANCALA_LOST } from "../e2e/support/games.js";
import { PHONE, markPlayable, quantile, report } from "./common.js";

const GAMES = 5000;

/** A backup of that many finished games, with the note that each CuAnt bag leaves. */
function backup() {
  const games = Array.from({ length: GAMES }, (_, index) => {
    const link = index % 2 ? CUANT_LOST : MANCALA_LOST;
    return { id: `game${index}`, link, at: 0, time: 1.79e12 + index, helped: false, sent: 0, apart: false };
  });
  const notes = games.slice(GAMES / 2).map((_, index) => [`seen:${`${index}`.padStart(37, "r")}`, ""]);
  return Buffer.from(JSON.stringify({ app: "pegs-and-pits", version: 1, games, notes, aside: [] }));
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
      await page
        .getByLabel("Import")
        .setInputFiles({ name: "backup.json", mimeType: "application/json", buffer: backup() });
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
        `5,000 games stored: ${what}, ${name}`,
        `${(many / none).toFixed(2)}× (${many.toFixed(1)} ms against ${none.toFixed(1)} ms)`,
        "1.5×",
      );
    }
  }
  await Promise.all(contexts.map((context) => context.close()));
}
