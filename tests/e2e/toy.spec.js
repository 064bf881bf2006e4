// What the tables show without words: the guide, the light, the company and the medals.

import { cli } from "./support/cli.js";
import { CUANT, CUANT_LOST, CUANT_WIN, MANCALA_LOST } from "./support/games.js";
import { expect, test } from "./support/test.js";

/** The numbers of the cells that have a mark of this kind. */
const marked = (page, kind) =>
  page.evaluate((kind) => {
    const place = (element) => element.style.cssText;
    const marks = [...document.querySelectorAll(`.marks > .${kind}`)].map(place);
    const cells = [...document.querySelectorAll("[data-cell]")].filter((cell) => marks.includes(place(cell)));
    return cells.map((cell) => Number(cell.dataset.cell));
  }, kind);

test("a newcomer's home has at most twelve controls, and a table only Undo and Hint", async ({
  app,
  page,
}) => {
  await app.open();
  expect(await page.locator("main :is(a, button, input)").count()).toBeLessThanOrEqual(12);
  await page.setViewportSize({ width: 1440, height: 900 });
  for (const game of ["Play CuAnt", "Play Mancala", "Play Oware"]) {
    await app.begin(game);
    await expect(page.locator("main .button:visible")).toHaveText(["Home", "Menu", "Undo", "Hint"]);
    await app.follow("Home");
  }
});

test("a first game points at a pit and shows its way, which is no help, and a second does not", async ({
  app,
  page,
}) => {
  await app.open();
  await app.begin("Play Mancala");
  await expect(page.locator(".plate .name")).toHaveText(["You", "Chick"]);
  expect([await marked(page, "point"), await marked(page, "landing")]).toEqual([[3], [7]]);
  await expect(page.locator(".route .hop")).toHaveCount(4);
  await app.cell(3).click();
  await expect(page.locator(".guidance")).toContainText(/go again|captures/);
  await app.press("Menu", "Resign", "I resign");
  expect(await app.saved("finished")).toMatchObject([{ helped: false }]);
  await app.follow("Home");
  await app.begin("Play Mancala");
  await expect(page.locator(".plate.far .name")).toHaveText("Chick");
  await expect(page.locator(".lit").first()).toBeVisible();
  expect(await marked(page, "point")).toEqual([]);
});

test("a first game of CuAnt points at each colour once", async ({ app, page }) => {
  await app.open(CUANT);
  for (let colour = 0; colour < 4; colour++) await page.locator(".next").click();
  expect((await app.moves()).replace(/(.)./g, "$1").split("").sort().join("")).toBe("bgry");
  await expect(page.locator(".next")).toHaveCount(0);
});

test("only pits that can be played are lit, and only those that are named are numbered", async ({
  app,
  page,
}) => {
  await app.open("#/oware?board=2-1-0-3-1-1-20-0-0-0-0-0-0-20");
  expect([await marked(page, "lit"), await marked(page, "number")]).toEqual([[3, 5], []]);
  await expect(app.status).toContainText("North's row is empty, and must be fed.");
  await expect(app.cell(3)).toHaveAccessibleName(/3 seeds/);
  await app.sow(6);
  await expect(app.status).toContainText("played pit 6. North's empty row had to be fed.");
  expect(await marked(page, "number")).toEqual([5]);
  await app.cell(0).click({ force: true });
  await expect(app.alert).not.toBeEmpty();
  expect(await marked(page, "number")).toEqual([5]);
});

test("a rout at Oware is headed by its captures", async ({ app }) => {
  await app.open("#/oware?moves=435326251465313216635415");
  await expect(app.result).toContainText("25 to 2, by 23 seeds");
  await expect(app.result).toContainText("With the seeds left in the rows: 28 to 20.");
});

test("the tray holds as many pegs as the hand, and the one that is tapped is the one that goes", async ({
  app,
  page,
}) => {
  const filled = () =>
    page.locator(".tray-socket").evaluateAll((all) => all.map((one) => one.children.length));
  await app.open("#/cuant?pegs=0-2-0-2&bag=yybb");
  await page.locator("[data-peg=yellow]").last().click();
  expect(await filled()).toEqual([1, 0, 1, 1]);
  await page.locator("[data-peg=blue]").last().click();
  await expect(app.status).toContainText("Which way should blue go?");
  await app.press("Blue left");
  expect([await filled(), await app.moves()]).toEqual([[1, 0, 1, 0], "ysbl"]);
});

