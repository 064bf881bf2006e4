import { test as base, expect } from "@playwright/test";
import { App } from "./app.js";
import { serve } from "./server.js";

export { expect };

/** Runs in the page: numbers the worker's jobs in place of their seeds, so that a game repeats. */
function seedJobs() {
  const post = Worker.prototype.postMessage;
  let jobs = 0;
  Worker.prototype.postMessage = function (message) {
    if (!(message instanceof Uint8Array)) return post.call(this, message);
    // A request ends with its seed, after three fields that each start with their length.
    let end = 0;
    for (let field = 0; field < 3; field++) {
      const isLong = message[end] > 127;
      end += isLong ? 2 + (message[end] - 128) + 128 * message[end + 1] : 1 + message[end];
    }
    post.call(this, Uint8Array.of(...message.subarray(0, end), ++jobs % 128));
  };
}

export const test = base.extend({
  /** A pattern for console errors that a test causes on purpose. Any other fails the test. */
  expectedErrors: [undefined, { option: true }],

  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    await site.stop();
  },

  /** Wraps a tab, and holds it to no errors and no request outside the site's folder. */
  watch: async ({ site, expectedErrors }, use) => {
    const faults = [];
    await use((page) => {
      page.on("pageerror", (error) => faults.push(`${error}`));
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      page.on("request", (request) => {
        if (
          !request
            .url()
            .replace(/^blob:.*/, site.url)
            .startsWith(site.url)
        )
          faults.push(`left: ${request.url()}`);
      });
      return new App(page, site);
    });
    expect(faults.filter((fault) => !expectedErrors?.test(fault))).toEqual([]);
  },

  context: async ({ context }, use) => {
    await context.addInitScript(seedJobs);
    await use(context);
  },

  app: ({ page, watch }, use) => use(watch(page)),

  /** Opens the app in a separate browser profile, as on someone else's phone. */
  stranger: async ({ browser, watch }, use) => {
    const contexts = [];
    await use(async (options) => {
      contexts.push(await browser.newContext(options));
      await contexts.at(-1).addInitScript(seedJobs);
      return watch(await contexts.at(-1).newPage());
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});
