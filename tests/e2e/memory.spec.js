import { launchOptions } from "./support/browsers.js";
import { CUANT, MANCALA_LOST } from "./support/games.js";
import { expect, test } from "./support/test.js";

// 800 pages are 50 MB.
test.use({
  launchOptions: { ...launchOptions, args: [...launchOptions.args, "--js-flags=--wasm-max-mem-pages=800"] },
});

test("with 50 MB of wasm memory, one worker plays every level, reviews and hints", async ({ app, page }) => {
  let workers = 0;
  page.on("worker", () => workers++);
  await app.open();
  expect(
    await page.evaluate(() => {
      try {
        return new WebAssembly.Memory({ initial: 801 }).buffer.byteLength;
      } catch {
        return "capped";
      }
    }),
  ).toBe("capped");
  for (const level of ["beginner", "hard", "master"]) {
    await app.visit(`#/mancala?stones=5&with=${level}&first=north`);
    await expect(page.locator(".titles p")).toContainText(level, { ignoreCase: true });
    await expect(app.status).toContainText("Your turn");
  }
  await app.visit(`${MANCALA_LOST}&view=review`);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await expect(app.button(/^Move 22/)).toBeVisible();
  await app.visit(CUANT);
  await app.press("Hint");
  await expect(app.status).toContainText("Try");
  expect(workers).toBe(1);
});
