import { CUANT, CUANT_SHORT } from "./support/games.js";
import { expect, test } from "./support/test.js";

const focused = (page) => page.evaluate(() => document.activeElement.tagName);

test("Mancala is played by keys alone, and the focus stays put", async ({ app }) => {
  await app.open("#/mancala?stones=3");
  for (let tabs = 0; tabs < 3; tabs++) await app.keys("Tab");
  await expect(app.cell(0)).toBeFocused();
  await expect(app.cell(3)).toHaveAccessibleName(
    "South's pit 4, 3 stones. Ends in South's home. +1, extra turn",
  );
  await app.keys("Enter");
  await app.keys("p");
  await expect(app.status).toHaveText(
    "South's pits: 0, 4, 4, 4, 3, 3. Home: 0. North's pits: 3, 3, 3, 3, 3, 3. Home: 0. North's turn.",
  );
  for (let state; (state = await app.state()).turn;) {
    await expect(app.cell(0)).toBeFocused();
    await app.keys(state.legal[0]);
  }
  await expect(app.status).toContainText(/wins|draw/);
  await expect(app.result).toBeFocused();
});

test("CuAnt is played by keys alone, says what lies around, and never drops the focus", async ({
  app,
  page,
}) => {
  await app.open(CUANT);
  await app.keys("ArrowUp");
  await expect(app.status).toHaveText(
    "Yellow went straight. 36 pegs to go. Left: free. Ahead: free, over the edge. Right: free.",
  );
  const resting = await app.ghosts();
  await app.keys("Shift+ArrowLeft");
  expect(await app.ghosts()).not.toEqual(resting);
  await app.keys("a");
  expect(await app.ghosts()).toEqual(resting);
  await page.locator("[data-move]").first().focus();
  while ((await app.offered()).length) {
    expect(await focused(page)).toBe("BUTTON");
    while (!(await page.locator("[data-move]:focus").count())) await page.keyboard.press("Tab");
    await app.keys("Enter");
  }
  // One Enter too many presses nothing, and the next step is two Tabs away.
  await expect(app.result).toBeFocused();
  const ended = await app.link();
  for (const key of ["Enter", "Tab", "Tab"]) await app.keys(key);
  expect(await app.link()).toBe(ended);
  await expect(app.button("New bag")).toBeFocused();
});

test("a dialog takes the focus, works by keys and gives the focus back", async ({ app, page }) => {
  await app.open(CUANT_SHORT);
  await app.button("Menu").focus();
  await app.keys("Enter");
  await expect(app.button("Close")).toBeFocused();
  for (const key of ["Tab", "Enter"]) await app.keys(key);
  await expect(app.dialog).toHaveAccessibleName("New game");
  for (const key of ["Tab", "ArrowLeft"]) await app.keys(key);
  await expect(page.getByLabel("Random walk")).toBeChecked();
  await app.keys("Escape");
  await expect(app.button("Menu")).toBeFocused();
  await app.keys("?");
  await expect(app.dialog).toContainText("Find the ant");
  expect(await app.moves()).toBe("");
});

test("letter shortcuts can be switched off", async ({ app, page }) => {
  await app.open("#/settings");
  await page.getByLabel("Letter and number keys").uncheck();
  await app.open("#/mancala?stones=4");
  await app.keys("3");
  expect(await app.moves()).toBe("");
});

test("with reduced motion a move is over at once", async ({ app, page }) => {
  await app.open("#/mancala?stones=10");
  await app.sow(6);
  expect(await app.board(true)).toEqual(await app.board());
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test("moves sound and buzz until that is switched off, which is remembered", async ({ app, page }) => {
  await page.addInitScript(() => {
    window.heard = [];
    navigator.vibrate = () => window.heard.push("buzz") > 0;
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (when) {
      window.heard.push("tone");
      start.call(this, when);
    };
  });
  const heard = () => page.evaluate(() => [...new Set(window.heard)]);
  await app.open(CUANT);
  await app.place("ys");
  await expect.poll(heard).toEqual(["buzz", "tone"]);
  await app.press("Menu", "Settings");
  await page.getByLabel("Sound and vibration").uncheck();
  await app.reload();
  await app.place("rl");
  await page.waitForTimeout(400);
  expect(await heard()).toEqual([]);
});
