import { cli } from "./support/cli.js";
import { expect, test } from "./support/test.js";

async function solveMancala(app) {
  for (let state; (state = await app.state()).board[6] <= 24;) {
    if (state.turn === "south") await app.sow(cli("solve", state.link).best);
    else await expect.poll(() => app.link()).not.toBe(state.link);
  }
  await expect(app.status).toContainText("Solved!");
}

const noted = (app, name) =>
  expect.poll(async () => Object.keys(await app.stored())).toContain(`pegs-and-pits:note:daily:${name}`);

for (const [timezoneId, date, day] of [
  ["Pacific/Auckland", "2027-02-01", "Monday 1 February"],
  ["America/Los_Angeles", "2027-01-31", "Sunday 31 January"],
]) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId, permissions: ["clipboard-read", "clipboard-write"] });

    test("both of the local day's puzzles are solved, and the result spoils nothing", async ({
      app,
      page,
    }) => {
      await page.clock.setFixedTime("2027-01-31T20:00:00Z");
      const puzzles = cli("daily", date);
      await app.open("#/daily");
      await expect(app.status).toHaveText(`Today, ${day}`);
      await app.press("Solve CuAnt");
      expect(await app.link()).toBe(puzzles.cuant);
      await app.place([cli("solve", puzzles.cuant).line].flat().join(""));
      await noted(app, `${date}:cuant`);
      await expect(app.result).toContainText("1 day in a rowBest: 1");
      await app.follow("Next puzzle");
      await app.press("Solve Mancala");
      expect(await app.link()).toBe(puzzles.mancala);
      await solveMancala(app);
      await noted(app, `${date}:mancala`);
      await expect(app.anchor("Next puzzle")).toHaveAttribute("href", "#/puzzles/mancala");
      await app.press("Share");
      await expect(page.getByText("Copied.")).toBeVisible();
      expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
        [
          `🐜 Pegs & Pits ${date}`,
          "⬜⬜⬜⬜⬜⬜🟩 CuAnt",
          "⬜⬜⬜⬜⬜⬜🟩 Mancala",
          "🔥 1 🏆 1",
          `${app.site.url}#/daily?date=${date}`,
        ].join("\n"),
      );
    });
  });
}

test.describe("the local day", () => {
  test.use({ timezoneId: "Europe/London" });

  test("turns at midnight, also on the day that the clocks change", async ({ app, page }) => {
    await page.clock.install({ time: new Date("2027-03-27T23:00:00Z") });
    await app.open("#/daily");
    for (const [time, day] of [
      ["2027-03-27T23:59:00Z", "Saturday 27 March"],
      ["2027-03-28T00:00:10Z", "Sunday 28 March"],
      ["2027-03-28T22:59:00Z", "Sunday 28 March"],
      ["2027-03-28T23:00:10Z", "Monday 29 March"],
    ]) {
      await page.clock.pauseAt(new Date(time));
      await expect(app.status).toHaveText(`Today, ${day}`);
    }
  });
});

test("the day follows a traveller", async ({ app, page }) => {
  await page.clock.setFixedTime("2027-01-31T20:00:00Z");
  const device = await page.context().newCDPSession(page);
  await app.open("#/daily");
  for (const [timezoneId, day] of [
    ["Asia/Tokyo", "1 February"],
    ["America/Chicago", "31 January"],
  ]) {
    await device.send("Emulation.setTimezoneOverride", { timezoneId });
    await expect(app.status).toContainText(day);
  }
});

test("the archive's puzzles count as solved but make no streak, and a forged one counts for nothing", async ({
  app,
  page,
}) => {
  await page.clock.setFixedTime("2027-02-02T12:00:00Z");
  await app.open("#/cuant?pegs=1-0-0-0&bag=r&daily=2027-02-02");
  await app.place("rl");
  await app.visit("#/daily");
  await expect(app.button("3 February, 0 solved")).toBeDisabled();
  await app.press("1 February, 0 solved", "Solve Mancala");
  const { moves } = cli("solve", "--all", await app.link());
  await app.sow(Object.keys(moves).find((pit) => moves[pit] <= 0));
  await app.takeHelp("Undo");
  await solveMancala(app);
  await noted(app, "2027-02-01:mancala");
  await app.visit("#/daily");
  await expect(app.button(/^1 February, 1 solved/)).toBeVisible();
  await expect(app.button("2 February, 0 solved")).toBeVisible();
  await expect(page.getByText("No streak yet")).toBeVisible();
});

test("a look at the analysis board counts as help, even before the first move", async ({ app, page }) => {
  await app.open("#/daily");
  await app.takeHelp("Solve Mancala", "Menu", "Analyse this position");
  await app.open("#/daily");
  await app.press("Solve Mancala");
  await solveMancala(app);
  await app.visit("#/daily");
  await expect(page.getByText("Solved with help")).toBeVisible();
});

test("a puzzle begun before midnight counts for its own day, which lists and links name", async ({
  app,
  page,
}) => {
  const day = "2027-02-01";
  await page.clock.setFixedTime(new Date(2027, 1, 1, 23, 58));
  await app.open("#/daily");
  await app.press("Solve CuAnt");
  const line = [cli("solve", await app.link()).line].flat().join("");
  await app.place(line.slice(0, 2));
  await page.clock.setFixedTime(new Date(2027, 1, 2, 0, 1));
  await app.place(line.slice(2));
  await noted(app, `${day}:cuant`);
  await app.visit("#/daily");
  await expect(page.getByText("1 day in a row")).toBeVisible();
  await app.open(`#/daily?date=${day}`);
  await expect(app.status).toHaveText("Monday 1 February");
  await app.open("#/games");
  await expect(page.locator(".saved-game")).toContainText("1 February");
});

test("a puzzle that was hinted and lost stays helped when it is tried again", async ({ app, page }) => {
  await page.clock.setFixedTime(new Date(2027, 1, 1, 12));
  await app.open("#/daily");
  await app.press("Solve Mancala");
  await app.takeHelp("Hint");
  await expect(app.status).toContainText("Try ");
  for (let state; (state = await app.state()).turn;) {
    const values = state.turn === "south" && Object.entries(cli("solve", "--all", state.link).moves);
    if (values) await app.sow(values.sort(([, a], [, b]) => a - b)[0][0]);
    else await expect.poll(() => app.link()).not.toBe(state.link);
  }
  await app.press("Try again");
  await solveMancala(app);
  await app.visit("#/daily");
  await expect(page.getByText("Solved with help")).toBeVisible();
});

test("a Mancala puzzle says when a move was right", async ({ app }) => {
  await app.open(cli("daily", "2026-12-25").mancala);
  await app.sow(cli("solve", await app.link()).best);
  await expect(app.status).toContainText("Right so far!");
});
