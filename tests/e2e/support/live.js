import jsQR from "jsqr";
import { PNG } from "pngjs";
import { Server, wire } from "./relay.js";
import { roomOf } from "./room.js";
import { expect, test as base } from "./test.js";

export { expect };

/** Tests of the site as its own server serves it. */
export const test = base.extend({
  /** The server's further arguments. */
  flags: ["", { option: true }],

  server: async ({ flags }, use, info) => {
    const server = await Server.start(info.outputPath("server"), { flags: flags.split(" ").filter(Boolean) });
    await use(server);
    await server.stop();
  },

  network: async ({ server }, use) => {
    const network = await wire(server);
    await use(network);
    network.stop();
  },

  site: ({ network }, use) => use({ url: network.url }),

  /** Ann and Bo, who have met in a room with these keys. */
  meet: ({ app, stranger }, use) =>
    use(async (keys = "stones=4", game = "mancala") => {
      const bo = await stranger();
      const link = await introduce(app, bo, `#/${game}?with=link&live=1&south=Ann&${keys}`);
      return { ann: app, bo, link, room: roomOf(link) };
    }),
});

/** The host opens a room, and Bo its invitation, which is returned. */
export async function introduce(host, bo, address = "#/mancala?with=link&live=1&south=Ann") {
  await host.open(address);
  const link = await invitation(host);
  await bo.open(link);
  await bo.page.getByPlaceholder("What's your name?").fill("Bo");
  await expect(subtitle(host)).toHaveText("Live · Bo is here");
  return link;
}

export const invitation = (app) => app.page.locator("[data-invite]").inputValue();

/** What the QR code on the screen holds. */
export async function scan(app) {
  const { data, width, height } = PNG.sync.read(await app.page.locator(".qr").screenshot());
  return jsQR(new Uint8ClampedArray(data), width, height).data;
}

export const subtitle = (app) => app.page.locator(".titles p");

/** Waits until each of these tabs has these moves. */
export async function allHave(apps, moves) {
  for (const app of apps) await expect.poll(() => app.moves()).toBe(moves);
}

/** Each of two players takes their first legal pit, until the game is over. */
export async function playOut(south, north) {
  for (let state; (state = await south.state()).turn;) {
    const before = await south.moves();
    await (state.turn === "south" ? south : north).sow(state.legal[0]);
    await allHave([south, north], before + state.legal[0]);
  }
}
