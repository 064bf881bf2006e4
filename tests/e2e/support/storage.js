import { MANCALA_LOST } from "./games.js";

export const notices = (app) => app.page.getByLabel("Notices");

/** Takes a path, or a backup's contents. */
export function importFile(app, file) {
  const named = (buffer) => ({ name: "backup.json", mimeType: "application/json", buffer });
  return app.page.getByLabel("Import").setInputFiles(Buffer.isBuffer(file) ? named(file) : file);
}

export async function exported(app) {
  const download = app.page.waitForEvent("download");
  await app.press("Export");
  return (await download).path();
}

/** Fills what room there is with a key called `filler`. */
export const fillStorage = (app) =>
  app.page.evaluate(() => {
    for (let size = 1 << 23; size; size >>= 1) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {
        // Full at this size; try a smaller one.
      }
    }
  });

export const backup = (games, notes = []) =>
  Buffer.from(JSON.stringify({ app: "pegs-and-pits", version: 1, games, notes, aside: [] }));

/** That many saved games, a millisecond apart. */
export const records = (count, link = MANCALA_LOST, prefix = "game") =>
  Array.from({ length: count }, (_, index) => ({
    id: `${prefix}${index}`,
    link,
    at: 99,
    time: 1.79e12 + index,
    helped: false,
    sent: 0,
    apart: false,
  }));
