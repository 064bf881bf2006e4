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
 * A figure, and its ratio to the baseline's if there is one.
 * @param {number[][]} times This build's, then the baseline's.
 * @param {(millis: number) => string} show
 */
export function compared(times, show) {
  const [now, before] = times.map((all) => quantile(all));
  return before ? `${show(now)} against ${show(before)}: ${(now / before).toFixed(2)}×` : show(now);
}

/**
 * Slows a page's own thread fourfold, and gives the session that did it.
 * @param {import("@playwright/test").Page} page
 */
export async function slowDown(page) {
  const device = await page.context().newCDPSession(page);
  await device.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return device;
}

/**
 * Runs in the page: `window.playable` is the end of the first frame that shows a page, and not a
 * screen that stands in for one.
 */
export function markPlayable() {
  window.playable = new Promise((mark) => {
    const look = () => {
      const page = document.querySelector("main:not(.splash)");
      if (page) setTimeout(() => mark(performance.now()));
      else requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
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
