// No move is lost or doubled, whatever happens to a live game.

import { randomBytes } from "node:crypto";
import { allHave, expect, invitation, subtitle, test } from "./support/live.js";

test.use({ expectedErrors: /WebSocket/ });

/** Each has one saved game, with these moves. */
async function areSaved(apps, moves) {
  await allHave(apps, moves);
  for (const app of apps) {
    expect((await app.saved("playing")).map(({ link }) => link.match(/moves=(\d+)/)[1])).toEqual([moves]);
  }
}

test("a reload, and a friend who comes back after the mover has left", async ({ meet }) => {
  const { ann, bo, link } = await meet();
  await ann.sow(3);
  await ann.reload();
  await bo.page.goto("about:blank");
  await expect(subtitle(ann)).toHaveText("Live · Bo is away");
  await ann.sow(1);
  await expect(ann.button("Send as a link")).toBeVisible();
  await expect
    .poll(async () => (await ann.saved("playing"))[0])
    .toEqual(expect.not.objectContaining({ owed: true }));
  await ann.follow("Home");
  await expect(ann.page.locator(".saved-game")).toContainText(/Live with Bo.*Waiting/);

  await bo.open(link);
  await allHave([bo], "31");
  await bo.sow(1);
  await expect(bo.button("Undo")).toBeDisabled();
  await ann.press(/Live with Bo/);
  await areSaved([ann, bo], "311");
});

test("a locked phone", async ({ meet }) => {
  const { ann, bo } = await meet();
  const phone = await bo.page.context().newCDPSession(bo.page);
  await phone.send("Debugger.enable");
  await phone.send("Debugger.pause");
  const woken = bo.page.evaluate(() => {});
  await ann.sow(1);
  await expect(subtitle(ann)).toHaveText("Live · Bo is away", { timeout: 60_000 });
  await phone.send("Debugger.disable");
  await woken;
  await allHave([bo], "1");
  await bo.sow(1);
  await areSaved([ann, bo], "11");
  await expect(subtitle(ann)).toHaveText("Live · Bo is here");
});

test("a network that goes silent without closing", async ({ meet, network }) => {
  const { ann, bo } = await meet();
  network.freeze();
  await ann.sow(1);
  await expect.poll(async () => (await ann.saved("playing"))[0].owed).toBe(true);
  await allHave([bo], "1");
  await bo.sow(1);
  await areSaved([ann, bo], "11");
});

test("two tabs of one player", async ({ meet, context, watch }) => {
  const { ann, bo, link } = await meet();
  const tab = watch(await context.newPage());
  await tab.open(link);
  await tab.sow(1);
  await allHave([ann, bo], "1");
  await bo.sow(1);
  await allHave([ann, tab], "11");
  await tab.page.close();
  await ann.sow(4);
  await areSaved([ann, bo], "114");
  await bo.press("Menu", "Resign", "I resign");
  await expect(ann.result).toContainText("You win");
});

test("a broker that is down is retried ever less often, the game goes on by link, and it forgets", async ({
  meet,
  broker,
  network,
  context,
}) => {
  const { ann, bo, room } = await meet();
  await ann.sow(1);
  await allHave([bo], "1");
  await broker.stop();
  await expect(subtitle(ann)).toHaveText("No connection. Trying again…");
  await bo.sow(1);
  await bo.press("Menu", "Share");
  await bo.choose("My turn");
  await ann.open(await bo.dialog.getByLabel("Link", { exact: true }).inputValue());
  await bo.press("Close");
  await ann.sow(4);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await ann.press("Send as a link");
  await expect(ann.status).toContainText("Link copied");

  await ann.page.waitForTimeout(4000);
  const attempts = network.connections;
  await ann.page.waitForTimeout(4000);
  expect(network.connections - attempts).toBeLessThanOrEqual(4);
  await broker.run();
  await areSaved([ann, bo], "114");
  await expect.poll(async () => (await broker.retained(room.id)).length).toBe(2);
});

