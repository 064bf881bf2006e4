import { cli } from "./support/cli.js";
import { CUANT, MANCALA_LOST } from "./support/games.js";
import { expect, test } from "./support/test.js";

/** Too large a board for a proof, so that the master uses all of its time. */
const HARD = "#/mancala?stones=10&with=master";

test("a whole game against the computer, chosen in the dialog", async ({ app, page }) => {
  await app.open("#/mancala");
  await app.choose("Computer");
  await app.choose("Medium");
  await app.press("Flip the coin and start");
  for (let state; (state = await app.state()).turn;) {
    if (state.turn === "south") await app.sow(state.legal[0]);
    else await expect.poll(() => app.link()).not.toBe(state.link);
  }
  await expect(app.status).toContainText(/wins? \d+ to \d+|A draw/);
  expect(page.workers()).toHaveLength(1);
  expect(await app.saved("finished")).toMatchObject([
    { helped: false, link: expect.stringContaining("with=medium") },
  ]);
});

test("undo goes back to the player's own move", async ({ app }) => {
  await app.open("#/mancala?with=easy");
  await app.sow(1);
  await expect(app.status).toContainText("Your turn");
  await app.press("Undo");
  expect(await app.moves()).toBe("");
});

for (const [way, leave] of [
  ["undo", (app) => app.press("Undo")],
  ["leaving", (app) => app.follow("Home")],
]) {
  test(`${way} ends the search, and no late answer is played`, async ({ app, page }) => {
    // This worker's answers are held back, so the search is always still on.
    await page.route("**/worker.js", async (route) => {
      const body = await (await route.fetch()).text();
      const late =
        "const post = postMessage; self.postMessage = (data) => setTimeout(() => post(data), 2500);\n";
      await route.fulfill({ body: late + body, contentType: "text/javascript" });
    });
    await app.open(HARD);
    const started = page.waitForEvent("worker");
    await app.sow(1);
    await started;
    await leave(app);
    await expect.poll(() => page.workers().length).toBe(0);
    await page.waitForTimeout(5000);
    expect((await app.saved("playing"))[0].link).toContain("moves=1&");
  });
}

for (const [death, script] of [
  ["throws", "throw new Error('out of memory')"],
  ["falls silent", "close()"],
]) {
  test(`a worker that ${death} is restarted`, async ({ app, page }) => {
    await page.route(
      "**/worker.js",
      (route) => route.fulfill({ body: script, contentType: "text/javascript" }),
      { times: 1 },
    );
    await app.open("#/mancala?with=easy");
    await app.sow(1);
    await expect(app.status).toContainText("Bunny played");
  });
}

test("workers that keep dying are given up on, until the player asks again", async ({ app, page }) => {
  let started = 0;
  await page.route("**/worker.js", (route) => {
    started++;
    return route.fulfill({ body: "throw new Error('out of memory')", contentType: "text/javascript" });
  });
  await app.open("#/mancala?with=beginner&first=north");
  await expect(app.alert).toContainText("can't think");
  await page.waitForTimeout(4000);
  expect(started).toBe(6);
  await page.unrouteAll();
  await app.press("Try again");
  await expect(app.status).toContainText("Chick played");
});

test("a review whose worker dies half-way lists each move once", async ({ app, page }) => {
  await page.route(
    "**/worker.js",
    async (route) => {
      const dying =
        "let sent = 0; const post = postMessage; self.postMessage = (data) => ++sent < 12 ? post(data) : sent === 12 && reportError(new Error('gone'));\n";
      await route.fulfill({
        body: dying + (await (await route.fetch()).text()),
        contentType: "text/javascript",
      });
    },
    { times: 1 },
  );
  let workers = 0;
  page.on("worker", () => workers++);
  await app.open(`${MANCALA_LOST}&view=review`);
  await expect.poll(() => workers).toBe(2);
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await expect(app.button(/^Move 22/)).toHaveCount(1);
  expect((await page.locator(".graph .dots").getAttribute("d")).match(/M/g)).toHaveLength(31);
});

test("the engines are fetched only for the worker, and bring the opening book", async ({ app, site }) => {
  const engines = () => site.requests.filter((path) => path.includes("engines"));
  await app.open("#/mancala?rules=kalah&hints=1");
  expect(engines()).toEqual([]);
  await app.press("Hint");
  await expect(app.status).toContainText(`Try pit ${cli("best", "#/mancala?rules=kalah").best}`);
  await expect(app.status).toContainText("Proved");
  expect(engines()).toHaveLength(1);
});

test("a Mancala hint gives the best move, its reason and its proof", async ({ app, page }) => {
  await app.open("#/mancala?board=0-1-2-0-4-0-20-1-0-0-0-1-0-19&hints=1");
  await app.press("Hint");
  await expect(app.status).toHaveText(
    "Try pit 5: it blocks a capture of 4. Proved: South wins by 2 stones with best play.",
  );
  await expect(app.cell(4)).toHaveAccessibleName(/try this/);
  await app.sow(5);
  await expect(page.locator(".marks > .point")).toHaveCount(0);
  await app.open("#/mancala?stones=10&hints=1");
  await app.press("Hint");
  await expect(app.status).toContainText("Estimate:");
});

test("a CuAnt hint shows a plan that places the hand", async ({ app, page }) => {
  await app.open(CUANT);
  await app.press("Hint");
  await expect(page.locator(".map .dot.planned")).toHaveCount(4);
  const steps = [
    ...(await app.status.textContent()).matchAll(/(red|yellow|green|blue) (left|straight|right)/g),
  ];
  const moves = steps.map(([, colour, turn]) => colour[0] + turn[0]).join("");
  expect(cli("replay", `${CUANT}&moves=${moves}`).score).toBe(4);
});