test("a refused move crosses out the peg in its way, until the next move", async ({ app, page }) => {
  await app.open("#/cuant?pegs=2-2-0-0&bag=rryy&moves=rlrl");
  await expect(page.locator(".blocking")).toHaveCount(0);
  await app.keys("ArrowLeft");
  await expect(page.locator(".blocking")).toHaveCount(1);
  await app.place("ys");
  await expect(page.locator(".blocking")).toHaveCount(0);
});

test("Find the ant is there only while the ant is out of view", async ({ app }) => {
  await app.open(CUANT);
  await app.ghosts();
  await expect(app.button("Find the ant")).toHaveCount(0);
  await app.keys("Shift+ArrowLeft", "Shift+ArrowLeft", "Shift+ArrowLeft");
  await app.press("Find the ant");
  await expect(app.button("Find the ant")).toHaveCount(0);
});

test("an ending names what went well, and a beaten challenge is a win", async ({ app, page }) => {
  await app.open(CUANT_LOST);
  await expect(app.result).toContainText(/Bronze medal!.*1 more for silver\./);
  await expect(app.result).toHaveAttribute("data-result", "loss");
  await expect(page.locator(".score .earned")).toHaveCount(1);
  await app.open(`${CUANT_LOST}&beat=20`);
  await expect(app.result).toHaveAttribute("data-result", "win");
  await app.open(MANCALA_LOST);
  await expect(app.result).toContainText("Your best move captured 7!");
});

test("the words on each cloth stand out from its brightest spot", async ({ app, page }) => {
  const light = (hex) => {
    const parts = hex.match(/\w\w/g).map((part) => ((parseInt(part, 16) / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2] + 0.05;
  };
  for (const link of [CUANT, "#/mancala?moves=1", "#/oware?moves=1"]) {
    await app.open(link);
    const colour = (name) =>
      page.locator("main").evaluate((it, name) => getComputedStyle(it).getPropertyValue(name), name);
    for (const words of ["--ink", "--soft"])
      expect(light(await colour(words)) / light(await colour("--cloth-lit")), link).toBeGreaterThan(4.5);
  }
});

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("an animal is amazed at a capture, and then thinks", async ({ app, page }) => {
    await app.open("#/mancala?board=1-0-2-0-0-1-5-2-2-2-2-7-2-4&with=medium");
    await app.stopClock();
    await app.sow(1);
    await page.clock.runFor(600);
    await expect(page.locator(".far > .avatar")).toHaveClass("avatar medium amazed");
    expect(await marked(page, "prize")).toEqual([11]);
    await page.clock.runFor(1500);
    await expect(page.locator(".far > .avatar")).toHaveClass("avatar medium thinking");
  });

  test("a lesson's praise waits for the last stone", async ({ app, page }) => {
    await app.open("#/learn/mancala");
    await expect(page.locator(".plate .name")).toHaveText(["You", "Chick"]);
    await app.stopClock();
    await app.cell(5).click();
    await page.clock.runFor(300);
    await expect(app.status).not.toContainText("Well done!");
    await page.clock.runFor(3000);
    await expect(app.status).toContainText("Well done!");
  });

  test("the ant dances on a win and then rests, and the card's buttons come late", async ({ app, page }) => {
    await app.open(`${CUANT}&moves=${CUANT_WIN.slice(0, -2)}`);
    await app.place(CUANT_WIN.slice(-2));
    const atFirst = await page.waitForFunction(() => {
      const steps = document.querySelector(".result-steps");
      return steps && getComputedStyle(steps).pointerEvents;
    });
    expect(await atFirst.jsonValue()).toBe("none");
    expect(cli("replay", await app.link()).score).toBe(37);
    const framesAskedFor = () =>
      page.evaluate(async () => {
        const ask = window.requestAnimationFrame;
        let count = 0;
        window.requestAnimationFrame = (draw) => (count++, ask(draw));
        await new Promise((later) => setTimeout(later, 500));
        window.requestAnimationFrame = ask;
        return count;
      });
    await expect.poll(framesAskedFor).toBe(0);
  });
});
