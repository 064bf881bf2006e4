import { appendFileSync, copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { isNewBuild, nextBuild } from "./support/builds.js";
import { CUANT, OWARE_NEARLY } from "./support/games.js";
import { messages } from "./support/languages.js";
import { DIST } from "./support/server.js";
import { expect, test } from "./support/test.js";

test.use({ serviceWorkers: "allow" });

const cached = (app) => expect(app.page.getByLabel("Notices")).toContainText("Ready to play offline");
const caches = (app) => app.page.evaluate(() => window.caches.keys());

/** Asks for an update, and waits until it has arrived or been given up. */
const checkForUpdate = (app) =>
  app.page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing.state === "installing") await new Promise((next) => (installing.onstatechange = next));
    return installing.state;
  });

test("after one visit, a cold start plays every game with the server gone", async ({
  app,
  site,
  context,
  watch,
}) => {
  await app.open("#/rules/cuant");
  await cached(app);
  await site.stop();
  await app.page.close();

  const cold = watch(await context.newPage());
  await cold.open(
    `${site.url}index.html?utm_source=chat#/mancala?rules=kalah&board=0-0-1-0-2-1-20-0-1-0-2-1-1-19&with=easy`,
  );
  for (let state; (state = await cold.state()).turn;) {
    if (state.turn === "south") await cold.sow(state.legal[0]);
    else await expect.poll(() => cold.link()).not.toBe(state.link);
  }
  await cold.open(OWARE_NEARLY);
  await cold.sow(6);
  await cold.open(CUANT);
  for (let moves; (moves = await cold.offered()).length;) await cold.place(moves[0]);
  expect(await cold.saved("finished")).toHaveLength(3);
  await cold.press("Menu", "Review this game");
  await expect(cold.status).toContainText("This bag");
  await cold.follow("Home");
  await expect(cold.page.locator("footer")).toContainText("Ready to play offline");
});

test("every language works offline, after an update too", async ({ app, site, page }, info) => {
  await app.open("#/settings");
  await cached(app);
  await app.choose("Español");
  site.root = nextBuild(info.outputPath("next"));
  expect(await checkForUpdate(app)).toBe("installed");
  await site.stop();
  await Promise.all([page.waitForEvent("load"), app.press(messages("es").update)]);
  await app.choose("Deutsch");
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  await app.open("#/oware?with=easy&first=north");
  await expect(app.status).toContainText("Mulde");
});

test("on a host that edits the page, the app installs and updates", async ({ app, site, page }, info) => {
  site.addsToPage = "<!-- This site is hosted here. -->";
  await app.open(CUANT);
  await cached(app);
  site.root = nextBuild(info.outputPath("next"));
  expect(await checkForUpdate(app)).toBe("installed");
  await site.stop();
  await Promise.all([page.waitForEvent("load"), app.press("Update")]);
  await app.place("ys");
  expect(await isNewBuild(app)).toBe(true);
});

test("an earlier release updates to this one in mid-game @upgrade", async ({ app, site, page }) => {
  test.skip(!process.env.BASELINE, "`make test-upgrade` builds that release, and runs this");
  site.root = process.env.BASELINE;
  await app.open(CUANT);
  await cached(app);
  await app.place("ysrl");
  await app.open("#/mancala?stones=4&south=Ann&north=Bo");
  for (const pit of "362") await app.sow(pit);
  await app.press("Undo");
  const [link, stored] = [await app.link(), await app.stored()];
  expect(await page.locator("meta[name=release]").count()).toBe(0);

  site.root = DIST;
  expect(await checkForUpdate(app)).toBe("installed");
  await site.stop();
  await Promise.all([page.waitForEvent("load"), app.press("Update")]);
  await app.ready();
  expect(await page.locator("meta[name=release]").count()).toBe(1);
  expect([await app.link(), await app.stored()]).toEqual([link, stored]);
  await app.press("Menu", "Redo");
  await app.sow(1);
  expect(await app.moves()).toBe("3621");
  await app.open("#/cuant");
  await app.place("gr");
  expect(await app.saved("playing")).toHaveLength(2);
  expect(await caches(app)).toHaveLength(1);
});

const forgetCache = (app) =>
  app.page.evaluate(async () =>
    Promise.all((await window.caches.keys()).map((name) => window.caches.delete(name))),
  );
const footer = (app) => app.page.locator("footer");

for (const [loss, lose] of [
  ["its cache", forgetCache],
  [
    "one file",
    (app) =>
      app.page.evaluate(async () => {
        const cache = await window.caches.open((await window.caches.keys())[0]);
        await cache.delete((await cache.keys()).find(({ url }) => url.endsWith("worker.js")));
      }),
  ],
]) {
  test(`after losing ${loss}, the app says that it is ready offline only once it has mended that`, async ({
    app,
    site,
    page,
  }) => {
    await app.open("#/settings");
    await cached(app);
    await lose(app);
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    site.cuts = /worker\.js$/;
    await app.follow("Home");
    await expect(footer(app)).not.toContainText("Ready to play offline");
    site.cuts = undefined;
    await app.open();
    await expect(footer(app)).toContainText("Ready to play offline");
    await site.stop();
    await app.open("#/mancala?with=easy&first=north");
    await expect(app.status).toContainText("Bunny played");
  });
}

