import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "../e2e/support/server.js";
import { quantile, report } from "./common.js";

/** A game between two medium players: a usual one to review. */
function usualGame() {
  let link = "#/mancala?stones=4&moves=";
  for (let pit; (pit = native("best", "--level", "medium", link).best);) link += pit;
  return link;
}

/** @param {string[]} args */
function native(...args) {
  const start = performance.now();
  const { stdout } = spawnSync(join(ROOT, "target/release/pegs-and-pits"), args, { encoding: "utf8" });
  return { ...JSON.parse(stdout), millis: performance.now() - start };
}

/**
 * Runs in the page: gives a job to a new worker, as the app does, and times it.
 * @param {{ job: string, question: unknown }} request
 */
async function ask({ job, question }) {
  const module = await WebAssembly.compileStreaming(fetch(document.querySelector("link[as=fetch]").href));
  const start = performance.now();
  const worker = (window.worker = new Worker("worker.js", { type: "module" }));
  worker.postMessage([document.querySelector("link[rel=modulepreload]").href, module]);
  worker.postMessage(JSON.stringify({ job, question: JSON.stringify(question), seed: 1 }));
  const output = await new Promise((done) => {
    worker.onmessage = ({ data }) => data.startsWith('{"Done"') && done(JSON.parse(JSON.parse(data).Done));
  });
  return { output, millis: performance.now() - start };
}

/** @param {import("./common.js").Rig} rig */
export async function engine({ site, browser }) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(site.url);
  let mostBytes = 0;
  /**
   * @param {string} job
   * @param {unknown} question
   */
  const inWorker = async (job, question) => {
    const [worker, answer] = await Promise.all([
      page.waitForEvent("worker"),
      page.evaluate(ask, { job, question }),
    ]);
    const glue = await page.locator("link[rel=modulepreload]").evaluate((element) => element.href);
    const bytes = await worker.evaluate(
      async (glue) => (await (await import(glue)).default()).memory.buffer.byteLength,
      glue,
    );
    mostBytes = Math.max(mostBytes, bytes);
    await page.evaluate(() => window.worker.terminate());
    return answer;
  };

  for (const keys of ["rules=kalah&stones=4", "rules=empty-capture&stones=4", "rules=printed&stones=3"]) {
    const link = `#/mancala?${keys}`;
    const [host, { output, millis }] = [
      native("solve", "--cold", link),
      await inWorker("mancala-solve", link),
    ];
    const [{ margin, proven }, nodes] = output;
    if (!proven || margin !== host.value) throw new Error(`wasm and native disagree on ${link}`);
    const [rate, hostRate] = [nodes / millis / 1000, host.nodes / host.millis / 1000];
    const figure = `${(millis / 1000).toFixed(1)} s, ${rate.toFixed(1)} M nodes/s, ${(rate / hostRate).toFixed(2)}× native`;
    report(`wasm solve, ${keys}`, figure, "0.5× native");
  }
  const thinking = [];
  for (const keys of ["stones=5&moves=1", "stones=10", "rules=avalanche&stones=10"]) {
    thinking.push(
      (await inWorker("mancala-choose", { link: `#/mancala?${keys}`, level: "Master", millis: 1800 })).millis,
    );
  }
  report(
    "Master's longest move, worker start included",
    `${(quantile(thinking, 1) / 1000).toFixed(2)} s`,
    "2 s",
  );

  const { output, millis } = await inWorker("mancala-review", usualGame());
  const proved = output.filter(({ best, played }) => best.value.proven && played.value.proven).length;
  report(
    "Review of a 4-stone game",
    `${(millis / 1000).toFixed(1)} s, ${proved} of ${output.length} moves proved`,
    "10 s",
  );
  report("Worker memory, peak", `${(mostBytes / 1e6).toFixed(0)} MB`, "128 MB");
  await page.close();
}
