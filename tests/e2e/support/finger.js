/** A finger on a touch screen. It dates its own touches, so a busy machine cannot stretch a gap. */
export class Finger {
  static async on(page) {
    return new Finger(await page.context().newCDPSession(page));
  }

  constructor(session) {
    this.session = session;
    this.seconds = 0;
  }

  async tap(target) {
    await target.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await target.boundingBox();
    await this.tapAt({ x: x + width / 2, y: y + height / 2 });
  }

  async tapAt(point) {
    this.point = point;
    // A second on, so that it is never the echo of a click that set the scene.
    this.seconds = Math.max(this.seconds, Date.now() / 1000) + 1;
    await this.again(0);
  }

  /** Touches the same spot, `millis` after the last touch. */
  async again(millis = 120) {
    this.seconds += millis / 1000;
    const send = (type, touchPoints, timestamp) =>
      this.session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    await send("touchStart", [this.point], this.seconds);
    await send("touchEnd", [], this.seconds + 0.04);
  }

  async tapTwice(target) {
    await this.tap(target);
    await this.again();
  }
}
