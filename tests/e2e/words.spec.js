// The page's words say what is so.

import { CUANT_LOST } from "./support/games.js";
import { expect, test } from "./support/test.js";

test("CuAnt's review tries again from where the game was lost, on either trail", async ({ app }) => {
  for (const trail of ["My trail", "Winning trail"]) {
    await app.open(`${CUANT_LOST}&view=review`);
    await app.button("Peg 22").waitFor();
    await app.press(trail, "Try again from peg 22");
    await expect.poll(() => app.moves()).toHaveLength(2 * 21);
  }
});

test("lists give the moves as they stand after an undo, and name a walk's loser", async ({ app, page }) => {
  await app.open("#/mancala?stones=4");
  for (const pit of "112") await app.sow(pit);
  await app.press("Undo", "Undo");
  await app.open("#/cuant?pegs=3-0-0-0&bag=rrr&hand=1&players=2");
  await app.place("rlrl");
  await app.open("#/games");
  await expect(page.locator(".saved-game", { hasText: "Mancala" })).toContainText("1 move ");
  await expect(page.locator(".saved-game", { hasText: "CuAnt" })).toContainText(/Player 1 lost.*2 players/);
});

test("an error about house rules goes when it is mended", async ({ app }) => {
  await app.open("#/cuant?pegs=13-13-13-13");
  await app.press("Menu", "New game", "More red pegs");
  await expect(app.dialog).toContainText("not 53");
  await app.press("Fewer red pegs");
  await expect(app.dialog).not.toContainText("not 53");
});

test("How to play shows the rules in play, and a lesson lights the pit that it names", async ({
  app,
  page,
}) => {
  await app.open("#/mancala?rules=avalanche");
  await app.press("Menu");
  await app.follow("How to play");
  await expect(page.getByText("lift them all and sow on")).toBeVisible();

  await app.open("#/learn/mancala?step=1");
  const [ring, pit] = [await page.locator(".marks > .point").boundingBox(), await app.cell(5).boundingBox()];
  expect(Math.abs(ring.y + ring.height / 2 - pit.y - pit.height / 2)).toBeLessThan(pit.height / 2);
  await app.cell(5).click();
  await expect(page.getByText("Next", { exact: true }).locator("..")).toBeFocused();
});
