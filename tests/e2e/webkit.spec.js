import { CUANT, CUANT_LOST, MANCALA_LOST, OWARE_NEARLY } from "./support/games.js";
import { messages } from "./support/languages.js";
import { expect, test as base } from "./support/test.js";
import { PATIENCE, webKitTab } from "./support/webkit.js";

const test = base.extend({ tab: webKitTab });

test("WebKit fetches the wasm once, draws the cube and plays CuAnt to the end", async ({ tab, site }) => {
  await tab.open(CUANT);
  expect(site.requests.filter((path) => path.endsWith("main_bg.wasm")).length).toBe(1);
  await tab.find("canvas[data-ghosts]");
  const { data } = await tab.screenshot("cuant");
  const darkPixels = data.filter((value, index) => index % 4 === 1 && value < 70).length;
  expect(darkPixels).toBeGreaterThan(20_000);
  await tab.open(CUANT_LOST.slice(0, -6));
  for (let state, score = 20; (state = await tab.state()).legal.length; score++) {
    expect(state.score).toBe(score);
    await tab.click(`[data-move="${state.legal[0]}"]`);
  }
  await tab.find("[data-result]");
});

test("WebKit draws a review with round dots", async ({ tab }) => {
  await tab.open(`${MANCALA_LOST}&view=review`);
  await expect.poll(() => tab.text(".chips"), { timeout: PATIENCE }).toContain("Move 22");
  await expect.poll(() => tab.run(() => document.querySelectorAll("progress").length)).toBe(0);
  // Painted afresh for each picture, since the graph may be drawn again and a picture may lag.
  const dotArea = async () => {
    const box = await tab.run(() => {
      const dots = document.querySelector(".graph .dots");
      dots.style.stroke = "#f0f";
      // How many are hollow depends on the machine's speed.
      document.querySelector(".graph .hollow")?.remove();
      return { count: dots.getAttribute("d").split("M").length - 1, scale: devicePixelRatio };
    });
    const { data } = await tab.screenshot("review");
    const isDot = (_, at) => at % 4 === 0 && data[at] > 220 && data[at + 1] < 60 && data[at + 2] > 220;
    return data.filter(isDot).length / box.count / box.scale ** 2;
  };
  // A disc that is 6 pixels wide covers 28, less its soft edge.
  await expect.poll(dotArea).toBeGreaterThan(10);
  expect(await dotArea()).toBeLessThan(35);
});

test("WebKit plays Mancala against the computer with the server gone, and keeps the game", async ({
  tab,
  site,
}) => {
  await tab.open("#/");
  await expect.poll(() => tab.text("footer"), { timeout: PATIENCE }).toContain("Ready to play offline");
  await site.stop();
  await tab.open("#/settings");
  await tab.click(".radio:has([name='Sowing speed']):last-child");
  await tab.playSowing("#/mancala?board=0-0-1-2-0-1-20-0-1-0-2-1-0-20&with=easy");
  await tab.screenshot("mancala");
  await tab.open("#/games");
  expect(await tab.text("main")).toContain("Finished (1)");
});

test("WebKit changes to German, and plays and studies Oware in it with the server gone", async ({
  tab,
  site,
}) => {
  const german = messages("de");
  await tab.open("#/settings");
  await tab.find(".languages");
  await tab.click(".radio:has([name='Sowing speed']):last-child");
  await tab.click(".languages .radio:last-child");
  await expect.poll(() => tab.text("h1")).toBe(german.settings);
  await tab.open("#/");
  await expect.poll(() => tab.text("footer"), { timeout: PATIENCE }).toContain(german["ready-offline"]);
  await site.stop();
  await tab.playSowing("#/oware?moves=4353262514653132166354&with=hard");
  await tab.screenshot("oware");
  await tab.open(`${OWARE_NEARLY}&view=analysis`);
  await expect.poll(() => tab.text(".say"), { timeout: PATIENCE }).toContain("Mulde F");
  await tab.screenshot("analysis");
});
