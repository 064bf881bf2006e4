// What counts as help, and what counts as one game.

import { cli } from "./support/cli.js";
import { CUANT, CUANT_SHORT } from "./support/games.js";
import { expect, test } from "./support/test.js";

test("Undo and Hint just work, and leave a mark", async ({ app, page }) => {
  for (const help of ["Undo", "Hint"]) {
    await app.open("#/cuant?new=solo");
    await app.place((await app.offered())[0]);
    await app.press(help);
    await expect(page.locator(".bar")).toContainText("With help");
    await expect(app.dialog).toBeHidden();
  }
});

test("in a challenge help is asked about first, once, and turning it down costs nothing", async ({ app }) => {
  await app.open(`${CUANT}&beat=30`);
  await app.place("rlgr");
  for (const costly of ["Undo", "Hint"]) await app.press(costly, "No, carry on");
  await app.press("Menu", "Review this game", "No, carry on");
  expect(await app.saved("playing")).toMatchObject([{ helped: false }]);
  await app.takeHelp("Undo");
  await app.press("Undo");
  expect(await app.moves()).toBe("");
});

test("looking back is free, is plainly not play, and a review leads back to the game", async ({
  app,
  page,
}) => {
  await app.open(CUANT);
  await app.place("rlgr");
  await app.press("Menu", "Moves");
  await app.dialog.getByRole("button", { name: /red left/i }).click();
  await expect(app.status).toContainText("Looking back");
  expect(await app.offered()).toEqual([]);
  await app.press("Latest");
  expect(await app.saved("playing")).toMatchObject([{ helped: false }]);
  await app.press("Menu", "Review this game");
  await page.getByText("Back to game").click();
  await expect.poll(() => app.offered()).toContain("ys");
  expect(await app.moves()).toBe("rlgr");
});

test("trying a position out in another game is help, and two people's undo is not", async ({ app, page }) => {
  await app.open("#/mancala?with=easy");
  await app.sow(3);
  await app.press("Menu", "Play on with someone else");
  expect(await app.saved("playing")).toMatchObject([{ helped: true }]);
  await app.open("#/mancala?south=Ann");
  await app.sow(3);
  await app.press("Undo");
  await app.follow("Home");
  await expect(page.locator(".saved-game", { hasText: "Ann" })).not.toContainText("With help");
});

test("a bag of one colour has no secret, so playing it again is not help", async ({ app }) => {
  await app.open(CUANT_SHORT);
  await app.place("rlrl");
  await app.press("New bag");
  await app.place("rlrl");
  expect(await app.saved("finished")).toMatchObject([{ helped: false }, { helped: false }]);
});

test("finish, undo and finish again is one game", async ({ app, page }) => {
  await app.open(CUANT_SHORT);
  await app.place("rlrl");
  await app.press("Undo");
  await app.place("rl");
  await app.open("#/games");
  await expect(page.locator(".figures")).toContainText("1game finished");
});

test.describe("with the worker blocked", () => {
  test.use({ expectedErrors: /Failed to load|ERR_FAILED/ });
  test.beforeEach(({ page }) => page.route("**/worker.js", (route) => route.abort()));

  test("a hint that never comes is not help", async ({ app }) => {
    await app.open(CUANT);
    await app.place("rl");
    await app.press("Hint");
    await expect(app.alert).toContainText("No hint could be worked out");
    await expect(app.status).not.toContainText("Thinking");
    expect(await app.saved("playing")).toMatchObject([{ helped: false }]);
  });

  test("a deal that fails does not blame the rules", async ({ app, page }) => {
    await app.open("#/cuant");
    await page.getByLabel("Deal a bag that can be won").check();
    await app.press("Start");
    await expect(app.dialog).toContainText("could not be started");
  });
});

test("a challenge is one attempt, with a verdict and a reply that compares", async ({
  app,
  page,
  stranger,
}) => {
  const challenge = `${CUANT}&beat=36`;
  await app.open(challenge);
  await app.place("rlgr");
  await app.open(challenge);
  expect(await app.moves()).toBe("rlgr");
  while ((await app.offered()).length > 0) await app.place((await app.offered())[0]);
  const { score } = cli("replay", await app.link());
  await expect(app.result).toContainText(`The challenge stands. You ${score}, your friend 36.`);
  expect(await app.saved("finished")).toMatchObject([{ helped: false }]);

  await app.press("Send your score");
  const friend = await stranger();
  await friend.open(await page.getByLabel("Link", { exact: true }).inputValue());
  await expect(friend.status).toContainText(`Your friend scored ${score}, against your 36.`);
});
