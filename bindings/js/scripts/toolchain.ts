// Finds or installs a Rust that compiles to WebAssembly.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";

export const TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";

function hasTarget(env: NodeJS.ProcessEnv): boolean {
  const question = ["--print", "target-libdir", "--target", TARGET];
  const answer = spawnSync("rustc", question, { env, encoding: "utf8" });
  return answer.status === 0 && existsSync(answer.stdout.trim());
}

function withPrefix(prefix: string): NodeJS.ProcessEnv {
  // Windows spells it `Path`, and a second key in another case would be ignored.
  const key = Object.keys(process.env).find((name) => name.toUpperCase() === "PATH") ?? "PATH";
  const folders = [join(prefix, "bin"), join(prefix, "Library", "bin"), process.env[key]];
  return { ...process.env, [key]: folders.join(delimiter) };
}

/** The environment in which `cargo` has the WebAssembly target. */
export function wasmEnvironment(): NodeJS.ProcessEnv {
  if (hasTarget(process.env)) return process.env;

  const cache = process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache");
  const prefix = join(cache, "parlor", `rust-${CONDA_RUST}`);
  const conda = withPrefix(prefix);
  if (hasTarget(conda)) return conda;

  spawnSync("rustup", ["target", "add", TARGET], { stdio: ["ignore", 2, 2], timeout: 300_000 });
  if (hasTarget(process.env)) return process.env;

  console.error(`rustup cannot add ${TARGET}; trying conda-forge's Rust`);
  const packages = ["rust", `rust-std-${TARGET}`, "rust-src"].map((it) => `${it}=${CONDA_RUST}`);
  const create = ["create", "-q", "-y", "-p", prefix, "-c", "conda-forge", ...packages];
  spawnSync("micromamba", create, { stdio: ["ignore", 2, 2] });
  if (hasTarget(conda)) return conda;

  throw new Error(
    `The build needs Rust with the ${TARGET} target. Install Rust from https://rustup.rs, ` +
      `run \`rustup target add ${TARGET}\`, and try again.`,
  );
}
