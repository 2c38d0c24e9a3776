import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { Cryptoquote, Model, solve } from "parlor-games/cryptoquote";

import { CIPHER, KITCHEN, refusal } from "./samples.js";

const CAT = "HQG CGJW WQG DPW MKW RS WQG NPRS PCC YPE.";
const SPANISH = "El niño come pan. La niña bebe agua. El niño bebe leche.";

test("bad arguments fetch nothing, and the first solve tells how its model is coming", async () => {
  const told: { done: number; total: number }[] = [];
  const onProgress = (progress: { done: number; total: number }) => told.push(progress);
  await assert.rejects(solve(CIPHER, { readings: 0, onProgress }), refusal("invalidArgument"));
  await assert.rejects(solve(7 as never, { onProgress }), refusal("invalidArgument"));
  assert.equal(told.length, 0);
  assert.equal((await solve(CIPHER, { onProgress })).text, KITCHEN.toUpperCase());
  const { done = 0, total = Infinity } = told.at(-1) ?? {};
  assert.equal(done, total);
  assert.ok(total < 7_000_000, "the model's 10 MB travel compressed");
});

test("a pin settles an unsure letter", async () => {
  const first = await solve(CAT, { readings: 2 });
  assert.deepEqual(first.unsure, ["D", "M"]);
  assert.deepEqual(
    first.readings.map(({ letters }) => letters.M),
    ["O", "B"],
  );
  const pinned = await solve(CAT, { known: { M: "b" } });
  assert.equal(pinned.text, "SHE LEFT THE CAT BUT IN THE RAIN ALL DAY.");
  assert.ok(!pinned.unsure.includes("M"));
});

test("a printed form is read in its own signs, and what is in the clear has none", async () => {
  const solution = await solve("23-11-8 6-4-23 22-4-23 7-18-26-17 — Ted Hart\nClue: 6=C", {
    keyShape: true,
  });
  assert.equal(solution.text, "THE CAT SAT DOWN — Ted Hart");
  assert.deepEqual([solution.notation, solution.clues], ["numbers", { 6: "C" }]);
  assert.deepEqual([solution.keyShape?.type, solution.keyShape?.shift], ["caesar", 3]);
  assert.equal(solution.pieces.map(({ text }) => text).join(""), solution.text);
  const signs = solution.pieces.flatMap(({ sign }) => sign ?? []);
  assert.equal(signs.join(" "), "23 11 8 6 4 23 22 4 23 7 18 26 17");
});

test("a text without word breaks gets them back", async () => {
  const solution = await solve("WQGMS FEWQR SOVGQ PTGWM JGPNR HJGPN RWHGF J");
  assert.equal(solution.text, "THE ONLY THING WE HAVE TO FEAR IS FEAR ITSELF");
  assert.equal(solution.hasWordBreaks, false);
});

test("Spanish and German are built in", async () => {
  const texts = {
    es: "LA NIÑA PEQUEÑA TIENE UNA CASA GRANDE CERCA DE LA MONTAÑA Y CADA MAÑANA CAMINA POR EL CAMPO",
    de: "DIE KINDER GEHEN ÜBER DIE BRÜCKE UND SEHEN DEN SCHÖNEN GARTEN HINTER DEM ALTEN HAUS",
  };
  for (const [language, quotation] of Object.entries(texts)) {
    const { cipherText } = new Cryptoquote({ quotation, language, seed: 3 }).view();
    assert.equal((await solve(cipherText, { language })).text, quotation);
  }
});

test("a model of one's own is the file that Rust writes, and solves", async () => {
  const stored = readFileSync(
    new URL("../../../../conformance/fixtures/v1/cryptoquote-model.bin", import.meta.url),
  );
  const trained = await Model.fromText(SPANISH, { language: "es" });
  for (const model of [await Model.load(stored), trained, await Model.load(trained.save())]) {
    assert.equal((await solve("MB ÑJOB CFCF MFDIF", { model })).text, "LA NIÑA BEBE LECHE");
    assert.deepEqual([model.language, model.wordsThatFit("CFCF")], ["es", ["BEBE"]]);
    assert.deepEqual(model.wordsThatFit("CFCF", { known: { C: "N" } }), []);
  }
  assert.ok(stored.equals((await Model.load(stored)).save()));
  const counted = await Model.fromCounts(
    [
      ["le", 900],
      ["été", 70],
      ["cet", 50],
    ],
    { language: "fr" },
  );
  assert.equal(counted.solve("QXZ XZX").text, "CET ETE");
  await assert.rejects(Model.load(stored.subarray(0, 999)), refusal("badFile"));
  await assert.rejects(Model.load(Uint8Array.of(1, 2, 3)), refusal("badFile"));
  await assert.rejects(Model.fromText("1984", { language: "fr" }), refusal("badFile"));
});

test("what cannot be solved says why, and the solver goes on", async () => {
  await assert.rejects(solve("?!"), refusal("badCryptogram"));
  await assert.rejects(solve("A".repeat(20_001)), refusal("badCryptogram"));
  await assert.rejects(solve(CAT, { known: { WQG: "AN" } }), refusal("badClue"));
  await assert.rejects(solve(CAT, { known: { W: "T", Q: "T" } }), refusal("contradiction"));
  await assert.rejects(solve(CAT, { known: { W: "W" }, noSelf: true }), refusal("contradiction"));
  await assert.rejects(solve(CAT, { language: "fr" }), refusal("unknownLanguage"));
  assert.equal((await solve(CAT, { budget: 1 })).isCutShort, true);
});
