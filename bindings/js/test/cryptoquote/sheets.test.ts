import assert from "node:assert/strict";
import { test } from "node:test";

import { Model, Quotations, Sheet } from "parlor-games/cryptoquote";

import { KEY, KITCHEN, refusal } from "./samples.js";

const MAP = "It is not down in any map; true places never are. -- Herman Melville";

test("a seed gives the puzzle and the warning that the command gives", async () => {
  const options = { quotations: new Quotations([MAP]), seed: 1, models: [await Model.builtIn()] };
  const { puzzles, warnings } = await Sheet.make(options);
  assert.deepEqual(
    puzzles.map(({ printedText, rating }) => [printedText, rating.score]),
    [["YE YI UWE BWJU YU HUR VHO; ESQG OXHFGI UGPGS HSG.", 48]],
  );
  const message = "line 1: puzzle 1 has a second reading: MAP could be GAP; give M to settle it";
  assert.deepEqual(warnings, [{ type: "secondReading", line: 1, index: 0, message }]);
  const settled = await Sheet.make({ ...options, settle: true });
  assert.deepEqual([settled.warnings, settled.puzzles[0]?.given], [[], { V: "M" }]);
});

test("a row's own columns come before the options, and a bad row is left out", async () => {
  const rows = [
    "Quote,Author,Key kind,Points",
    "Be brief.,,Atbash,50",
    "Know thyself.,,,",
    "Oh no.,,Vigenère,",
  ];
  const quotations = await Quotations.read(rows.join("\n"), { name: "test.csv" });
  const sheet = await Sheet.make({ quotations, key: { type: "caesar", shift: 1 } });
  assert.deepEqual(
    sheet.puzzles.map(({ printedText, key, points }) => [printedText, key.type, points]),
    [
      ["YV YIRVU.", "atbash", 50],
      ["LOPX UIZTFMG.", "caesar", null],
    ],
  );
  assert.deepEqual(
    sheet.warnings.map(({ type, line }) => [type, line]),
    [["skipped", 4]],
  );
});

test("pages keep a user's text as text, and a book follows its options", async () => {
  const quotations = new Quotations(["<script>alert(1)</script> is no proverb.", KITCHEN]);
  const sheet = await Sheet.make({ quotations, order: "difficulty" });
  const scores = sheet.puzzles.map(({ rating }) => rating.score);
  assert.deepEqual(
    scores,
    scores.toSorted((a, b) => a - b),
  );
  const title = "<b>Maxims</b>";
  const book = sheet.book({ title, pageSize: "a4", largePrint: true });
  assert.match(book, /210mm 297mm/);
  for (const page of [sheet.worksheet({ title }), book]) {
    assert.match(page, /&lt;b&gt;Maxims/);
    assert.doesNotMatch(page, /<script/);
  }
  assert.throws(() => sheet.book({ innerMargin: 41 }), refusal("invalidArgument"));
});

test("progress is told once, and a sheet stays the same when it has to be made again", async () => {
  const quotations = new Quotations([MAP, KITCHEN]);
  const told: string[] = [];
  const sheet = await Sheet.make({
    quotations,
    onProgress: ({ done, total }) => told.push(`${done}/${total}`),
  });
  const page = sheet.worksheet();
  for (let count = 0; count < 10; count++) await Sheet.make({ quotations });
  assert.equal(sheet.worksheet(), page);
  assert.equal((await Sheet.make({ quotations, seed: sheet.seed })).worksheet(), page);
  assert.deepEqual(told, ["1/2", "2/2"]);
});

test("what makes no sheet says why, and a listener's own error stops it", async () => {
  const quotations = new Quotations([MAP]);
  const many = new Quotations(Array.from({ length: 10_001 }, () => "No."));
  const onProgress = () => assert.fail("Stop.");
  await assert.rejects(
    Sheet.make({ quotations: new Quotations(["Да."]) }),
    refusal("noPuzzles", { line: 1 }),
  );
  await assert.rejects(Sheet.make({ quotations: many }), refusal("listTooLarge"));
  await assert.rejects(
    Sheet.make({ quotations, key: { type: "letters", letters: KEY } }),
    refusal("invalidArgument"),
  );
  await assert.rejects(Sheet.make({ quotations, onProgress }), /Stop/);
  assert.equal((await Sheet.make({ quotations })).puzzles.length, 1);
});
