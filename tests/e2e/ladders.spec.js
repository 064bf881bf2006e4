import { readFileSync } from "node:fs";
import { cli } from "./support/cli.js";
import { CUANT_LOST, MANCALA_LOST } from "./support/games.js";
import { expect, test } from "./support/test.js";

test.use({ serviceWorkers: "allow" });

const link = (app, name) => app.page.getByRole("link", { name, exact: true });
const standing = (app) => app.page.locator(".titles p");
const onBoard = async (app) => `#/mancala?board=${(await app.board()).join("-")}`;

/** Plays the solver's moves until the puzzle on the board is solved. */
async function solve(app) {
  for (let said; !(said = await app.status.textContent()).startsWith("Solved");) {
    expect(said).not.toContain("slip");
    if (/Which\?|Again|best move|^Try/.test(said))
      await app.cell(cli("solve", await onBoard(app)).best - 1).click();
    await expect(app.status).not.toHaveText(said);
  }
}

async function goWrong(app) {
  const { moves, value } = cli("solve", "--all", await onBoard(app));
  await app.cell(Object.keys(moves).find((pit) => moves[pit] < value - 2) - 1).click();
}

test("Mancala's ladder: a solve raises the rating, a miss lowers it once, and Next keeps to the theme", async ({
  app,
  page,
}) => {
  await app.open();
  await app.follow(/^Today/);
  await app.follow("Threaten");
  await expect(standing(app)).toHaveText("Your rating: 800");
  const first = await app.link();
  await app.press("Hint");
  await expect(app.dialog).toContainText("your rating will go down");
  await app.press("No, carry on");
  await app.reload();
  expect(await app.link()).toBe(first);
  await solve(app);
  await expect(standing(app)).toHaveText(/Your rating: 8[34]\d \(\+[34]\d\)/);
  await expect(link(app, "Next")).toBeFocused();

  await app.follow("Next");
  await expect(app.status).toContainText("Which?");
  await expect(page.getByRole("heading", { name: "Threaten" })).toBeVisible();
  expect(await app.link()).not.toBe(first);
  const { moves } = cli("solve", "--all", await onBoard(app));
  await app.cell(Object.keys(moves).find((pit) => moves[pit] <= 0) - 1).click();
  await expect(app.status).toHaveText("That lets the win slip away.");
  await expect(standing(app)).toHaveText(/\(−\d\d\)/);
  const lowered = await standing(app).textContent();
  await app.press("Try again", "Hint");
  await expect(app.status).toContainText("Try pit");
  await solve(app);
  await expect(standing(app)).toHaveText(lowered);

  await page.goBack();
  await expect.poll(() => app.link()).toBe(first);
  await app.follow("Puzzles");
  await expect(page.getByText("2 of 1200 solved")).toBeVisible();
  await expect(page.getByRole("img", { name: /^From 800 on/ })).toBeVisible();
  expect(await app.saved("playing")).toEqual([]);
});

test("the hardest puzzles are answered by the other side", async ({ app }) => {
  const lines = readFileSync(new URL("../../src/games/mancala/ladder/puzzles.txt", import.meta.url), "utf8");
  const [, , board] = lines
    .split("\n")
    .findLast((line) => line.split(" ")[3]?.length > 5)
    .split(" ");
  await app.open(`#/mancala?board=${board}&view=puzzle`);
  await solve(app);
  await expect(standing(app)).toHaveText("Your rating: 880 (+80)");
});

test("the review of one's own game gives mistakes to practise, and it is all in the backup", async ({
  app,
  page,
  stranger,
}) => {
  await app.open(`${MANCALA_LOST}&view=review`);
  await expect(page.locator(".accuracy")).toContainText("%");
  await app.open("#/puzzles/mancala?set=mistakes");
  await expect(page.getByText("its mistakes become puzzles here")).toBeVisible();

  await app.open("#/mancala?moves=1123141516112112314112231435&with=easy");
  while (!(await app.result.count())) {
    const { turn, legal } = await app.state();
    if (turn === "south") await app.sow(legal[0]);
    else await page.waitForTimeout(200);
  }
  await app.open("#/games");
  await app.press("Review");
  await expect(page.locator(".accuracy")).toContainText("%");
  await app.open("#/puzzles");
  const practise = page.getByRole("link", { name: /Practise my mistakes/ });
  const count = Number((await practise.textContent()).match(/\d+/)[0]);
  await practise.click();
  await expect(app.status).toContainText("Find the best move");
  await goWrong(app);
  await expect(app.status).toHaveText(/a better move|looks better/);
  await app.press("Try again");
  await solve(app);

  await app.open("#/settings");
  const [download] = await Promise.all([page.waitForEvent("download"), app.press(/^Export/)]);
  const other = await stranger();
  await other.open("#/settings");
  await other.page.locator("[type=file]").setInputFiles(await download.path());
  await other.page.locator("table").waitFor();
  await other.open("#/puzzles");
  await expect(other.page.getByRole("link", { name: `Practise my mistakes ${count - 1}` })).toBeVisible();
  const figures = other.page.locator(".card", { hasText: "Your Mancala progress" }).locator(".trend > b");
  await expect(figures).toHaveText(["", /^\d+$/, /^−\d+$/]);
});

test("CuAnt's ladder: a level is solved, got stuck in and hinted at, with the server gone", async ({
  app,
  page,
  site,
}) => {
  await app.open();
  await expect(page.locator("footer")).toContainText("Ready to play offline");
  await site.stop();
  await app.open("#/puzzles");
  await app.follow("Play level 1");
  await expect(app.status).toHaveText("Fit every peg in: 4 pegs to go.");
  await expect(app.button("Undo")).toBeDisabled();
  await app.place(cli("solve", await app.link()).line.join(""));
  await expect(app.status).toHaveText("Solved! Every peg fits.");
  await expect(standing(app)).toHaveText(/\(\+\d+\)/);
  await app.follow("Next");
  await expect(page.getByRole("heading", { name: "Level 2" })).toBeVisible();

  await app.open("#/puzzles/cuant?level=40");
  await expect(page.locator(".to-come .peg")).toHaveCount(8);
  const after = async (moves) => (await app.link()).replace("&view", `${moves}&view`);
  let played = "";
  for (let moves; (moves = cli("solve", "--all", await after(played)).moves) && Object.keys(moves).length;) {
    const [worst] = Object.keys(moves).sort((a, b) => moves[a] - moves[b]);
    await app.place(worst);
    played += worst;
  }
  await expect(app.status).toContainText("Stuck, with");
  await app.press("Undo", "Hint");
  await expect(standing(app)).toHaveText(/\(−\d+\)/);
  await app.open("#/puzzles/cuant?level=40");
  await app.press("Hint");
  await expect(app.status).toContainText(/red|yellow|green|blue/i);
  await app.follow("Puzzles");
  await expect(link(app, "Play level 2")).toBeVisible();
});

test("a reviewed CuAnt game adds to the progress", async ({ app, page }) => {
  const [start, moves] = CUANT_LOST.split("&moves=");
  await app.open(start);
  await app.place(moves);
  await app.press("Menu", "Review this game");
  await expect(app.status).toContainText(/lost at peg 22.*A bad choice/);
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await app.open("#/puzzles");
  const figures = page.locator(".card", { hasText: "Your CuAnt progress" }).locator(".trend > b");
  await expect(figures).toHaveText(["", "62", "23"]);
});
