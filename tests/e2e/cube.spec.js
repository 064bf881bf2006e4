import { cli } from "./support/cli.js";
import { CUANT } from "./support/games.js";
import { changedShare, darkShare, showsColour } from "./support/pixels.js";
import { expect, test } from "./support/test.js";

const FIRST_TAPPED = 27;

/** Drags from a point of the canvas, with a real mouse or a real finger. */
async function drag(app, from, by, finger) {
  const box = await app.canvas.boundingBox();
  const path = [0, 0.3, 0.6, 1].map((part) => ({
    x: box.x + from.x + by.x * part,
    y: box.y + from.y + by.y * part,
  }));
  if (finger) {
    const touch = await app.page.context().newCDPSession(app.page);
    for (const [index, point] of path.entries()) {
      await touch.send("Input.dispatchTouchEvent", {
        type: index ? "touchMove" : "touchStart",
        touchPoints: [point],
      });
    }
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  } else {
    await app.page.mouse.move(path[0].x, path[0].y);
    await app.page.mouse.down();
    for (const { x, y } of path) await app.page.mouse.move(x, y);
    await app.page.mouse.up();
  }
}

async function expectSharp(app, density) {
  const size = (canvas) => [canvas.width, canvas.height];
  const box = await app.canvas.boundingBox();
  await expect
    .poll(() => app.canvas.evaluate(size))
    .toEqual([box.width, box.height].map((n) => Math.round(n * density)));
}

for (const [density, finger] of [
  [1, false],
  [3, true],
]) {
  test.describe(`at ${density} device pixels a pixel`, () => {
    test.use({
      deviceScaleFactor: density,
      hasTouch: finger,
      reducedMotion: finger ? "reduce" : "no-preference",
    });

    test("a game is won by dragging and tapping the cube", async ({ app, page }) => {
      await app.open(CUANT);
      await expectSharp(app, density);
      const [start, first] = [await app.pixels(), await app.ghosts()];
      expect(darkShare(start)).toBeGreaterThan(0.25);
      for (const [move, at] of Object.entries(first))
        expect(showsColour(start, at, density, move[0])).toBe(true);

      await drag(app, first.ys, { x: 70, y: -50 }, finger);
      expect(changedShare(start, await app.pixels())).toBeGreaterThan(0.05);
      expect([await app.moves(), await page.evaluate(() => scrollY)]).toEqual(["", 0]);
      await app.keys("a");
      expect(await app.ghosts()).toEqual(first);

      const line = [cli("solve", CUANT).line].flat().join("").match(/../g);
      await app.visit(`${CUANT}&moves=${line.slice(0, FIRST_TAPPED).join("")}`);
      for (const [count, move] of [...line.entries()].slice(FIRST_TAPPED)) {
        if (!(move in (await app.ghosts()))) await app.place(move);
        if ((await app.moves()).length > count * 2) continue;
        if (count % 9 === 0 && finger) await drag(app, { x: 30, y: 30 }, { x: 12, y: 9 }, finger);
        // A second touch on the same spot too soon would be a double tap.
        if (finger) await page.waitForTimeout(360);
        await app.canvas[finger ? "tap" : "click"]({ position: (await app.ghosts())[move], force: true });
        expect(await app.moves()).toBe(line.slice(0, count + 1).join(""));
      }
      await expect(app.status).toContainText("You win!");
      expect(changedShare(start, await app.pixels())).toBeGreaterThan(0.1);
    });
  });
}

test("the picture and the picking stay true through resizing and a change of screen", async ({
  app,
  page,
}) => {
  await app.open(CUANT);
  const screen = await page.context().newCDPSession(page);
  for (const [width, height, density, move] of [
    [760, 390, 2, "ys"],
    [500, 700, 1, "rl"],
    [500, 700, 1.5, "gr"],
  ]) {
    await screen.send("Emulation.setDeviceMetricsOverride", {
      width,
      height,
      deviceScaleFactor: density,
      mobile: false,
    });
    await expect.poll(() => page.evaluate(() => [innerWidth, devicePixelRatio])).toEqual([width, density]);
    // An emulated screen does not make Chromium look at its media queries again; this does.
    await page.emulateMedia({ colorScheme: density === 1 ? "dark" : "light" });
    await expectSharp(app, density);
    await app.canvas.click({ position: (await app.ghosts())[move] });
  }
  expect(await app.moves()).toBe("ysrlgr");
});

test("a lost context comes back with the game as it has become", async ({ app }) => {
  await app.open(`${CUANT}&moves=ysrl`);
  const expected = await app.pixels();
  await app.open(`${CUANT}&moves=ys`);
  await app.ghosts();
  const context = await app.canvas.evaluateHandle((canvas) =>
    canvas.getContext("webgl2").getExtension("WEBGL_lose_context"),
  );
  await context.evaluate((it) => it.loseContext());
  await app.place("rl");
  await context.evaluate((it) => it.restoreContext());
  expect(changedShare(expected, await app.pixels())).toBeLessThan(0.01);
});

test("a cube that loses WebGL for good becomes the flat view, until it comes back", async ({ app, page }) => {
  await app.open(CUANT);
  await app.ghosts();
  const context = await app.canvas.evaluateHandle((canvas) =>
    canvas.getContext("webgl2").getExtension("WEBGL_lose_context"),
  );
  await context.evaluate((it) => it.loseContext());
  await page.locator(".flat [data-slot]").first().click();
  expect((await app.state()).score).toBe(1);
  await context.evaluate((it) => it.restoreContext());
  expect(Object.keys(await app.ghosts()).length).toBeGreaterThan(0);
});

test("the starting pegs go wherever they are tapped", async ({ app }) => {
  await app.open(CUANT);
  const { ys, gr } = await app.ghosts();
  await app.press("Menu", "New game");
  await app.choose("Tap the cube");
  await app.press("Start");
  await app.ghosts();
  for (const position of [ys, { x: gr.x, y: ys.y }]) await app.canvas.click({ position });
  expect((await app.state()).path).toEqual(["F2", "F3"]);
});

test("the whole game can be played on the flat view, which is remembered", async ({ app, page }) => {
  await app.open(CUANT);
  await expect(page.locator(".map svg")).toBeVisible();
  await app.switchOn("Flat, unfolded cube");
  await app.reload();
  await expect(app.canvas).toHaveCount(0);
  while ((await app.offered()).length) await page.locator("[data-slot]").first().click();
  expect(await app.state()).toMatchObject({ legal: [] });
});
