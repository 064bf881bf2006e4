// Live play wherever the site is: in its archive, and on a static host with a broker of its own or none.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PLAIN_HOST, mosquittoPath, needs } from "./support/browsers.js";
import { siteWithRelay } from "./support/builds.js";
import { CUANT } from "./support/games.js";
import { allHave, introduce, playOut, subtitle } from "./support/live.js";
import { Mosquitto, Server } from "./support/relay.js";
import { tour } from "./support/screens.js";
import { ROOT } from "./support/server.js";
import { expect, test } from "./support/test.js";

test.use({ expectedErrors: /WebSocket/ });

const policy = (page) => page.locator("[http-equiv=Content-Security-Policy]").getAttribute("content");

test("the archive, unpacked elsewhere, serves live play, and the app works offline", async ({
  site,
  stranger,
}) => {
  const folder = mkdtempSync(join(tmpdir(), "pegs-archive-"));
  execFileSync("sh", ["scripts/package.sh", join(folder, "archive.tar.gz")], { cwd: ROOT });
  execFileSync("tar", ["-xzf", "archive.tar.gz"], { cwd: folder });
  const server = await Server.start(folder, { program: "./pegs-and-pits-server", site: "site" });
  try {
    site.url = server.url;
    const [ann, bo] = [await stranger({ serviceWorkers: "allow" }), await stranger()];
    await ann.open();
    await expect(ann.page.getByText("✓ Ready to play offline")).toBeAttached();
    await introduce(ann, bo, "#/mancala?with=link&live=1&pits=3&stones=3");
    await playOut(ann, bo);
    await expect(bo.result).toBeVisible();
    await Promise.all([ann, bo].map(({ page }) => page.goto("about:blank")));
    await server.stop();
    await ann.open("#/oware?moves=1");
    await ann.sow(1);
  } finally {
    await server.stop();
    rmSync(folder, { recursive: true });
  }
});

test("over plain HTTP a live game is played, and every screen opens", async ({
  app: ann,
  page,
  site,
  stranger,
}, info) => {
  const server = await Server.start(info.outputPath("server"));
  try {
    site.url = server.url.replace("127.0.0.1", PLAIN_HOST);
    const bo = await stranger();
    await introduce(ann, bo, "#/mancala?with=link&live=1&pits=3&stones=3");
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await playOut(ann, bo);
    await expect(bo.result).toBeVisible();
    await tour(ann, () => []);
  } finally {
    await server.stop();
  }
});

test("a static site plays through a broker with a password, and says when that is wrong", async ({
  app: ann,
  page,
  site,
  stranger,
}, info) => {
  needs(mosquittoPath, "Mosquitto", info);
  const broker = await Mosquitto.start(info.outputPath("broker"), { login: ["pegs", "a@b c"] });
  const publish = (password) => {
    const url = broker.socketUrl.replace("//", `//pegs:${encodeURIComponent(password)}@`);
    site.root = siteWithRelay(url, info.outputPath(password));
  };
  try {
    publish("wrong");
    await ann.open("#/mancala?with=link&live=1");
    await expect(subtitle(ann)).toHaveText(/^The relay (wants another password|does not let this room in)/);
    expect(await policy(page)).toContain(`connect-src 'self' ws://127.0.0.1:${broker.port};`);

    publish("a@b c");
    const bo = await stranger();
    await introduce(ann, bo);
    await ann.sow(1);
    await allHave([bo], "1");
    await bo.sow(1);
    await allHave([ann], "11");
  } finally {
    await broker.stop();
  }
});

test("a site without a relay offers play by message, and connects to nothing", async ({ app, page }) => {
  const sockets = [];
  page.on("websocket", (socket) => sockets.push(socket.url()));
  await app.open();
  await app.follow("Play a friend");
  await expect(page.getByLabel("By message", { exact: true })).toBeChecked();
  for (const link of [
    "#/mancala?with=link&live=1",
    `#/mancala?with=link&room=${"a".repeat(52)}`,
    `${CUANT}&live=1`,
  ]) {
    await app.open(link);
    expect(await app.link()).not.toMatch(/room|live/);
    await app.press("Menu", "New game");
    await expect(app.dialog).not.toContainText(/live/i);
  }
  expect([await policy(page), sockets]).toEqual([expect.stringContaining("connect-src 'self';"), []]);
});
