import assert from "node:assert/strict";
import { test } from "node:test";

import { Cryptoquote } from "parlor-games/cryptoquote";

import { fromRust, kitchen, refusal } from "./samples.js";

const fixture = (version: number, kind: string) =>
  fromRust(`fixtures/v${version}/cryptoquote-${kind}.json`);

test("what Rust stored loads, and is written back as it was", () => {
  for (const version of [1, 2]) {
    for (const kind of ["save", "replay", "attempt"] as const) {
      const text = fixture(version, kind);
      assert.equal(Cryptoquote.load(text)[kind](), JSON.stringify(JSON.parse(text)));
    }
  }
});

test("a save has its seed only if its format has room for it", () => {
  assert.equal(Cryptoquote.load(fixture(1, "save")).seed, null);
  assert.equal(Cryptoquote.load(fixture(2, "save")).seed, 2n ** 64n - 59n);
  assert.equal(Cryptoquote.load(kitchen({ seed: 0 }).attempt()).seed, 0n);
});

test("an attempt keeps what can be undone and redone", () => {
  const game = Cryptoquote.load(fixture(1, "attempt"));
  assert.ok(game.redo() && game.redo() && !game.redo());
  assert.equal(game.view().guessedText, "A____ _____ _A___ _A");
  assert.ok(game.undo() && game.undo() && game.undo() && !game.undo());
});

test("a game from a save is undone back to that save, and has no replay", () => {
  const save = fixture(1, "save");
  const game = Cryptoquote.load(save);
  assert.ok(!game.canUndo && !game.undo());
  game.guess("A", "L");
  game.erase("B");
  // Enough other games to push this one out of the module, and so through its parked form.
  for (let count = 0; count < 300; count++) kitchen();
  assert.ok(game.undo() && game.undo() && !game.undo());
  assert.deepEqual(JSON.parse(game.save()), JSON.parse(save));
  assert.throws(() => game.replay(), refusal("noReplay"));
});

test("text that does not load says why", () => {
  const game = kitchen();
  game.guess("Q", "H");
  assert.throws(() => Cryptoquote.load("{"), refusal("damaged"));
  assert.throws(
    () => Cryptoquote.load(fromRust("fixtures/v1/hangman-save.json")),
    refusal("otherGame"),
  );
  assert.throws(() => Cryptoquote.load(fixture(2, "setup")), refusal("otherKind"));
  for (const text of [game.save(), game.attempt()]) {
    const newer = text.replace('"version":1,"state_v1"', '"version":9,"state_v9"');
    assert.throws(() => Cryptoquote.load(newer), refusal("newerVersion"));
  }
  const forged = game.replay().replace('"cipher":"Q"', '"cipher":"A"');
  assert.throws(() => Cryptoquote.verify(forged), refusal("replayRefused", { position: 1 }));
});
