// Where a browser may clear the games, the safe way is the easy one.

import { backup, importFile, records } from "./support/storage.js";
import { expect, test } from "./support/test.js";

const offer = (app) => app.page.locator(".safety");

/** Runs in the page: the browser's answer, and whether it is an iPhone's tab or its installed app. */
function pretend({ isPersistent, standalone }) {
  if (!navigator.storage) return;
  navigator.storage.persist = navigator.storage.persisted = async () => isPersistent;
  if (standalone === undefined) return;
  Object.defineProperties(navigator, { standalone: { value: standalone }, maxTouchPoints: { value: 5 } });
}

async function arriveWith(app, games) {
  await app.open("#/settings");
  await importFile(app, backup(games));
  await app.page.getByText(`Imported ${games.length} game`).waitFor();
  await app.follow("Home");
  await app.page.locator(".colophon").waitFor();
}

test("one tap saves a backup, and the offer comes again when much is new", async ({ app, page }) => {
  await page.addInitScript(pretend, { isPersistent: false });
  await arriveWith(app, records(1, undefined, "a"));
  await expect(offer(app)).toBeHidden();
  await arriveWith(app, records(4, undefined, "b"));
  const download = page.waitForEvent("download");
  await app.press("Keep my games safe");
  expect((await download).suggestedFilename()).toMatch(/^pegs-and-pits-.*json$/);
  await arriveWith(app, records(5, undefined, "c"));
  await expect(offer(app)).toBeHidden();
  await arriveWith(app, records(15, undefined, "d"));
  await app.press("Close");
  await app.reload();
  await expect(offer(app)).toBeHidden();
});

test("nothing is offered where the browser keeps the games, and Settings says so", async ({ app, page }) => {
  await page.addInitScript(pretend, { isPersistent: true });
  await arriveWith(app, records(30));
  await expect(offer(app)).toBeHidden();
  await app.follow("Settings");
  await expect(page.getByText("The browser will keep your games")).toBeVisible();
});

test("installing on an iPhone carries the games across", async ({ app, page, context, stranger }) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  await context.grantPermissions(permissions);
  await page.addInitScript(pretend, { isPersistent: false, standalone: false });
  const installed = await stranger({ permissions });
  await installed.page.addInitScript(pretend, { isPersistent: true, standalone: true });
  await installed.open();
  await installed.page.evaluate(() => navigator.clipboard.writeText("milk, eggs"));
  await installed.press("Fetch my games");
  await expect(offer(installed)).toContainText("No games have been copied");

  await arriveWith(app, records(7));
  await expect(offer(app)).toContainText("Safari clears your games");
  await offer(app).getByRole("button", { name: "Install" }).click();
  await app.press("Copy my games");
  await expect(app.dialog).toContainText("Copied.");
  const copied = await page.evaluate(() => navigator.clipboard.readText());

  await installed.page.evaluate((text) => navigator.clipboard.writeText(text), copied);
  await installed.press("Fetch my games");
  await expect(offer(installed)).toContainText("Imported 7 games");
  await installed.reload();
  await expect(offer(installed)).toBeHidden();
});
