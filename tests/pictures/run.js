// Draws every picture that is not a vector: the textures from their formulas, and the rest from the
// site in dist/. Its arguments name the kinds to draw. The site shows new ones once it is built again.

import { chromium } from "@playwright/test";
import { readFileSync } from "node:fs";
import sharp from "sharp";
import { launchOptions } from "../e2e/support/browsers.js";
import { CUANT, MANCALA_LOST } from "../e2e/support/games.js";
import { serve } from "../e2e/support/server.js";
import { film } from "./film.js";
import { TEXTURES, pixelsOf } from "./textures.js";

const TRAIL = `${CUANT}&moves=rlgrysbrgr`;
const BOARD = "#/mancala?moves=362513&with=medium";
const SEEDS = "#/oware?moves=255235&with=hard";
const site = await serve();
const browser = await chromium.launch(launchOptions);

/** The app at a link, for someone who needs no guide. */
async function open(link, { width = 390, height = 760, dark, locale = "en", scale = 2, moves } = {}) {
  const page = await browser.newPage({
    viewport: { width, height },
    colorScheme: dark ? "dark" : "light",
    locale,
    deviceScaleFactor: scale,
    reducedMotion: moves ? "no-preference" : "reduce",
    serviceWorkers: "block",
    bypassCSP: true,
  });
  await page.addInitScript(() =>
    localStorage.setItem("pegs-and-pits:note:learnt:cuant", '{"version":1,"data":""}'),
  );
  await page.goto(site.url + link);
  await page.locator("main.game, .today-streak").first().waitFor();
  await page.waitForTimeout(link.includes("review") ? 9000 : 600);
  return page;
}

async function screenshot(link, options) {
  const page = await open(link, options);
  const bytes = await page.screenshot();
  await page.close();
  return bytes;
}

/** The cube or the board alone, on nothing. */
async function toy(link) {
  const page = await open(link, { width: 1100, height: 800 });
  await page.addStyleTag({
    content: `* { visibility: hidden } body { background: none } .cube::before { display: none }
      .cube > canvas, .board > :is(.wood, .stones), .board > :is(.wood, .stones) * { visibility: visible }`,
  });
  const bytes = await page.screenshot({ omitBackground: true });
  await page.close();
  return sharp(bytes).trim().toBuffer();
}

const image = (bytes, css) => `<img style="${css}" src="data:image/png;base64,${bytes.toString("base64")}">`;

async function compose(width, height, html) {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.setContent(`<body style="margin:0">${html}`);
  return sharp(await page.screenshot({ omitBackground: true }));
}

const KINDS = {
  async textures() {
    for (const [name, texture] of Object.entries(TEXTURES)) {
      const [width, height, quality] = texture;
      await sharp(pixelsOf(texture), { raw: { width, height, channels: 4 } })
        .webp({ quality: quality * 100, lossless: quality === 1, effort: 6 })
        .toFile(`public/art/${name}.webp`);
    }
  },

  async toys() {
    for (const [name, link, width] of [
      ["cuant", TRAIL, 440],
      ["mancala", BOARD, 760],
      ["oware", SEEDS, 760],
    ]) {
      const picture = sharp(await toy(link)).resize(width);
      await picture.webp({ quality: 62, alphaQuality: 60, effort: 6 }).toFile(`public/art/${name}.webp`);
    }
  },

  async icons() {
    const icon = readFileSync("public/icons/icon.svg", "utf8");
    // A mask may cut away everything outside the middle four fifths.
    const maskable = icon
      .replace('rx="21"', "")
      .replace('id="ant"', 'transform="translate(7.7 7.7) scale(.84)"');
    for (const size of [192, 512]) {
      for (const [name, svg] of Object.entries({ icon, maskable })) {
        const picture = await compose(size, size, svg);
        await picture.png({ palette: true }).toFile(`public/icons/${name}-${size}.png`);
      }
    }
  },

  async preview() {
    const name = readFileSync("public/art/name.svg", "utf8");
    const picture = await compose(
      1200,
      630,
      `<div style="height:630px;background:linear-gradient(90deg,#1c6854 46%,#602a52 0)">
        ${image(await toy(TRAIL), "position:fixed;left:46px;top:80px;width:460px")}
        ${image(await toy(BOARD), "position:fixed;left:580px;top:290px;width:600px")}
        <div style="position:fixed;left:600px;top:80px;width:490px;padding:26px 30px 12px;border-radius:36px;background:#fffcf6">${name}</div>
      </div>`,
    );
    await picture.jpeg({ quality: 74, mozjpeg: true }).toFile("public/preview.jpg");
  },

  async docs() {
    const phones = [
      await screenshot("#/"),
      await screenshot("#/mancala?new=solo"),
      await screenshot("#/oware?moves=25523556141635&with=hard", { locale: "pt" }),
      await screenshot(`${MANCALA_LOST}&view=review`, { dark: true, height: 760 }),
    ].map((bytes) => image(bytes, "height:640px;border-radius:22px;box-shadow:0 0 0 1px #8886"));
    const row = `<div style="display:flex;justify-content:space-between;padding:2px">${phones.join("")}</div>`;
    await (await compose(1380, 644, row)).webp({ quality: 85 }).toFile("docs/pictures/phones.webp");
    const desktop = await screenshot(TRAIL, { width: 1360, height: 800, scale: 1 });
    await sharp(desktop).webp({ quality: 85 }).toFile("docs/pictures/desktop.webp");
  },

  film: () => film((link) => open(link, { height: 660, scale: 1, moves: true }), "docs/pictures/play.webp"),
};

const wanted = process.argv.slice(2);
for (const kind of wanted.length ? wanted : Object.keys(KINDS)) await KINDS[kind]();
await browser.close();
await site.stop();
