// A second tap never does something unmeant.

import { Finger } from "./support/finger.js";
import { CUANT, CUANT_LOST, MANCALA_LOST, MANCALA_NEARLY } from "./support/games.js";
import { expect, test } from "./support/test.js";

test.use({ hasTouch: true });

const REDS = "#/cuant?bag=rrrgybybrrrrrgggggggyyyyyybbbbbbbbbbb";
const TWO = "#/mancala?moves=36&pie=1&hints=1";
const press =
  (...names) =>
  (app) =>
    app.press(...names);

/** Between them, these have every kind of control, in every way that a tap can change the screen. */
const PLACES = [
  ["Mancala", TWO],
  ["Mancala's result", MANCALA_LOST, undefined, "[data-result]"],
  ["Mancala's menu", TWO, press("Menu")],
  ["Mancala's settings", TWO, press("Menu", "Settings")],
  ["resigning", "#/mancala?moves=3", press("Menu", "Resign")],
  ["the warning about help", `${CUANT}&beat=30`, press("Hint")],
  ["a plan", REDS, (app) => app.press("Menu", "Plan").then(() => app.place("rl")), ".planning"],
  ["a new CuAnt game", CUANT, press("Menu", "New game")],
  ["sharing", CUANT_LOST, press("Menu", "Share")],
];

/** Runs in the page: all that a tap could have changed. */
function everything() {
  // The best line changes by itself as the search deepens.
  const controls = [...document.querySelectorAll("main :is(button, input, details):not(.best-line *)")];
  return {
    link: location.hash,
    stored: { ...localStorage },
    controls: controls.map((one) =>
      [one.dataset.stones ?? one.ariaLabel ?? one.textContent, one.ariaPressed, one.checked, one.open].join(
        " ",
      ),
    ),
  };
}

/** Waits for the computer, a hint, a replay or a review, and gives the page's state. */
async function atRest(app) {
  const { page } = app;
  await expect(page.locator("main")).not.toContainText("Thinking");
  await expect(app.button("Pause")).toHaveCount(0, { timeout: 120_000 });
  await expect(page.locator("progress")).toHaveCount(0);
  if (/with=(beginner|easy)/.test(await app.link()) && (await app.state()).turn)
    await expect(page.locator(".game:not(.past, .study) .plate.far[aria-current]")).toHaveCount(0);
  return page.evaluate(everything);
}

/** The state once it has stopped changing. */
async function settled(app) {
  let [before, now] = [undefined, await atRest(app)];
  while (JSON.stringify(before) !== JSON.stringify(now)) {
    await app.page.waitForTimeout(120);
    [before, now] = [now, await atRest(app)];
  }
  return now;
}

for (const [name, link, reach, part = reach ? "dialog" : "main"] of PLACES) {
  test(`every control takes a double tap as one: ${name}`, async ({ app, page }) => {
    const finger = await Finger.on(page);
    await page.addInitScript(() => location.protocol === "http:" && localStorage.clear());
    const arrive = async () => {
      await app.open(link);
      await reach?.(app);
      const scope = page.locator(part);
      await scope.waitFor();
      const controls = "button, a, summary, input:not([type=text])";
      return scope.locator(`:is(${controls}):not([data-repeats], [aria-disabled=true]):visible`);
    };
    const count = await (await arrive()).count();
    expect(count).toBeGreaterThan(1);
    for (let index = 0; index < count; index++) {
      const control = (await arrive()).nth(index);
      const label = await control.evaluate((one) => one.outerHTML.slice(0, 120));
      await finger.tap(control);
      const once = await settled(app);
      await finger.again();
      expect(await settled(app), label).toEqual(once);
    }
  });
}

test("a second tap that is meant does count, and so does each tap on a stepper", async ({ app, page }) => {
  const finger = await Finger.on(page);
  await app.open("#/cuant?pegs=0-0-0-4&bag=bbbb");
  await finger.tap(page.locator('[data-move="bs"]'));
  await expect.poll(() => app.moves()).toBe("bs");
  await finger.again(500);
  await expect.poll(() => app.moves()).toBe("bsbs");

  await app.open("#/mancala?stones=4");
  await app.press("Menu", "New game");
  await finger.tapTwice(app.button("More stones"));
  await app.press("Flip the coin and start");
  await expect.poll(() => app.board()).toContain(6);
});

