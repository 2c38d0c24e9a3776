// npm run build -- [--quick] [hangman] [cryptoquote] [match3]

import { parseArgs } from "node:util";

import { buildData, buildModule } from "./assets.js";
import { chooseEntries, ENTRIES } from "./entries.js";
import { writeDataNotices } from "./notices.js";
import { buildTypeScript } from "./typescript.js";

try {
  const { values, positionals } = parseArgs({
    options: { quick: { type: "boolean", default: false } },
    allowPositionals: true,
  });
  const entries = chooseEntries(positionals);
  const modules = new Set(entries.flatMap((entry) => ENTRIES[entry].modules));
  await Promise.all([
    ...Array.from(modules, (module) => buildModule(module, values.quick)),
    ...entries.map((entry) => buildData(entry, ENTRIES[entry].data)),
  ]);
  writeDataNotices();
  await buildTypeScript(entries);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
