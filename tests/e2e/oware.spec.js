import { cli } from "./support/cli.js";
import { OWARE_NEARLY } from "./support/games.js";
import { expect, test } from "./support/test.js";

test("a game of Oware against the computer is played out, scored and reviewed", async ({ app, page }) => {
  await app.open("#/oware?first=north&moves=4353262514653132166354&with=easy");
  await expect(page.locator(".titles")).toHaveText("OwareEasy");
  for (let state; (state = await app.state()).turn;) {
    if (state.turn === "south") await app.sow(cli("best", "--level=hard", state.link).best);
    await expect.poll(() => app.link()).not.toBe(state.link);
  }
  const { board, link } = await app.state();
  expect([await app.board(), link]).toEqual([board, expect.stringMatching(/^#\/oware\?first=/)]);
  await expect(app.result).toContainText(/left in the rows|reached 25|can't be fed|come round again/);
  await app.press("Menu", "Review this game");
  await expect(page.locator(".accuracy b").first()).toHaveText(/\d+%/);
  await app.open("#/games");
  await expect(page.getByRole("heading", { name: /record/ })).toHaveText("Oware record");
});

test("an empty row must be fed, and a grand slam says why it took nothing", async ({ app }) => {
  await app.open("#/oware?board=2-1-0-3-1-0-21-0-0-0-0-0-0-20");
  await app.cell(0).click({ force: true });
  await expect(app.page.locator(".say")).toContainText("which you must feed");
  expect(await app.moves()).toBe("");
  await app.open("#/oware?board=1-0-0-0-2-2-20-1-2-0-0-0-0-20");
  await app.sow(6);
  await expect(app.status).toContainText("nothing is captured");
  expect((await app.board()).slice(6, 9)).toEqual([20, 2, 3]);
});

test("a hint gives its reason, and the study board proves an ending", async ({ app, page }) => {
  await app.open("#/oware?board=0-0-0-0-1-1-23-1-0-0-0-0-1-21&hints=1");
  await app.press("Hint");
  await expect(app.status).toContainText("Try pit 6: it ends the game with a win. Proved: South wins");
  await app.press("Menu", "Analyse this position");
  await expect(app.status).toContainText("Every pit is proved.");
  await app.press("Set up");
  await expect(page.getByText("Maple Landmark")).toHaveCount(0);
  await page.getByLabel("Or paste").fill("#/cuant");
  await app.press("Analyse");
  await expect(app.alert).toContainText("not to a game of Mancala or Oware");
  await page.getByLabel("Or paste").fill("B e E");
  await app.press("Analyse");
  await expect.poll(() => app.link()).toBe("#/oware?first=south&moves=255&view=analysis");
});

test("each game carries on with its own, even under one name by message", async ({ app, page }) => {
  await app.open("#/mancala?with=link&game=same&from=south&moves=1");
  await app.sow(1);
  await app.open("#/oware");
  await expect(app.dialog).toHaveAccessibleName("New game");
  await app.dialog.locator("summary").click();
  await expect(app.dialog).not.toContainText(/Kalah|tones|Pie rule|Head start/);
  await app.open("#/oware?with=link&game=same&from=south&moves=1");
  await app.sow(2);
  await expect(app.button("Send your turn")).toBeVisible();
  await expect(page.locator(".titles")).not.toContainText("Kept apart");
  for (const [game, moves] of [
    ["mancala", "11"],
    ["oware", "12"],
  ]) {
    await app.open(`#/${game}`);
    await expect.poll(() => app.link()).toMatch(RegExp(`^#/${game}.*moves=${moves}&`));
  }
  await app.open();
  await expect(page.locator(".saved-game")).toHaveText([/^Oware/, /^Mancala/]);
});

test("the lessons lead from the rules to a game, and a puzzle link opens the study board", async ({
  app,
  page,
}) => {
  await app.open("#/rules/oware");
  await app.follow("Learn by playing");
  for (const [step, pit] of [6, 6, 4, 5, 4, 6].entries()) {
    await expect(page.locator(".titles p")).toHaveText(`Learn Oware · ${step + 1} of 6`);
    await app.cell(pit - 1).click();
    await app.follow(step < 5 ? "Next" : "Play Oware");
  }
  await expect.poll(() => app.link()).toBe("#/oware?first=south&with=beginner");
  await app.open(`${OWARE_NEARLY}&view=puzzle`);
  await expect(page.locator(".titles")).toHaveText("AnalysisOware");
});
