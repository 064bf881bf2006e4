import { defineConfig } from "@playwright/test";
import { launchOptions } from "./e2e/support/browsers.js";

export default defineConfig({
  testDir: "e2e",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // Much of a test is waiting, so this suits two cores.
  workers: 3,
  // Generous, since software WebGL on two cores is slow. No test asserts on time.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    launchOptions,
    actionTimeout: 30_000,
    viewport: { width: 390, height: 760 },
    reducedMotion: "reduce",
    serviceWorkers: "block",
  },
});
