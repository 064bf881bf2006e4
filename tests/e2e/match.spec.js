import { cli } from "./support/cli.js";
import { expect, test } from "./support/test.js";

/** Plays the first legal pit until the game ends, and gives the last state. */
async function playOut(app) {
  for (;;) {
    const state = await app.state();
    if (!state.turn) return state;
    await app.sow(state.legal[0]);
  }
}

/** How far an element is turned from upright, in degrees. */
const turnOf = (locator) =>
  locator.evaluate((element) => {
    let degrees = 0;
    for (let one = element; one; one = one.parentElement)
      degrees += parseFloat(getComputedStyle(one).rotate) || 0;
    return degrees % 360;
  });

test("a face-to-face match of three, with a head start", async ({ app, page }) => {
  await app.open("#/mancala?stones=3");
  await app.press("Menu", "New game");
  await app.choose("Two players");
  await page.getByLabel("South's name").fill("Ann");
  await page.getByLabel("North's name").fill("Bo");
  await page.getByLabel("Face to face").check();
  await app.press("Fewer stones");
  await page.getByText("Even it up").click();
  await page.getByRole("group", { name: "Who starts" }).getByLabel("Ann").check();
  await page.getByRole("group", { name: "Head start", exact: true }).getByLabel("Bo").check();
  await app.press("More head start stones", "Start");

  expect(await turnOf(page.locator(".plate", { hasText: "Ann" }))).toBe(0);
  expect(await turnOf(page.locator(".plate", { hasText: "Bo" }))).toBe(180);
  expect(await turnOf(page.locator(".opposite p"))).toBe(180);
  await expect(app.status).toContainText("Your turn");
  await expect(page.locator(".opposite")).toContainText("Ann's turn");
  await expect(app.button("Hint")).toHaveCount(0);

  const score = { south: 0, north: 0, draw: 0 };
  for (const starter of ["south", "north", "south"]) {
    await expect.poll(() => app.board()).toEqual([3, 3, 3, 3, 3, 3, 0, 3, 3, 3, 3, 3, 3, 5]);
    expect((await app.state()).turn).toBe(starter);
    const { board } = await playOut(app);
    score[["north", "draw", "south"][Math.sign(board[6] - board[13]) + 1]]++;
    await expect(app.result).toContainText(`Match: Ann ${score.south}, Bo ${score.north}`);
    await app.press("Rematch");
  }
  await app.reload();
  await expect(page.locator(".plate", { hasText: "Bo" })).toContainText(`★${score.north}`);
  expect(await app.saved("finished")).toHaveLength(3);

  // Another day, the home page's button takes the match up where it stood.
  await app.open();
  await app.beginForTwo();
  await expect(page.locator(".plate", { hasText: "Ann" })).toContainText(`★${score.south}`);
});

test("under the pie rule the second player may swap, once", async ({ app, page }) => {
  const swap = page.locator('[data-move="x"]');
  await app.open("#/mancala?pie=1");
  await app.sow(3);
  await expect(swap).toHaveCount(0);
  await app.sow(6);
  const before = await app.board();
  await swap.click();
  expect(await app.moves()).toBe("36x");
  expect(await app.board()).toEqual([...before.slice(7), ...before.slice(0, 7)]);
  await expect(app.status).toContainText("North swapped sides. South's turn.");
  await expect(swap).toHaveCount(0);
});

test("the computer swaps after a strong opening, and plays on after a weak one", async ({ app }) => {
  await app.open("#/mancala?pie=1&rules=kalah&with=hard&moves=36");
  await expect.poll(() => app.moves()).toBe("36x");
  await app.open("#/mancala?pie=1&rules=kalah&with=hard&moves=1");
  await expect.poll(() => app.moves()).toMatch(/^1[1-6]/);
});

test("a random board is the same for both players", async ({ app, page }) => {
  await app.open("#/mancala?stones=4");
  await app.press("Menu", "New game");
  await page.getByText("Even it up").click();
  await page.getByLabel("Random board").check();
  await app.press("Flip the coin and start");
  await expect.poll(() => app.link()).toContain("board=");
  const board = await app.board();
  expect(board.slice(7)).toEqual(board.slice(0, 7));
  expect(board.reduce((sum, stones) => sum + stones)).toBe(48);
});

test("resigning asks first, ends the game and counts as a loss", async ({ app }) => {
  await app.open("#/mancala?south=Ann&north=Bo");
  await app.sow(1);
  await app.press("Menu", "Resign", "Keep playing");
  await expect(app.result).toHaveCount(0);
  await app.press("Menu", "Resign", "Bo resigns");
  await expect(app.result).toContainText(/Ann wins.*Bo resigned.*Match: Ann 1, Bo 0/);
  expect(await app.link()).toContain("resigned=north");
  expect(await app.state()).toMatchObject({ turn: null, legal: [] });
});

test("a win and a loss look different, and each offers its next step", async ({ app }) => {
  await app.open("#/mancala?with=beginner");
  await app.sow(3);
  await app.press("Menu", "Resign", "I resign");
  await expect(app.result).toHaveAttribute("data-result", "loss");
  await expect(app.button("See where it was lost")).toBeVisible();

  await app.open("#/mancala?stones=3&with=beginner");
  for (let state; (state = await app.state()).turn;) {
    if (state.turn === "south") await app.sow(cli("best", "--level", "hard", state.link).best);
    else await expect.poll(() => app.link()).not.toBe(state.link);
  }
  await expect(app.result).toHaveAttribute("data-result", "win");
  await app.press(/Bunny/);
  await expect.poll(() => app.link()).toContain("with=easy");
});

test("a result that was dismissed stays away after a look back", async ({ app, page }) => {
  await app.open("#/mancala?moves=1&resigned=north");
  await app.press("See the table");
  for (const key of [",", "End"]) await page.keyboard.press(key);
  await expect(app.button("Result")).toBeVisible();
  await expect(app.result).toBeHidden();
});

test("a position from a game is played on against the computer", async ({ app }) => {
  await app.open("#/mancala?moves=3625");
  const board = await app.board();
  await app.press("Menu", "Play on with someone else", "Start");
  await expect.poll(() => app.link()).toContain("with=beginner");
  expect(await app.board()).toEqual(board);
});

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("a long turn of the computer's can be skipped", async ({ app }) => {
    await app.open("#/mancala?rules=avalanche&stones=6&with=medium&first=north");
    await app.press("Skip");
    await expect(app.status).toContainText(/Your turn|wins/);
    expect(await app.board(true)).toEqual(await app.board());
  });
});
