// Draws the icons, the preview image for chat apps and the docs' screenshots, from dist/.

import { chromium } from "@playwright/test";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { PNG } from "pngjs";
import { launchOptions } from "./e2e/support/browsers.js";
import { CUANT, MANCALA_LOST } from "./e2e/support/games.js";
import { serve } from "./e2e/support/server.js";

const TRAIL = `${CUANT}&moves=rlgrysbrgr`;
const BOARD = "#/mancala?moves=362513&with=medium";
const site = await serve();
const browser = await chromium.launch(launchOptions);

/**
 * @param {string} path
 * @param {number} width
 * @param {number} height
 * @param {string} html
 */
async function compose(path, width, height, html) {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.setContent(`<body style="margin:0">${html}`);
  if (path.endsWith(".jpg")) return void (await page.screenshot({ path, quality: 72 }));
  // The browser hardly compresses its screenshots, and the icons count towards the site's size.
  const picture = PNG.sync.read(await page.screenshot({ omitBackground: true }));
  const filterType = path.includes("icons") ? 0 : -1;
  writeFileSync(path, PNG.sync.write(picture, { filterType, deflateStrategy: 0 }));
}

/**
 * A picture of the running app, as an image tag.
 * @param {string} link
 * @param {{ width?: number, height?: number, dark?: boolean, locale?: string, part?: string, wait?: string, css?: string }} options
 */
async function shot(
  link,
  { width = 390, height = 760, dark, locale = "en", part, wait = "main.game, .today-streak", css = "" },
) {
  const colorScheme = dark ? "dark" : "light";
  const page = await browser.newPage({
    viewport: { width, height },
    colorScheme,
    locale,
    deviceScaleFactor: 2,
    serviceWorkers: "block",
    bypassCSP: true,
  });
  await page.goto(site.url + link);
  await page.locator(wait).first().waitFor();
  if (part)
    await page.addStyleTag({
      content:
        "body,.stage{background:none!important}.board-stand{inset:20px!important}.cubes-main{right:0!important}.cubes-map,.corner,.last,.plate{display:none!important}",
    });
  await page.waitForTimeout(1000);
  const bytes = await (part ? page.locator(part) : page).screenshot({ omitBackground: Boolean(part) });
  await page.close();
  return `<img style="${css}" src="data:image/png;base64,${bytes.toString("base64")}">`;
}

const icon = readFileSync("public/icons/icon.svg", "utf8");
// A mask may cut away everything outside the middle four fifths.
const maskable = icon.replace('rx="21"', "").replace('id="toys"', 'transform="translate(4.8 4.8) scale(.9)"');
for (const size of [192, 512]) {
  await compose(`public/icons/icon-${size}.png`, size, size, icon);
  await compose(`public/icons/maskable-${size}.png`, size, size, maskable);
}

const toy = { width: 1100, height: 700, part: ".stage" };
await compose(
  "public/preview.jpg",
  1200,
  630,
  `<div style="height:630px;background:#f4ede1;color:#2b2218">
    ${await shot(TRAIL, { ...toy, css: "position:fixed;left:-20px;top:45px;height:550px" })}
    ${await shot(BOARD, { ...toy, css: "position:fixed;left:560px;top:225px;width:600px" })}
    <div style="position:fixed;left:560px;width:600px;top:90px;text-align:center;font:700 92px Georgia,serif">Pegs &amp; Pits
    <div style="font:32px system-ui">CuAnt, Mancala and Oware</div></div></div>`,
);

mkdirSync("docs/pictures", { recursive: true });
const css = "height:640px;border-radius:22px;box-shadow:0 0 0 1px #8886";
const phones = await Promise.all([
  shot("#/", { css }),
  shot(TRAIL, { css, dark: true }),
  shot("#/oware?moves=25523556141635&with=medium", { css, locale: "pt" }),
  shot(`${MANCALA_LOST}&view=review`, { css, dark: true, wait: ".hint" }),
]);
await compose(
  "docs/pictures/phones.png",
  1380,
  644,
  `<div style="display:flex;justify-content:space-between;padding:2px">${phones.join("")}</div>`,
);
await compose(
  "docs/pictures/desktop.png",
  1200,
  720,
  await shot(TRAIL, { width: 1200, height: 720, css: "display:block;width:100%" }),
);

await browser.close();
await site.stop();
