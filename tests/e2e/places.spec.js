// Back goes where the player came from, and whatever was half done survives a reload.

import { cli } from "./support/cli.js";
import { CUANT, MANCALA_LOST } from "./support/games.js";
import { backup, importFile } from "./support/storage.js";
import { expect, test } from "./support/test.js";

test.use({ reducedMotion: "reduce" });

const home = (page) => page.locator("[data-screen=home]");

for (const isReloaded of [false, true]) {
  test(`Back from a game that began in the choices leads home, reloaded: ${isReloaded}`, async ({
    app,
    page,
  }) => {
    await app.open();
    await app.begin("Play a friend");
    await app.choose("Two players");
    await page.getByLabel("South's name").fill("Ann");
    if (isReloaded) await app.reload();
    await app.press("Flip the coin and start");
    await app.sow(1);
    expect(await app.link()).toContain("south=Ann");
    await page.goBack();
    await expect(home(page)).toBeVisible();
  });
}

test("the rules lead back to the game that opened them, before its first move too", async ({ app }) => {
  await app.open("#/mancala?stones=5");
  await app.sow(1);
  await app.open("#/mancala?stones=6");
  await app.press("Menu");
  await app.follow("How to play");
  await app.follow("Play");
  await expect.poll(() => app.link()).toContain("stones=6");
});

test("a level, a plan and each form survive a reload", async ({ app, page }) => {
  await app.open("#/puzzles/cuant?level=20");
  await app.place(cli("solve", await app.link()).best);
  const status = await app.status.textContent();
  await app.reload();
  await expect(app.status).toHaveText(status);

  await app.open(CUANT);
  await app.press("Menu", "Plan");
  await app.place("rlys");
  await app.reload();
  await expect(app.status).toContainText("Plan: red left, then yellow straight");

  await app.press("Menu", "New game");
  await app.choose("House rules");
  await app.press("More red pegs");
  await app.reload();
  await app.press("Start");
  await expect.poll(() => app.link()).toContain("pegs=9-8-8-13");

  await app.open("#/mancala?new=options");
  await app.press("House rules…", "More pits");
  await page.getByLabel("Name your rules").fill("Gran's");
  await app.reload();
  await app.press("Use these rules");
  await expect(page.getByLabel("Gran's")).toBeChecked();
  await app.press("Flip the coin and start");
  await expect.poll(() => app.link()).toContain("pits=7");
});

test("a form that has started a game is not open on coming Back", async ({ app, page }) => {
  await app.open("#/mancala?stones=5");
  await app.sow(1);
  await app.press("Menu", "New game", "Flip the coin and start");
  await expect.poll(() => app.moves()).toBe("");
  await page.goBack();
  await expect.poll(() => app.moves()).toBe("1");
  await expect(app.dialog).toBeHidden();
});

test("Analyse leads back to the puzzle or the review that it came from", async ({ app, page }) => {
  await app.open("#/puzzles/mancala");
  const puzzle = await app.link();
  await app.sow((await app.state()).legal.find((pit) => pit !== cli("solve", puzzle).best));
  await app.press("Analyse", "Back to puzzle");
  await expect(app.button("Try again")).toBeVisible();
  expect(await app.link()).toBe(puzzle);
  await app.open(`${MANCALA_LOST}&view=review`);
  await app.press("Analyse", "Back to review");
  await expect(page.locator("main.review")).toBeVisible();
});

test("CuAnt's choices are remembered only once a game starts with them", async ({ app, page }) => {
  const played = async () => {
    await app.open("#/cuant?new=solo");
    await page.locator("main.game").waitFor();
    return app.link();
  };
  await app.open("#/cuant?start=U1L1&rules=walk&players=3");
  await app.press("Menu", "New game", "Start");
  await app.press("Let it run");
  await expect(app.result).toBeVisible({ timeout: 30_000 });
  await app.open("#/cuant?new=options");
  await app.choose("Classic");
  await app.press("Start");

  await app.open("#/cuant?new=options");
  await app.choose("Tap the cube");
  await app.press("Start");
  await expect(app.status).toContainText("Tap any slot");
  expect(await played()).toContain("rules=classic&start=U1L1");

  await app.open("#/cuant?pegs=8-0-0-0");
  await app.press("Menu", "New game");
  await app.choose("Deal a bag that can be won");
  await app.press("Start");
  await expect(app.dialog).toContainText("No bag that can be won");
  expect(await played()).toContain("rules=classic&start=U1L1");

  await app.press("Menu", "New game");
  await app.choose("Random walk");
  await app.press("Start");
  await expect.poll(() => app.link()).toContain("players=3");
  await app.open("#/games");
  await app.press(/^Play : Random walk/);
  await expect.poll(() => app.link()).toContain("start=U1L1");
});

test("a winnable bag is not on offer where there is no choice to make", async ({ app, page }) => {
  await app.open("#/cuant?pegs=8-8-8-0&hand=2");
  await app.press("Menu", "New game");
  await expect(page.getByLabel("Deal a bag that can be won")).toBeVisible();
  await app.press("Fewer pegs in a hand");
  await expect(page.getByLabel("Deal a bag that can be won")).toBeHidden();
});

test("what two people chose stays out of a game against the computer", async ({ app, page }) => {
  await app.open("#/mancala?new=options");
  await app.choose("Two players");
  await page.getByText("Even it up").click();
  await app.choose("Random board");
  await page.getByLabel("Touch-move").check();
  await app.press("Flip the coin and start");
  await app.open("#/mancala?new=solo");
  expect(await app.link()).toMatch(/stones=4&first=\w+(&moves=\d+)?&with=beginner$/);
  await app.open("#/mancala?new=two");
  expect(await app.link()).toMatch(/board=.*strict=1/);
});

test("an earlier day's solve can be shared, tomorrow opens, and a later day says why not", async ({
  app,
  page,
}) => {
  await page.clock.setFixedTime(new Date("2027-03-10T12:00:00"));
  await app.open("#/daily?date=2027-03-01");
  await app.press("Solve CuAnt");
  await app.place(cli("solve", await app.link()).line.join(""));
  await expect(app.result.getByRole("button", { name: "Share" })).toBeVisible();
  await app.open("#/daily?date=2027-03-11");
  await expect(page.locator(".dateline")).toContainText("Thursday 11 March");
  await app.open("#/daily?date=2027-03-12");
  await expect(page.locator(".dateline")).toContainText("not out yet");
});

test("an import that brings a language keeps its report", async ({ app, page }) => {
  await app.open("#/settings");
  await importFile(app, backup([], [["setting:language", "de"]]));
  await expect(page.getByRole("heading", { name: "Einstellungen" })).toBeVisible();
  await expect(page.getByRole("table")).toContainText("Einstellungen1");
});
