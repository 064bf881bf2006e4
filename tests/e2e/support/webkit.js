import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { PNG } from "pngjs";
import { Builder, By, until } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { READY } from "./app.js";
import { findWebKit, needs } from "./browsers.js";
import { cli } from "./cli.js";

export const PATIENCE = 60_000;

/** Starts WebKitGTK on a display of its own, with `home` as its only place to write. */
async function startWebKit({ driver: program, display, browser }, home) {
  mkdirSync(home, { recursive: true });
  const port = await findFreePort("127.0.0.1");
  const server = spawn(display, ["--auto-servernum", program, "--host=127.0.0.1", `--port=${port}`], {
    // Painting through software OpenGL now and then crashes Mesa.
    env: { PATH: process.env.PATH, HOME: home, WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1" },
    stdio: "ignore",
    // A group of its own, so that the display and the browser end with it.
    detached: true,
  });
  const stop = async () => {
    process.kill(-server.pid);
    await once(server, "exit");
  };
  try {
    const url = `http://127.0.0.1:${port}`;
    await waitForServer(url, 60_000);
    const options = { binary: browser, args: ["--automation"] };
    const driver = await new Builder()
      .usingServer(url)
      .withCapabilities({ browserName: "MiniBrowser", "webkitgtk:browserOptions": options })
      .build();
    return { driver, stop: () => driver.quit().finally(stop) };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** The app in Safari's engine. */
class Tab {
  constructor(driver, site, info) {
    Object.assign(this, { driver, site, info });
  }

  async open(link) {
    await this.driver.get("about:blank");
    await this.driver.get(this.site.url + link);
    await this.find(READY);
  }

  find(selector) {
    return this.driver.wait(until.elementLocated(By.css(selector)), PATIENCE);
  }

  /** Clicks as a mouse does, and never so soon after the last click that the two are a double. */
  async click(selector) {
    await this.driver.sleep(420);
    await (await this.find(selector)).click();
  }

  run(script, ...args) {
    return this.driver.executeScript(script, ...args);
  }

  async state() {
    return cli("replay", await this.driver.getCurrentUrl());
  }

  text(selector) {
    return this.run((selector) => document.querySelector(selector)?.textContent ?? "", selector);
  }

  async screenshot(name) {
    const png = Buffer.from(await this.driver.takeScreenshot(), "base64");
    writeFileSync(this.info.outputPath(`${name}.png`), png);
    return PNG.sync.read(png);
  }

  async playSowing(link) {
    await this.open(link);
    for (let state; (state = await this.state()).turn;) {
      if (state.turn === "south") await this.click(`[data-cell="${state.legal[0] - 1}"]`);
      await expect.poll(async () => (await this.state()).link).not.toBe(state.link);
    }
    await this.find("[data-result]");
  }
}

/** A fixture. */
export async function webKitTab({ site }, use, info) {
  const webKit = findWebKit();
  needs(webKit, "WebKit", info);
  const { driver, stop } = await startWebKit(webKit, info.outputPath("home"));
  try {
    await driver.manage().window().setRect({ width: 460, height: 860 });
    await use(new Tab(driver, site, info));
  } finally {
    await stop();
  }
}
