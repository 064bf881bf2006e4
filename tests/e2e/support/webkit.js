import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { Builder } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

/** Starts WebKitGTK on a display of its own, with `home` as its only place to write. */
export async function startWebKit({ driver: program, display, browser }, home) {
  mkdirSync(home, { recursive: true });
  const port = await findFreePort("127.0.0.1");
  const server = spawn(display, ["--auto-servernum", program, "--host=127.0.0.1", `--port=${port}`], {
    env: { PATH: process.env.PATH, HOME: home },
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
