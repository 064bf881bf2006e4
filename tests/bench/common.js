/** @typedef {{ site: { url: string }, baseline?: { url: string }, browser: import("@playwright/test").Browser }} Rig */

export const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true };

/**
 * @param {number[]} values
 * @param {number} [part]
 */
export const quantile = (values, part = 0.5) =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * part)];

/**
 * @param {string} what
 * @param {string} figure
 * @param {string} target
 */
export const report = (what, figure, target) =>
  console.log(`  ${what.padEnd(44)} ${figure.padEnd(50)} ${target}`);

/**
 * Slows a page's own thread fourfold, and gives the session that did it.
 * @param {import("@playwright/test").Page} page
 */
export async function slowDown(page) {
  const device = await page.context().newCDPSession(page);
  await device.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return device;
}

/** Runs in the page: `window.playable` is when the frame after the app's first view began. */
export function markPlayable() {
  window.playable = new Promise((mark) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector("main:not(.splash)")) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => mark(performance.now())));
    }).observe(document, { childList: true, subtree: true });
  });
}

/** Runs in the page: `window.taps` gets the time from each release to the end of the next frame. */
export function timeTaps() {
  window.taps = [];
  addEventListener("pointerup", ({ timeStamp }) => {
    const painted = () => setTimeout(() => window.taps.push(performance.now() - timeStamp));
    addEventListener("click", () => requestAnimationFrame(painted), { once: true, capture: true });
  });
}
