// Every screen is visited once in each language, and looked at in every way while it is there.

import { misfits, sidewaysOverflow, violations } from "./support/checks.js";
import { TRANSLATIONS, translateButtons } from "./support/languages.js";
import { tour } from "./support/screens.js";
import { expect, test } from "./support/test.js";

async function overflowWithLargeText(page) {
  const setSize = (size) => page.evaluate((size) => (document.documentElement.style.fontSize = size), size);
  await page.setViewportSize({ width: 390, height: 760 });
  await setSize("200%");
  const found = await page.evaluate(sidewaysOverflow);
  await setSize("");
  return found.map((fault) => `${fault} with text at 200%`);
}

async function violationsInLightAndDark(page) {
  await page.emulateMedia({ colorScheme: "dark" });
  const inDark = await violations(page, { runOnly: ["color-contrast", "link-in-text-block"] });
  await page.emulateMedia({ colorScheme: "light" });
  return [...(await violations(page)), ...inDark.map((fault) => `${fault} in the dark`)];
}

test("every screen fits, with large text too, and passes axe in light and dark", async ({ app, page }) => {
  const inspect = async () => [
    ...(await misfits(page)),
    ...(await overflowWithLargeText(page)),
    ...(await violationsInLightAndDark(page)),
  ];
  expect(await tour(app, inspect)).toEqual([]);
});

for (const tag of TRANSLATIONS) {
  // German has the longest words. Forced colours are the player's own, so their contrast is too.
  const asksAxe = tag === "de";
  test(`every screen fits in ${tag}${asksAxe ? ", and passes axe in forced colours" : ""}`, async ({
    stranger,
  }) => {
    const app = await stranger({ locale: tag, forcedColors: asksAxe ? "active" : "none" });
    translateButtons(app, tag);
    const inspect = async () => [
      ...(await misfits(app.page)),
      ...(asksAxe ? await violations(app.page, { rules: { "color-contrast": { enabled: false } } }) : []),
    ];
    expect(await tour(app, inspect)).toEqual([]);
    await expect(app.page.locator("html")).toHaveAttribute("lang", tag);
  });
}

/** Runs in the page: words in plain letters, which the pseudo-language would have accented. */
function plainWords() {
  const named = [...document.querySelectorAll("#frame :is([aria-label], [title], [placeholder])")];
  const names = named.map((one) => [one.ariaLabel, one.title, one.placeholder].join(" "));
  const texts = document.createTreeWalker(document.querySelector("#frame"), NodeFilter.SHOW_TEXT);
  // The home page's own markup is worded by the build, and only its islands by the app.
  const isBuilt = ({ parentElement }) =>
    parentElement.closest("[data-screen]") && !parentElement.closest("[data-island] > div");
  for (let text; (text = texts.nextNode());) if (!isBuilt(text)) names.push(text.data);
  const notWords =
    /\S*#\/\S*|\b([UDFBLR]\d|[A-Fa-f]|Ann|Bo|moves|Club night|the usual reply)\b|English|Español|Português|Français|Deutsch/g;
  return (
    [document.title, ...names]
      .join(" ")
      .replace(notWords, "")
      .match(/[a-z]+/gi) ?? []
  );
}

test("in the pseudo-language no screen shows a plain word", async ({ app, page }) => {
  const accents = [..."áƀçðéƒĝĥíĵķĺɱñóþʠŕšţúṽŵẋýž"];
  const accented = (text) => text.replace(/(?<!\\)[a-z]/gi, (letter) => accents[parseInt(letter, 36) - 10]);
  // Names of messages, variables and variants stay as they are.
  const parts = /^ *\.?[\w-]+ =|\{ *(?:"[^"]*"|\$?[\w-]+)|^ *\*?\[.*?\]|([a-z])/gim;
  await page.route(/en\.txt$/, async (route) => {
    const text = await (await route.fetch()).text();
    await route.fulfill({ body: text.replace(parts, (part, letter) => (letter ? accented(letter) : part)) });
  });
  const button = app.button.bind(app);
  app.button = (name) =>
    button(name.source ? new RegExp(accented(name.source).replace(" ", "\\s")) : accented(name));
  expect(await tour(app, () => page.evaluate(plainWords))).toEqual([]);
});
