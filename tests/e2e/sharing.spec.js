import jsQR from "jsqr";
import { PNG } from "pngjs";
import { cli, vectors } from "./support/cli.js";
import { CUANT_LOST, MANCALA_LOST } from "./support/games.js";
import { backup, importFile } from "./support/storage.js";
import { expect, test } from "./support/test.js";

const field = (app) => app.dialog.getByLabel("Link", { exact: true });
const clipboard = (app) => app.page.evaluate(() => navigator.clipboard.readText());
const permissions = ["clipboard-read", "clipboard-write"];

test("a link can be shared or copied, and is left in its field if neither works", async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(permissions);
  await page.addInitScript(() => (navigator.share = async (data) => void (window.shared = data)));
  await app.open("#/mancala?moves=36");
  await app.press("Menu", "Share");
  const url = page.url();
  await app.press("Share link");
  expect(await page.evaluate(() => window.shared)).toEqual({ title: expect.any(String), url });

  await app.press("Copy link");
  await expect(app.dialog).toContainText("Copied.");
  expect(await clipboard(app)).toBe(url);

  await page.evaluate(() => {
    navigator.share = navigator.clipboard.writeText = () => Promise.reject(new Error("denied"));
  });
  await app.press("Share link");
  await expect(field(app)).toBeFocused();
  await expect(field(app)).toHaveValue(url);

  const { data, width, height } = PNG.sync.read(await page.locator(".qr").screenshot());
  expect(jsQR(new Uint8ClampedArray(data), width, height).data).toBe(url);
});

test("a challenge carries the bag and the score, but no moves", async ({ app, stranger }) => {
  await app.open(CUANT_LOST);
  await app.press("Menu", "Share");
  const friend = await stranger();
  await friend.open(await field(app).inputValue());
  expect(await friend.link()).toBe(
    "#/cuant?rules=classic&start=F8F5&deal=4a51jmfqfmez2xjac2gz&beat=23&helped=1",
  );
  await expect(friend.page.getByText("Score to beat: 23")).toBeVisible();
  await friend.place([cli("solve", await friend.link()).line].flat().join(""));
  await expect(friend.status).toContainText("You beat the challenge!");
});

test("a replay plays from the start, and is not the watcher's game", async ({ app, stranger }) => {
  await app.open(MANCALA_LOST);
  await app.press("Menu", "Share");
  await app.choose("Replay");
  const friend = await stranger();
  await friend.page.clock.install();
  await friend.open(await field(app).inputValue());
  await friend.press("Pause");
  expect((await friend.moves()).length).toBeLessThan(30);
  await friend.press("Play");
  await friend.page.clock.runFor(30_000);
  await expect(friend.status).toContainText("wins 26 to 22");
  expect(await friend.stored()).toEqual({});
});

test("the link field opens or refuses what the vectors say", async ({ app, page }) => {
  await app.open("#/games");
  for (const { text, same_as, error_names } of [...vectors("links"), ...vectors("typed")]) {
    await page.getByLabel("Open a link").fill(text);
    await page.keyboard.press("Enter");
    if (error_names) await expect(app.alert).toContainText(error_names);
    else {
      await page.locator("main.game").waitFor();
      expect(await app.link()).toBe(cli("replay", same_as).link);
      await page.goBack();
    }
  }
});

test("the daily result goes to the share sheet as a week of squares, with its link", async ({
  app,
  page,
}) => {
  await page.clock.setFixedTime("2027-03-01T12:00");
  await page.addInitScript(() => (navigator.share = async (data) => void (window.shared = data)));
  await app.open("#/settings");
  await importFile(app, backup([], [["daily:2027-03-01:cuant", "2027-03-01 clean"]]));
  await expect(app.status).toContainText("Imported");
  await app.open("#/daily");
  await app.press("Share");
  const { text } = await page.evaluate(() => window.shared);
  expect(text).toContain("⬜⬜⬜⬜⬜⬜🟩 CuAnt\n⬜⬜⬜⬜⬜⬜⬜ Mancala\n🔥 1 🏆 1\n");
  expect(text).toMatch(/#\/daily\?date=2027-03-01$/);
});

test("typed links open from the address bar too, and the editor takes a pasted board", async ({
  app,
  page,
}) => {
  for (const { text, same_as } of vectors("typed").filter((one) => one.same_as)) {
    await app.open(text);
    expect(await app.link()).toBe(cli("replay", same_as).link);
  }
  await app.open("#/mancala?view=analysis");
  await app.press("Set up");
  await page.getByLabel("Or paste").fill("[1, 3, 2, 0, 5, 1]\n[2, 2, 0, 4, 1, 3]");
  await app.press("Analyse");
  await expect.poll(() => app.board()).toEqual([1, 3, 2, 0, 5, 1, 0, 2, 2, 0, 4, 1, 3, 0]);
});
