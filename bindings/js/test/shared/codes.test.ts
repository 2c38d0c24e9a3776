import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { PACKAGE } from "../../scripts/files.js";

function textOf(folder: string, chosen: (name: string) => boolean): string {
  const names = readdirSync(join(PACKAGE, folder), { recursive: true, encoding: "utf8" });
  return names
    .filter(chosen)
    .map((name) => readFileSync(join(PACKAGE, folder, name), "utf8"))
    .join("\n");
}

function found(text: string, pattern: RegExp): string[] {
  return [...new Set(Array.from(text.matchAll(pattern), (match) => match[1] ?? ""))];
}

const declared = found(
  textOf("src", (name) => name.endsWith("codes.ts")),
  /\| "(\w+)"/g,
);
const rust = textOf("rust", (name) => name.endsWith(".rs"));

test("each code that the Rust throws is in the type ErrorCode", () => {
  const direct = found(rust, /Fault::new\(\s*"(\w+)"/g);
  const matches = found(rust, /let \(?code\b.*= match ([^]*?)\n *};/g).join();
  const thrown = [...direct, ...found(matches, /(?:=> \(?|\{\s+\(?)"(\w+)"/g)];
  assert.ok(thrown.includes("noRun") && thrown.includes("noReplay"));
  assert.deepEqual(
    thrown.filter((code) => !declared.includes(code)),
    [],
  );
});

test("each code in the type is thrown somewhere, and is in the documents", () => {
  const sources = rust + textOf("src", (name) => /(?<!codes)\.ts$/.test(name));
  const documents =
    textOf("docs", (name) => name.endsWith(".md")) +
    readFileSync(join(PACKAGE, "README.md"), "utf8");
  assert.deepEqual(
    declared.filter((code) => !sources.includes(`"${code}"`)),
    [],
  );
  assert.deepEqual(
    declared.filter((code) => !documents.includes(`\`${code}\``)),
    [],
  );
});
