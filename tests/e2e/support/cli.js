import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./server.js";

/** The command line's answer: the tests' second opinion on what the page shows. */
export function cli(...args) {
  return JSON.parse(execFileSync(join(ROOT, "target/debug/pegs-and-pits"), args, { encoding: "utf8" }));
}

export const dataFile = (name) => join(ROOT, "tests/data", name);

export const vectors = (name) =>
  readFileSync(dataFile(`${name}.jsonl`), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
