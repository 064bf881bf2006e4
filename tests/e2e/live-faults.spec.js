// No move is lost or doubled, whatever happens to a live game.

import { randomBytes } from "node:crypto";
import { rmSync } from "node:fs";
import { allHave, expect, invitation, subtitle, test } from "./support/live.js";

test.use({ expectedErrors: /WebSocket/ });

/** Each has one saved game, with these moves. */
async function areSaved(apps, moves) {
  await allHave(apps, moves);
  for (const app of apps) {
    expect((await app.saved("playing")).map(({ link }) => link.match(/moves=(\d+)/)[1])).toEqual([moves]);
  }
}

/** Each takes their seat with a move, and it is Ann's turn. */
async function sitDown(ann, bo) {
  await ann.sow(1);
  await allHave([bo], "1");
  await bo.sow(1);
  await allHave([ann], "11");
}

test("a reload, and a friend who comes back after the mover has left", async ({ meet }) => {
  const { ann, bo, link } = await meet();
  await sitDown(ann, bo);
  await ann.reload();
  await bo.page.goto("about:blank");
  await expect(subtitle(ann)).toHaveText("Live · Bo is away");
  await ann.sow(4);
  await expect(ann.button("Send as a link")).toBeVisible();
  await expect
    .poll(async () => (await ann.saved("playing"))[0])
    .toEqual(expect.not.objectContaining({ owed: true }));
  await ann.follow("Home");
  await expect(ann.page.locator(".saved-game")).toContainText(/Live with Bo.*Waiting/);

  await bo.open(link);
  await allHave([bo], "114");
  await bo.sow(3);
  await expect(bo.button("Undo")).toBeDisabled();
  await ann.press(/Live with Bo/);
  await areSaved([ann, bo], "1143");
});

test("a locked phone", async ({ meet }) => {
  const { ann, bo } = await meet();
  await sitDown(ann, bo);
  const phone = await bo.page.context().newCDPSession(bo.page);
  await phone.send("Debugger.enable");
  await phone.send("Debugger.pause");
  const woken = bo.page.evaluate(() => {});
  await ann.sow(4);
  await expect(subtitle(ann)).toHaveText("Live · Bo is away", { timeout: 60_000 });
  await phone.send("Debugger.disable");
  await woken;
  await allHave([bo], "114");
  await bo.sow(3);
  await areSaved([ann, bo], "1143");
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

test("a relay that is down is retried ever less often, the game goes on by link, and it forgets", async ({
  meet,
  server,
  network,
  context,
}) => {
  const { ann, bo, room } = await meet();
  await ann.sow(1);
  await allHave([bo], "1");
  network.cut();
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
  await server.stop();
  rmSync(server.data, { recursive: true });
  await server.run();
  network.isCut = false;
  await areSaved([ann, bo], "114");
  await expect.poll(async () => Object.keys(await server.retained(room.id))).toHaveLength(2);
});

test("messages that are damaged, repeated, illegal or from no seat change nothing", async ({
  meet,
  server,
}) => {
  const { ann, bo, room } = await meet();
  const intruder = await server.client(room.id);
  await sitDown(ann, bo);
  const bos = (message) => room.open(message).signed?.text.includes("from=north");
  const captured = intruder.heard.findLast(bos);
  const { signed } = room.open(captured);
  const { report } = JSON.parse(signed.text).statement;
  const { topic, state } = room.speaker();
  const resigned = state({ ...report, link: `${report.link}&resigned=north` }).signed;
  const damaged = Buffer.from(captured.payload);
  damaged[50] ^= 1;
  for (const [where, payload] of [
    [captured.topic, randomBytes(300)],
    [captured.topic, damaged],
    [captured.topic, room.seal(captured.topic, { signed: { ...signed, text: resigned.text } })],
    [captured.topic, room.seal(captured.topic, { signed: { ...resigned, key: signed.key } })],
    [topic, room.seal(topic, { signed: resigned })],
    [topic, room.seal(topic, state({ ...report, link: "#/mancala?moves=19" }))],
    [topic, room.seal(topic, { signed: 7 })],
    ...intruder.heard.map(({ topic, payload }) => [topic, payload]),
  ]) {
    await intruder.publishAsync(where, payload, { qos: 1, retain: true });
  }
  await ann.sow(4);
  await areSaved([ann, bo], "114");
});

test.describe("a full relay", () => {
  test.use({ flags: "--max-kept 0 --max-connections 2" });

  test("says so, promises nothing, and still carries the game", async ({ app: ann, stranger }) => {
    await ann.open("#/mancala?with=link&live=1");
    await expect(subtitle(ann)).toContainText("The relay is full");
    const [link, bo, third] = [await invitation(ann), await stranger(), await stranger()];
    await bo.open(link);
    await ann.sow(1);
    await allHave([bo], "1");
    await bo.sow(1);
    await allHave([ann], "11");
    await third.open(link);
    await expect(subtitle(third)).toContainText("The relay is full");
    await bo.page.goto("about:blank");
    await ann.sow(4);
    await expect(ann.button("Send as a link")).toBeVisible();
    await expect(ann.status).not.toContainText("will be here");
  });
});

test("an ending that never left still reaches the friend once its rematch has begun", async ({
  meet,
  network,
}) => {
  const { ann, bo } = await meet("board=0-0-0-0-0-1-3-0-0-0-1-1-0-0");
  network.cut();
  await expect(subtitle(ann)).toHaveText("No connection. Trying again…");
  await ann.sow(6);
  await expect(ann.result).toContainText("You win");
  await ann.follow("Home");
  await expect(ann.page.locator("section", { hasText: "Carry on" })).toContainText("Live with Bo");
  await ann.press(/Live with Bo/, "Rematch");
  network.isCut = false;
  await expect(bo.result).toContainText(/Ann wins.*Ann wants a rematch!/, { timeout: 30_000 });
  await bo.press("Rematch");
  await ann.sow(6);
  await allHave([bo], "6");
  expect(await bo.saved("finished")).toHaveLength(2);
});

test("a device that lacks its player's own moves gets them back, with their signatures, from the friend", async ({
  meet,
  server,
}) => {
  const { ann, bo, link } = await meet();
  const early = await ann.stored();
  await sitDown(ann, bo);
  await ann.open("#/cuant");
  await ann.page.evaluate((keys) => Object.assign(localStorage, keys), early);
  await server.stop();
  rmSync(server.data, { recursive: true });
  await server.run();
  await ann.open(link);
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
