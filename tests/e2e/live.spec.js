import jsQR from "jsqr";
import { PNG } from "pngjs";
import { cli } from "./support/cli.js";
import { CUANT } from "./support/games.js";
import { allHave, expect, invitation, playOut, subtitle, test } from "./support/live.js";
import { siteWithRelay } from "./support/builds.js";
import { roomOf } from "./support/room.js";
import { DIST } from "./support/server.js";
import { webKitTab } from "./support/webkit.js";

const SHORT = "board=0-0-0-1-1-1-0-0-0-0-1-1-1-0";

test("two profiles finish a game and a rematch from one link, and leave nothing on the broker", async ({
  app: ann,
  page,
  stranger,
  broker,
  network,
}) => {
  await ann.open("#/mancala");
  await ann.choose("Live");
  await page.getByLabel("Your name").fill("Ann");
  await ann.press("Fewer stones");
  expect(network.connections, "nothing connects before a room is opened").toBe(0);
  await ann.press("Flip the coin and start", "Invite");
  const { data, width, height } = PNG.sync.read(await page.locator(".qr").screenshot());
  const link = jsQR(new Uint8ClampedArray(data), width, height).data;
  expect(link).toBe(await invitation(ann));
  expect(link).toMatch(/#.*&room=[0-9a-f]{32}$/);

  const bo = await stranger();
  await bo.open(link);
  await expect(ann.dialog).toHaveCount(0);
  await bo.page.getByPlaceholder("What's your name?").fill("Bo");
  await expect(subtitle(ann)).toHaveText("Live · Bo is here");
  const starter = (await ann.state()).turn;
  await expect((starter === "south" ? ann : bo).page).toHaveTitle(/Your turn/);
  await expect((starter === "south" ? bo : ann).page).not.toHaveTitle(/Your turn/);
  await playOut(ann, bo);
  await expect.poll(() => broker.retained(roomOf(link).id)).toEqual([]);

  await bo.press("Rematch");
  await expect(ann.result).toContainText("Bo wants a rematch!");
  await ann.press("Rematch");
  await allHave([ann, bo], "");
  await expect(subtitle(bo)).toHaveText("Live · Ann is here");
  expect((await bo.state()).turn).not.toBe(starter);
  await bo.press("Menu", "Resign", "I resign");
  await expect(ann.result).toContainText(/Bo resigned.*Match: You [12], Bo [01]/);
  await expect.poll(() => broker.retained(roomOf(link).id)).toEqual([]);
  for (const player of [ann, bo]) {
    expect(await player.saved("playing")).toEqual([]);
    expect(await player.saved("finished")).toMatchObject([{}, {}]);
  }

  await bo.open(link);
  await expect(bo.result).toContainText("You resigned");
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
  const third = await stranger();
  await third.open(link);
  await expect(subtitle(third)).toHaveText("Watching · Both players are here");
  await third.cell(10).click({ force: true });
  await bo.press("Say something", "Good move!");
  for (const app of [ann, third]) await expect(app.page.locator(".bubble")).toHaveText("Bo: Good move!");
  await allHave([ann, bo, third], "4");
  await third.reload();
  await playOut(ann, bo);
  await expect.poll(() => third.board()).toEqual(await ann.board());
  for (const player of [ann, bo]) await player.press("Rematch");
  await allHave([ann, bo, third], "");
  await bo.sow(4);
  await allHave([ann, third], "4");
  expect([await third.saved("playing"), await third.saved("finished")]).toEqual([[], []]);
});

test("a player takes their seat to a second device, as a watcher or from the wrong side", async ({
  app: ann,
  stranger,
}) => {
  await ann.open("#/mancala?with=link&live=1&south=Ann&north=Bo");
  const [link, laptop, bo, tablet] = [
    await invitation(ann),
    await stranger(),
    await stranger(),
    await stranger(),
  ];
  await ann.sow(1);
  await laptop.open(link);
  await expect(subtitle(ann)).toContainText("is here");
  await laptop.press("Wrong side?");
  await laptop.choose("Ann (started)");
  await laptop.press("Keep");
  await expect(subtitle(ann)).toContainText("Waiting");

  await bo.open(link);
  await allHave([bo], "1");
  await bo.sow(1);
  await allHave([ann, laptop], "11");
  await laptop.sow(4);
  await tablet.open(link);
  await tablet.press("This is my game", "I am Bo");
  await expect(tablet.status).toContainText("Your turn");
  await tablet.sow(3);
  await allHave([ann, bo, laptop, tablet], "1143");
});

test.extend({ tab: webKitTab })("WebKit plays live against Chromium", async ({ app, tab }) => {
  await app.open("#/mancala?with=link&live=1");
  await tab.open(new URL(await invitation(app)).hash);
  await app.sow(1);
  await expect.poll(async () => (await tab.state()).turn).toBe("north");
  await tab.click('[data-cell="7"]');
  await allHave([app], "11");
});

test("the broker sees no name, move or secret, and nothing shared afterwards has the secret", async ({
  meet,
  broker,
}) => {
  const { ann, bo, room } = await meet(SHORT);
  const [owner, other] = [await broker.client(room.id), await broker.client("another-room")];
  await playOut(ann, bo);
  await expect(ann.result).toBeVisible();
  const seen = owner.heard.map(({ topic, payload }) => topic + payload.toString("latin1")).join("");
  expect(seen).not.toMatch(new RegExp(`${room.secret}|mancala|moves=|south=Ann|"link"`));
  expect(
    owner.heard
      .filter(({ payload }) => payload.length)
      .map(room.open)
      .at(-1).seat.report.link,
  ).toContain("south=Ann");
  expect(other.heard).toEqual([]);

  await ann.press("Menu", "Share");
  for (const offer of await ann.dialog.getByRole("radio").all()) {
    await offer.check();
    expect(await ann.dialog.getByLabel("Link", { exact: true }).inputValue()).not.toContain(room.secret);
  }
  await ann.press("Close", "Menu", "Review this game");
  expect(await ann.link()).not.toContain(room.secret);
  await Promise.all([owner.endAsync(), other.endAsync()]);
});

test("four race on one bag, see scores but no moves, and compare trails at the end", async ({
  app,
  page,
  stranger,
  broker,
}) => {
  const BAG = "#/cuant?pegs=3-1-0-0&bag=rrry";
  await app.open(`${BAG}&live=1`);
  const link = await invitation(app);
  const friends = [await stranger(), await stranger(), await stranger(), await stranger()];
  for (const [index, friend] of friends.entries()) {
    await friend.open(link);
    await friend.page.getByPlaceholder("What's your name?").fill(`Kid${index}`);
    await expect(friend.page.locator(".rivals .here")).toHaveCount(index + 1);
  }
  const [winner, loser, slow, fifth] = friends;
  await expect(fifth.status).toContainText("This race is full");
  await expect(app.button("Undo")).toHaveCount(0);
  await expect(app.button("Hint")).toHaveCount(0);

  await winner.place(cli("solve", BAG).line.join(""));
  await loser.place("rlrl");
  await slow.place("rl");
  await expect(page.locator(".rivals li")).toHaveText(["Kid0 4 finished", /Kid1 2/, "Kid2 1 playing"]);
  expect(await app.moves()).toBe("");
  await app.place("ysrlrl");
  await expect(app.result).toContainText("still racing");
  await slow.open(link);
  expect(await slow.moves()).toBe("rl");
  for (const racer of [slow, loser]) {
    for (let moves; (moves = (await racer.state()).legal).length;) await racer.place(moves[0]);
  }
  await expect(winner.result).toContainText(/You win the race!|You share first place!/);
  await expect.poll(() => broker.retained(roomOf(link).id)).toEqual([]);
  await app.reload();
  await app.press("Compare trails");
  await expect(app.dialog.locator(".trails svg")).toHaveCount(4);
});

test("the policy admits the one relay, and a site without one offers no live play", async ({
  app,
  page,
  site,
  network,
}) => {
  const policy = () => page.locator("[http-equiv=Content-Security-Policy]").getAttribute("content");
  await app.open("#/cuant");
  expect(await policy()).toContain(`connect-src 'self' ${network.url};`);
  await expect(page.getByLabel("Race friends live")).toBeVisible();
  await app.open("#/mancala?with=link&room=short");
  await expect(app.alert).toContainText("room");

  site.root = DIST;
  page.on("websocket", (socket) => expect(socket.url()).toBeUndefined());
  for (const link of [
    "#/mancala?with=link&live=1",
    `#/mancala?with=link&room=${"a".repeat(32)}`,
    `${CUANT}&live=1`,
  ]) {
    await app.open(link);
    expect(await app.link()).not.toMatch(/room|live/);
    await app.press("Menu", "New game");
    await expect(app.dialog).not.toContainText(/live/i);
  }
  expect([await policy(), network.connections]).toEqual([expect.stringContaining("connect-src 'self';"), 0]);
  expect(site.requests.filter((path) => path.includes("live"))).toEqual([]);
});

test("a relay named by a star is found on the host that served the page", async ({
  site,
  network,
  meet,
}, info) => {
  site.root = siteWithRelay(network.url.replace("127.0.0.1", "*"), info.outputPath("star"));
  const { ann, bo } = await meet();
  await expect(ann.page.locator("meta[name=relay]")).toHaveAttribute("content", /^ws:\/\/\*:/);
  await ann.sow(1);
  await allHave([ann, bo], "1");
});
