// A keystroke does one thing, and the focus always has a home.

import { CUANT, CUANT_SHORT } from "./support/games.js";
import { expect, test } from "./support/test.js";

test.use({ reducedMotion: "reduce" });

test("Enter in a newcomer's name box presses nothing else", async ({ app, page }) => {
  await app.open("#/mancala?with=link&game=g&from=south&pie=1&moves=1");
  await page.getByLabel("Your name").fill("Bo");
  await app.keys("Enter");
  await expect(app.button("Swap sides")).toBeFocused();
  expect(await app.moves()).toBe("1");
});

test("Enter in the first name goes on to the second, and there it starts the game", async ({ app, page }) => {
  await app.open("#/mancala?new=options");
  await app.choose("Two players");
  await page.getByLabel("South's name").fill("Ann");
  await app.keys("Enter");
  await page.keyboard.type("Bo");
  await app.keys("Enter");
  await expect.poll(() => app.link()).toContain("south=Ann&north=Bo");
  expect(await app.moves()).toBe("");
});

test("an arrow plays the peg that was picked, or none", async ({ app }) => {
  await app.open("#/cuant?rules=loose&pegs=2-2-2-2&bag=rygbbgyr");
  await app.keys("1", "ArrowRight");
  await expect(app.alert).toHaveText("A red peg can't go right.");
  await app.keys("ArrowUp");
  expect(await app.moves()).toBe("rs");
});

test("a key that is pressed twice in a moment counts once", async ({ app, page }) => {
  await app.open("#/mancala?stones=4");
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const timestamp of [start, start + 0.09]) {
    for (const type of ["keyDown", "keyUp"])
      await session.send("Input.dispatchKeyEvent", { type, key: "1", timestamp });
  }
  expect(await app.moves()).toBe("1");
  await page.waitForTimeout(400);
  await app.keys("1");
  expect(await app.moves()).toBe("11");
});

test("in a plan the numbers are those of the pegs on show", async ({ app }) => {
  await app.open(CUANT);
  await app.keys("l", "1", "2");
  await expect(app.status).toContainText("Plan: red left, then yellow straight");
  await app.keys("1");
  await expect(app.alert).toContainText("Every red peg of your hand is in the plan");
});

test("Escape closes the result, and the focus goes to the way back to it", async ({ app }) => {
  for (const link of [`${CUANT_SHORT}&moves=rlrl`, "#/mancala?resigned=south"]) {
    await app.open(link);
    await expect(app.result).toBeFocused();
    await app.keys("Escape");
    await expect(app.result).toBeHidden();
    await expect(app.button("Result")).toBeFocused();
  }
});

test("the focus stays on the languages when one is chosen", async ({ app, page }) => {
  await app.open("#/settings");
  await app.choose("Deutsch");
  await expect(page.getByRole("heading", { name: "Einstellungen" })).toBeVisible();
  await expect(page.getByLabel("Deutsch")).toBeFocused();
});

test("a walk that runs by itself can be stopped, and stops behind a dialog", async ({ app, page }) => {
  await app.open("#/cuant?rules=walk&bag=yrgyrgyrgyrgyrgyrgyrgyrg");
  await app.stopClock();
  for (const stop of [["Stop"], ["Menu"]]) {
    await app.press("Let it run");
    await page.clock.runFor(700);
    const moves = await app.moves();
    await app.press(...stop);
    if (stop[0] === "Menu") await app.dialog.waitFor();
    await page.clock.runFor(3000);
    expect([moves.length > 0, await app.moves()]).toEqual([true, moves]);
  }
});
