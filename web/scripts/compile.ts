// Builds what the pages import: the npm package, and Gems and the editor as WebAssembly.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { buildWasm } from "../../bindings/js/scripts/wasm.ts";
import { WEB } from "./folders.ts";
import { chosenPages } from "./pages.ts";

const PACKAGE = join(WEB, "../bindings/js");

const PROGRAMS = [
  { name: "gems", crate: "match3-desktop", bin: "match3-desktop" },
  { name: "editor", crate: "parlor-web-editor" },
];

function npm(command: string): void {
  // On Windows, npm is a script that only a shell can run.
  const { status } = spawnSync(`npm ${command}`, { cwd: PACKAGE, stdio: "inherit", shell: true });
  if (status !== 0) throw new Error(`"npm ${command}" failed in ${PACKAGE}.`);
}

const pages = new Set<string>(chosenPages().map(({ name }) => name));

const entries = [
  ...(pages.has("hangman") ? ["hangman"] : []),
  ...(pages.has("cryptoquote") || pages.has("solver") ? ["cryptoquote"] : []),
];
if (entries.length > 0) {
  if (!existsSync(join(PACKAGE, "node_modules"))) npm("ci");
  npm(`run build -- ${entries.join(" ")}`);
}

for (const program of PROGRAMS.filter(({ name }) => pages.has(name))) {
  // Naming both crates gives what they share the same features, so it is compiled once.
  const cargo = PROGRAMS.filter((other) => other !== program).flatMap(({ crate }) => ["-p", crate]);
  const folder = join(WEB, "built", program.name);
  await buildWasm({ ...program, cargo, profile: "wasm-app", folder });
}
