import { expect } from "@playwright/test";
import { PNG } from "pngjs";
import { cli } from "./cli.js";

/** A page that the app has built, or taken over. */
export const READY = "main:not(.splash, [data-early])";

/** The app in one tab, as a player or a script sees it. */
export class App {
  constructor(page, site) {
    this.page = page;
    this.site = site;
    this.status = page.getByRole("status");
    this.alert = page.locator("main > :not(dialog) [role=alert]");
    this.dialog = page.getByRole("dialog");
    this.result = page.locator("[data-result]");
    this.canvas = page.locator("canvas");
  }

  /** Opens a fragment or a whole URL, as a fresh load. */
  async open(link = "#/") {
    await this.page.goto("about:blank");
    await this.page.goto(link.startsWith("#") ? this.site.url + link : link);
    await this.ready();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  ready() {
    return this.page.locator(READY).waitFor();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  async press(...names) {
    for (const name of names) await this.button(name).click();
  }

  /** Presses something that costs a clean daily puzzle, a challenge or some rating, and agrees to that. */
  async takeHelp(...names) {
    await this.press(...names, /^Yes, /);
  }

  /** Presses keys in turn, and waits where a quick second press would be ignored. */
  async keys(...keys) {
    for (const key of keys) {
      if (key === this.lastKey) await new Promise((later) => setTimeout(later, 360));
      this.lastKey = key;
      await this.page.keyboard.press(key);
    }
  }

  anchor(name) {
    return this.page.getByRole("link", { name, exact: typeof name === "string" });
  }

  follow(name) {
    return this.anchor(name).click();
  }

  /** Follows one of the home page's links to a new game. */
  async begin(name) {
    await this.follow(name);
    await this.page.locator("main.game").waitFor();
  }

  /** Starts Mancala for two at this device, from the home page, as it was last chosen. */
  async beginForTwo() {
    await this.follow("Play a friend");
    await this.choose("Two players");
    await this.press(/start$/i);
    await this.dialog.waitFor({ state: "detached" });
  }

  /** Goes to a fragment without loading the page again. */
  async visit(link) {
    await this.page.evaluate(
      (link) =>
        new Promise((arrived) => {
          addEventListener("hashchange", () => arrived(), { once: true });
          location.hash = link;
        }),
      link,
    );
    await this.ready();
  }

  /** Playwright's own `check` looks at the field again, and a change of language replaces it. */
  async choose(label) {
    const field = this.page.getByLabel(label, { exact: true });
    if (!(await field.isChecked())) await field.click();
  }

  async switchOn(label) {
    await this.press("Menu", "Settings");
    await this.page.getByLabel(label).check();
    await this.press("Close");
  }

  /** Stops the page's clock, so that a test moves it on by hand. */
  async stopClock() {
    await this.page.clock.install();
    await this.page.clock.pauseAt(Date.now() + 3_600_000);
  }

  link() {
    return this.page.evaluate(() => location.hash);
  }

  async moves() {
    return (await this.link()).match(/moves=(\w*)/)?.[1] ?? "";
  }

  /** What the address bar's link replays to. */
  async state() {
    return cli("replay", await this.link());
  }

  cell(index) {
    return this.page.locator(`[data-cell="${index}"]`);
  }

  /** Each cell's count: the true one, or with `drawn` the one that the animation has reached. */
  board(drawn = false) {
    return this.page.evaluate((drawn) => {
      const cells = [...document.querySelectorAll("[data-cell]")];
      cells.sort((a, b) => a.dataset.cell - b.dataset.cell);
      return cells.map((cell) => Number(drawn ? cell.textContent : cell.dataset.stones));
    }, drawn);
  }

  /** Clicks a pit of whoever is to move. */
  async sow(pit) {
    const { board, turn } = await this.state();
    await this.cell(Number(pit) - 1 + (turn === "north" ? board.length / 2 : 0)).click();
  }

  /** Clicks CuAnt's move buttons, given as a link writes them. */
  async place(moves) {
    for (const move of moves.match(/../g)) await this.page.locator(`[data-move="${move}"]`).click();
  }

  offered() {
    return this.page.locator("[data-move]").evaluateAll((all) => all.map((one) => one.dataset.move).sort());
  }

  /** Waits for the cube to rest, and gives each ghost's place on the canvas. */
  async ghosts() {
    await expect(this.canvas).toHaveAttribute("data-ghosts");
    const entries = (await this.canvas.getAttribute("data-ghosts")).split(" ").filter(Boolean);
    return Object.fromEntries(
      entries.map((one) => one.split(":")).map(([move, x, y]) => [move, { x: +x, y: +y }]),
    );
  }

  /** The resting canvas as it is on the screen. */
  async pixels() {
    await this.ghosts();
    return PNG.sync.read(await this.canvas.screenshot());
  }

  /** The storage as the tab would leave it if it closed now. */
  stored() {
    return this.page.evaluate(() => {
      dispatchEvent(new Event("pagehide"));
      return { ...localStorage };
    });
  }

  /** The saved games on a shelf: `playing` or `finished`. */
  async saved(shelf) {
    const items = Object.entries(await this.stored());
    return items
      .filter(([key]) => key.startsWith(`pegs-and-pits:${shelf}:`))
      .map(([, text]) => JSON.parse(text).data);
  }
}