test("a double tap on a ghost, or on a pit under touch-move, plays once", async ({ app, page }) => {
  const finger = await Finger.on(page);
  await app.open(REDS);
  const [ghost, canvas] = [(await app.ghosts()).rl, await app.canvas.boundingBox()];
  await finger.tapAt({ x: canvas.x + ghost.x, y: canvas.y + ghost.y });
  await app.ghosts();
  await finger.again();
  expect((await settled(app)).link).toMatch(/moves=rl$/);

  await app.open("#/mancala?rules=avalanche&strict=1");
  await finger.tapTwice(app.cell(1));
  await settled(app);
  expect(await app.moves()).toBe("2");
});

test("a double click, a held key and one Enter too many do no more than one", async ({ app, page }) => {
  await app.open(REDS);
  await page.locator('[data-move="rl"]').dblclick();
  expect(await app.moves()).toBe("rl");

  await app.open("#/mancala?stones=4");
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("1");
  await page.keyboard.up("1");
  expect(await app.moves()).toBe("1");

  await app.open("#/cuant?pegs=3-0-0-0&bag=rrr&moves=rl");
  await page.locator('[data-move="rl"]').focus();
  await page.keyboard.press("Enter");
  await expect(app.result).toBeFocused();
  await page.keyboard.press("Enter");
  expect(await app.moves()).toBe("rlrl");
});

test("a double tap on a game's last move leaves its result in view", async ({ app, page }) => {
  const finger = await Finger.on(page);
  await app.open(MANCALA_NEARLY.replace("&with=easy", ""));
  await finger.tapTwice(app.cell((await app.state()).turn === "north" ? 12 : 5));
  await expect(app.result).toContainText("North wins");
  await expect(app.status).toContainText("North wins 26 to 22");
});

test("a double tap on the bin stops at its question, which can be turned down", async ({ app, page }) => {
  await app.open("#/mancala?stones=4");
  await app.sow(1);
  await app.open("#/games");
  await (await Finger.on(page)).tapTwice(app.button(/^Remove/));
  await app.press("Cancel");
  expect(await app.saved("playing")).toHaveLength(1);
});

test("a long press previews, says so, and plays nothing", async ({ app, page }) => {
  await app.open("#/mancala?stones=4");
  const { x, y } = await app.cell(2).boundingBox();
  const session = await page.context().newCDPSession(page);
  await session.send("Input.dispatchTouchEvent", {
    type: "touchStart",
    touchPoints: [{ x: x + 30, y: y + 30 }],
  });
  await expect(page.locator(".gain")).toHaveText("↻");
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect(app.status).toContainText("Tap the pit to play it.");
  expect(await app.moves()).toBe("");
});

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("under touch-move, a tap while stones fall only hurries them", async ({ app, page }) => {
    const finger = await Finger.on(page);
    await app.open("#/mancala?stones=10&strict=1");
    await app.stopClock();
    await finger.tap(app.cell(0));
    await finger.tap(app.cell(12));
    expect(await app.moves()).toBe("1");
    expect(await app.board(true)).toEqual(await app.board());
  });

  test("the words and the result card wait for the last stone", async ({ app, page }) => {
    await app.open(MANCALA_NEARLY.replace("&with=easy", ""));
    await app.stopClock();
    await app.sow(6);
    expect(await app.board(true)).not.toEqual(await app.board());
    await expect(app.status).toHaveText("North played pit 4. South's turn.");
    await expect(app.result).toHaveCount(0);
    await page.clock.runFor(20_000);
    await expect(app.result).toBeVisible();
    await expect(app.status).toContainText("played pit 6");
    expect(await app.board(true)).toEqual(await app.board());
  });
});
