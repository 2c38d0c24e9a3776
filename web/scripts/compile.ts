// Builds what the pages import: the npm package, and Gems and the editor as WebAssembly.

import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { licencesOf } from "../../bindings/js/scripts/notices.ts";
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

/** egui keeps the licences of the typefaces that it embeds beside them. */
function fontLicences(crates: string[]): string {
  const folders = crates.map((crate) => join(crate, "fonts")).filter(existsSync);
  const files = folders.flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)));
  return files
    .filter((file) => file.endsWith(".txt"))
    .map((file) => `\n== A typeface: ${basename(file)}\n\n${readFileSync(file, "utf8")}`)
    .join("");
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
  const crates = await buildWasm({ ...program, cargo, profile: "wasm-app", folder });
  writeFileSync(join(folder, "licences.txt"), licencesOf(crates) + fontLicences(crates));
}
