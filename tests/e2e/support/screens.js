import { readFileSync } from "node:fs";
import { dataFile } from "./cli.js";
import { CUANT, CUANT_LOST, MANCALA_LOST, OWARE_NEARLY, OWARE_REPEATED, RECORDS, STUDY } from "./games.js";

const menu = (entry) => (app) => app.press("Menu", entry);

async function pasteRecords(app) {
  await app.press("Set up");
  await app.page.locator("textarea").fill(RECORDS);
}

/** Every page and dialog: a name, a link, and the way there from that link. */
export const SCREENS = [
  ["home", "#/"],
  ["Mancala", "#/mancala?moves=3625"],
  ["Mancala's end", MANCALA_LOST],
  ["Mancala by message", "#/mancala?with=link&game=k3x9&from=north&moves=31"],
  [
    "a newcomer",
    "#/mancala?with=link&game=new&from=south&south=Ann&moves=1",
    (app) => app.button("Wrong side?").waitFor(),
  ],
  ["name and side", "#/mancala?with=link&game=side&from=south&south=Ann&moves=1", menu("My name and side")],
  ["face to face", "#/mancala?pie=1&moves=36&south=Ann&north=Bo&face=1&match=1-0-0"],
  [
    "a match won",
    "#/mancala?board=0-0-0-0-0-1-24-0-2-0-0-1-0-20&south=Ann&north=Bo&face=1",
    (app) => app.cell(5).click(),
  ],
  ["looking back", "#/mancala?moves=3625&south=Ann&north=Bo", (app) => app.page.keyboard.press(",")],
  ["resigning", "#/mancala?moves=3", (app) => app.press("Menu", "Resign")],
  ["a warning about help", `${CUANT}&beat=30`, (app) => app.press("Hint")],
  [
    "even games",
    "#/mancala?stones=4",
    async (app) => {
      await app.press("Menu", "New game");
      await app.dialog.locator("summary").click();
    },
  ],
  ["eight pits", "#/mancala?pits=8&stones=7&direction=clockwise&moves=1&face=1"],
  [
    "a family's rules",
    "#/mancala?rules=avalanche&pits=4",
    (app) => app.press("Menu", "New game", "House rules…"),
  ],
  ["their page", "#/rules/mancala?rules=mangala&relay=1&pits=8&name=Ann"],
  ["Mancala's menu", "#/mancala?moves=3", (app) => app.press("Menu")],
  ["a new Mancala game", "#/mancala?moves=3", menu("New game")],
  ["the move list", MANCALA_LOST, (app) => app.press("Menu", "Moves")],
  ["sharing", CUANT_LOST, (app) => app.press("Menu", "Share")],
  ["the keys", CUANT, menu("Keys")],
  ["a game's settings", CUANT, menu("Settings")],
  ["CuAnt", CUANT],
  [
    "a plan",
    CUANT,
    async (app) => {
      await app.press("Menu", "Plan");
      await app.place("rlgr");
    },
  ],
  ["loose rules", `${CUANT}&rules=loose&beat=30`],
  ["CuAnt's end", CUANT_LOST],
  ["house rules", "#/cuant?hand=6", menu("New game")],
  [
    "Mancala's review",
    `${MANCALA_LOST}&view=review`,
    (app) => app.page.locator(".chips .button").first().waitFor(),
  ],
  ["CuAnt's review", `${CUANT_LOST}&view=review`, (app) => app.press("Peg 22")],
  [
    "analysis",
    "#/mancala?board=1-2-0-3-0-1-20-1-0-2-0-1-1-16&view=analysis",
    (app) => app.page.locator(".best").first().waitFor(),
  ],
  ["the position editor", "#/mancala?view=analysis", (app) => app.press("Set up")],
  [
    "two readings",
    "#/mancala?stones=4&view=analysis",
    async (app) => {
      await app.press("Set up");
      await app.page.locator("textarea").fill("3 6 11");
    },
  ],
  [
    "side lines",
    STUDY,
    (app) => app.page.locator(".best-line .button").first().waitFor({ state: "attached" }),
  ],
  ["a study's menu", `${STUDY}&at=1.3`, (app) => app.press("Menu")],
  [
    "a study's name",
    `${STUDY}&at=2.2`,
    async (app) => {
      await app.press("Menu");
      await app.page.locator(".menu-list .button").nth(2).click();
    },
  ],
  ["a file of games", "#/oware?view=analysis", pasteRecords],
  [
    "a game with comments",
    "#/oware?moves=1&view=analysis",
    async (app) => {
      await pasteRecords(app);
      await app.page.locator(".readings .button").first().click();
      await app.press("Back", "Back", "Back");
    },
  ],
  ["the ladders", "#/puzzles", (app) => app.page.locator("summary").last().click()],
  ["a Mancala puzzle", "#/puzzles/mancala?set=watch", (app) => app.press("Hint")],
  ["a mistake", "#/puzzles/mancala?set=mistakes"],
  ["the first level", "#/puzzles/cuant"],
  ["the last level", "#/puzzles/cuant?level=108"],
  ["a CuAnt lesson", "#/learn/cuant?step=5"],
  ["a Mancala lesson", "#/learn/mancala?step=3"],
  ["CuAnt's rules", "#/rules/cuant"],
  ["Mancala's rules", "#/rules/mancala"],
  ["Oware", "#/oware?moves=2552&with=easy"],
  ["a grand slam", "#/oware?board=1-0-0-0-2-2-20-1-2-0-0-0-0-20&moves=6"],
  ["Oware's end", OWARE_REPEATED],
  ["a new Oware game", OWARE_NEARLY, menu("New game")],
  ["an Oware lesson", "#/learn/oware?step=4", (app) => app.cell(5).click()],
  ["Oware's rules", "#/rules/oware"],
  ["the puzzles", "#/daily", (app) => app.page.locator(".board").nth(1).waitFor()],
  ["the scores", "#/games"],
  ["removing a game", "#/games", (app) => app.button("Remove").last().click()],
  [
    "a game removed",
    "#/games?again",
    async (app) => {
      await app.button("Remove").last().click();
      await app.press("Really remove");
    },
  ],
  ["the settings", "#/settings"],
  [
    "an import",
    "#/settings?again",
    async (app) => {
      await app.page.locator("[type=file]").setInputFiles(dataFile("backup-v1-played.json"));
      await app.page.locator("table").waitFor();
    },
  ],
  ["a broken link", "#/mancala?moves=33"],
];

/** Visits every screen with some games saved, and gathers what `inspect` finds on each. */
export async function tour(app, inspect) {
  await app.open("#/settings");
  const items = JSON.parse(readFileSync(dataFile("storage-v1.json"), "utf8"));
  for (const [name, data] of JSON.parse(readFileSync(dataFile("backup-v1-practice.json"), "utf8")).notes)
    items[`pegs-and-pits:note:${name}`] = JSON.stringify({ version: 1, data });
  await app.page.evaluate((items) => Object.assign(localStorage, items) && null, items);
  const found = [];
  for (const [name, link, reach] of SCREENS) {
    if ((await app.link()) !== link) await app.visit(link);
    await reach?.(app);
    found.push(...(await inspect(name)).map((finding) => `${name}: ${finding}`));
  }
  return found;
}
