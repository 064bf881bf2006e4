import { expect, test } from "./support/test.js";

const clipboard = (app) => app.page.evaluate(() => navigator.clipboard.readText());
const permissions = ["clipboard-read", "clipboard-write"];
const from = (side, moves) => `#/mancala?with=link&game=g&south=Ann&from=${side}&moves=${moves}`;

test.describe("Mancala by message", () => {
  const NAME = "<b>李雷</b> & co.";

  async function playTurnAndSend(player) {
    const side = (await player.state()).turn;
    for (let state; (state = await player.state()).turn === side && side;)
      await player.sow(state.legal.at(-1));
    await player.page.bringToFront();
    await player.press(/^Send/);
    await expect(player.status).toContainText("Link copied");
    return clipboard(player);
  }

  test("two profiles finish a game by links alone", async ({ stranger }) => {
    let [mover, other] = [await stranger({ permissions }), await stranger({ permissions })];
    await mover.open("#/mancala");
    await mover.choose("By message");
    await mover.page.getByLabel("Your name").fill("x".repeat(25));
    await mover.press("Fewer stones", "Flip the coin and start");
    await expect(mover.dialog.getByRole("alert")).toContainText("24 characters");
    await mover.page.getByLabel("Your name").fill(NAME);
    await mover.press("Flip the coin and start");
    const [host, guest] = [mover, other];
    if ((await host.state()).turn === "north") {
      await host.press("Invite your friend");
      await expect(host.status).toContainText("Link copied");
      await guest.open(await clipboard(host));
      [mover, other] = [guest, host];
    }
    while ((await mover.state()).turn) {
      await other.open(await playTurnAndSend(mover));
      const moves = await mover.moves();
      await mover.keys((await mover.state()).legal[0] ?? "1");
      expect(await mover.moves(), "no one moves for the other").toBe(moves);
      [mover, other] = [other, mover];
    }
    expect(await guest.board()).toEqual(await host.board());
    await expect(guest.page.locator(".plate.far .name")).toHaveText(NAME);
    await expect(guest.cell(7)).toHaveClass(/near/);
    for (const player of [host, guest]) {
      expect([(await player.saved("playing")).length, (await player.saved("finished")).length]).toEqual([
        0, 1,
      ]);
    }
  });

  test("a turn is replayed; older and differing links say so; games run side by side", async ({
    app,
    page,
  }) => {
    const link = (game, moves) => `#/mancala?with=link&game=${game}&from=south&moves=${moves}`;
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await app.stopClock();
    await app.open(link("one", "31"));
    expect(await app.board(true)).toEqual([4, 4, 4, 4, 4, 4, 0, 4, 4, 4, 4, 4, 4, 0]);
    await page.clock.runFor(2000);
    await expect(page.locator(".fleeting .gain")).toHaveText("↻");
    await page.clock.resume();
    await expect(app.status).toHaveText("Your friend played pit 3, then 1. Your turn.");
    await app.sow(1);
    await app.press("Menu", "My name and side");
    await app.dialog.getByLabel("Your name").fill("Bo");
    await app.press("Keep");
    expect(await app.link()).toContain("north=Bo");
    await app.open(link("two", "31"));
    await app.open(link("one", "3112"));
    await app.open(link("one", "31"));
    await expect(app.status).toContainText("older link");
    await app.press("Latest");
    expect(await app.moves()).toBe("3112");
    await app.open(link("one", "32"));
    await expect(app.status).toContainText("kept apart");
    await app.follow("Home");
    await expect(app.button(/By message/)).toHaveCount(3);
    await expect(app.button(/Kept apart/)).toHaveCount(1);
  });
});

test("a turn whose share sheet is cancelled is still to be sent", async ({ app, page }) => {
  await page.addInitScript(() => {
    navigator.share = () => Promise.reject(new DOMException("", "AbortError"));
  });
  await app.open("#/mancala?with=link");
  await app.sow(1);
  await app.press("Send your turn");
  await app.follow("Home");
  await expect(page.locator(".saved-game")).toContainText("Send your turn");
});

test("every tab follows the game, and none takes a sent move back", async ({ app, context, watch }) => {
  await context.grantPermissions(permissions);
  await app.open(from("south", "1"));
  const other = watch(await context.newPage());
  await other.open(from("south", "1"));
  await other.sow(1);
  await expect.poll(() => app.moves()).toBe("11");
  await expect(app.button("Undo")).toBeEnabled();
  await other.press("Send your turn");
  await expect(app.button("Undo")).toBeDisabled();
  await other.open(from("south", "114"));
  await expect(app.status).toContainText("Ann played pit 4");
  expect([await app.board(), (await app.saved("playing")).length]).toEqual([await other.board(), 1]);
});

test("a tab that has heard nothing catches up at a tap, and does not split the game", async ({
  app,
  page,
  context,
  watch,
}) => {
  await page.addInitScript(() => {
    for (const name of ["storage", "visibilitychange"])
      addEventListener(name, (event) => event.stopImmediatePropagation(), true);
  });
  await app.open(from("south", "1"));
  const other = watch(await context.newPage());
  await other.open(from("south", "1"));
  await other.sow(1);
  await expect.poll(async () => (await app.saved("playing"))[0].at).toBe(2);
  await app.sow(2);
  expect([await app.moves(), (await app.saved("playing")).length]).toEqual(["11", 1]);
});

test("a newcomer is asked for a name, over a reload too, and can play without answering", async ({
  app,
  page,
}) => {
  await app.open(from("south", "1"));
  await app.reload();
  await page.getByPlaceholder("What's your name?").fill("x".repeat(25));
  await expect(app.alert).toContainText("24 characters");
  await page.getByPlaceholder("What's your name?").fill("Bo");
  await app.sow(1);
  expect(await app.link()).toContain("moves=11&with=link&south=Ann&north=Bo");
  await app.press("Menu", "Share", "Close");
  await expect(page.getByPlaceholder("What's your name?")).toHaveCount(0);
});

test("a game moves between a player's two devices", async ({ app: phone, stranger }) => {
  const laptop = await stranger();
  await phone.open("#/mancala?with=link&game=g&south=Ann");
  await phone.sow(1);
  await laptop.open(await phone.link());
  await laptop.press("Wrong side?");
  await laptop.choose("Ann (started)");
  await laptop.press("Keep");
  await expect(laptop.cell(0)).toHaveClass(/near/);
  await laptop.open(from("north", "11"));
  await laptop.sow(4);

  await phone.open(from("north", "1143"));
  await expect(phone.status).toContainText("another device");
  for (const device of [phone, laptop])
    expect(await device.saved("playing")).toMatchObject([{ apart: false }]);
});

test("lists tell what is to be sent from what is waited for", async ({ app, page, context }) => {
  await context.grantPermissions(permissions);
  const listed = async (words) => {
    await app.follow("Home");
    await expect(page.locator(".saved-badge")).toHaveText(words);
    await page.goBack();
  };
  await app.open("#/mancala?with=link&game=g");
  await listed(["Your move"]);
  await app.sow(1);
  await listed(["Send your turn"]);
  await app.press("Send your turn");
  await listed(["Waiting for your friend"]);
  await app.press("Menu", "Resign", "I resign");
  await listed(["Send the result"]);
  await app.press("Send the result");
  await listed([]);
});
