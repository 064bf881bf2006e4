import { CUANT, CUANT_LOST, MANCALA_LOST } from "./support/games.js";
import { brokenWords, sidewaysOverflow, smallTargets, spills, tour } from "./support/screens.js";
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
    await page.evaluate((link) => (location.hash = link), link);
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

for (const viewport of [
  { width: 320, height: 568 },
  { width: 568, height: 320 },
]) {
  test(`at ${viewport.width} × ${viewport.height} nothing sticks out, and targets are 44 pixels`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize(viewport);
    const inspect = async () => [
      ...(await page.evaluate(sidewaysOverflow)),
      ...(await page.evaluate(spills)),
      ...(await page.evaluate(smallTargets)),
    ];
    expect(await tour(app, inspect)).toEqual([]);
  });
}

test("with text at 200% nothing sticks out", async ({ app, page }) => {
  await page.addInitScript(() =>
    addEventListener("DOMContentLoaded", () => (document.documentElement.style.fontSize = "200%")),
  );
  expect(await tour(app, () => page.evaluate(sidewaysOverflow))).toEqual([]);
});

test("the home page offers CuAnt and Mancala on its first screen, and every rule has its picture", async ({
  app,
  page,
}) => {
  await app.open();
  for (const name of ["Play CuAnt", "Play Mancala"]) await expect(app.button(name)).toBeInViewport();
  for (const [link, count] of [
    ["#/", 3],
    ["#/rules/oware", 6],
    ["#/rules/cuant", 5],
    ["#/rules/mancala", 5],
  ]) {
    await app.open(link);
    await expect(page.locator(".picture:has(svg, .stone)")).toHaveCount(count);
  }
});

test("the toy and the tools keep their places, whatever is said", async ({ app, page }) => {
  const places = () =>
    page
      .locator(".board, canvas, .tools > :nth-child(3)")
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

test("no word is cut short or broken at 320 pixels", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  expect(await tour(app, () => page.evaluate(brokenWords))).toEqual([]);
  await app.open(`#/mancala?with=easy&strict=1&rules=empty-capture`);
  expect(await page.evaluate(brokenWords)).toEqual([]);
  await app.open(`#/mancala?south=${"W".repeat(24)}`);
  expect(await page.evaluate(sidewaysOverflow)).toEqual([]);
  await expect(page.locator(".plate.near")).toBeInViewport({ ratio: 1 });
});
