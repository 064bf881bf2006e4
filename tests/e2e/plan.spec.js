import { CUANT } from "./support/games.js";
import { expect, test } from "./support/test.js";

const held = (page) => page.locator("[data-peg]");

test("a hand is laid out, stepped back, and placed, and that is not help", async ({ app, page }) => {
  await app.open(CUANT);
  await app.press("Menu", "Plan");
  await app.place("rlgr");
  await expect(app.status).toContainText("Plan: red left, then green right.");
  await expect(held(page)).toHaveCount(2);
  expect(await app.offered()).not.toContain("rl");
  expect(await app.moves()).toBe("");

  await app.press("Step back");
  await app.place("ysgrbr");
  await expect(app.status).toContainText("The whole hand fits!");
  // The next hand stays in the bag.
  expect(await app.offered()).toEqual([]);
  await app.press("Place");
  expect(await app.moves()).toBe("rlysgrbr");
  await expect(held(page)).toHaveCount(4);
  expect(await app.saved("playing")).toMatchObject([{ helped: false }]);
});

test("a plan takes ghosts and keys too, and dropping it changes nothing", async ({ app, page }) => {
  await app.open(CUANT);
  await app.keys("l");
  await app.canvas.click({ position: (await app.ghosts()).ys });
  await app.keys("ArrowLeft");
  await expect(app.status).toContainText("Plan: yellow straight, then red left.");
  await app.keys("Backspace");
  await expect(held(page)).toHaveCount(3);
  await app.press("Drop the plan");
  await expect(held(page)).toHaveCount(4);
  expect(await app.moves()).toBe("");
  expect(await app.saved("playing")).toEqual([]);
});

test("a plan that strands a peg says so", async ({ app }) => {
  await app.open("#/cuant?pegs=3-0-0-0&bag=rrr");
  await app.press("Menu", "Plan");
  await app.place("rlrl");
  await expect(app.status).toContainText("That leaves 1 peg with nowhere to go.");
});

test("a hint points at each peg, owns to being blind, and stays while it is followed", async ({
  app,
  page,
}) => {
  await app.open(CUANT);
  await app.press("Hint");
  await expect(app.status).toContainText("Hints can't see into the bag.");
  for (const left of [4, 3, 2, 1]) {
    await expect(held(page)).toHaveCount(left);
    await page.locator("[data-move].next").click();
  }
  expect(await app.moves()).toHaveLength(8);
});

test("a hint shows again after a refusal, and after its plan is dropped", async ({ app, page }) => {
  await app.open(CUANT);
  await app.place("rlbl");
  await app.press("Hint");
  await expect(app.status).toContainText("Try ");
  await app.keys("ArrowLeft");
  await expect(app.alert).not.toBeEmpty();
  await app.press("Hint");
  await expect(app.alert).toBeEmpty();
  await expect(app.status).toContainText("Try ");
  await app.keys("Escape");
  await app.press("Hint");
  await expect(page.locator("[data-move].next")).toBeVisible();
});

test("the map swaps with the cube at a tap, and stands beside it on a wide screen", async ({ app, page }) => {
  const map = page.getByRole("img", { name: /The cube, unfolded/ });
  await app.open(CUANT);
  await app.press("Show map");
  expect((await map.boundingBox()).width).toBeGreaterThan(280);
  await app.press("Show cube");
  expect((await app.canvas.boundingBox()).width).toBeGreaterThan(280);

  await page.setViewportSize({ width: 1440, height: 900 });
  await expect(app.button("Show map")).toBeHidden();
  const [cube, net] = [await app.canvas.boundingBox(), await map.boundingBox()];
  expect(Math.min(cube.width, net.width)).toBeGreaterThan(280);
  // The cube fills a square in the middle of its canvas.
  expect(net.x).toBeGreaterThanOrEqual(cube.x + (cube.width + cube.height) / 2 - 1);
});
