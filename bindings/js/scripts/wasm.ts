// A crate of the workspace as a WebAssembly module with its JavaScript. The site uses this too.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";

import { BUILDS, put, REPOSITORY, unlessFresh } from "./files.js";
import { TARGET, wasmEnvironment } from "./toolchain.js";

export interface WasmBuild {
  crate: string;
  /** The binary to build, in place of the crate's `cdylib`. */
  bin?: string;
  /** More arguments for `cargo build`, such as features. */
  cargo?: readonly string[];
  /** A profile of the workspace's Cargo.toml. */
  profile: string;
  /** Where `NAME.js`, `NAME.d.ts` and `NAME_bg.wasm` go. */
  folder: string;
  name: string;
}

/** The profile that compiles soonest, for a module that is not shipped. */
export const QUICK = "wasm-quick";

let environment: NodeJS.ProcessEnv | undefined;
let bindgen: Promise<[string, Artifact[]]> | undefined;
/** Cargo builds one thing at a time in a folder, and is noisy while it waits. */
let lastBuild: Promise<unknown> = Promise.resolve();

async function run(command: string, args: readonly string[]): Promise<string> {
  const env = (environment ??= wasmEnvironment());
  const child = spawn(command, args, { cwd: REPOSITORY, env, stdio: ["ignore", "pipe", 2] });
  const [output] = await Promise.all([child.stdout && text(child.stdout), once(child, "close")]);
  if (child.exitCode !== 0) throw new Error(`This failed: ${[command, ...args].join(" ")}`);
  return output ?? "";
}

interface Artifact {
  manifest_path: string;
  executable: string | null;
  filenames: string[];
}

/** Builds, and returns the path of the last program built, with everything that went into it. */
async function cargoBuild(args: readonly string[]): Promise<[string, Artifact[]]> {
  const format = "--message-format=json-render-diagnostics";
  const output = await run("cargo", ["build", format, "--target-dir", BUILDS, ...args]);
  const artifacts = output
    .split("\n")
    .filter((line) => line.startsWith('{"reason":"compiler-artifact"'))
    .map((line) => JSON.parse(line) as Artifact);
  const path = artifacts
    .flatMap((built) => built.executable ?? built.filenames.filter((it) => it.endsWith(".wasm")))
    .at(-1);
  if (path === undefined) throw new Error(`No program came of: cargo build ${args.join(" ")}`);
  return [path, artifacts];
}

/** A panic's location would otherwise ship the name of the builder's home folder. */
function withoutHomeFolder(): string[] {
  const home = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const flags = [`--remap-path-prefix=${join(home, "registry", "src")}=crates`];
  return ["--config", `target.${TARGET}.rustflags=${JSON.stringify(flags)}`];
}

/**
 * Writes what `wasm-bindgen --target web` does. Start the module with
 * `init({ module_or_path })` or `initSync({ module })`: it has no default path.
 * Returns the folders of the crates that are in it, whose licences must go with it.
 */
export async function buildWasm(build: WasmBuild): Promise<string[]> {
  const { crate, bin, cargo = [], profile, folder, name } = build;
  bindgen ??= cargoBuild(["-p", "parlor-bindgen"]);
  // One crate at a time, or Cargo would give each the features that the others ask for.
  const what = ["-p", crate, ...(bin === undefined ? ["--lib"] : ["--bin", bin]), ...cargo];
  const how = ["--target", TARGET, "--profile", profile];
  if (profile !== QUICK) how.push(...withoutHomeFolder());
  const building = lastBuild.then(() => cargoBuild([...what, ...how]));
  lastBuild = building;
  const [[tool], [module, artifacts]] = await Promise.all([bindgen, building]);

  const files = [`${name}.js`, `${name}.d.ts`, `${name}_bg.wasm`];
  const inputs = [readFileSync(module), readFileSync(tool)];
  const outputs = files.map((file) => join(folder, file));
  await unlessFresh(inputs, outputs, async () => {
    mkdirSync(BUILDS, { recursive: true });
    const scratch = mkdtempSync(join(BUILDS, "bindgen-"));
    try {
      await run(tool, [module, scratch, name]);
      for (const file of files) put(join(folder, file), readFileSync(join(scratch, file)));
    } finally {
      rmSync(scratch, { recursive: true, force: true });
    }
  });
  const linked = artifacts.filter(({ filenames }) => filenames.some((it) => it.includes(TARGET)));
  return linked.map((artifact) => dirname(artifact.manifest_path));
}
