import { CUANT, OWARE_NEARLY } from "./support/games.js";
import { TRANSLATIONS, messages } from "./support/languages.js";
import { expect, test } from "./support/test.js";

const GERMAN = messages("de");
const hasLanguage = (app, tag) => expect(app.page.locator("html")).toHaveAttribute("lang", tag);
const fetched = (site) => [...new Set(site.requests.flatMap((path) => path.match(/\w+(?=\.txt$)/) ?? []))];

for (const tag of TRANSLATIONS) {
  test.describe(`in ${tag}`, () => {
    test.use({ locale: tag });

    test("a small phone shows both leading games' Play buttons to a newcomer", async ({ app, page }) => {
      await page.setViewportSize({ width: 320, height: 568 });
      await app.open();
      for (const index of [0, 1])
        await expect(page.locator(".tile > a").nth(index)).toBeInViewport({ ratio: 0.5 });
    });
  });
}

test("the browser's first language that the site has is used, and no other is fetched", async ({
  app,
  page,
  site,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "languages", { value: ["ak-GH", "PT-br", "de"] }),
  );
  await app.open();
  await hasLanguage(app, "pt");
  await expect(page).toHaveTitle(messages("pt")["app-title"]);
  expect(fetched(site)).toEqual(["pt"]);
});

test("the page's own screens are worded in each language", async ({ app, page }) => {
  await app.open();
  const sentences = (tag) =>
    page.locator(`template[data-language=${tag}]`).evaluate(({ content }) => {
      const holders = [...content.querySelectorAll(":is(h1, h2, p, b, button, .label)")];
      return holders.map((holder) => holder.textContent);
    });
  const english = await sentences("en");
  const unchanged = (await sentences("de")).filter((text) => english.includes(text));
  expect(new Set(unchanged)).toEqual(new Set(["Pegs & Pits", "CuAnt", "Mancala", "Oware"]));
});

test("a language that is chosen reaches every tab, is remembered, and changes no link or save", async ({
  app,
  context,
  watch,
  site,
}) => {
  const table = watch(await context.newPage());
  await table.open("#/oware?south=Ann");
  await table.sow(3);
  const [link, saved] = [await table.link(), await table.saved("playing")];
  await app.open("#/settings");
  await app.choose("Deutsch");
  await expect(app.page.getByRole("heading", { level: 1 })).toHaveText(GERMAN.settings);
  await expect(table.status).toContainText("Mulde 3");
  expect([await table.link(), await table.saved("playing")]).toEqual([link, saved]);
  await table.sow(1);
  expect(await table.saved("playing")).toHaveLength(1);

  site.requests.length = 0;
  await app.reload();
  await expect(app.page.getByLabel("Deutsch")).toBeChecked();
  expect(fetched(site)).toEqual(["de"]);
  await app.choose(GERMAN["setting-language.browser"]);
  for (const tab of [app, table]) await hasLanguage(tab, "en");
});

test.describe("in German", () => {
  test.use({ locale: "de-AT" });

  test("dates, errors and shared text are German", async ({ app, page }) => {
    await app.open("#/daily?date=2026-03-01");
    await expect(page.locator(".dateline")).toContainText("Sonntag, 1. März");
    await app.open("#/oware?moves=1&with=robot");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(GERMAN["broken-link"]);
    await page.addInitScript(() => (navigator.share = async (data) => void (window.shared = data)));
    await app.open(OWARE_NEARLY);
    await app.press(GERMAN.menu, GERMAN.share, GERMAN["share-link"]);
    const message = GERMAN["share-position.message"].replace("{ $game }", "Oware");
    await expect.poll(() => page.evaluate(() => JSON.stringify(window.shared))).toContain(message);
  });

  test("a replay's link is the one that English gives, and names the computer in German", async ({
    app,
    page,
  }) => {
    await app.open("#/oware?moves=25&with=easy");
    await app.press(GERMAN.menu, GERMAN.share);
    await app.choose(GERMAN["share-replay"]);
    const link = await page.getByLabel(GERMAN.link, { exact: true }).inputValue();
    expect(link).toMatch(/#\/oware\?first=south&moves=25&north=Easy%20computer&view=replay$/);
    await app.open(link);
    await expect(page.locator(".plate.far")).toContainText("Computer (Leicht)");
  });

  test.describe("when a file cannot be had", () => {
    test.use({ expectedErrors: /Failed to (fetch|load)|WebAssembly|no language/ });

    test("the screen that says so is German", async ({ page, site }) => {
      site.cuts = /\.wasm$/;
      await page.goto(site.url);
      await expect(page.getByRole("alert")).toHaveText(GERMAN["shell-not-loaded"]);
      await expect(page.getByRole("button")).toHaveText(GERMAN["shell-reload"]);
    });

    test("a language gives way to English, or with none the page says so", async ({ app, page, site }) => {
      site.cuts = /de\.txt$/;
      await app.open(CUANT);
      await expect(app.button("Hint")).toBeVisible();
      site.cuts = /\.txt$/;
      await page.reload();
      await expect(page.getByRole("alert")).toContainText("lassen sich nicht laden");
    });
  });
});
