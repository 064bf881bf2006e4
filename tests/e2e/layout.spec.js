import { brokenWords, sidewaysOverflow } from "./support/checks.js";
import { CUANT, CUANT_LOST, MANCALA_LOST } from "./support/games.js";
import { expect, test } from "./support/test.js";

const GAMES = [
  "#/mancala?stones=10&moves=36",
  `#/mancala?with=link&moves=1&south=${"W".repeat(24)}`,
  MANCALA_LOST,
  CUANT,
  CUANT.replace("?", "?rules=loose&"),
  CUANT_LOST,
];

test("the whole game is in view on any screen", async ({ app, page }) => {
  await app.open();
  for (const link of GAMES) {
    await app.visit(link);
    for (const [width, height] of [
      [320, 568],
      [568, 320],
      [390, 844],
      [844, 390],
      [768, 1024],
      [1024, 768],
      [1920, 1080],
    ]) {
      await page.setViewportSize({ width, height });
      const where = `${link} at ${width} × ${height}`;
      expect.soft(await page.evaluate(sidewaysOverflow), where).toEqual([]);
      expect.soft(await page.evaluate(() => document.documentElement.scrollHeight), where).toBe(height);
      const toy = await page.locator(".board, canvas").boundingBox();
      expect.soft(Math.max(toy.width / width, toy.height / height), where).toBeGreaterThan(0.5);
      if (link.includes("mancala")) expect.soft(toy.height > toy.width, where).toBe(height > width);
    }
  }
});

test("the home page offers every game on its first screen, and every rule has its picture", async ({
  app,
  page,
}) => {
  await app.open();
  for (const name of ["Play CuAnt", "Play Mancala", "Play Oware"])
    await expect(app.anchor(name)).toBeInViewport();
  for (const [link, count] of [
    ["#/rules/oware", 6],
    ["#/rules/cuant", 5],
    ["#/rules/mancala", 6],
  ]) {
    await app.open(link);
    await expect(page.locator(".picture:has(svg, .stone)")).toHaveCount(count);
  }
});

test("the toy and the tools keep their places, whatever is said", async ({ app, page }) => {
  const places = () =>
    page
      .locator(".board, canvas, .tools > :last-child")
      .evaluateAll((all) => all.map((one) => JSON.stringify(one.getBoundingClientRect())));
  await page.setViewportSize({ width: 320, height: 568 });
  for (const [link, play] of [
    ["#/mancala?rules=avalanche&stones=6&hints=1", (move) => app.sow(move)],
    [CUANT.replace("?", "?rules=loose&"), (move) => app.place(move)],
  ]) {
    await app.open(link);
    const first = await places();
    for (let count = 0, state; count < 12 && (state = await app.state()).legal.length > 0; count++) {
      await play(state.legal.at(-1));
      expect(await places(), state.link).toEqual(first);
    }
  }
});

test("a long subtitle and a long name fit at 320 pixels", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await app.open(`#/mancala?with=easy&strict=1&rules=empty-capture`);
  expect(await page.evaluate(brokenWords)).toEqual([]);
  await app.open(`#/mancala?south=${"W".repeat(24)}`);
  expect(await page.evaluate(sidewaysOverflow)).toEqual([]);
  await expect(page.locator(".plate.near")).toBeInViewport({ ratio: 1 });
});
