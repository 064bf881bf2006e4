import { test as base, expect } from "@playwright/test";
import { App } from "./app.js";
import { serve } from "./server.js";

export { expect };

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

  app: ({ page, watch }, use) => use(watch(page)),

  /** Opens the app in a separate browser profile, as on someone else's phone. */
  stranger: async ({ browser, watch }, use) => {
    const contexts = [];
    await use(async (options) => {
      contexts.push(await browser.newContext(options));
      return watch(await contexts.at(-1).newPage());
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});
