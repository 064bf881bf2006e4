// Every figure on the screen comes from the same results.

import { cli } from "./support/cli.js";
import { CUANT_SHORT, MANCALA_LOST, MANCALA_NEARLY } from "./support/games.js";
import { backup, importFile, records } from "./support/storage.js";
import { expect, test } from "./support/test.js";

test.use({ reducedMotion: "reduce" });

const row = (page, name) => page.getByRole("row").filter({ has: page.getByText(name, { exact: true }) });
const stars = (page) => page.locator(".plate .wins");

async function startBetween(app, south, north, ...choices) {
  await app.open("#/mancala?new=options");
  await app.choose("Two players");
  await app.page.getByLabel("South's name").fill(south);
  await app.page.getByLabel("North's name").fill(north);
  if (choices.length > 0) await app.page.getByText("Even it up").click();
  for (const choice of choices) await app.choose(choice);
  await app.press("Flip the coin and start");
  await expect(app.dialog).toBeHidden();
}

test("a match is its games in any order, and the stars agree with the card", async ({ app, page }) => {
  await startBetween(app, "Ann", "Bo");
  await app.sow(1);
  await startBetween(app, "Ann", "Bo");
  for (const wins of [1, 2, 3]) {
    await app.press("Menu", "Resign", "Bo resigns");
    await expect(app.result).toContainText(`Match: Ann ${wins}, Bo 0`);
    await expect(stars(page)).toHaveText([`★${wins}`, "★0"]);
    await app.press("Rematch");
  }
  await app.open("#/mancala");
  await app.press("Menu", "Resign", "Ann resigns");
  await expect(app.result).toContainText("Match: Ann 3, Bo 1");
  await startBetween(app, "bo", "ann");
  await expect(stars(page)).toHaveText(["★1", "★3"]);
  await app.open("#/games");
  await expect(row(page, "Ann against Bo").getByRole("cell")).toHaveText(["3", "0", "1"]);
});

test("two players need two names", async ({ app, page }) => {
  await app.open("#/mancala?new=options");
  await app.choose("Two players");
  await page.getByLabel("South's name").fill("Ann");
  await page.getByLabel("North's name").fill("ann ");
  await app.press("Flip the coin and start");
  await expect(app.dialog.getByRole("alert")).toHaveText("Give the two players different names.");
});

test("a best of three has a winner, and then a new match begins", async ({ app, page }) => {
  await startBetween(app, "Ann", "Bo", "Best of 3");
  await app.press("Menu", "Resign", "Ann resigns", "Next game", "Menu", "Resign", "Ann resigns");
  await expect(app.result).toContainText("Bo wins the match! Ann 0, Bo 2");
  await app.press("New match");
  await expect(stars(page)).toHaveText(["★0", "★0"]);
  await expect(page.locator(".bar")).toContainText("Best of 3");
});

test("playing on after the end is a new game with help, and the screen says so", async ({ app, page }) => {
  await app.open("#/mancala?south=Ann&north=Bo");
  await app.sow(1);
  await app.press("Menu", "Resign", "Ann resigns", "See the table", "Undo");
  await expect(app.status).toContainText("This is a new one, with help");
  await expect(page.locator(".bar")).toContainText("New game, with help");
  await app.press("Menu", "Resign", "Bo resigns");
  await expect(app.result).toContainText("The first ending stands");
  await expect(app.result).toContainText("Match: Ann 0, Bo 1");
  await app.open("#/games");
  await expect(row(page, "Ann against Bo").getByRole("cell")).toHaveText(["0", "0", "1"]);
  await expect(row(page, "Ann against Bo, with help").getByRole("cell")).toHaveText(["1", "0", "0"]);
});

test("a win after an undone ending is the best with help", async ({ app, page }) => {
  await app.open("#/cuant?pegs=2-0-0-1&hand=2&bag=rbr");
  await app.place("rlbl");
  await expect(page.locator(".score .best")).toHaveText("Best 2");
  await app.press("See the table", "Undo");
  await app.place("bsrl");
  await expect(app.result).toHaveAttribute("data-result", "win");
  await expect(page.locator(".score .best")).toHaveText("Best 2 (3 with help)");
});

