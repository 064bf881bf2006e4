// Games for two in a room, through the site's own server.

import { allHave, expect, invitation, playOut, scan, subtitle, test } from "./support/live.js";
import { webKitTab } from "./support/webkit.js";

const SHORT = "board=0-0-0-1-1-1-0-0-0-0-1-1-1-0";

test.describe(() => {
  test.use({ expectedErrors: /WebSocket/ });

  test("two friends scan a code, and finish a game and a rematch across a killed server", async ({
    app: ann,
    page,
    stranger,
    server,
    network,
  }) => {
    await ann.open();
    expect(network.connections, "nothing connects before a room is opened").toBe(0);
    await ann.follow("Play a friend");
    await ann.dialog.getByLabel("Your name").fill("Ann");
    await page.keyboard.press("Enter");
    await expect.poll(() => scan(ann)).toMatch(/#.*=Ann.*&room=[0-9a-f]{52}$/);
    const link = await scan(ann);

    const bo = await stranger();
    await bo.open(link);
    await expect(ann.dialog).toHaveCount(0);
    await bo.page.getByPlaceholder("What's your name?").fill("Bo");
    await expect(subtitle(ann)).toHaveText("Live · Bo is here");
    const [south, north] = (await ann.link()).includes("south=Ann") ? [ann, bo] : [bo, ann];
    const starter = (await ann.state()).turn;
    const [first, second] = starter === "south" ? [south, north] : [north, south];
    await expect(first.page).toHaveTitle(/Your turn/);
    await expect(second.page).not.toHaveTitle(/Your turn/);
    await first.sow(1);
    await allHave([second], "1");

    // The move that waits is known only to the server when that is killed.
    const addresses = [first.page.url(), second.page.url()];
    await first.page.goto("about:blank");
    await second.sow(6);
    await expect(second.status).toContainText("Your move will be here");
    await second.page.goto("about:blank");
    await server.stop("SIGKILL");
    await server.run();
    await first.open(addresses[0]);
    await allHave([first], "16");
    await second.open(addresses[1]);
    await playOut(south, north);

    await bo.press("Rematch");
    await expect(ann.result).toContainText("Bo wants a rematch!");
    await server.stop("SIGKILL");
    await ann.press("Rematch");
    await server.run();
    await allHave([ann, bo], "");
    await expect(subtitle(bo)).toHaveText("Live · Ann is here");
    expect((await bo.state()).turn).not.toBe(starter);
    await bo.press("Menu", "Resign", "I resign");
    await expect(ann.result).toContainText(/Bo resigned.*Match: You [12], Bo [01]/);
    await expect(page).toHaveTitle(/Game over/);
    for (const player of [ann, bo]) {
      expect(await player.saved("playing")).toEqual([]);
      expect(await player.saved("finished")).toMatchObject([{}, {}]);
    }

    await ann.open();
    await ann.follow("Play a friend");
    await expect(page.locator(".qr")).toBeVisible();
    await expect(ann.dialog.getByLabel("Your name"), "a name is asked for once").toHaveCount(0);
  });
});

test("Play a friend leads to any game, and leaves one room however often it is opened", async ({ app }) => {
  await app.open();
  await app.follow("Play a friend");
  for (const game of ["CuAnt", "Oware", "Mancala"]) {
    await app.choose(game);
    await expect.poll(() => scan(app)).toContain(`#/${game.toLowerCase()}?`);
  }
  const link = await scan(app);
  await app.open();
  await app.follow("Play a friend");
  expect(await scan(app)).toBe(link);
  expect(await app.saved("playing")).toHaveLength(1);
  await app.press("Both on this device");
  await expect.poll(() => app.link()).toMatch(/^#\/mancala\?rules=(?!.*room=)/);
  expect(await app.saved("playing")).toEqual([]);
});

test("Home knows whose turn it is, and a finished game leads back into its room", async ({ meet }) => {
  const { ann, bo } = await meet();
  await ann.sow(1);
  await allHave([bo], "1");
  await ann.follow("Home");
  const row = ann.page.locator(".saved-game");
  await expect(row).toContainText(/Live with Bo.*Waiting/);
  await bo.sow(1);
  await expect(row).toContainText(/Your turn.*Live with Bo/);
  await bo.press("Menu", "Resign", "I resign", "Rematch");
  await expect.poll(() => ann.saved("finished")).toHaveLength(1);

  await ann.open("#/games");
  await ann.press(/Live with Bo/);
  await expect(ann.result).toContainText("Bo wants a rematch!");
  await ann.press("See the table");
  await expect(ann.status).toContainText("Bo wants a rematch!");
});

test("a live game keeps the screen awake, and offers no solver until it is over", async ({
  meet,
  context,
}) => {
  await context.addInitScript(() => {
    window.locks = 0;
    if (!navigator.wakeLock) return;
    navigator.wakeLock.request = async () => {
      window.locks++;
      return { release: async () => window.locks-- };
    };
  });
  const { ann, bo } = await meet();
  const locks = () => ann.page.evaluate(() => window.locks);
  await expect.poll(locks).toBe(1);
  await ann.sow(1);
  await allHave([bo], "1");
  await ann.press("Menu");
  for (const name of [/Analyse/, /Review/]) await expect(ann.button(name)).toBeDisabled();
  await ann.press("Close");
  await bo.press("Menu", "Resign", "I resign");
  await expect.poll(locks).toBe(0);
  await ann.press("Menu", "Review this game");
  await expect.poll(() => ann.link()).toContain("view=review");
});

test("Oware is played live to its end, watched, and played again", async ({ meet, stranger }) => {
  const { ann, bo, link } = await meet("board=1-0-0-0-2-1-23-1-0-0-0-2-1-17", "oware");
  await expect(ann.page).toHaveTitle(/Your turn · Oware/);
  const third = await stranger();
  await third.open(link);
  await playOut(ann, bo);
  await expect.poll(() => third.board()).toEqual(await ann.board());
  for (const player of [bo, ann]) await player.press("Rematch");
  await allHave([ann, bo], "");
  await bo.sow(6);
  await allHave([ann, bo, third], "6");
  expect(await ann.link()).toMatch(/^#\/oware\?.*first=north/);
});

test("a third person watches a game and its rematch, hears reactions, and keeps nothing", async ({
  meet,
  stranger,
}) => {
  const { ann, bo, link } = await meet(SHORT);
  await ann.sow(4);
  await allHave([bo], "4");
  await bo.sow(4);
  const third = await stranger();
  await third.open(link);
  await expect(subtitle(third)).toHaveText("Watching · Both players are here");
  await third.cell(4).click({ force: true });
  await bo.press("Say something", "Good move!");
  for (const app of [ann, third]) await expect(app.page.locator(".bubble")).toHaveText("Bo: Good move!");
  await allHave([ann, bo, third], "44");
  await third.reload();
  await playOut(ann, bo);
  await expect.poll(() => third.board()).toEqual(await ann.board());
  for (const player of [ann, bo]) await player.press("Rematch");
  await allHave([ann, bo, third], "");
  await bo.sow(4);
  await allHave([ann, third], "4");
  expect([await third.saved("playing"), await third.saved("finished")]).toEqual([[], []]);
});

test("looking takes no seat, and a held seat goes nowhere without a yes", async ({ app: ann, stranger }) => {
  await ann.open("#/mancala?with=link&live=1&south=Ann&north=Bo");
  await ann.sow(1);
  await expect.poll(() => invitation(ann)).toContain("moves=1");
  const [link, other, bo] = [await invitation(ann), await stranger(), await stranger()];
  await other.open(link);
  await expect(subtitle(ann)).toContainText("is here");
  await bo.open(link);
  await bo.sow(1);
  await allHave([ann, other], "11");
  await expect(subtitle(other)).toHaveText("Watching · Both players are here");
  expect(await other.saved("playing")).toEqual([]);

  // Neither the invitation nor a player's own address is a way in.
  for (const address of [link, bo.page.url(), ann.page.url()]) {
    await other.open(address);
    await expect(subtitle(other)).toHaveText("Watching · Both players are here");
  }
  await other.press("This is my game", "I am Ann");
  await ann.press("Request", "No");
  await expect(bo.button("Request")).toHaveCount(0);
  await other.cell(3).click({ force: true });
  await ann.sow(5);
  await allHave([ann, bo, other], "115");

  await other.press("Just watching", "This is my game", "I am Bo");
  await bo.press("Request");
  await expect(bo.dialog).toContainText((await other.status.textContent()).match(/\d{4}/)[0]);
  await bo.press("Hand the seat over");
  await expect(other.status).toContainText("Your turn");
  await expect(subtitle(bo)).toContainText("Watching");
  await other.sow(3);
  await allHave([ann, bo, other], "1153");
});

test("a lost seat is given by the opponent, and a link for watching cannot ask", async ({
  meet,
  stranger,
}) => {
  const { ann, bo, link, room } = await meet();
  await ann.sow(1);
  await allHave([bo], "1");
  await bo.sow(1);
  await allHave([ann], "11");
  await bo.press("Menu", "Share");
  await bo.choose("Watching");
  const watching = await bo.dialog.getByLabel("Link", { exact: true }).inputValue();
  expect(watching).not.toContain(room.secret);
  await ann.page.goto("about:blank");
  await bo.press("Close");

  const laptop = await stranger();
  await laptop.open(watching);
  await expect(subtitle(laptop)).toContainText("Watching · One");
  await expect(laptop.button("This is my game")).toHaveCount(0);
  await laptop.open(link);
  await laptop.press("This is my game", "I am Ann");
  await bo.press("Request", "Hand the seat over");
  await expect(laptop.status).toContainText("Your turn");
  await laptop.sow(4);
  await allHave([bo], "114");
});

test("an invitation of the first release opens whole, and its game goes live again", async ({
  app,
  stranger,
}) => {
  await app.open(`#/mancala?moves=1&with=link&game=g&from=south&south=Ann&north=Bo&room=${"a".repeat(32)}`);
  await app.sow(1);
  await app.press("Menu", "Carry on live");
  const ann = await stranger();
  await ann.open(await invitation(app));
  await ann.sow(4);
  await allHave([app, ann], "114");
});

test.extend({ tab: webKitTab })("WebKit plays live against Chromium", async ({ app, tab }) => {
  await app.open("#/mancala?with=link&live=1");
  await tab.open(new URL(await invitation(app)).hash);
  await app.sow(1);
  await expect.poll(async () => (await tab.state()).turn).toBe("north");
  await tab.click('[data-cell="7"]');
  await allHave([app], "11");
});

test("the server sees and prints no name, move or secret, and a shared result has no secret", async ({
  meet,
  server,
}) => {
  const { ann, bo, room } = await meet(SHORT);
  const owner = await server.client(room.id);
  await playOut(ann, bo);
  await expect(ann.result).toBeVisible();
  const seen = owner.heard.map(({ topic, payload }) => topic + payload.toString("latin1")).join("");
  expect(seen).not.toMatch(new RegExp(`${room.view}|mancala|moves=|south=Ann|signed`));
  expect(JSON.stringify(owner.heard.map(room.open))).toContain("south=Ann");
  expect(server.printed).toBe(`Play at ${server.url}\n`);

  await ann.press("Menu", "Share");
  for (const offer of await ann.dialog.getByRole("radio").all()) {
    await offer.check();
    expect(await ann.dialog.getByLabel("Link", { exact: true }).inputValue()).not.toContain(room.secret);
  }
  await ann.press("Close", "Menu", "Review this game");
  expect(await ann.link()).not.toContain(room.view);
  await ann.open("#/mancala?with=link&room=short");
  await expect(ann.alert).toContainText("room");
});
