// What can be wrong with a screen. Each check gives a list of faults in words.

import axe from "axe-core";

export const UPRIGHT = { width: 320, height: 568 };
export const SIDEWAYS = { width: 568, height: 320 };

/** Runs in the page: the parts of a game's frame whose contents spill over the next part. */
export function spills() {
  const parts = [...document.querySelectorAll(".game > :is(.bar, .facts, .opposite, .say, .act)")];
  return parts
    .filter((part) => part.scrollHeight > part.clientHeight + 9)
    .map((part) => `${part.className} spills`);
}

/** Runs in the page: labels on the board that run into each other. */
export function collisions() {
  const boxes = [...document.querySelectorAll(".board .resting .tag")].map((label) => {
    const range = new Range();
    range.selectNodeContents(label);
    return range.getBoundingClientRect();
  });
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 4;
  return boxes.some((a) => boxes.some((b) => a !== b && overlap(a, b))) ? ["the pits' signs collide"] : [];
}

/** Runs in the page: the controls that are too small for a finger. */
export function smallTargets() {
  // Eight pits of full size are longer than the smallest phone.
  const least = (element) => (element.matches(".board:has([data-cell='14']) .cell") ? 34 : 43.9);
  return [...document.querySelectorAll("main :is(button:not(.cell[aria-disabled]), a, input, select)")]
    .map((element) => [element, element.getBoundingClientRect()])
    .filter(([element, { width, height }]) => width > 0 && Math.min(width, height) < least(element))
    .map(
      ([element, { width, height }]) =>
        `“${element.ariaLabel ?? element.textContent}” is ${width} × ${height}`,
    );
}

/** Runs in the page: whatever sticks out at the side. */
export function sidewaysOverflow() {
  const scrollers = [document.documentElement, ...document.querySelectorAll("dialog")];
  const wide = scrollers
    .filter((box) => box.scrollWidth > box.clientWidth)
    .map((box) => `${box.tagName} scrolls sideways`);
  const out = [...document.querySelectorAll("main :is(button, a, input, h1)")].filter((element) => {
    const { left, right, width } = element.getBoundingClientRect();
    return width > 0 && (left < -0.5 || right > innerWidth + 0.5);
  });
  return [...wide, ...out.map((element) => `“${element.textContent}” is cut off`)];
}

/** Runs in the page: text that ends in an ellipsis, and words that are split over two lines. */
export function brokenWords() {
  const found = [];
  const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode());) {
    const parent = text.parentElement;
    if (!parent.checkVisibility() || parent.closest(".unseen") || parent.offsetWidth === 1) continue;
    if (getComputedStyle(parent).textOverflow === "ellipsis" && parent.scrollWidth > parent.clientWidth)
      found.push(`“${text.data}” is cut short`);
    for (const word of text.data.matchAll(/[\p{L}--\p{Script=Han}]+/gv)) {
      const range = new Range();
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      if (new Set(Array.from(range.getClientRects(), ({ top }) => top)).size > 1)
        found.push(`“${word[0]}” is broken`);
    }
  }
  return found;
}

/** Every fault of layout, on the smallest phone held either way. */
export async function misfits(page) {
  const found = [];
  for (const size of [SIDEWAYS, UPRIGHT]) {
    await page.setViewportSize(size);
    for (const check of [sidewaysOverflow, spills, smallTargets, brokenWords, collisions]) {
      found.push(...(await page.evaluate(check)).map((fault) => `${fault} at ${size.width} pixels`));
    }
  }
  return found;
}

const STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

/** What axe finds wrong on a page. `options` are axe's own. */
export async function violations(page, options = {}) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const run = async (options) => {
    // A result's buttons fade in, and have their contrast only then.
    for (const fading of document.querySelector(".result-steps")?.getAnimations() ?? []) fading.finish();
    const { violations } = await window.axe.run({ resultTypes: ["violations"], preload: false, ...options });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}`));
  };
  const found = await page.evaluate(run, { runOnly: STANDARDS, ...options });
  // The number on a pit or a peg is a count, and not what the button is called.
  return found.filter((fault) => !/^label-content-name-mismatch at button\[data-(cell|move)=/.test(fault));
}
