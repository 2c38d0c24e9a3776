// npm run size -- [hangman] [cryptoquote] [match3]
// Weighs all that importing an entry point fetches, as a page without a bundler would, and then
// with the modules that some calls load later.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { buildSync } from "esbuild";

import { chooseEntries, ENTRIES } from "./entries.js";
import { PACKAGE } from "./files.js";

function filesOf(entry: string): { imported: Set<string>; all: string[] } {
  const start = `dist/${entry}/index.js`;
  const { inputs } = buildSync({
    absWorkingDir: PACKAGE,
    entryPoints: [start],
    bundle: true,
    format: "esm",
    metafile: true,
    write: false,
  }).metafile;
  const files = new Set([start]);
  for (const file of files) {
    for (const { path, kind } of inputs[file]?.imports ?? []) {
      if (kind === "import-statement") files.add(path);
    }
  }
  return { imported: files, all: Object.keys(inputs) };
}

function weigh(files: Iterable<string>): number {
  const sizes = Array.from(files, (it) => gzipSync(readFileSync(join(PACKAGE, it))).length);
  return Math.ceil(sizes.reduce((sum, size) => sum + size) / 1000);
}

for (const entry of chooseEntries(process.argv.slice(2))) {
  const { imported, all } = filesOf(entry);
  const kilobytes = weigh(imported);
  const { limit } = ENTRIES[entry];
  const verdict = kilobytes > limit ? "OVER its limit of" : "within";
  console.log(
    `${entry}: ${kilobytes} kB gzipped, ${verdict} ${limit}; ${weigh(all)} kB with every module`,
  );
  if (kilobytes > limit) process.exitCode = 1;
}
