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
  const link = await invitation(host);
  await guest.open(link);
  await expect(guest.button("Say something")).toBeEnabled();
  await guest.press("Say something");
  await inspect("reactions", guest);
  await guest.press("Hello!");
  await inspect("together", host);
  await inspect("guest", guest);
  expect(await boardSize()).toEqual(size);
  await host.sow(1);
  await expect.poll(() => guest.moves()).toBe("1");
  await guest.sow(1);
  await third.open(link);
  await expect(third.page.getByText("Both players are here")).toBeVisible();
  await inspect("watching", third);
  await third.press("This is my game", "I am Ann");
  await host.press("Request");
  await inspect("request", host);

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
  await third.open(`${await invitation(host)}&watch=1`);
  await expect(third.page.getByRole("listitem")).toHaveCount(2);
  await inspect("wall", third);
  expect(found).toEqual([]);
});
