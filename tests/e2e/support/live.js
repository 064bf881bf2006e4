import { needs } from "./browsers.js";
import { siteWithRelay } from "./builds.js";
import { Broker, hasMosquitto, wire } from "./relay.js";
import { roomOf } from "./room.js";
import { expect, test as base } from "./test.js";

export { expect };

/** Tests of a site that has a relay: a real Mosquitto on loopback. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here
  broker: async ({}, use, info) => {
    needs(hasMosquitto, "Mosquitto", info);
    const broker = await Broker.start(info.outputPath("broker"));
    await use(broker);
    await broker.stop();
  },

  network: async ({ broker }, use) => {
    const network = await wire(broker);
    await use(network);
    network.stop();
  },

  site: ({ site, network }, use, info) => {
    site.root = siteWithRelay(network.url, info.outputPath("site"));
    return use(site);
  },

  /** Ann and Bo, who have met in a room with these keys. */
  meet: ({ app, stranger }, use) =>
    use(async (keys = "stones=4", game = "mancala") => {
      await app.open(`#/${game}?with=link&live=1&south=Ann&${keys}`);
      const [link, bo] = [await invitation(app), await stranger()];
      await bo.open(link);
      await bo.page.getByPlaceholder("What's your name?").fill("Bo");
      await expect(subtitle(app)).toHaveText("Live · Bo is here");
      return { ann: app, bo, link, room: roomOf(link) };
    }),
});

export const invitation = (app) => app.page.locator("[data-invite]").inputValue();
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
