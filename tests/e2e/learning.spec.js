import { vectors } from "./support/cli.js";
import { CUANT_LOST, MANCALA_LOST } from "./support/games.js";
import { expect, test } from "./support/test.js";

test("CuAnt's lessons are reached from its table, and each can be passed", async ({ app }) => {
  await app.open("#/cuant?new=solo");
  await app.press("Menu");
  await app.follow("How to play");
  await app.follow("Learn by playing");
  await app.place("rl");
  await expect(app.status).toContainText("Not quite");
  await app.press("Try again");
  await expect(app.status).toContainText("Play yellow, then red.");
  const answers = ["ysrl", "grbl", "ysysys", "grgrrl", "rlgrrlrl", "brbsbs"];
  for (const [index, moves] of answers.entries()) {
    await app.place(moves);
    await expect(app.status).toContainText("Well done!");
    await app.follow(index < answers.length - 1 ? "Next" : "Play CuAnt");
  }
  await expect(app.dialog).toHaveAccessibleName("New game");
  expect([await app.saved("playing"), await app.saved("finished")]).toEqual([[], []]);
});

test("each of Mancala's lessons can be passed", async ({ app }) => {
  await app.open("#/learn/mancala");
  for (const [index, pit] of [..."632465364"].entries()) {
    await app.cell(pit - 1).click();
    await expect(app.status).toContainText("Well done!");
    await app.follow(index < 8 ? "Next" : "Play Mancala");
  }
  expect(await app.link()).toContain("with=beginner");
});

test("the Mancala coach marks chances and dangers, except under touch-move", async ({ app, page }) => {
  const link = "#/mancala?board=1-0-0-7-2-0-5-1-0-0-0-4-0-4";
  await app.open(link);
  await app.switchOn("Coach");
  await expect(app.cell(0)).toHaveAccessibleName(/captures 4/);
  await expect(app.cell(4)).toHaveAccessibleName(/earns an extra turn, in danger of a capture of 2/);
  await expect(page.locator(".tag:visible")).toHaveText(["+4", "↻", "! 2"]);
  await app.open(`${link}&strict=1`);
  await expect(page.locator(".tag")).toHaveCount(0);
});

test("the CuAnt coach warns once, and shows too little room", async ({ app, page }) => {
  await app.open("#/cuant?pegs=3-0-1-0&bag=rrrg");
  await app.switchOn("Coach");
  await app.place("gr");
  await expect(app.alert).toContainText("After green right, 1 peg of your hand can't be placed");
  expect(await app.moves()).toBe("");
  await app.place("gr");
  expect(await app.moves()).toBe("gr");

  await app.open("#/cuant?pegs=3-4-1-3&hand=1&bag=gryryyyrbbb&moves=grrlysrlysysysrl");
  await app.place("bl");
  await expect(app.alert).toContainText("the ant has 1 free slot for 2 pegs");
  await expect(page.locator(".map .lit")).toHaveCount(1);
});

test("a Mancala review finds the blunder, and play goes on from it", async ({ app, page }) => {
  await app.open(MANCALA_LOST);
  await app.press("Menu", "Review this game");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(page.getByRole("progressbar")).toBeHidden();
  await app.press(/^Move 22:/);
  await expect(app.status).toHaveText(
    "Move 22: You played pit 2, and went from winning by 20 to a draw. Pit 4 was better: it doesn't let 5 stones be captured at once.",
  );
  await expect(app.cell(3)).toHaveAccessibleName(/Better/);
  expect((await page.locator(".graph .dots").getAttribute("d")).match(/M/g)).toHaveLength(31);
  await app.press("Play from here");
  await app.sow(4);
  expect(await app.moves()).toMatch(/^1123141516112112314114/);
});

test("a CuAnt review tells a bad choice from bad luck, and shows the winning trail", async ({
  app,
  page,
}) => {
  await app.open(CUANT_LOST);
  await app.press("Menu", "Review this game");
  await expect(app.status).toContainText(
    "This bag could be won: all 37 pegs fit. The win was lost at peg 22, blue left. A bad choice",
  );
  await app.press("Winning trail");
  await expect(page.locator(".map .dot")).toHaveCount(39);
  await app.open("#/cuant?deal=1gb0a5vzpg0we01nwdh3&moves=rlgrysysrlrlgrbsysrl&view=review");
  await expect(app.status).toContainText(/peg 6.*bad luck/);
});

test("a typed position is analysed to the vectors' values, and an impossible one is refused", async ({
  app,
  page,
}) => {
  const { link, moves } = vectors("mancala-solve").find(({ link }) =>
    link.includes("kalah&stones=3&first=north"),
  );
  await app.open(link);
  const { board, turn } = await app.state();
  await app.open("#/mancala?view=analysis");
  await app.press("Set up");
  for (const [typed, cause] of [
    ["9 9 19", "needs 14 numbers"],
    ["99 99 4 4 4 4 0 4 4 4 4 4 4 0", "at most 120"],
    ["0 0 0 0 0 0 9 4 4 4 4 4 4 0", "already over"],
  ]) {
    await page.getByLabel("Or paste").fill(typed);
    await app.press("Analyse");
    await expect(app.alert).toContainText(cause);
  }
  await page.getByLabel("Or paste").fill(board.with(6, board[6] - 1).join(", "));
  await app.cell(6).click();
  await app.choose("Kalah");
  await app.choose(turn === "south" ? "South" : "North");
  await app.press("Analyse");
  await expect(page.getByText("Every pit is proved.")).toBeVisible();
  for (const [pit, value] of Object.entries(moves)) {
    const shown = `${value > 0 ? "\\+" : "−"}${Math.abs(value)}`;
    await expect(app.cell(pit - 1 + (turn === "north" ? 7 : 0))).toHaveAccessibleName(
      new RegExp(`, ${shown}\\.`),
    );
  }
  await app.press("Menu", "Share");
  await expect(page.getByLabel("Link", { exact: true })).toHaveValue(
    new RegExp(`board=${board.join("-")}.*view=analysis`),
  );
  await app.press("Close", "Menu", "Play on", "Start");
  expect(await app.link()).toContain("with=beginner");
});
