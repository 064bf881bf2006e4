import { readFileSync } from "node:fs";
import { CUANT, CUANT_SHORT, MANCALA_NEARLY } from "./support/games.js";
import { exported, fillStorage, notices } from "./support/storage.js";
import { expect, test } from "./support/test.js";

test("games are resumed and replayed from the home page, and a link overwrites none", async ({
  app,
  page,
}) => {
  await page.addInitScript(
    () => navigator.storage && (navigator.storage.persist = async () => (window.asked = true)),
  );
  await app.open("#/mancala?stones=4");
  await app.sow(3);
  expect(await page.evaluate(() => window.asked)).toBe(true);
  await app.open("#/mancala?moves=3");
  await app.sow(1);
  await app.open(MANCALA_NEARLY);
  await app.sow(6);
  await app.open();
  await app.press(/South's turn/);
  expect(await app.moves()).toBe("3");
  await page.goBack();
  await app.follow("Games and scores");
  await app.press(/Bunny wins 26 to 22/);
  await expect(app.button("Pause")).toBeVisible();
  await app.open("#/games");
  await expect(page.getByRole("row", { name: "Easy computer" })).toHaveText("Easy computer, with help001");
  await app.button("Remove").first().click();
  await app.press("Really remove");
  expect(await app.saved("playing")).toHaveLength(1);
});

test("a score reached with undo or a hint is kept apart", async ({ app, page }) => {
  for (const [bag, help] of [
    ["rrry", "Undo"],
    ["rryr", "Hint"],
  ]) {
    await app.open(`#/cuant?pegs=3-1-0-0&bag=${bag}`);
    await app.place("rl");
    await app.press(help);
    // A hint counts only once it has arrived.
    if (help === "Hint") await expect(app.status).toContainText("Try ");
    else await app.place("rl");
    await app.place("ysrlrl");
  }
  await app.open("#/cuant?pegs=3-1-0-0&bag=ryrr");
  await app.place("ysrlrl");
  await expect(page.locator(".best")).toHaveText("Best 3 (4 with help)");
  await app.open("#/games");
  await expect(page.locator(".histogram")).toHaveAccessibleName("Games by score. 3: 1 game, 4: 2 games");
});

for (const [fault, text, told] of [
  ["damaged", '{"version":1,"data":{"id":"a","li', "was damaged"],
  ["newer", '{"version":2,"data":["from the future"]}', "newer version"],
]) {
  test(`${fault} data is set aside whole, and the rest still opens`, async ({ app, page }) => {
    await app.open(CUANT);
    await app.place("ys");
    await page.evaluate((text) => {
      localStorage["pegs-and-pits:playing:a"] = localStorage["pegs-and-pits:note:setting:speed"] = text;
    }, text);
    await app.open();
    await expect(notices(app)).toContainText(told);
    await expect(app.button(/CuAnt · 1 of 37/)).toBeVisible();
    await app.follow("Settings");
    await app.choose("Fast");
    const { aside } = JSON.parse(readFileSync(await exported(app), "utf8"));
    expect(aside.map(([, kept]) => kept)).toEqual([text, text]);
  });
}

test("with storage blocked, play goes on, says so, and survives a reload", async ({ app, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  );
  await app.open(CUANT);
  await app.place("ysrl");
  await expect(notices(app)).toContainText("Not saving");
  await app.reload();
  await app.place("gr");
  await app.follow("Home");
  await app.follow("Settings");
  expect(JSON.parse(readFileSync(await exported(app), "utf8")).games[0].link).toContain("moves=ysrlgr");
});

test("with storage full, nothing is lost, and saving catches up when there is room", async ({
  app,
  page,
}) => {
  await app.open(CUANT);
  await app.place("ys");
  await fillStorage(app);
  await app.place("rl");
  await expect(notices(app)).toContainText("Not saving");
  expect((await app.saved("playing"))[0].link).toMatch(/moves=ys$/);
  await app.reload();
  await page.evaluate(() => localStorage.removeItem("filler"));
  await app.place("gr");
  await expect(notices(app)).toHaveText("");
  expect((await app.saved("playing")).map((game) => game.at)).toEqual([3]);
});

test("two tabs lose none of each other's games or scores", async ({ app, context, watch }) => {
  const other = watch(await context.newPage());
  await app.open("#/mancala?stones=4");
  await app.sow(3);
  await other.open("#/mancala");
  await app.sow(1);
  await expect.poll(async () => (await other.saved("playing"))[0].at).toBe(2);
  await other.sow(2);
  await app.open(CUANT_SHORT);
  await other.open(CUANT_SHORT);
  for (const tab of [app, other, app, other]) await tab.place("rl");
  await app.open("#/games");
  await expect(app.page.getByText("Best 2 · 2 games")).toBeVisible();
  expect((await app.saved("playing")).map((game) => game.link.slice(-2)).sort()).toEqual(["31", "32"]);
});

for (const [state, link, pit, shelf] of [
  ["in progress", "#/mancala?stones=4", 3, "playing"],
  ["that ended", MANCALA_NEARLY, 6, "finished"],
]) {
  test(`a game ${state} while storage was full says so after a reload, and is saved with room`, async ({
    app,
    context,
    watch,
  }) => {
    await app.open(link);
    await fillStorage(app);
    await app.sow(pit);
    await app.reload();
    await expect(notices(app)).toContainText("Not saving");
    await app.follow("Home");
    await app.follow("Settings");
    expect(JSON.parse(readFileSync(await exported(app), "utf8")).games).toHaveLength(1);
    const other = watch(await context.newPage());
    await other.open();
    await other.page.evaluate(() => localStorage.removeItem("filler"));
    await expect(notices(app)).toHaveText("");
    expect(await app.saved(shelf)).toHaveLength(1);
  });
}

test("a clock that is set back loses no move, and the game played last is resumed", async ({ app, page }) => {
  await page.clock.setFixedTime("2027-03-01T12:00");
  await app.open("#/mancala?stones=5");
  await app.sow(1);
  await page.clock.setFixedTime("2027-03-01T11:00");
  await app.open("#/mancala?stones=4");
  await app.sow(3);
  await app.open("#/mancala");
  expect(await app.moves()).toBe("3");
  await page.clock.setFixedTime("2027-03-01T10:59");
  await fillStorage(app);
  await app.sow(1);
  await app.sow(1);
  await app.reload();
  expect(await app.moves()).toBe("311");
});
