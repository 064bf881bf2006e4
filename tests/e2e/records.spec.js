import { readFileSync } from "node:fs";
import { cli, vectors } from "./support/cli.js";
import { RECORDS } from "./support/games.js";
import { expect, test } from "./support/test.js";

const file = (text, encoding = "utf8") => ({
  name: "games.ogn",
  mimeType: "application/octet-stream",
  buffer: Buffer.from(text, encoding),
});

test("every notation is read by the paste box, or refused by its move", async ({ app, page }) => {
  await app.open("#/oware?view=analysis");
  for (const { text, same_as, unplayed, error_names } of vectors("notations")) {
    if (await app.button("Set up").isVisible()) await app.press("Set up");
    await page.getByLabel("Or paste").fill(text);
    await app.press("Analyse");
    if (error_names) {
      await expect(app.alert).toContainText(`Move ${error_names},`);
      continue;
    }
    await expect.poll(async () => (await app.state()).link).toBe(cli("replay", same_as).link);
    await expect(app.button("Set up")).toBeVisible();
    if (unplayed) await expect(page.locator(".comment")).toContainText(`goes on with ${unplayed} more moves`);
  }
});

test("a file offers its games, and one is studied, saved and exported whole", async ({ app, page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await app.open("#/mancala?view=analysis");
  await app.press("Set up");
  await page.getByLabel("Open a file").setInputFiles(file(`\ufeff${RECORDS}`, "utf16le"));
  await expect(app.status).toContainText("There are 3 games");
  await expect(page.locator(".readings")).toContainText("Game 2 can't be opened. Move 4, “f”");
  await app.press(/^3\. Oware/);
  await expect.poll(() => app.moves()).toBe("66");
  await page.goBack();
  await app.press(/^1\. Ann – <b>Bo/);
  await expect(page.locator(".history li")).toHaveText([/Start/, /1\.Ffthe usual/, /2\.Be/, /2\.Ca/, /3\.B/]);
  await app.press("Back", "Back", "Back");
  await app.reload();
  await expect(page.locator(".comment")).toHaveText("the usual reply");

  await app.press("Menu", "Save this study", "Save");
  await app.open("#/games");
  await app.press(/Oware · Ann – <b>Bo/, "Menu");
  const [download] = await Promise.all([page.waitForEvent("download"), app.press("Export as OGN")]);
  const exported = readFileSync(await download.path(), "utf8");
  expect(exported).toContain('[Event "Club night"]');
  expect(exported).toContain("1. F f { the usual reply } 2. B ( 2. C a ) e 3. B *");
});

test("a file that is too large or no text is refused, and nothing opens", async ({ app, page }) => {
  await app.open("#/oware?view=analysis");
  await app.press("Set up");
  for (const [refused, cause] of [
    [file(" ".repeat(5_000_001)), "larger than 5 MB"],
    [file('[South "José"] 1. F', "latin1"), "UTF-8"],
    [file(""), "no game"],
  ]) {
    await page.getByLabel("Open a file").setInputFiles(refused);
    await expect(app.alert).toContainText(cause);
  }
});

test("a list with one slip names it, and opens no other game by itself", async ({ app, page }) => {
  await app.open("#/mancala?view=analysis");
  await app.press("Set up");
  await page.getByLabel("Or paste").fill("3 3 1 2 5 4");
  await page.keyboard.press("Enter");
  await expect(app.alert).toContainText("Move 2, “3”: Pit 3 is empty.");
  await app.press(/pits 0 to 5/);
  await expect.poll(() => app.moves()).toBe("442365");
});
