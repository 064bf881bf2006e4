// What arrives first, and what the page does while the rest is late or gone.

import { isNewBuild, nextBuild } from "./support/builds.js";
import { misfits, violations } from "./support/checks.js";
import { CUANT, MANCALA_LOST } from "./support/games.js";
import { ROUTES, bytesSent } from "./support/sizes.js";
import { expect, test } from "./support/test.js";

/** Each is about a fifth above what the route takes: see docs/benchmarks.md. */
const MOST_KILOBYTES = { home: 410, Mancala: 590, CuAnt: 590 };

/** Holds back the files that match, until the function that it gives is called. */
async function holdBack(page, files) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(files, (route) => released.then(() => route.continue()));
  return release;
}

const wasmFiles = (site) => site.requests.filter((path) => path.endsWith(".wasm"));

for (const [name, link] of Object.entries(ROUTES)) {
  test(`${name} fetches nothing twice, and stays within its bytes`, async ({ app, site }) => {
    await app.open(link);
    expect(wasmFiles(site)).toEqual([...new Set(wasmFiles(site))]);
    expect(bytesSent(site) / 1000).toBeLessThan(MOST_KILOBYTES[name]);
  });
}

test("every page's parts are asked for beside the main module, and no others", async ({ stranger, site }) => {
  for (const link of [
    "#/oware?moves=1",
    `${MANCALA_LOST}&view=analysis`,
    "#/mancala?new=options",
    "#/learn/mancala",
    "#/puzzles/mancala",
    CUANT,
    "#/rules/cuant",
    "#/puzzles/cuant",
    "#/settings",
  ]) {
    const app = await stranger();
    await app.page.route("**/worker.js", () => {});
    const release = await holdBack(app.page, "**/main_bg.wasm");
    site.requests.length = 0;
    await app.page.goto(site.url + link, { waitUntil: "commit" });
    await app.page.locator(".waiting").waitFor();
    const early = await app.page
      .locator("link[as=fetch]")
      .evaluateAll((all) => all.map((one) => new URL(one.href).pathname));
    release();
    await app.ready();
    expect(wasmFiles(site).sort(), link).toEqual(early.sort());
    const hasCuAnt = wasmFiles(site).some((path) => path.includes("cuant"));
    expect(hasCuAnt, link).toBe(link.includes("cuant"));
  }
});

test("home can be used before any wasm has come, and a tap on it starts the game", async ({
  app,
  page,
  site,
}) => {
  const release = await holdBack(page, "**/*.wasm");
  await page.goto(site.url, { waitUntil: "commit" });
  await expect(app.anchor("Play Mancala")).toBeVisible();
  expect(await violations(page)).toEqual([]);
  await app.follow("Play Mancala");
  await expect(page.locator(".waiting > [data-game]")).toHaveAttribute("data-game", "mancala");
  expect([...(await misfits(page)), ...(await violations(page))]).toEqual([]);
  await page.goBack();
  await app.follow("Play Oware");
  release();
  await expect(page.locator(".titles")).toHaveText("OwareBeginner");
  await page.goBack();
  await expect(page.locator(".today-streak")).toBeVisible();
});

test("nothing on the home page moves when the app arrives with a game to carry on", async ({
  app,
  page,
  site,
}) => {
  await app.open("#/mancala?stones=4");
  await app.sow(1);
  await page.goto("about:blank");
  const places = () =>
    page.locator("main a").evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  const release = await holdBack(page, "**/*.wasm");
  await page.goto(site.url, { waitUntil: "commit" });
  await expect(app.anchor("Play CuAnt")).toBeVisible();
  const before = await places();
  release();
  await page.locator(".saved-game").waitFor();
  expect(await places()).toEqual(before);
});

test("with no service worker, the other parts follow the first page", async ({ app, page, site }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await app.open("#/mancala?stones=4");
  for (const part of ["engines", "cuant", "pages"])
    await expect.poll(() => wasmFiles(site).join()).toContain(part);
});

test.describe("when a file does not come", () => {
  test.use({ expectedErrors: /wasm|WebAssembly|Failed to (fetch|load)|Response/i });

  test("the app says so, and starts at the next try", async ({ app, page, site }) => {
    site.cuts = /\.wasm$/;
    await page.goto(site.url);
    await expect(page.getByRole("alert")).toContainText("could not be loaded");
    expect(await violations(page)).toEqual([]);
    site.cuts = undefined;
    await app.press("Reload");
    await expect(page.locator(".today-streak")).toBeVisible();
  });

  test("a page says so, leads home, and opens at the next try", async ({ app, page, site }) => {
    await app.open();
    site.cuts = /\.wasm$/;
    await app.follow("Settings");
    await expect(page.getByRole("alert")).toContainText("Check your connection");
    expect(await violations(page)).toEqual([]);
    await app.follow("Home");
    site.cuts = undefined;
    await app.follow("Settings");
    await expect(app.button("Export")).toBeVisible();
  });

  test("a dialog says so, and the game is still there after a reload", async ({ app, page, site }) => {
    await app.open("#/mancala?stones=4");
    await app.sow(1);
    site.cuts = /\.wasm$/;
    await app.press("Menu");
    await expect(page.getByRole("alert")).toContainText("Check your connection");
    site.cuts = undefined;
    await app.press("Reload", "Menu");
    await expect(app.dialog).toBeVisible();
    expect(await app.moves()).toBe("1");
  });

  test("a part that stalls offers the way home, and a reload", async ({ app, page, site }) => {
    const waitLong = () => page.locator(".waiting-late").evaluate((late) => late.getAnimations()[0].finish());
    await app.open();
    site.stalls = /split_sowing\.wasm$/;
    await app.follow("Play Mancala");
    await expect(app.button("Reload")).toBeHidden();
    await waitLong();
    await app.follow("Home");
    await app.begin("Play CuAnt");
    await page.goBack();
    await app.follow("Play Oware");
    await waitLong();
    site.stalls = undefined;
    await app.press("Reload");
    await expect(page.locator(".titles")).toHaveText("OwareBeginner");
  });

  test("a part that the host has replaced leads to the new version", async ({ app, page, site }, info) => {
    await app.open();
    site.root = nextBuild(info.outputPath("next"));
    await app.follow("Settings");
    await expect(page.getByRole("alert")).toContainText("older version");
    await app.press("Reload");
    await expect(app.button("Export")).toBeVisible();
    expect(await isNewBuild(app)).toBe(true);
  });

  test("so does a language", async ({ app, page, site }, info) => {
    await app.open("#/settings");
    site.cuts = /fr\.txt$/;
    await app.choose("Français");
    await expect(app.alert.first()).toContainText("Check your connection");
    site.root = nextBuild(info.outputPath("next"));
    await app.choose("Deutsch");
    await expect(app.alert.first()).toContainText("comes with the new version");
    await app.press("Update");
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
  });

  test("so does the computer, which then makes its move", async ({ app, site }, info) => {
    await app.open("#/mancala?with=easy");
    site.root = nextBuild(info.outputPath("next"));
    await app.sow(1);
    await app.press("Update");
    await expect(app.status).toContainText("Bunny played");
  });
});
