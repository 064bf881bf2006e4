import { expect, test } from "./support/test.js";

for (const [device, viewport, hasTouch] of [
  ["a mouse", { width: 1280, height: 800 }, false],
  ["a finger", { width: 320, height: 568 }, true],
]) {
  test.describe(device, () => {
    test.use({ viewport, hasTouch, reducedMotion: "no-preference" });

    test("plays a whole game, each tap landing in mid-animation", async ({ app }) => {
      await app.open();
      await app.beginForTwo();

      let state = await app.state();
      for (let count = 0; state.turn; count++) {
        const pit = state.legal[count % state.legal.length];
        await app.cell(pit - 1 + (state.turn === "north" ? 7 : 0))[hasTouch ? "tap" : "click"]();
        await expect.poll(() => app.moves()).toHaveLength(count + 1);
        state = await app.state();
        expect(await app.board()).toEqual(state.board);
      }
      await expect(app.status).toContainText(/wins \d+ to \d+|A draw/);
      await expect.poll(() => app.board(true)).toEqual(state.board);
      await expect(app.page.locator(".stone")).toHaveCount(48);
      expect(await app.saved("finished")).toHaveLength(1);
    });
  });
}

test("a new game takes its stones and rules from the dialog", async ({ app }) => {
  await app.open("#/mancala");
  await app.stopClock();
  await app.choose("Kalah");
  await app.press("More stones", "More stones", "Flip the coin and start");
  await expect(app.status).toContainText("The coin is flipped");
  await expect(app.page.locator(".coin .face").first()).toHaveText(new RegExp((await app.state()).turn, "i"));
  expect(await app.link()).toMatch(/^#\/mancala\?rules=kalah&stones=6&first=(south|north)$/);
});

test.describe("animation", () => {
  test.use({ reducedMotion: "no-preference" });

  test("sows stone by stone at the chosen speed, and shows the extra turn", async ({ app, page }) => {
    await app.open("#/mancala?stones=4");
    await app.switchOn("Slow");
    await app.stopClock();
    await app.sow(3);
    for (const row of ["4404440", "4405440", "4405540", "4405550", "4405551"]) {
      expect((await app.board(true)).slice(0, 7).join("")).toBe(row);
      await page.clock.runFor(461);
    }
    await expect(page.locator(".fleeting .gain")).toHaveText("↻");
    await page.clock.runFor(2000);
    await expect(app.status).toHaveText("South played pit 3. Extra turn!");
  });

  test("undo in mid-air puts every stone back, and an avalanche can be skipped", async ({ app, page }) => {
    await app.open("#/mancala?rules=avalanche&stones=10");
    const start = await app.board();
    await app.stopClock();
    await app.sow(1);
    await app.press("Undo");
    expect(await app.board(true)).toEqual(start);
    await app.press("Menu", "Redo", "Skip");
    expect(await app.board(true)).toEqual((await app.state()).board);
    await expect(page.locator(".stone")).toHaveCount(120);
  });
});

test("hovering, focusing or holding a pit previews it", async ({ app, page }) => {
  await app.open("#/mancala?board=1-0-2-0-0-1-5-2-2-2-2-7-2-4");
  const landing = page.locator(".landing");
  const gain = page.locator(".gain");
  await app.cell(0).hover();
  await expect(gain).toHaveText("+7");
  expect(await page.locator(".prize").boundingBox()).toEqual(await app.cell(11).boundingBox());
  expect(await landing.boundingBox()).toEqual(await app.cell(1).boundingBox());
  await page.mouse.move(0, 0);
  await app.cell(4).focus();
  await page.keyboard.press("Tab");
  await expect(gain).toHaveText("↻");

  const { x, y } = await app.cell(0).boundingBox();
  const touch = await page.context().newCDPSession(page);
  await touch.send("Input.dispatchTouchEvent", {
    type: "touchStart",
    touchPoints: [{ x: x + 30, y: y + 30 }],
  });
  await expect(gain).toHaveText("+7");
  await page.waitForTimeout(600);
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect(landing).toBeHidden();
  expect(await app.moves()).toBe("");
});

test("with touch-move a press is final", async ({ app, page }) => {
  await app.open("#/mancala?strict=1");
  await app.cell(2).hover();
  await expect(page.locator(".landing")).toHaveCount(0);
  await page.mouse.down();
  expect(await app.moves()).toBe("3");
  await page.mouse.up();
  await page.keyboard.press("u");
  expect(await app.moves()).toBe("3");
  await expect(app.alert).toHaveText("");
  await expect(app.button(/Undo|Hint/)).toHaveCount(0);
});

test("a wrong pit is refused in words", async ({ app }) => {
  await app.open("#/mancala?moves=3");
  await app.cell(2).click({ force: true });
  await expect(app.alert).toHaveText("Pit 3 is empty.");
  await app.cell(8).click({ force: true });
  await expect(app.alert).toHaveText("That pit is in the other row. South's turn.");
  expect(await app.moves()).toBe("3");
});

test("the move list, reload and Back all keep the game", async ({ app, page }) => {
  await app.open();
  await app.beginForTwo();
  for (const pit of "1242") await app.sow(pit);
  await app.press("Menu", "Moves");
  await app.dialog.getByRole("button").nth(3).click();
  await app.reload();
  expect(await app.moves()).toBe("12");
  await app.press("Forward", "Forward");
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Carry on" })).toBeVisible();
  await page.goForward();
  expect(await app.moves()).toBe("1242");
  await app.open("#/mancala");
  expect(await app.moves()).toBe("1242");
});

test("a tap during a replay changes nothing", async ({ app }) => {
  await app.open("#/mancala?moves=124");
  await app.sow(2);
  await app.stopClock();
  await app.press("Menu", "Replay from the start");
  await app.cell(5).click({ force: true });
  await app.press("Latest");
  expect([await app.moves(), (await app.saved("playing")).length]).toEqual(["1242", 1]);
});
