import { cli } from "./support/cli.js";
import { CUANT } from "./support/games.js";
import { expect, test } from "./support/test.js";

// A long run: MONKEY_STEPS=5000 MONKEY_SEED=7 npx playwright test monkey
const STEPS = Number(process.env.MONKEY_STEPS ?? 120);
const SEED = Number(process.env.MONKEY_SEED ?? 1);
const KEYS =
  "1 2 3 4 5 6 u r h l x Backspace p n s , . a ArrowLeft ArrowUp ArrowRight Tab Enter Escape Escape Home End".split(
    " ",
  );

test.use({ reducedMotion: "no-preference" });

/** Everything at one instant, since the computer may move at any time. */
function snapshot() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const cells = all("[data-cell]").sort((a, b) => a.dataset.cell - b.dataset.cell);
  return {
    link: location.hash,
    crashed: all("[data-screen=trouble]").length > 0,
    isReady: all("main:not(.splash, [data-early])").length > 0,
    isGame: all("main.game:not(.study, .lesson)").length > 0,
    board: cells.map((cell) => Number(cell.dataset.stones)),
    stones: all(".game > .stage .stone").length,
    score: Number(document.querySelector(".score .big")?.textContent),
    hand: all("[data-peg]")
      .map((peg) => peg.dataset.peg[0])
      .join(""),
    legal: all(".tray [data-move]")
      .map((button) => button.dataset.move)
      .sort(),
    hasTray: all(".game:not(.past, .lesson) .tray:not(.veiled, .drafting)").length > 0,
  };
}

function check(shown) {
  expect(shown.crashed).toBe(false);
  if (!shown.isGame) return;
  const state = cli("replay", shown.link);
  if (state.board) {
    expect(shown).toMatchObject({ board: state.board, stones: state.board.reduce((a, b) => a + b) });
  } else {
    expect(shown).toMatchObject({
      score: state.score,
      ...(shown.hasTray && { hand: state.hand, legal: state.legal.sort() }),
    });
  }
}

for (const [index, start] of ["#/mancala?stones=3&with=easy", CUANT, "#/oware?with=easy"].entries()) {
  test(`a monkey cannot part the page from its link, starting at ${start.slice(0, 9)}`, async ({
    app,
    page,
  }) => {
    test.setTimeout(240_000 + STEPS * 2000);
    let seed = SEED * 2 + index;
    const below = (bound) =>
      Math.floor(((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32) * bound);
    const tap = async (selector) => {
      const points = await page.locator(selector).evaluateAll((all) =>
        all
          .map((one) => one.getBoundingClientRect())
          .filter((box) => box.width)
          .map((box) => [box.x + box.width / 2, box.y + box.height / 2]),
      );
      await page.mouse.click(...(points[below(points.length)] ?? [5, 5]));
    };
    const actions = [
      [40, () => tap("[data-move], .cell:not([aria-disabled]), dialog .primary")],
      [18, () => tap("button, a, .radio, .checkbox")],
      [8, () => page.mouse.click(below(390), below(760))],
      [22, () => page.keyboard.press(KEYS[below(KEYS.length)])],
      [5, () => page.keyboard.press("u")],
      [2, () => app.reload()],
      [3, () => page.goBack()],
      [2, () => page.evaluate((link) => (location.hash = link), start)],
    ].flatMap(([weight, action]) => Array(weight).fill(action));
    await app.open(start);
    let games = 0;
    for (let step = 0; step < STEPS; step++) {
      await actions[below(actions.length)]();
      // Back can leave the site, at once or after the app has passed over a dialog's entry.
      let shown;
      await expect(async () => {
        if (page.url() === "about:blank") await page.goForward();
        shown = await page.evaluate(snapshot);
        expect(shown.isReady || shown.crashed).toBe(true);
      }).toPass({ timeout: 30_000, intervals: [50] });
      await test.step(`step ${step}: ${shown.link}`, () => check(shown));
      games += shown.isGame;
    }
    expect(games).toBeGreaterThan(STEPS / 10);
  });
}
