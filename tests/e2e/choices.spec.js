// What a player has chosen, or half chosen, is kept.

import { cli } from "./support/cli.js";
import { CUANT } from "./support/games.js";
import { expect, test } from "./support/test.js";

test("New bag keeps the chosen start, and deals another bag that can be won", async ({ app, page }) => {
  // Only some orders of this bag can be won.
  await app.open("#/cuant?pegs=4-0-2-0&hand=2&start=U4U5");
  await app.press("Menu", "New game");
  await page.getByLabel("Deal a bag that can be won").check();
  await app.press("Start");
  for (let game = 0; game < 6; game++) {
    await expect(app.dialog).toHaveCount(0);
    await expect(app.result).toHaveCount(0);
    expect(await app.link()).toContain("start=U4U5");
    await app.place([cli("solve", await app.link()).line].flat().join(""));
    await expect(app.result).toContainText("You win!");
    await app.press("New bag");
  }
});

test("house rules outlive other games, and their score card starts them", async ({ app, page }) => {
  await app.open("#/cuant?pegs=3-0-0-0");
  await app.press("Menu", "New game", "Start");
  await app.place("rlrl");
  await app.press("Menu", "New game");
  await app.choose("Classic");
  await app.press("Start", "Menu", "New game");
  await app.choose("House rules");
  await app.press("Start");
  await expect.poll(() => app.link()).toContain("pegs=3-0-0-0");
  await app.open("#/games");
  await page.locator(".card", { hasText: "House rules" }).getByText("Play", { exact: true }).click();
  await expect.poll(() => app.link()).toContain("pegs=3-0-0-0");
});

test("the home page's buttons keep names and touch-move, and the rules last chosen", async ({
  app,
  page,
}) => {
  await app.open("#/mancala");
  await app.choose("Two players");
  await page.getByLabel("South's name").fill("Ann");
  await page.getByText("Even it up").click();
  await page.getByLabel("Touch-move").check();
  await app.press("Flip the coin and start");
  await app.open("#/cuant");
  await app.choose("Random walk");
  await app.press("Start");
  await app.open();
  await app.begin("Play CuAnt");
  expect(await app.link()).toContain("rules=walk");
  await app.follow("Home");
  await app.beginForTwo();
  await expect.poll(() => app.link()).toMatch(/strict=1.*south=Ann/);
});

test("a half-chosen start survives a reload, and shows no hand or start that it would not keep", async ({
  app,
  page,
}) => {
  await app.open(CUANT);
  await app.switchOn("Flat, unfolded cube");
  await app.press("Menu", "New game");
  await app.choose("Tap the cube");
  await app.press("Start");
  await expect(app.button("Keep this start")).toBeVisible();
  await expect(page.locator("[data-peg]:visible, .flat .ghost")).toHaveCount(0);
  await page.locator('[data-slot="U5"]').click();
  await app.reload();
  await expect(app.status).toContainText("Now tap a slot beside it");
  await expect(app.button("Keep this start")).toHaveCount(0);
  await page.locator('[data-slot="U6"]').click();
  await expect.poll(() => app.link()).toContain("start=U5U6");
});

test("a half-typed position survives a reload, and its error goes when it is mended", async ({
  app,
  page,
}) => {
  const field = page.getByLabel("Or paste");
  await app.open("#/mancala?view=analysis");
  await app.press("Set up");
  await field.fill("9 9 19");
  await app.reload();
  await expect(field).toHaveValue("9 9 19");
  await app.press("Analyse");
  await expect(page.getByText("A board needs 14 numbers")).toBeVisible();
  await field.fill("1 2 3 0 0 0 0 1 2 3 0 0 0 0");
  await expect(page.getByText("A board needs 14 numbers")).toHaveCount(0);
});

test("Back closes a dialog and stays in the game", async ({ app, page }) => {
  await app.open();
  await app.beginForTwo();
  await app.sow(1);
  await app.press("Menu", "Settings");
  await page.goBack();
  await expect(app.dialog).toHaveCount(0);
  expect(await app.moves()).toBe("1");
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Pegs & Pits" })).toBeVisible();
});

test("turning down the home page's options leads back home", async ({ app, page }) => {
  await app.open();
  for (const leave of [() => app.press("Close"), () => page.goBack()]) {
    await app.begin("Play a friend");
    await expect(app.dialog).toBeVisible();
    await leave();
    await expect(app.anchor("Play Mancala")).toBeVisible();
  }
  await app.visit("#/cuant?new=options");
  await app.press("Start");
  await app.place((await app.offered())[0]);
  expect(await app.moves()).toHaveLength(2);
});

test("a child's head start does not pass to the computer, and waits for the next family game", async ({
  app,
  page,
}) => {
  await app.open("#/mancala");
  await page.getByLabel("North's name").fill("Bo");
  await page.getByText("Even it up").click();
  await page.getByRole("group", { name: "Head start", exact: true }).getByLabel("Bo").check();
  await app.press("Flip the coin and start", "Menu", "New game");
  await app.choose("Computer");
  await app.press("Flip the coin and start");
  await expect.poll(() => app.link()).toMatch(/stones=4.*with=beginner/);
  await app.follow("Home");
  await app.beginForTwo();
  await expect(page.locator(".plate", { hasText: "Bo" })).toContainText("4");
});
