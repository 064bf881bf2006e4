// Measures the release bundle in Chromium. Name parts to run only those: node tests/bench/run.js loading
// BASELINE names the dist/ of another build, whose loading and taps are timed in the same run.

import { chromium } from "@playwright/test";
import { launchOptions } from "../e2e/support/browsers.js";
import { serve } from "../e2e/support/server.js";
import { engine } from "./engine.js";
import { live } from "./live.js";
import { loading, sizes } from "./loading.js";
import { response } from "./response.js";
import { imports, storage } from "./storage.js";
import { study } from "./study.js";

const parts = { sizes, loading, response, storage, imports, live, study, engine };
const site = await serve({ compress: true });
const baseline = process.env.BASELINE && (await serve({ root: process.env.BASELINE, compress: true }));
const browser = await chromium.launch(launchOptions);
console.log(`The page, in Chromium ${browser.version()}`);
for (const [name, measure] of Object.entries(parts)) {
  if (process.argv.length < 3 || process.argv.includes(name)) await measure({ site, baseline, browser });
}
await browser.close();
await site.stop();
if (baseline) await baseline.stop();
