import jsQR from "jsqr";
import { PNG } from "pngjs";
import { cli, vectors } from "./support/cli.js";
import { CUANT_LOST, MANCALA_LOST } from "./support/games.js";
import { expect, test } from "./support/test.js";

const field = (app) => app.dialog.getByLabel("Link", { exact: true });
const clipboard = (app) => app.page.evaluate(() => navigator.clipboard.readText());
const permissions = ["clipboard-read", "clipboard-write"];

test("sharing tries the share sheet, then the clipboard, then the field", async ({ app, page, context }) => {
  await context.grantPermissions(permissions);
  await app.open("#/mancala?moves=36");
  await app.press("Share");
  const url = page.url();
  await page.evaluate(() => void (navigator.share = async (data) => void (window.shared = data.url)));
  await app.press(/(Share|Copy) link/);
  expect(await page.evaluate(() => window.shared)).toBe(url);

  await page.evaluate(() => (navigator.share = undefined));
  await app.press(/(Share|Copy) link/);
  await expect(app.dialog).toContainText("Copied.");
  expect(await clipboard(app)).toBe(url);

  await page.evaluate(() => void (navigator.clipboard.writeText = () => Promise.reject(new Error("denied"))));
  await app.press(/(Share|Copy) link/);
  await expect(field(app)).toBeFocused();
  await expect(field(app)).toHaveValue(url);

  const { data, width, height } = PNG.sync.read(await page.locator(".qr").screenshot());
  expect(jsQR(new Uint8ClampedArray(data), width, height).data).toBe(url);
});

test("a challenge carries the bag and the score, but no moves", async ({ app, stranger }) => {
  await app.open(CUANT_LOST);
  await app.press("Share");
  const friend = await stranger();
  await friend.open(await field(app).inputValue());
  expect(await friend.link()).toBe(
    "#/cuant?rules=classic&start=F8F5&deal=4a51jmfqfmez2xjac2gz&beat=23&helped=1",
  );
  await expect(friend.page.getByText("Score to beat: 23")).toBeVisible();
  await friend.place([cli("solve", await friend.link()).line].flat().join(""));
  await expect(friend.status).toContainText("You beat the challenge!");
});

test("a replay plays from the start, and is not the watcher's game", async ({ app, stranger }) => {
  await app.open(MANCALA_LOST);
  await app.press("Share");
  await app.choose("Replay");
  const friend = await stranger();
  await friend.open(await field(app).inputValue());
  await friend.press("Pause");
  expect((await friend.moves()).length).toBeLessThan(30);
  await expect(friend.button("Review")).toBeVisible();
  await friend.press("Play");
  await expect(friend.status).toContainText("wins 26 to 22", { timeout: 90_000 });
  expect(await friend.stored()).toEqual({});
});

test("the link field opens or refuses what the vectors say", async ({ app, page }) => {
  await app.open();
  for (const { text, same_as, error_names } of vectors("links")) {
    await page.getByLabel("Open a link").fill(text);
    await page.keyboard.press("Enter");
    if (error_names) await expect(app.alert).toContainText(error_names);
    else {
      expect(await app.link()).toBe(cli("replay", same_as).link);
      await page.goBack();
    }
  }
});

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
      await mover.page.keyboard.press((await mover.state()).legal[0] ?? "1");
      expect(await mover.moves(), "no one moves for the other").toBe(moves);
      [mover, other] = [other, mover];
    }
    expect(await guest.board()).toEqual(await host.board());
    await expect(guest.page.locator(".plate.far .name")).toHaveText(NAME);
    await expect(guest.page.locator(".board")).toHaveAttribute("data-near", "north");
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
    const from = (game, moves) => `#/mancala?with=link&game=${game}&from=south&moves=${moves}`;
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await app.stopClock();
    await app.open(from("one", "31"));
    expect(await app.board(true)).toEqual([4, 4, 4, 4, 4, 4, 0, 4, 4, 4, 4, 4, 4, 0]);
    await page.clock.runFor(2000);
    await expect(page.locator(".caption")).toHaveText("Extra turn!");
    await expect(app.status).toHaveText("Your friend played pit 3, then 1. Your turn.");
    await page.clock.resume();
    await app.sow(1);
    await app.press("Menu");
    await page.getByLabel("Your name").fill("Bo");
    await app.press("Keep");
    expect(await app.link()).toContain("north=Bo");
    await app.open(from("two", "31"));
    await app.open(from("one", "3112"));
    await app.open(from("one", "31"));
    await expect(app.status).toContainText("older link");
    await app.press("Latest");
    expect(await app.moves()).toBe("3112");
    await app.open(from("one", "32"));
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