test("a host that redirects the folder to index.html works on every visit, and offline", async ({
  app,
  site,
}) => {
  site.redirectsToIndex = true;
  await app.open();
  await cached(app);
  await app.open();
  await site.stop();
  await app.open(CUANT);
  await app.place("ys");
});

test("an update waits to be asked for, keeps the game and clears only its own caches", async ({
  app,
  site,
  context,
  watch,
}, info) => {
  await app.open(CUANT);
  await cached(app);
  const [old] = await caches(app);
  const foreign = ["another app", "pegs-and-pits http://127.0.0.1/elsewhere/ 0123"];
  await app.page.evaluate((names) => Promise.all(names.map((name) => window.caches.open(name))), foreign);
  await app.place("ysrl");
  site.root = nextBuild(info.outputPath("next"));
  expect(await checkForUpdate(app)).toBe("installed");

  await app.reload();
  const other = watch(await context.newPage());
  await other.open();
  await app.place("gr");
  expect([await isNewBuild(app), await isNewBuild(other)]).toEqual([false, false]);
  await site.stop();
  await Promise.all([app.page.waitForEvent("load"), other.page.waitForEvent("load"), app.press("Update")]);
  expect([await isNewBuild(app), await isNewBuild(other)]).toEqual([true, true]);
  await app.place("bs");
  await app.press("Hint");
  await expect(app.status).toContainText("Try ");
  expect(await app.saved("playing")).toMatchObject([{ at: 4 }]);
  expect(await caches(app)).toEqual([...foreign, expect.not.stringContaining(old)]);
});

for (const [fault, spoil] of [
  ["cut off half-way", (site) => (site.cuts = /\.wasm$/)],
  ["with a file from another release", (site) => appendFileSync(join(site.root, "code-next/main.js"), "//")],
  [
    "with the last release's page",
    (site) => copyFileSync(join(DIST, "index.html"), join(site.root, "index.html")),
  ],
]) {
  test(`an update ${fault} changes nothing`, async ({ app, site }, info) => {
    await app.open("#/mancala?stones=4");
    await cached(app);
    await app.sow(3);
    const before = await caches(app);
    site.root = nextBuild(info.outputPath("next"));
    spoil(site);
    expect(await checkForUpdate(app)).toBe("redundant");
    await site.stop();
    await app.reload();
    await app.sow(6);
    expect([await isNewBuild(app), await app.moves(), await caches(app)]).toEqual([false, "36", before]);
    await expect(app.button("Update")).toHaveCount(0);
  });
}

test("the manifest and the preview name real pictures, and Install follows the browser's offer", async ({
  app,
  page,
}) => {
  const size = (path) => {
    const { width, height } = PNG.sync.read(readFileSync(join(DIST, path)));
    return `${width}x${height}`;
  };
  await app.open();
  const { errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  const manifest = JSON.parse(data);
  expect(errors).toEqual([]);
  expect(manifest.icons.map((icon) => `${size(icon.src)} ${icon.purpose ?? "any"}`)).toEqual([
    "192x192 any",
    "512x512 any",
    "192x192 maskable",
    "512x512 maskable",
  ]);
  expect(manifest.shortcuts.map((shortcut) => shortcut.url)).toEqual(["./#/cuant", "./#/mancala"]);
  const preview = await page.evaluate(async () => {
    const image = Object.assign(new Image(), {
      src: document.querySelector("[property='og:image']").content,
    });
    await image.decode();
    return [image.width, image.height];
  });
  expect(preview).toEqual([1200, 630]);

  await page.evaluate(() => {
    dispatchEvent(
      Object.assign(new Event("beforeinstallprompt"), { prompt: () => (window.prompted = true) }),
    );
  });
  await app.press("Install");
  expect(await page.evaluate(() => window.prompted)).toBe(true);

  await page.addInitScript(() =>
    Object.defineProperties(navigator, { standalone: { value: false }, maxTouchPoints: { value: 5 } }),
  );
  await app.reload();
  await app.press("Install");
  await expect(page.getByText("Add to Home Screen")).toBeVisible();
});

test.describe("the content security policy", () => {
  test.use({ expectedErrors: /Content Security Policy/ });

  test("refuses inline script", async ({ app, page }) => {
    await app.open();
    const refused = await page.evaluate(
      () =>
        new Promise((seen) => {
          addEventListener("securitypolicyviolation", (event) => seen(event.originalPolicy));
          document.body.append(
            Object.assign(document.createElement("script"), { text: "window.ran = true" }),
          );
        }),
    );
    expect(refused).toMatch(/^default-src 'none'/);
    expect(refused).not.toMatch(/unsafe-inline|https?:|\*/);
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
  });
});
