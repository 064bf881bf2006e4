import { SIDEWAYS, UPRIGHT, brokenWords, sidewaysOverflow, spills, violations } from "./support/checks.js";
import { CUANT_SHORT } from "./support/games.js";
import { expect, invitation, test } from "./support/live.js";

test("the screens of a room fit, and pass axe in light and dark", async ({ stranger }) => {
  const host = await stranger({ viewport: UPRIGHT });
  const guest = await stranger({ colorScheme: "dark" });
  const third = await stranger();
  const found = [];
  const inspect = async (name, { page }) => {
    for (const size of [{ width: 1280, height: 800 }, SIDEWAYS, UPRIGHT]) {
      await page.setViewportSize(size);
      for (const check of [spills, sidewaysOverflow, brokenWords])
        found.push(...(await page.evaluate(check)).map((it) => `${name}: ${it} at ${size.width}`));
    }
    found.push(...(await violations(page)).map((it) => `${name}: ${it}`));
  };
  const boardSize = () => host.page.locator(".board").boundingBox();

  await host.open("#/mancala?with=link&live=1&south=Ann");
  await expect(host.status).toContainText("Waiting");
  await inspect("waiting", host);
  const size = await boardSize();
  await host.press("Invite");
  await inspect("invitation", host);
  await guest.open(await invitation(host));
  await expect(guest.button("Say something")).toBeEnabled();
  await guest.press("Say something");
  await inspect("reactions", guest);
  await guest.press("Hello!");
  await inspect("together", host);
  await inspect("guest", guest);
  expect(await boardSize()).toEqual(size);
  await third.open(await invitation(host));
  await expect(third.page.getByText("Both players are here")).toBeVisible();
  await inspect("watching", third);

  await host.open(`${CUANT_SHORT}&live=1`);
  await inspect("race-waiting", host);
  for (const racer of [guest, third]) await racer.open(await invitation(host));
  await guest.place("rlrl");
  await expect(host.page.locator(".rivals .over")).toHaveCount(1);
  await inspect("race", host);
  await host.place("rlrl");
  await inspect("race-result", host);
  await host.press("Compare trails");
  await inspect("trails", host);
  expect(found).toEqual([]);
});
