import assert from "node:assert/strict";
import { test } from "node:test";

import { strToU8, zipSync } from "fflate";
import { Pack, Solver } from "parlor-games/hangman";

import { refusal, words } from "./samples.js";

const answers = (pack: Pack) => pack.all().map(({ answer }) => answer);

function spreadsheet(rows: string[][]): Uint8Array {
  const cell = (text: string) => `<table:table-cell><text:p>${text}</text:p></table:table-cell>`;
  const row = (cells: string[]) => `<table:table-row>${cells.map(cell).join("")}</table:table-row>`;
  return zipSync({
    mimetype: [strToU8("application/vnd.oasis.opendocument.spreadsheet"), { level: 0 }],
    "content.xml": strToU8(
      `<table:table table:name="Words">${rows.map(row).join("")}</table:table>`,
    ),
  });
}

test("three packs are built in, and can be narrowed", () => {
  assert.deepEqual(
    ["en", "de", "es"].map((code) => Pack.builtIn(code).size),
    [540, 150, 150],
  );
  const pack = Pack.builtIn().filter({ category: "Animals", difficulty: "hard", length: 7 });
  assert.ok(answers(pack).includes("giraffe") && pack.size < 10);
  assert.deepEqual([pack.categories, pack.language], [["animals"], "en"]);
  assert.throws(() => pack.filter({ category: "food" }), refusal("noPuzzles"));
  assert.throws(() => Pack.builtIn("fr"), refusal("unknownLanguage"));
});

test("a list, CSV, JSON, KVTML and a workbook give the same puzzles", async () => {
  const entry = (word: string, clue: string) =>
    `<entry><translation id="0"><text>${word}</text><comment>${clue}</comment></translation></entry>`;
  const rows = [
    ["clue", "word"],
    ["It purrs", "cat"],
    ["It barks", "dog"],
  ];
  for (const source of [
    "1. cat - It purrs\n2. dog - It barks",
    Buffer.from(`\ufeff${rows.map((row) => row.join(";")).join("\r\n")}`, "utf16le"),
    '[{"word": "cat", "clue": "It purrs"}, {"word": "dog", "clue": "It barks"}]',
    `<kvtml><entries>${entry("cat", "It purrs")}${entry("dog", "It barks")}</entries></kvtml>`,
    spreadsheet(rows),
  ]) {
    assert.deepEqual((await Pack.read(source)).all(), [
      { answer: "cat", category: null, clue: "It purrs", difficulty: null },
      { answer: "dog", category: null, clue: "It barks", difficulty: null },
    ]);
  }
});

test("what was assumed or left out is told, and a layout overrules the guess", async () => {
  const text = "Spelling words\n\n1. apple\n2. Apple\n3. 1984\n4. pear";
  const pack = await Pack.read(text);
  assert.deepEqual(answers(pack), ["apple", "pear"]);
  const told = pack.warnings.map(({ type, line }) => `${type} ${line}`);
  assert.deepEqual(told, ["assumed 1", "repeated 4", "skipped 5"]);
  assert.equal(answers(await Pack.read(text, { layout: "lines" }))[0], "Spelling words");
});

test("a file's counts weigh a solver's words", async () => {
  const solver = new Solver(await Pack.read("bat 1\ncat 900\nhat 5"));
  assert.equal(solver.suggest({ board: "_at", livesLeft: 1 })?.letter, "c");
});

test("a file that cannot be read is refused, with its line", async () => {
  await assert.rejects(Pack.read('word,clue\ncat,"It purrs'), refusal("badFile", { line: 2 }));
  await assert.rejects(Pack.read(""), refusal("badFile"));
  await assert.rejects(Pack.read(spreadsheet([["cat"]]).slice(0, 150)), refusal("badFile"));
});

test("offensive words are left out on request", () => {
  assert.deepEqual(answers(words("cocktail bastard").withoutOffensiveWords()), ["cocktail"]);
  assert.throws(() => words("bastard").withoutOffensiveWords(), refusal("noPuzzles"));
});

test("a pack's puzzles make the same pack again", () => {
  const puzzles = Pack.builtIn("es").all();
  assert.deepEqual(new Pack(puzzles, { language: "es" }).all(), puzzles);
});

test("a file's category, difficulty and language reach the pack", async () => {
  const table = await Pack.read('word,category,clue,difficulty\ncat,pets,"It\tpurrs\nloudly",hard');
  const cat = { answer: "cat", category: "pets", clue: "It purrs loudly", difficulty: "hard" };
  assert.deepEqual(table.all(), [cat]);
  assert.equal((await Pack.read("año", { language: "es" })).language, "es");
});

test("the first bytes of a workbook are not read as a word", async () => {
  await assert.rejects(Pack.read("PK\x03\x04garbage"), refusal("badFile"));
});
