// The documents' examples, as a user who has installed the package would meet them.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { transformSync } from "esbuild";

import { PACKAGE } from "../scripts/files.js";
import { installedProject } from "./installed.js";

const project = installedProject();
const installed = join(project, "node_modules", "parlor-games");

const pages = ["README.md", ...readdirSync(join(installed, "docs")).map((it) => `docs/${it}`)];
const examples = pages.flatMap((page) => {
  const blocks = readFileSync(join(installed, page), "utf8").matchAll(/^```ts\r?\n([^]*?)^```/gm);
  return Array.from(blocks, ([, code = ""], at) => {
    const file = join(project, `${page.replaceAll(/\W/g, "-")}-${at + 1}.ts`);
    writeFileSync(file, code);
    return { title: `example ${at + 1} of ${page}`, file, code };
  });
});

function typeCheck(...more: string[]) {
  const tsc = join(PACKAGE, "node_modules", "typescript", "bin", "tsc");
  const options = ["--strict", "--noEmit", "--target", "es2022", "--module", "nodenext"];
  const args = [tsc, ...options, ...more];
  const { status, stdout } = spawnSync(process.execPath, args, { cwd: project, encoding: "utf8" });
  return { status, stdout };
}

test("every example passes tsc --strict, as do the package's own declarations", () => {
  assert.ok(examples.length >= pages.length);
  assert.deepEqual(typeCheck(...examples.map(({ file }) => file)), { status: 0, stdout: "" });
});

const STRICT_USER = `
import { Cryptoquote, type OutcomeOf, type Sheet } from "parlor-games/cryptoquote";
import { Hangman } from "parlor-games/hangman";
import { cellName, Level, Match3 } from "parlor-games/match3";
export type { CellCount, LossCount, Mistake, Name, WorkOptions } from "parlor-games/match3";

declare const seed: string | undefined, level: Level | undefined, sheet: Sheet;
const fixed = { weights: [1, 2, 3], elements: ["moss"], scoring: { base: [1, 2] } } as const;
new Match3({ seed, level, ...fixed }).applyEffect({ type: "hit", cells: ["a1"] } as const);
Level.generate({ winRate: 0.5, ingredients: ["moss"], seed } as const);
new Hangman({ seed });
cellName("a1");
const game = new Cryptoquote({ quotation: "Yes.", seed });
const hinted: OutcomeOf<"hinted"> = game.hint();
const authors: (string | null)[] = [game.view().quotation!.author, sheet.puzzles[0].quotation.author];
`;

test("the types suit a user who has exact optional properties and constant arrays", () => {
  const file = join(project, "strict-user.ts");
  writeFileSync(file, STRICT_USER);
  assert.deepEqual(typeCheck("--exactOptionalPropertyTypes", file), { status: 0, stdout: "" });
});

for (const { title, file, code } of examples) {
  test(`${title} runs, and prints what its comments say`, () => {
    const script = file.replace(/ts$/, "js");
    writeFileSync(script, transformSync(code, { loader: "ts" }).code);
    const env = { ...process.env, FORCE_COLOR: "0" };
    const printed = execFileSync(process.execPath, [script], { env, encoding: "utf8" });
    assert.notEqual(printed, "");
    for (const [, promised = ""] of code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)) {
      assert.ok(printed.split("\n").includes(promised), `"${promised}" is not in:\n${printed}`);
    }
  });
}

test("the archive has its licences, the data's notices, and no dependency", () => {
  const notices = ["english/notices/SCOWL.txt", "german/README.md", "spanish/README.md"];
  for (const file of ["LICENSE-MIT", "LICENSE-APACHE", ...notices.map((it) => `notices/${it}`)]) {
    assert.ok(existsSync(join(installed, file)), file);
  }
  assert.match(readFileSync(join(installed, "notices/code/match3.txt"), "utf8"), /serde_json/);
  const packages = readdirSync(join(project, "node_modules")).filter((it) => !it.startsWith("."));
  assert.deepEqual(packages, ["parlor-games"]);
});
