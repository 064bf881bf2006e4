import { cli } from "./support/cli.js";
import { expect, invitation, scan, test } from "./support/live.js";
import { roomOf } from "./support/room.js";

const BAG = "#/cuant?pegs=3-1-0-0&bag=rrry";

const place = (app) => app.page.locator("[data-place]");

async function join(app, link, name) {
  await app.open(link);
  await app.page.getByPlaceholder("What's your name?").fill(name);
  await app.keys("Enter");
}

test("places are true for a latecomer, a quitter blocks nothing, and the next race keeps the room", async ({
  app: wall,
  stranger,
}) => {
  await wall.open(`${BAG}&live=1`);
  await expect(wall.button(/Undo|Hint/)).toHaveCount(0);
  await wall.press("Invite", "Show the standings on a wall");
  await expect(wall.page.locator(".wall")).toBeVisible();
  const link = await scan(wall);
  const lanes = wall.page.getByRole("listitem");
  const [leader, quitter, late] = [await stranger(), await stranger(), await stranger()];
  await join(leader, link, "Lea");
  await quitter.open(link);
  await quitter.place("rl");
  await quitter.page.getByPlaceholder("What's your name?").fill("Quin");
  await quitter.keys("Enter");
  await leader.place(cli("solve", BAG).line.join(""));
  await expect(lanes).toHaveText([/^1 Lea 4/, /^2 Quin 1/]);
  await expect(leader.result).toContainText("still racing");
  await quitter.page.goto("about:blank");
  await expect(leader.result).toContainText("You win the race!");
  await expect(place(leader)).toHaveAttribute("data-place", "1");
  await leader.page.goto("about:blank");

  await join(late, link, "Lou");
  await expect(place(late)).toHaveCount(0);
  await late.place("ysrlrl");
  await expect(place(late)).toHaveAttribute("data-place", "2");
  await expect(late.result).not.toContainText("You win");
  await expect(lanes).toHaveText([/^1 Lea 4/, /^2 Lou 3/, /^3 Quin 1/]);
  await late.press("Compare trails");
  await expect(late.dialog.getByRole("listitem")).toHaveCount(3);
  await expect(late.dialog.locator(".trails svg"), "only finished trails show").toHaveCount(2);
  await late.press("Close");

  await leader.open("#/games");
  await leader.press(/Race/);
  await expect(place(leader)).toHaveAttribute("data-place", "1");
  await wall.press("Next race");
  await expect(lanes).toHaveCount(0);
  for (const racer of [leader, late]) await racer.press("Join the next race");
  await expect(wall.page.getByText("Ready: Lea · Lou")).toBeVisible();
  expect(await leader.link()).toBe(await late.link());
  expect(await late.link()).toContain(`room=${roomOf(link).secret}&round=1`);
});

test("a race holds 32, and tells whoever comes after", async ({ app, stranger, server }) => {
  await app.open(`${BAG}&live=1`);
  const link = await invitation(app);
  const room = roomOf(link);
  const client = await server.connect(room.id);
  for (let number = 1; number < 32; number++) {
    const { topic, state } = room.speaker();
    const report = { link: `${BAG}&moves=rl`, name: `Kid ${number}`, number, lasting: true };
    await client.publishAsync(topic, room.seal(topic, state(report)), { qos: 1, retain: true });
  }
  await expect(app.page.locator(".rivals li").last()).toHaveText("+28");
  await app.place("ysrlrl");
  await expect(place(app)).toHaveAttribute("data-place", "1");
  const last = await stranger();
  await last.open(link);
  await expect(last.status).toContainText("This race is full");
});
