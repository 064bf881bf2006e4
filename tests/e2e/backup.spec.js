import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { dataFile } from "./support/cli.js";
import { MANCALA_NEARLY } from "./support/games.js";
import { backup, exported, importFile, notices, records } from "./support/storage.js";
import { expect, test } from "./support/test.js";

test("a backup carries everything to another device, once", async ({ app, stranger }) => {
  await app.open("#/settings");
  const text = readFileSync(dataFile("backup-v1.json"), "utf8").replaceAll("\n", "\r\n");
  await importFile(app, Buffer.from(`\ufeff${text}`, "utf16le"));
  await expect(app.status).toHaveText("Imported 4 games and 6 other items.");
  await expect(app.page.getByLabel("Fast")).toBeChecked();
  const [file, copy] = [await exported(app), await stranger()];
  await copy.open("#/settings");
  await importFile(copy, file);
  await expect(copy.status).toContainText("Imported 4 games");
  await importFile(copy, file);
  await expect(copy.status).toHaveText("Everything in that backup is here already.");
  const carried = async (device) =>
    Object.entries(await device.stored()).filter(([key]) => !/:(tally|answered)$/.test(key));
  expect(Object.fromEntries(await carried(copy))).toEqual(Object.fromEntries(await carried(app)));
});

test("a broken or oversized backup is refused, the large one unread", async ({ app, page }, info) => {
  await app.open("#/settings");
  const file = info.outputPath("backup.json");
  writeFileSync(file, readFileSync(dataFile("backup-v1.json"), "utf8").replace("moves=grgr", "moves=grys"));
  await importFile(app, file);
  await expect(app.alert).toContainText("Game 3 of the backup is damaged");
  await page.evaluate(() => (Blob.prototype.arrayBuffer = undefined));
  truncateSync(file, 20_000_001);
  await importFile(app, file);
  await expect(app.alert).toContainText("over 20 MB");
  expect(await app.stored()).toEqual({});
});

test("an import takes the better solve, and says what it took, kept and skipped", async ({ app, page }) => {
  await page.clock.setFixedTime("2027-03-02T12:00");
  const notes = (day, speed) => [
    ["daily:2027-03-01:cuant", `${day} clean`],
    ["daily:2027-03-02:cuant", "2027-03-02 clean"],
    ["setting:speed", speed],
  ];
  await app.open("#/settings");
  await importFile(app, backup(records(1), notes("2027-03-02", "slow")));
  await expect(page.getByLabel("Slow")).toBeChecked();
  await importFile(app, backup(records(3), notes("2027-03-01", "fast")));
  await expect(page.locator("tbody tr")).toHaveText(["Games201", "Solved puzzles101", "Settings010"]);
  await app.press("Use the backup's settings");
  await expect(page.getByLabel("Fast")).toBeChecked();
  await app.follow("Home");
  await expect(page.getByText("2 days in a row")).toBeVisible();
});

test("the export of a store that is full to the brim imports whole into an empty device", async ({
  app,
  page,
  stranger,
}) => {
  await app.open("#/rules/cuant");
  const count = await page.evaluate(
    ([record]) => {
      for (let index = 0; ; index++) {
        const data = { ...record, id: `game${index}` };
        try {
          localStorage[`pegs-and-pits:finished:${data.id}`] = JSON.stringify({ version: 1, data });
        } catch {
          return index;
        }
      }
    },
    records(1, "#/mancala?rules=printed&stones=4&first=south&moves=3&with=easy&resigned=south"),
  );
  await app.open(MANCALA_NEARLY);
  await app.sow(6);
  await expect(notices(app)).toContainText("Not saving");
  await app.follow("Home");
  await app.follow("Settings");
  const [file, copy] = [await exported(app), await stranger()];
  await copy.open("#/settings");
  await importFile(copy, file);
  await expect(copy.status).toHaveText(`Imported ${count + 1} games and 0 other items.`);
  await copy.open("#/games");
  await expect(copy.page.getByText(`Finished (${count + 1})`)).toBeVisible();

  await app.follow("Make room");
  await app.press("Remove many…");
  await app.choose("All but the latest 20");
  await app.press("Really remove");
  await expect(notices(app)).toHaveText("");
  await app.reload();
  await expect(page.getByText("Finished (20)")).toBeVisible();
  await expect(page.locator(".figures b").first()).toHaveText(`${count + 1}`);
});

test("another open tab reads the store a few times for an import, not once for each game", async ({
  app,
  context,
  watch,
}) => {
  const other = watch(await context.newPage());
  await other.open();
  await other.page.evaluate(() => {
    const { getItem } = Storage.prototype;
    window.reads = 0;
    Storage.prototype.getItem = function (key) {
      window.reads++;
      return getItem.call(this, key);
    };
  });
  await app.open("#/settings");
  await importFile(app, backup(records(1000, "#/mancala?moves=3")));
  await expect(other.page.getByText("See all 1000")).toBeVisible();
  expect(await other.page.evaluate(() => window.reads)).toBeLessThan(20_000);
  await other.follow("See all 1000");
  await expect(other.page.locator(".saved-game")).toHaveCount(20);
});

test("an app that is installed on iOS exports through the share sheet", async ({ app, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "standalone", { value: true });
    navigator.share = async (data) => void (window.shared = [Object.keys(data), await data.files[0].text()]);
  });
  await app.open("#/settings");
  await app.press("Export");
  await expect(app.status).toContainText("being saved");
  const [keys, text] = await page.evaluate(() => window.shared);
  expect([keys, JSON.parse(text).app]).toEqual([["files"], "pegs-and-pits"]);
});

test.describe("in a browser that would prompt", () => {
  test.use({ userAgent: "Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0" });

  test("lasting storage is asked for by a button, and not at the first move", async ({ app, page }) => {
    await page.addInitScript(
      () => navigator.storage && (navigator.storage.persist = async () => (window.asked = true)),
    );
    await app.open("#/mancala?stones=4");
    await app.sow(3);
    await app.follow("Home");
    await app.follow("Settings");
    expect(await page.evaluate(() => window.asked)).toBeUndefined();
    await app.press("Ask the browser to keep my games");
    await expect(page.getByText("will keep your games")).toBeVisible();
  });
});