test("an uneven start counts apart, and the card says where", async ({ app, page }) => {
  await app.open("#/mancala?board=0-0-0-0-0-1-30-1-0-0-0-0-0-3&with=easy");
  await app.sow(6);
  await expect(app.result).toContainText("from an uneven start: 1 won, 0 lost");
  await app.open("#/games");
  await expect(row(page, "Easy computer, uneven start").getByRole("cell")).toHaveText(["1", "0", "0"]);
});

test("a removed game whose score is kept stays on the chart", async ({ app, page }) => {
  await app.open("#/settings");
  await importFile(app, backup([...records(2), ...records(1, "#/mancala?with=easy&resigned=south", "r")]));
  await app.visit("#/games");
  await app.press("Remove many…", "Really remove");
  await app.visit("#/puzzles");
  await expect(page.locator(".trend-plot .dots")).toHaveAttribute("d", /^M0 0h.001M1 0h.001$/);
});

test("right-to-left names keep their order in the record", async ({ app, page }) => {
  await app.open("#/mancala?south=שרה&north=דוד");
  await app.press("Menu", "Resign", /שרה.* resigns/);
  await app.open("#/games");
  const left = (name) =>
    page.getByRole("rowheader").evaluate((header, name) => {
      const text = header.firstElementChild.firstChild;
      const range = new Range();
      range.setStart(text, text.data.indexOf(name));
      range.setEnd(text, text.data.indexOf(name) + 1);
      return range.getBoundingClientRect().left;
    }, name);
  await expect(page.getByRole("cell")).toHaveText(["1", "0", "0"]);
  expect(await left("דוד")).toBeLessThan(await left("שרה"));
});

test("a walk for three has a best of its own", async ({ app, page }) => {
  await app.open(CUANT_SHORT);
  await app.place("rlrl");
  await expect(page.locator(".score .best")).toHaveText("Best 2");
  await app.open(`${CUANT_SHORT}&players=3`);
  await expect(page.locator(".score .best")).toHaveText("No best yet");
});

test("a mistake that a hint solves stays to be practised, and two people's are no one's", async ({
  app,
  page,
}) => {
  const review = async (link) => {
    await app.open(link);
    await app.sow(6);
    await app.press("See the table", "Menu", "Review this game");
    await page.locator(".chips button").first().waitFor();
    await expect(page.locator("progress")).toBeHidden({ timeout: 30_000 });
    await app.open("#/puzzles");
  };
  await review(MANCALA_NEARLY.replace("&with=easy", ""));
  await expect(app.anchor(/Practise my mistakes/)).toBeHidden();

  await app.open("#/settings");
  const position = "#/mancala?board=0-0-1-0-2-1-19-0-1-0-0-2-0-22";
  const note = ["mistake:mancala:printed:0-0-1-0-2-1-19-0-1-0-0-2-0-22", `1 ${position}`];
  await importFile(app, backup(records(1, MANCALA_LOST), [note]));
  await app.visit("#/puzzles/mancala?set=mistakes");
  await expect(app.button("Hint")).toBeEnabled();
  await app.press("Hint");
  await app.sow((await app.status.textContent()).match(/pit (\d)/)[1]);
  await expect(app.status).toContainText("Solved with help");
  await app.visit("#/puzzles");
  await expect(app.anchor(/Practise my mistakes/)).toBeVisible();
});

test.describe("while the stones are moving", () => {
  test.use({ reducedMotion: "no-preference" });

  test("a wrong move on the ladder is a miss, although the page is reloaded at once", async ({ app }) => {
    await app.open("#/puzzles/mancala");
    const { best } = cli("solve", await app.link());
    await app.stopClock();
    await app.sow((await app.state()).legal.find((pit) => pit !== best));
    await app.reload();
    const tries = Object.entries(await app.stored()).filter(([key]) => key.includes(":tried:"));
    expect(tries.map(([, value]) => value)).toEqual([expect.stringContaining("missed")]);
  });
});