test("messages that are too big, too many, damaged, illegal or for the wrong seat", async ({
  meet,
  broker,
}) => {
  const { ann, bo, room } = await meet();
  const intruder = await broker.client(room.id);
  await ann.sow(1);
  await allHave([bo], "1");
  const topic = room.topic(1);
  await expect.poll(() => intruder.heard.some((message) => message.topic === topic)).toBe(true);
  const captured = intruder.heard.find((message) => message.topic === topic);
  const { report } = room.open(captured).seat;
  const start = report.link.replace(/&moves=\d+/, "");
  // Bo has not moved yet, so Ann hears any claim to his seat, and only the rules stand in the way.
  const forged = (keys) => ({ seat: { claims: [null, "z", null, null], report: { link: start + keys } } });
  const damaged = room.seal(topic, forged("&moves=11"));
  damaged[50] ^= 1;
  for (const payload of [
    randomBytes(300),
    damaged,
    room.seal(topic, forged(`&moves=11&x=${"x".repeat(4100)}`)),
    room.seal(topic, forged(`&moves=11&x=${"x".repeat(7000)}`)),
    room.seal(room.topic(0), forged("&moves=11")),
    room.seal(topic, forged("&moves=19")),
    room.seal(topic, forged("&moves=21")),
    room.seal(topic, forged("&moves=114")),
    room.seal(topic, forged("&moves=1&resigned=south")),
    room.seal(topic, { seat: 7 }),
    ...Array(300).fill(captured.payload),
  ]) {
    await intruder.publishAsync(topic, payload, { retain: true });
  }
  await intruder.publishAsync(room.topic(0), captured.payload, { retain: true });
  await bo.press("Say something", "Wow!");
  await expect(ann.page.locator(".bubble")).toContainText("Wow!");
  await areSaved([ann, bo], "1");

  for (let count = 0; count < 200; count++) intruder.publish(topic, room.seal(topic, forged("&moves=1")));
  await bo.sow(2);
  await areSaved([ann, bo], "12");
  await intruder.endAsync();
});

test("an ending that never left still reaches the friend once its rematch has begun", async ({
  meet,
  broker,
}) => {
  const { ann, bo } = await meet("board=0-0-0-0-0-1-3-0-0-0-1-1-0-0");
  await broker.stop();
  await expect(subtitle(ann)).toHaveText("No connection. Trying again…");
  await ann.sow(6);
  await expect(ann.result).toContainText("You win");
  await ann.follow("Home");
  await expect(ann.page.locator("section", { hasText: "Carry on" })).toContainText("Live with Bo");
  await ann.press(/Live with Bo/, "Rematch");
  await broker.run();
  await expect(bo.result).toContainText(/Ann wins.*Ann wants a rematch!/, { timeout: 30_000 });
  await bo.press("Rematch");
  await ann.sow(6);
  await allHave([bo], "6");
  expect(await bo.saved("finished")).toHaveLength(2);
});

test("a device that lacks its player's own moves takes them when the player says so", async ({
  meet,
  broker,
}) => {
  const { ann, bo, link } = await meet();
  const early = await ann.page.evaluate(() => ({ ...localStorage }));
  await ann.sow(1);
  await allHave([bo], "1");
  await bo.sow(1);
  await allHave([ann], "11");
  await broker.stop();
  await ann.follow("Home");
  await ann.page.evaluate((keys) => Object.assign(localStorage, keys), early);
  await broker.run();
  await ann.open(link);
  await expect(ann.status).toContainText("more moves of yours", { timeout: 30_000 });
  await allHave([ann], "");
  await ann.press("Catch up");
  await areSaved([ann, bo], "11");
});

test("two friends who each open a room for one game, and then each other's, meet", async ({
  app: ann,
  stranger,
}) => {
  const bo = await stranger();
  await ann.open("#/mancala?with=link&game=g&from=north&south=Ann&north=Bo&live=1");
  await bo.open("#/mancala?with=link&game=g&from=south&south=Ann&north=Bo&live=1");
  const links = [await invitation(ann), await invitation(bo)];
  await ann.open(links[1]);
  await bo.open(links[0]);
  await expect(subtitle(ann)).toHaveText("Live · Bo is here");
  await ann.sow(1);
  await areSaved([ann, bo], "1");
});

test("a name cannot be changed into a message once its player has moved", async ({ meet }) => {
  const { ann, bo } = await meet();
  await ann.sow(1);
  await allHave([bo], "1");
  await ann.press("Menu", /name/i);
  await ann.dialog.getByLabel("Your name").fill("Tell me more");
  await ann.dialog.getByLabel("Your name").press("Enter");
  await bo.sow(1);
  await allHave([ann], "11");
  await ann.sow(4);
  await allHave([bo], "114");
  await expect(subtitle(bo)).toHaveText("Live · Ann is here");
});
