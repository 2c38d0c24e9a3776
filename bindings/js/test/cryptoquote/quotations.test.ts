import assert from "node:assert/strict";
import { test } from "node:test";

import { strToU8, zipSync } from "fflate";
import { Cryptoquote, Quotations } from "parlor-games/cryptoquote";

import { refusal } from "./samples.js";

const SOLON = { text: "Nothing in excess.", author: "Solon", source: null };

function zip(parts: Record<string, string>): Uint8Array {
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([name, it]) => [name, strToU8(it)])),
  );
}

function xlsx(...sheets: string[][][]): Uint8Array {
  const cell = (text: string) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
  const row = (cells: string[], at: number) =>
    `<row r="${at + 1}">${cells.map(cell).join("")}</row>`;
  const each = (write: (id: number) => string) => sheets.map((_, at) => write(at + 1)).join("");
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  return zip({
    "_rels/.rels": `<Relationships><Relationship Id="w" Type="${type}/officeDocument" Target="xl/workbook.xml"/></Relationships>`,
    "xl/workbook.xml": `<workbook xmlns:r="${type}"><sheets>${each((id) => `<sheet name="S${id}" sheetId="${id}" r:id="r${id}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each((id) => `<Relationship Id="r${id}" Type="${type}/worksheet" Target="worksheets/${id}.xml"/>`)}</Relationships>`,
    ...Object.fromEntries(
      sheets.map((rows, at) => [
        `xl/worksheets/${at + 1}.xml`,
        `<worksheet><sheetData>${rows.map(row).join("")}</sheetData></worksheet>`,
      ]),
    ),
  });
}

test("every format of a user's file gives the same quotation", async () => {
  const table = [
    ["Author", "Quote"],
    [SOLON.author, SOLON.text],
  ];
  const files = {
    "a.txt": "1. “Nothing in excess.” -- Solon\n2. “Know thyself.” -- Thales",
    "b.txt": Buffer.from("\ufeffNothing in excess. -- Solon\r\n", "utf16le"),
    fortunes: "Nothing in excess.\n\t-- Solon\n%\n",
    "a.csv": table.map((row) => row.join(";")).join("\n"),
    "a.json": JSON.stringify([{ quote: SOLON.text, author: SOLON.author }]),
    "a.xlsx": xlsx(table),
  };
  for (const [name, source] of Object.entries(files)) {
    assert.deepEqual((await Quotations.read(source, { name })).all()[0], SOLON, name);
  }
  assert.deepEqual(new Quotations(["Nothing in excess. -- Solon", SOLON]).all(), [SOLON, SOLON]);
});

test("a workbook's sheet of quotations is found, with a warning, and its rows keep their recipes", async () => {
  const book = xlsx(
    [["Notes"]],
    [
      ["Quote", "Author", "Cipher"],
      [SOLON.text, "Solon", "Caesar 3"],
    ],
  );
  const quotations = await Quotations.read(book);
  assert.match(quotations.warnings[0]?.message ?? "", /read only the sheet "S2" of 2/);
  assert.equal(new Cryptoquote({ quotations }).view().cipherText, "QRWKLQJ LQ HAFHVV.");
  await assert.rejects(Quotations.read(book.slice(0, -30)), refusal("badFile"));
  await assert.rejects(Quotations.read("PK\x03\x04garbage"), refusal("badFile"));
});

test("a file that cannot be read names its line, and a repeat is a warning", async () => {
  const open = 'Quote,Author\nFine.,A\n"Open,B\n';
  await assert.rejects(Quotations.read(open, { name: "q.csv" }), refusal("badFile", { line: 3 }));
  await assert.rejects(Quotations.read(""), refusal("badFile"));
  assert.throws(
    () => new Quotations(["Fine.", " "]),
    refusal("badPuzzle", { argument: "quotations[1]" }),
  );
  assert.deepEqual((await Quotations.read("Be brief.\nKnow thyself.\nBE BRIEF!")).warnings, [
    { type: "repeated", line: 3, message: "it repeats the quotation on line 1" },
  ]);
});

test("built-in quotations are fetched once, and are played in their own alphabet", async () => {
  const sizes = ["en", "es", "de"].map(async (code) => (await Quotations.builtIn(code)).size);
  assert.deepEqual(await Promise.all(sizes), [375, 44, 30]);
  const quotations = await Quotations.builtIn("es");
  assert.equal(quotations, await Quotations.builtIn("es"));
  const game = new Cryptoquote({ quotations, index: 3 });
  assert.deepEqual(game.quotation, quotations.all()[3]);
  assert.ok(game.view().alphabet.includes("Ñ"));
  await assert.rejects(Quotations.builtIn("fr"), refusal("unknownLanguage"));
});

test("the seed draws among the quotations that make a puzzle", () => {
  const quotations = new Quotations(["Да.", "Yes.", "1984", "No."]);
  const draw = (seed: number) => new Cryptoquote({ quotations, seed }).quotation.text;
  const drawn = Array.from({ length: 20 }, (_, seed) => draw(seed));
  assert.deepEqual(new Set(drawn), new Set(["Yes.", "No."]));
  assert.deepEqual(
    drawn.map((_, seed) => draw(seed)),
    drawn,
  );
  assert.throws(
    () => new Cryptoquote({ quotations: new Quotations(["1984"]) }),
    refusal("badPuzzle"),
  );
});

test("a quotation that makes no puzzle in its list's language, or in any, is a warning", async () => {
  const told = async (text: string, language?: string, name?: string) => {
    const { warnings } = await Quotations.read(text, { language, name });
    return warnings.map(({ type, line }) => `${type} ${line}`);
  };
  assert.deepEqual(await told("cat dog.\n1984\n"), ["unplayable 2"]);
  assert.deepEqual(await told("Yes.\nДа.\n", "en"), ["unplayable 2"]);
  assert.deepEqual(await told("Yes.\nДа.\n"), []);
  assert.deepEqual(await told("Quote,Cipher\nYes.,Caesar\nNo.,Enigma\n", "en", "q.csv"), [
    "unplayable 3",
  ]);
  assert.deepEqual((await Quotations.builtIn()).warnings, []);
});
