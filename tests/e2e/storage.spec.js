import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { dataFile } from "./support/cli.js";
import { CUANT, CUANT_SHORT, MANCALA_NEARLY } from "./support/games.js";
import { expect, test } from "./support/test.js";

const notices = (app) => app.page.getByLabel("Notices");
const importFile = (app, file) => app.page.getByLabel("Import").setInputFiles(file);

async function exported(app) {
  const download = app.page.waitForEvent("download");
  await app.press("Export");
  return (await download).path();
}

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
  await app.press(/Computer wins 26 to 22/);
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
    await app.takeHelp(help);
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
  await page.evaluate(() => {
    for (let size = 1 << 23; size; size >>= 1) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {
        // Full at this size; try a smaller one.
      }
    }
  });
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

test("a backup carries everything to another device, once", async ({ app, stranger }) => {
  await app.open("#/settings");
  const text = readFileSync(dataFile("backup-v1.json"), "utf8").replaceAll("\n", "\r\n");
  await importFile(app, {
    name: "backup.json",
    mimeType: "application/json",
    buffer: Buffer.from(`\ufeff${text}`, "utf16le"),
  });
  await expect(app.status).toHaveText("Imported 4 games and 6 other items.");
  await expect(app.page.getByLabel("Fast")).toBeChecked();
  const [file, copy] = [await exported(app), await stranger()];
  await copy.open("#/settings");
  await importFile(copy, file);
  await expect(copy.status).toContainText("Imported 4 games");
  await importFile(copy, file);
  await expect(copy.status).toHaveText("Everything in that backup is here already.");
  expect(await copy.stored()).toEqual(await app.stored());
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
