import { MANCALA_LOST, MANCALA_NEARLY, STUDY } from "./support/games.js";
import { cli } from "./support/cli.js";
import { expect, test } from "./support/test.js";

const boardAfter = (moves) => cli("replay", `#/mancala?moves=${moves}`).board;

test("a review grades the moves, and plays out the punishment and the better line", async ({ app, page }) => {
  await app.open(`${MANCALA_LOST}&view=review`);
  await expect(page.locator(".accuracy")).toHaveText(/You\s*\d+%\s*Accuracy\s*Bunny\s*\d+%/);
  await expect(page.locator(".graph-scale")).toHaveText(/\+(\d+0)0−\1/);
  await app.press(/^Move 22:/);
  const before = MANCALA_LOST.match(/moves=(\d{21})/)[1];
  for (const [button, first] of [
    ["Show why", "2"],
    ["Better line", "4"],
  ]) {
    await app.press(button);
    const pits = (await app.status.textContent()).split(".")[0].replace(/\D/g, "");
    expect(pits).toMatch(new RegExp(`^${first}\\d`));
    await expect.poll(() => app.board()).toEqual(boardAfter(before + pits));
  }
  await app.press("Back");
  expect(await app.board()).toEqual(boardAfter(before));
  await app.press("Moves");
  await expect(app.dialog.locator("[aria-current]")).toHaveText("22. pit 2 ?? blunder");
  await app.dialog
    .getByRole("button", { name: /blunder/ })
    .first()
    .click();
  await expect(app.status).toContainText(
    "Move 1: You played pit 1, and went from winning by 8 to losing by 12. Pit 3 was better",
  );
  await app.press("Forward", "Analyse");
  await expect(app.status).toContainText("Proved");
  expect([await app.board(), await app.moves()]).toEqual([boardAfter("1"), `${before}223143546`]);
  await page.goBack();
  await expect(app.status).toContainText("Move 2: Bunny played");
});

test("a side line is kept beside the main line, over a reload and in a shared link", async ({
  app,
  page,
  stranger,
}) => {
  await app.open("#/mancala?moves=3625&view=analysis");
  await app.press("Back", "Back");
  await app.cell(9).click();
  await app.cell(0).click();
  await expect.poll(() => app.link()).toMatch(/moves=3625&view=analysis&lines=2.31&at=1.4$/);
  await app.reload();
  expect(await app.board()).toEqual(boardAfter("3631"));
  await app.press("Back", "Back", "Back", "Forward", "Forward");
  expect(await app.board()).toEqual(boardAfter("363"));

  await app.press("Menu", "Share");
  const friend = await stranger({ viewport: { width: 1280, height: 800 } });
  await friend.open(await page.getByLabel("Link", { exact: true }).inputValue());
  const rows = friend.page.locator(".history li");
  await expect(rows).toHaveText([
    /Start/,
    /Southpit 3 ↻pit 6/,
    /Northpit 2 ↻pit 5/,
    /or Northpit 3/,
    /Southpit 1/,
  ]);
  await expect(friend.page.locator(".history .side")).toHaveCount(2);
  await rows.nth(2).getByRole("button").last().click();
  expect(await friend.board()).toEqual(boardAfter("3625"));

  await app.press("Close", "Menu", "Make this the main line");
  await expect.poll(() => app.moves()).toBe("3631");
  await app.press("Menu", "Delete from this move");
  await expect.poll(() => app.link()).toMatch(/moves=3625&view=analysis&at=0.2$/);
  await expect(app.status).toContainText("Deleted");
  await app.press("Menu", "Undo the delete");
  await expect.poll(() => app.link()).toMatch(/moves=3631&view=analysis&lines=2.25/);
});

test("a study is named, saved in place, listed with the games, removed and put back", async ({
  app,
  page,
}) => {
  const studies = async () => Object.keys(await app.stored()).filter((key) => key.includes(":study:"));
  await app.open(STUDY);
  await app.press("Menu", "Save this study");
  await expect(page.getByLabel("Name of the study")).toBeFocused();
  await page.keyboard.type("The <i>trap\n");
  await expect(app.status).toContainText("Saved.");
  await app.open("#/games");
  await app.press(/Mancala · The <i>trap/, "Menu", "Delete from this move", "Back", "Back", "Back");
  await app.cell(0).click();
  await app.reload();
  await app.press("Menu", "Save this study", "Save");
  expect(await studies()).toHaveLength(1);

  await app.open("#/games");
  await app.press("Remove");
  expect(await studies()).toHaveLength(0);
  await app.press("Undo", /The <i>trap.*3 moves · 3 side lines/);
  await expect.poll(() => app.link()).toBe(`${STUDY.replace("3625", "362")}-0.1`);
  await app.press("Menu");
  await expect(app.button("Saved")).toBeVisible();
});

