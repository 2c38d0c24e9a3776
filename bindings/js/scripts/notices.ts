// The licences and notices that must go with every copy of the package.

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";

import { PACKAGE, put, REPOSITORY } from "./files.js";

const NOTICES = join(PACKAGE, "notices");
const LANGUAGES = ["english", "german", "spanish"];

function filesOf(folder: string, pattern: RegExp): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && pattern.test(entry.name))
    .map((entry) => entry.name);
}

/** The licences of others' code, each text once, after the names of all that have it. */
export function licencesOf(folders: readonly string[]): string {
  const holders = new Map<string, string[]>();
  for (const folder of [...new Set(folders)].sort()) {
    for (const file of filesOf(folder, /^(licen[cs]e|copying|copyright|notice)/i)) {
      const text = readFileSync(join(folder, file), "utf8").trim();
      holders.set(text, [...(holders.get(text) ?? []), basename(folder)]);
    }
  }
  return Array.from(holders, ([text, names]) => `== ${names.join(", ")}\n\n${text}\n`).join("\n");
}

export function writeCodeNotices(module: string, crates: readonly string[]): void {
  const unpacker = join(PACKAGE, "node_modules", "lzma1");
  put(join(NOTICES, "code", `${module}.txt`), licencesOf([...crates, unpacker]));
}

export function writeDataNotices(): void {
  for (const file of filesOf(REPOSITORY, /^LICENSE-/)) {
    put(join(PACKAGE, file), readFileSync(join(REPOSITORY, file)));
  }
  for (const language of LANGUAGES) {
    const crate = join(REPOSITORY, "crates", `parlor-${language}`);
    // Its README credits each source, and says what was changed.
    put(join(NOTICES, language, "README.md"), readFileSync(join(crate, "README.md")));
    for (const file of filesOf(join(crate, "notices"), /./)) {
      put(join(NOTICES, language, "notices", file), readFileSync(join(crate, "notices", file)));
    }
  }
}
