// The page's words come from the catalogue, and say what is so.

import { CUANT_LOST } from "./support/games.js";
import { tour } from "./support/screens.js";
import { expect, test } from "./support/test.js";

/** Runs in the page: words in plain letters, which the pseudo-language would have accented. */
function plainWords() {
  const named = [...document.querySelectorAll("#app :is([aria-label], [title], [placeholder])")];
  const names = named.map((one) => [one.ariaLabel, one.title, one.placeholder].join(" "));
  const texts = document.createTreeWalker(document.querySelector("#app"), NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode());) names.push(text.data);
  const notWords = /\S*#\/\S*|\b[UDFBLR]\d\b|\b(Ann|Bo|moves)\b|English|Español|Português|Français|Deutsch/g;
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
  await page.route(/en\.ftl$/, async (route) => {
    const text = await (await route.fetch()).text();
    await route.fulfill({ body: text.replace(parts, (part, letter) => (letter ? accented(letter) : part)) });
  });
  const button = app.button.bind(app);
  app.button = (name) =>
    button(name.source ? new RegExp(accented(name.source).replace(" ", "\\s")) : accented(name));
  expect(await tour(app, () => page.evaluate(plainWords))).toEqual([]);
});

test("CuAnt's review tries again from where the game was lost, on either trail", async ({ app }) => {
  for (const trail of ["My trail", "Winning trail"]) {
    await app.open(`${CUANT_LOST}&view=review`);
    await app.button("Peg 22").waitFor();
    await app.press(trail, "Try again from peg 22");
    await expect.poll(() => app.moves()).toHaveLength(2 * 21);
  }
});

test("lists give the moves as they stand after an undo, and name a walk's loser", async ({ app, page }) => {
  await app.open("#/mancala?stones=4");
  for (const pit of "112") await app.sow(pit);
  await app.press("Undo", "Undo");
  await app.open("#/cuant?pegs=3-0-0-0&bag=rrr&hand=1&players=2");
  await app.place("rlrl");
  await app.open("#/games");
  await expect(page.locator(".saved-game", { hasText: "Mancala" })).toContainText("1 move ");
  await expect(page.locator(".saved-game", { hasText: "CuAnt" })).toContainText(/Player 1 lost.*2 players/);
});

test("an error about house rules goes when it is mended", async ({ app }) => {
  await app.open("#/cuant?pegs=13-13-13-13");
  await app.press("Menu", "New game", "More red pegs");
  await expect(app.dialog).toContainText("not 53");
  await app.press("Fewer red pegs");
  await expect(app.dialog).not.toContainText("not 53");
});

test("How to play shows the rules in play, and a lesson lights the pit that it names", async ({
  app,
  page,
}) => {
  await app.open("#/mancala?rules=avalanche");
  await app.press("Menu");
  await app.follow("How to play");
  await expect(page.getByText("There are no captures.")).toBeVisible();

  await app.open("#/learn/mancala?step=1");
  const [ring, pit] = [await page.locator(".over.hint").boundingBox(), await app.cell(5).boundingBox()];
  expect(Math.abs(ring.y + ring.height / 2 - pit.y - pit.height / 2)).toBeLessThan(pit.height / 2);
  await app.cell(5).click();
  await expect(page.getByText("Next", { exact: true }).locator("..")).toBeFocused();
});
