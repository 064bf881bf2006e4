import { cli } from "./support/cli.js";
import { CUANT } from "./support/games.js";
import { expect, test } from "./support/test.js";

test("a peg takes one tap, a stuck one says why, and keys choose among ways", async ({ app, page }) => {
  await app.open("#/cuant?pegs=3-0-0-1&bag=rrrb");
  // Of pegs alike, the one that is pressed leaves its socket.
  for (const peg of [2, 0]) await app.button("Red left").nth(peg).click();
  await expect(page.locator(".tray-socket:nth-child(2) > [data-peg=red]")).toBeVisible();
  await app.press("Red left, blocked");
  await expect(app.alert).toHaveText("Red can't go: the slot on the left is taken.");
  await page.keyboard.press("2");
  await expect(page.locator("[data-peg=blue]")).toHaveClass(/picked/);
  expect(Object.keys(await app.ghosts())).toEqual(["bs", "br"]);
  await page.keyboard.press("ArrowRight");
  expect(await app.moves()).toBe("rlrlbr");
});

test("the bag shows its counts and hides its order", async ({ app, page }) => {
  await app.open(CUANT);
  await expect(page.locator(".bag")).toHaveText("Bag7 red, 7 yellow, 7 green, 12 blue,");
  expect(await app.link()).toBe("#/cuant?rules=classic&start=F8F5&deal=c4m20mgt4mw2r4rtwjb7");
});

test("the end names the block, replays the trail and offers both bags", async ({ app, page }) => {
  // With one peg a hand and two colours, the order is worth knowing.
  await app.open("#/cuant?pegs=3-1-0-0&hand=1&bag=rrry");
  await app.place("rlrl");
  await expect(app.status).toHaveText("Stuck after 2 pegs. Red can't go: the slot on the left is taken.");
  await expect(page.locator(".best")).toHaveText("Best 2");
  await app.stopClock();
  await app.press("Menu", "Replay from the start");
  for (const moves of ["", "rl", "rlrl"]) {
    expect(await app.moves()).toBe(moves);
    await page.clock.runFor(530);
  }
  await expect(app.button("New bag")).toBeVisible();
  await app.press("Same bag");
  await app.place("rlrl");
  expect((await app.saved("finished")).map((game) => game.helped).sort()).toEqual([false, true]);
});

test("each new game has a bag of its own", async ({ app }) => {
  const links = new Set();
  await app.open();
  for (let count = 0; count < 4; count++) {
    await app.begin("Play CuAnt");
    links.add(await app.link());
    await app.follow("Home");
  }
  expect(links.size).toBe(4);
});

test("house rules and the last start reach the link, and a bad bag is refused", async ({ app, page }) => {
  await app.open("#/cuant?pegs=13-13-13-13&start=U1L1");
  await app.press("Menu", "New game", "More red pegs", "Start");
  await expect(app.dialog.getByRole("alert")).toHaveText("The bag must hold 1 to 52 pegs, not 53.");
  await app.press("Fewer blue pegs", "Red may go right", "Yellow may go straight", "Fewer pegs in a hand");
  await expect(page.getByLabel("The same again")).toBeChecked();
  await app.press("Start");
  expect(await app.link()).toContain("rules=classic&red=lr&pegs=14-13-13-12&hand=3&start=U1L1&deal=");
});

test("the random walk runs by itself and names the loser", async ({ app }) => {
  await app.open("#/cuant");
  await app.choose("Random walk");
  await app.press("More players", "More players", "Start", "Let it run");
  await expect(app.status).toContainText(/can't go, and loses|Everyone wins/);
  const { score } = await app.state();
  await expect(app.status).toContainText(score === 24 ? "Everyone" : `Player ${(score % 3) + 1} can't go`);
});

test("a bag that can be won is dealt on request", async ({ app }) => {
  // Fewer than half of these bags can be won.
  await app.open("#/cuant?pegs=5-5-5-1&hand=1");
  for (let count = 0; count < 4; count++) {
    await app.press("Menu", "New game");
    await app.choose("Deal a bag that can be won");
    await app.press("Start");
    await expect(app.dialog).toBeHidden();
    expect(cli("solve", await app.link())).toMatchObject({ value: 16, proven: true });
  }
});
