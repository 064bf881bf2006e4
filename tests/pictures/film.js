// A short film of both tables, side by side. The page's time is moved on by hand, a frame at a time.

import sharp from "sharp";
import { CUANT, CUANT_WIN } from "../e2e/support/games.js";

const FRAME = 60;
const FRAMES = 130;

/** Runs in the page: holds every CSS animation, and moves each on by one frame. */
function stepAnimations(millis) {
  for (const animation of document.getAnimations()) {
    animation.pause();
    const time = animation.currentTime + millis;
    if (time < animation.effect.getComputedTiming().endTime) animation.currentTime = time;
    else animation.finish();
  }
}

/** A page's frames. `taps` holds what to press, by the number of the frame. */
export async function record(page, taps, count = FRAMES, millis = FRAME) {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const frames = [];
  for (let frame = 0; frame < count; frame++) {
    if (taps[frame]) await page.locator(taps[frame]).dispatchEvent("click");
    await page.clock.runFor(millis);
    await page.evaluate(stepAnimations, millis);
    frames.push(await page.screenshot());
  }
  await page.close();
  return frames;
}

export async function film(open, path) {
  const [laid, last] = [CUANT_WIN.slice(0, -8), CUANT_WIN.slice(-8).match(/../g)];
  const pegs = Object.fromEntries(last.map((move, index) => [4 + 18 * index, `[data-move=${move}]`]));
  const cube = await record(await open(`${CUANT}&moves=${laid}`), pegs, FRAMES);
  const board = await record(await open("#/mancala?board=1-0-4-5-0-2-6-5-3-6-4-7-3-2&with=medium"), {
    8: "[data-cell='2']",
    42: "[data-cell='0']",
  });
  const { width, height } = await sharp(board[0]).metadata();
  const pair = (frame) =>
    sharp([cube[Math.min(frame, cube.length - 1)], board[frame]], { join: { across: 2 } })
      .resize(width * 2, height)
      .png()
      .toBuffer();
  const frames = await Promise.all(board.map((_, frame) => pair(frame)));
  await sharp(frames, { join: { animated: true } })
    .webp({ quality: 70, effort: 6, delay: frames.map(() => FRAME) })
    .toFile(path);
}
