import { CUANT, MANCALA_LOST } from "./support/games.js";
import { instrument } from "./support/instrument.js";
import { expect, test } from "./support/test.js";

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("a frame takes at most 12 draw calls, and at rest there are no frames and no search", async ({
    app,
    page,
  }) => {
    await page.addInitScript(instrument);
    await app.open(CUANT);
    await app.place("ys");
    await app.press("Hint");
    await expect(app.status).toContainText("Try");
    await app.ghosts();
    const counts = () =>
      page.evaluate(() => ({ ...window.counts, animations: document.getAnimations().length }));
    // The hand points at the hint's peg a few times.
    await expect.poll(async () => (await counts()).animations).toBe(0);
    await page.waitForTimeout(1000);
    const resting = await counts();
    await page.waitForTimeout(1500);
    expect(await counts()).toEqual({ ...resting, animations: 0, jobs: 0 });
    expect(resting.mostDraws).toBeGreaterThan(0);
    expect(resting.mostDraws).toBeLessThanOrEqual(12);
  });
});

test("40 changes of page and 40 games leave listeners, workers, GL objects and memory flat", async ({
  app,
  page,
}) => {
  await page.addInitScript(instrument);
  await app.open();
  const browser = await page.context().newCDPSession(page);
  const pages = [
    "#/",
    CUANT,
    "#/settings",
    MANCALA_LOST,
    "#/learn/cuant",
    "#/rules/mancala",
    "#/mancala?view=analysis",
    "#/daily",
  ];
  const round = async (count) => {
    await page.evaluate(
      async ([pages, count]) => {
        const pause = () => new Promise((next) => setTimeout(next, 0));
        // Browsers ration changes to the address bar.
        const visit = (link) => new Promise((next) => setTimeout(next, 160, (location.hash = link)));
        for (let index = 0; index < count; index++) {
          await visit(pages[index % pages.length]);
          await visit(
            index % 2 ? "#/cuant?pegs=3-0-0-0&bag=rrr" : "#/mancala?board=0-0-0-0-1-0-20-0-0-0-0-1-1-20",
          );
          while (!document.querySelector("main.game:not(.study, .lesson)")) await pause();
          for (
            let move;
            (move = document.querySelector("[data-move], button.cell:not([aria-disabled])"));
            await pause()
          )
            move.click();
        }
        await visit("#/settings");
      },
      [pages, count],
    );
    for (let pass = 0; pass < 3; pass++) await browser.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await browser.send("Memory.getDOMCounters");
    const { usedSize } = await browser.send("Runtime.getHeapUsage");
    const { objects, wasmBytes } = await page.evaluate(() => ({
      ...window.counts,
      wasmBytes: window.memory.buffer.byteLength,
    }));
    return { nodes, jsEventListeners, usedSize, objects, wasmBytes };
  };
  const [before, after] = [await round(16), await round(40)];
  expect(await app.saved("finished")).toHaveLength(56);
  expect(after.objects).toBe(before.objects);
  // Chromium takes a moment to let go of a worker that was ended in mid-search.
  await expect.poll(() => page.workers().length).toBeLessThanOrEqual(1);
  expect(after.jsEventListeners - before.jsEventListeners).toBeLessThan(10);
  expect(after.nodes - before.nodes).toBeLessThan(40);
  // A Leptos signal that outlives a page keeps weak pointers to that page's effects, about 2 KB a
  // page. That is up to three of wasm's 64 KB steps here.
  expect(after.wasmBytes - before.wasmBytes).toBeLessThanOrEqual(4 * 65_536);
  expect(after.usedSize - before.usedSize).toBeLessThan(750_000);
});

test.describe("when things go wrong", () => {
  test.use({ expectedErrors: /panicked|unreachable|wasm/i });

  test("a panic offers a reload, and the game is kept", async ({ app, page }) => {
    await app.open(CUANT);
    await app.place("ysrl");
    await page.evaluate(() => (crypto.getRandomValues = undefined));
    await app.press("Hint");
    await expect(page.getByRole("alert")).toContainText("your game is kept");
    await app.press("Reload");
    await app.place("gr");
    expect(await app.moves()).toBe("ysrlgr");
  });

  test("a browser that is too old is told so, and which ones will do", async ({ page, site }) => {
    await page.addInitScript(() => (CSS.supports = (feature) => !feature.includes(":has")));
    await page.goto(site.url);
    await expect(page.getByRole("alert")).toContainText(/too old.*Safari 16\.4, Chrome 108 or Firefox 121/s);
  });
});