test("a side line says where in a turn it starts", async ({ app }) => {
  await app.open("#/mancala?moves=36211&view=analysis&lines=3.4-2.4");
  await app.press("Moves");
  await expect(app.dialog.locator(".side > span")).toHaveText(["or North", "or North, after pit 2"]);
});

test("North's review is analysed from North's side", async ({ app, page }) => {
  await app.open("#/mancala?moves=3625&with=link&from=north&south=Ann&north=Bo&view=review");
  await app.press("Analyse");
  await expect(app.button("Set up")).toBeVisible();
  await app.reload();
  await expect(page.locator(".plate.near")).toContainText("Bo");
});

test("a wrong puzzle move is shown its refutation, and can be taken back", async ({ app }) => {
  const start = "#/mancala?board=1-1-0-7-2-0-5-1-0-1-0-4-1-4";
  const { moves } = cli("solve", "--all", start);
  const [worst] = Object.keys(moves).sort((a, b) => moves[a] - moves[b]);
  await app.open(`${start}&view=puzzle`);
  await app.cell(worst - 1).click();
  await expect(app.status).toContainText(/There is a better move\. It \w+/);
  await expect.poll(() => app.board()).not.toEqual(cli("replay", `${start}&moves=${worst}`).board);
  await app.press("Try again");
  await expect.poll(() => app.board()).toEqual(cli("replay", start).board);
});

test("the opening is proved at once, and its best line can be stepped through", async ({ app, page }) => {
  await app.open("#/mancala?view=analysis");
  await expect(app.status).toHaveText(
    "Proved: South wins by 8 stones with best play. Best: pit 3. Every pit is proved.",
  );
  await page.getByRole("group", { name: "Best line" }).getByRole("button", { name: "South 3 6" }).click();
  await expect.poll(() => app.moves()).toBe("36");
  await expect(app.status).toContainText(/Proved: South wins by 8.*Every pit is proved/);
  await app.press("Forward");
  await expect.poll(() => app.moves()).toMatch(/^36\d$/);
  await app.open("#/mancala?with=master&first=north");
  await expect.poll(() => app.moves()).toBe("36");
});

test("a real board is typed on the board, whose focus moves only when told to", async ({ app, page }) => {
  await app.open("#/mancala?view=analysis");
  await app.press("Set up");
  await app.cell(0).click();
  await page.keyboard.type("4 0 5\n1,19");
  await app.keys("Backspace", "2", "Tab");
  await page.keyboard.type("3 7 0 2 6 3 3 9 1 ");
  await expect(app.button("Analyse")).toBeFocused();
  expect(await app.board()).toEqual([4, 0, 5, 1, 12, 3, 7, 0, 2, 6, 3, 3, 9, 1]);
  await page.keyboard.press("Enter");
  await expect.poll(() => app.link()).toContain("board=4-0-5-1-12-3-7-0-2-6-3-3-9-1&");
  await page.goBack();
  await expect.poll(() => app.board()).toEqual(boardAfter(""));
  await app.press("Set up");
  await app.reload();
  await expect(app.button("Clear")).toBeVisible();
  await page.goBack();
  await app.press("Set up", "Cancel");
  await expect(app.button("Set up")).toBeVisible();
});

test("pasted text with several readings shows each, and a pasted game opens", async ({ app, page }) => {
  await app.open("#/mancala?view=analysis");
  await app.press("Set up");
  await page.getByLabel("Or paste").fill("3 6 11");
  await app.press("Analyse");
  await expect(app.alert).toContainText("more than one way");
  await expect(page.locator(".readings .board")).toHaveCount(3);
  await app.press(/pits 1 to 12/);
  await expect.poll(() => app.moves()).toBe("365");
  await app.press("Back", "Set up");
  await page.getByLabel("Or paste").fill("C-F-b");
  await app.press("Analyse");
  await expect.poll(() => app.link()).toMatch(/first=south&moves=362&view/);
  await app.press("Set up");
  await page.getByLabel("Or paste").fill(`Look: https://example.org/${MANCALA_NEARLY}`);
  await page.keyboard.press("Enter");
  await expect.poll(() => app.board()).toEqual(cli("replay", MANCALA_NEARLY).board);
});
