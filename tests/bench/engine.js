import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "../e2e/support/server.js";
import { quantile, report } from "./common.js";
import { Reader, bytes, number, text } from "./postcard.js";

/** Its variant of `Level`. */
const MASTER = 4;
/** Twelve seeds of Oware, whose value the table proves and the search alone does not. */
const ENDING = "#/oware?board=1-0-2-0-1-3-0-2-1-1-0-0-1-0";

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
 * @param {{ glue: string, request: number[] }} job
 */
async function ask({ glue, request }) {
  const module = await WebAssembly.compileStreaming(fetch(document.querySelector("link[as=fetch]").href));
  const start = performance.now();
  const worker = (window.worker = new Worker(new URL("worker.js", glue), { type: "module" }));
  worker.postMessage(module);
  worker.postMessage(new Uint8Array(request));
  const reply = await new Promise((done) => {
    // The first byte of a report of progress is 0.
    worker.onmessage = ({ data }) => data[0] > 0 && done([...data]);
  });
  return { reply, millis: performance.now() - start };
}

/** @param {Reader} output */
const readValue = (output) => ({ margin: output.signed(), proven: output.number() === 1 });

/** @param {Reader} output */
function skipMove(output) {
  const isSowing = output.number() === 0;
  if (isSowing) output.number();
}

/**
 * Reads a `Verdict`, and answers as its `is_proven` does.
 * @param {Reader} output
 */
function readIsProved(output) {
  output.number();
  output.number();
  skipMove(output);
  const [played, position] = [readValue(output), readValue(output)];
  const hasRival = output.number() === 1;
  if (hasRival) skipMove(output);
  const rival = hasRival && readValue(output);
  return !rival || (played.proven && position.proven && (played.margin === position.margin || rival.proven));
}

/** @param {import("./common.js").Rig} rig */
export async function engine({ site, browser }) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(site.url);
  const glue = await page.evaluate(() => document.querySelector("link[href$='/main.js']").href);
  let mostBytes = 0;
  /**
   * @param {string} job
   * @param {number[]} question
   */
  const inWorker = async (job, question, game = "mancala") => {
    const [worker, { reply, millis }] = await Promise.all([
      page.waitForEvent("worker"),
      page.evaluate(ask, {
        glue,
        request: [...text(game), ...text(job), ...bytes(question), ...number(1)],
      }),
    ]);
    const memory = await worker.evaluate(
      async (glue) => (await (await import(glue)).default()).memory.buffer.byteLength,
      glue,
    );
    mostBytes = Math.max(mostBytes, memory);
    await page.evaluate(() => window.worker.terminate());
    const output = new Reader(reply);
    const [kind] = [output.number(), output.number()];
    if (kind !== 1) throw new Error(`${job} failed`);
    return { output, millis };
  };

  for (const keys of ["rules=kalah&stones=4", "rules=empty-capture&stones=4", "rules=printed&stones=3"]) {
    const link = `#/mancala?${keys}`;
    const [host, { output, millis }] = [native("solve", "--cold", link), await inWorker("solve", text(link))];
    const [{ margin, proven }, nodes] = [readValue(output), output.number()];
    if (!proven || margin !== host.value) throw new Error(`wasm and native disagree on ${link}`);
    const [rate, hostRate] = [nodes / millis / 1000, host.nodes / host.millis / 1000];
    const figure = `${(millis / 1000).toFixed(1)} s, ${rate.toFixed(1)} M nodes/s, ${(rate / hostRate).toFixed(2)}× native`;
    report(`wasm solve, ${keys}`, figure, "0.5× native");
  }
  const thinking = [];
  for (const keys of ["stones=5&moves=1", "stones=10", "rules=avalanche&stones=10"]) {
    thinking.push((await inWorker("choose", [...text(`#/mancala?${keys}`), MASTER, ...number(1800)])).millis);
  }
  report(
    "Master's longest move, worker start included",
    `${(quantile(thinking, 1) / 1000).toFixed(2)} s`,
    "2 s",
  );

  const { output, millis } = await inWorker("review", text(usualGame()));
  const verdicts = Array.from({ length: output.number() }, () => readIsProved(output));
  const proved = verdicts.filter(Boolean).length;
  report(
    "Review of a 4-stone game",
    `${(millis / 1000).toFixed(1)} s, ${proved} of ${verdicts.length} moves proved`,
    "10 s",
  );

  const ending = await inWorker("choose", [...text(ENDING), MASTER, ...number(20_000)], "oware");
  report("Oware: a proof that needs the 12-seed table", `${(ending.millis / 1000).toFixed(1)} s`, "5 s");
  report("Worker memory, peak", `${(mostBytes / 1e6).toFixed(0)} MB`, "128 MB");
  await page.close();
}
