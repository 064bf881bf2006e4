import { backup, importFile, notices, records } from "./support/storage.js";
import { expect, test } from "./support/test.js";

test("finished games go singly or together, with or without their scores, and Undo brings them back", async ({
  app,
  page,
}) => {
  await app.open("#/settings");
  await importFile(app, backup(records(3)));
  await expect(app.status).toContainText("Imported 3");
  await app.open("#/games");
  const [row, before] = [page.getByRole("row", { name: "Easy computer" }), await app.saved("finished")];
  await app.button("Remove").first().click();
  await app.press("Really remove");
  await expect(app.status).toHaveText("Game removed. Your scores stay as they were.");
  await expect(row).toHaveText("Easy computer003");

  await app.press("Remove many…");
  await page.getByLabel("Keep their scores").uncheck();
  await app.press("Really remove");
  await expect(row).toHaveText("Easy computer001");
  await app.press("Forget those scores");
  await expect(page.getByText("No games yet")).toBeVisible();

  for (const next of ["2 games removed", "Game removed"]) {
    await app.press("Undo");
    await expect(app.status).toContainText(next);
  }
  await app.press("Undo");
  await expect(row).toHaveText("Easy computer003");
  expect(await app.saved("finished")).toEqual(expect.arrayContaining(before));
});

for (const link of ["#/mancala?stones=4", "#/mancala?with=link&game=g"]) {
  test(`Back to a removed game, or a tab that has it open, says so and does not save it: ${link}`, async ({
    app,
    page,
    context,
    watch,
  }) => {
    await app.open(link);
    await app.sow(1);
    const other = watch(await context.newPage());
    await other.open("#/mancala");
    await app.follow("Home");
    await app.follow("Games and scores");
    await app.press("Remove", "Really remove");
    await expect(notices(other)).toContainText("removed");
    await page.goBack();
    await page.locator(".today-streak").waitFor();
    await page.goBack();
    await expect(notices(app)).toContainText("removed");
    await app.reload();
    await expect(notices(app)).toContainText("removed");
    expect(await app.saved("playing")).toEqual([]);
    await app.press("Save it again");
    await expect(notices(other)).toHaveText("");
    expect(await app.saved("playing")).toHaveLength(1);
  });
}
