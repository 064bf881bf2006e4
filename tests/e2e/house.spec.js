// A family's own rules, and Mangala.

import { UPRIGHT, misfits } from "./support/checks.js";
import { cli } from "./support/cli.js";
import { expect, test } from "./support/test.js";

const OURS = "rules=avalanche&pits=8&direction=clockwise&relay=0&leftovers=finisher";
const ruleSets = (app) => app.dialog.getByRole("group", { name: "Rules", exact: true }).locator(".label");

/** Plays whatever the command line's `level` would, for each person at the table. */
async function playOut(app, level, press) {
  for (let state; (state = await app.state()).turn;) {
    const isComputers = state.turn === "north" && state.link.includes("with=");
    if (!isComputers) await press(cli("best", `--level=${level}`, state.link).best);
    await expect.poll(() => app.link()).not.toBe(state.link);
  }
}

test("a family builds, keeps, shares and finishes a game of eight pits on a small phone", async ({
  app,
  page,
  stranger,
}) => {
  await page.setViewportSize(UPRIGHT);
  await app.open("#/mancala?new=options");
  await app.press("House rules…");
  await app.press("More stones", "More stones", "More stones", "More stones", "More pits", "More pits");
  await expect(app.button("More stones")).toBeDisabled();
  await app.press("Fewer stones", "Fewer stones", "Fewer stones", "Fewer stones");
  const captureQuestion = page.locator(".house-question", { hasText: "What do you take?" });
  await expect(captureQuestion.locator(".tag")).toHaveText(["From", "Take"]);
  for (const answer of ["Clockwise", "If you go right round", "Nothing", "Whoever has the empty side"])
    await app.choose(answer);
  await expect(captureQuestion.locator(".tag")).toHaveText(["From", "Last"]);
  await page.getByLabel("Name your rules").fill("Gran's <way>");
  await app.press("Share them");
  const shared = await page.getByLabel("Link", { exact: true }).inputValue();
  await page.getByLabel("Name your rules").press("Enter");
  await expect(page.getByLabel("Gran's <way>")).toBeChecked();
  await app.press("Flip the coin and start");
  await expect(page.locator(".titles p")).toContainText("Gran's <way>");
  expect(await app.link()).toContain(cli("replay", `#/mancala?${OURS}&stones=3`).link.split("&first")[0]);
  expect(await misfits(page)).toEqual([]);

  const [own, facing] = [await app.cell(0).boundingBox(), await app.cell(16).boundingBox()];
  expect([own.x > facing.x, Math.round(own.y - facing.y)]).toEqual([true, 0]);
  await playOut(app, "medium", (pit) => app.sow(pit));
  await expect(app.result).toBeVisible();
  expect(await app.board()).toEqual((await app.state()).board);
  await app.open("#/games");
  await expect(page.locator(".card", { hasText: "Mancala record" })).toContainText(/Gran's <way>.*8 pits/);
  await app.open("#/mancala?new=options");
  await expect(ruleSets(app).first()).toHaveText("Gran's <way>");

  const friend = await stranger();
  await friend.open(shared);
  await expect(friend.page.locator("main")).toContainText(
    /Gran's <way>.*8 lit pits.*clockwise.*takes all that is left/s,
  );
  await expect(friend.page.getByRole("heading", { name: "Capture" })).toHaveCount(0);
  await friend.follow("Play");
  await expect(friend.page.getByLabel("Gran's <way>")).toBeChecked();
  await friend.press("House rules…", "Forget them");
  await expect(ruleSets(friend).first()).toHaveText("Maple Landmark");
});

test("the form warns of a first turn that wins, and Cancel changes nothing", async ({ app, page }) => {
  await app.open("#/mancala?new=options");
  await app.choose("Avalanche");
  await expect(app.dialog).toContainText("whoever starts can take over half");
  await app.press(...Array(6).fill("More stones"));
  await expect(app.dialog).toContainText("whoever goes second can take over half");
  await app.press("House rules…");
  await app.choose("My move ends");
  await expect(app.dialog).not.toContainText("over half");
  await app.press("Cancel");
  await expect(page.getByLabel("Avalanche")).toBeChecked();
  await expect(app.button("House rules…")).toBeFocused();
});

test("Mangala is learnt, played against the computer with a hint, and reviewed", async ({ app, page }) => {
  await app.open("#/rules/mancala?rules=mangala");
  await app.follow("Learn by playing");
  for (const [step, pit] of [4, 5, 2, 6].entries()) {
    await expect(page.locator(".titles p")).toHaveText(`Learn Mangala · ${step + 1} of 4`);
    await app.cell(pit - 1).click();
    await app.follow(step < 3 ? "Next" : "Play Mangala");
  }
  await expect(page.locator(".titles p")).toHaveText("Beginner · Mangala");
  await app.visit("#/mancala?rules=mangala&moves=55251211344346322314454531&with=beginner");
  await expect(app.status).toContainText(/Your turn|Extra turn/);
  await app.press("Hint");
  await expect(app.status).toContainText(/Try pit \d: /);
  await playOut(app, "hard", (pit) => app.keys(pit));
  await app.press("Menu", "Review this game");
  await expect(page.locator(".accuracy b").first()).toHaveText(/\d+%/);
});

test("a board of another size is set up and analysed", async ({ app, page }) => {
  await app.open("#/mancala?pits=3&stones=3&view=analysis");
  await expect(app.status).toContainText("Every pit is proved");
  await app.keys("4");
  expect(await app.moves()).toBe("");
  await app.press("Set up");
  await page.getByLabel("Or paste").fill("1 0 2 5 0 3 1 6");
  await app.press("Analyse");
  await expect.poll(() => app.board()).toEqual([1, 0, 2, 5, 0, 3, 1, 6]);
  await app.press("Set up");
  await app.choose("Kalah");
  await expect(page.locator("[data-cell]")).toHaveCount(14);
});
