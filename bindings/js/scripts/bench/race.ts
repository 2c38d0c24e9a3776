import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";

import { BUILDS, REPOSITORY } from "../files.js";

/** The same work, both ways. Each returns its answer, and the two must agree. */
export interface Contest {
  name: string;
  native: () => unknown;
  node: () => unknown;
}

const ROUNDS = 5;
const MOST_RATIO = 2;

let isBuilt = false;

/** Runs the release build of `parlor`, and returns what it prints. */
export function parlor(args: readonly string[], input = ""): string {
  if (!isBuilt) {
    const build = ["build", "--release", "-p", "parlor-cli"];
    execFileSync("cargo", build, { cwd: REPOSITORY, stdio: "inherit" });
    isBuilt = true;
  }
  const command = join(BUILDS, "..", "release", "parlor");
  return execFileSync(command, args, { cwd: REPOSITORY, input, encoding: "utf8", stdio: "pipe" });
}

async function time(work: () => unknown): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** Prints the best of five rounds, after one that builds, loads data and warms up. */
export async function race({ name, native, node }: Contest): Promise<void> {
  assert.deepEqual(await node(), await native(), name);
  let [bestNative, bestNode] = [Infinity, Infinity];
  for (let round = 0; round < ROUNDS; round++) {
    bestNative = Math.min(bestNative, await time(native));
    bestNode = Math.min(bestNode, await time(node));
  }
  const ratio = bestNode / bestNative;
  const times = `native ${bestNative.toFixed(0)} ms, Node ${bestNode.toFixed(0)} ms`;
  console.log(`${name}: ${times}, ${ratio.toFixed(2)}×${ratio > MOST_RATIO ? ", TOO SLOW" : ""}`);
  if (ratio > MOST_RATIO) process.exitCode = 1;
}
