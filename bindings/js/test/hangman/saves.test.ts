import assert from "node:assert/strict";
import { test } from "node:test";

import { Hangman, Rounds } from "parlor-games/hangman";

import { answerOf, fromRust, refusal } from "./samples.js";

const fixture = (name: string) => fromRust(`fixtures/v1/hangman-${name}.json`);
const compact = (json: string) => JSON.stringify(JSON.parse(json));

test("what Rust wrote is written back byte for byte, so Rust reads what the package writes", () => {
  assert.equal(Hangman.load(fixture("save")).save(), compact(fixture("save")));
  assert.equal(Hangman.load(fixture("evil-save")).save(), compact(fixture("evil-save")));
  assert.equal(Hangman.load(fixture("replay")).replay(), compact(fixture("replay")));
  assert.equal(Rounds.load(fixture("rounds")).save(), compact(fixture("rounds")));
});

test("a save plays on, with undo back to where it was saved", () => {
  const game = Hangman.load(fixture("save"));
  assert.deepEqual([game.seed, game.view().board], [18446744073709551557n, "I_ık __ _____"]);
  assert.equal(game.guess("IŞIK VE GÖLGE").status, "won");
  assert.deepEqual([game.undo(), game.undo(), game.view().status], [true, false, "playing"]);
  assert.throws(() => game.replay(), refusal("noReplay"));
});

test("saved rounds deal on as they do in Rust", () => {
  const rounds = Rounds.load(fixture("rounds"));
  assert.deepEqual(rounds.pack().categories, ["djur", "mat"]);
  for (const word of ["räv", "smörgås", "blåbär", "sjö", "räv", "älg"]) {
    assert.equal(answerOf(rounds), word);
    rounds.guess(word);
    rounds.nextRound();
  }
  assert.deepEqual([rounds.view().streak, rounds.view().wins], [6, 8]);
});

test("a replay can be verified and undone, and a forged step is named", () => {
  assert.equal(Hangman.verify(fixture("replay")).board, "G__ß_ S___ß_ 12");
  const game = Hangman.load(fixture("replay"));
  game.undo();
  assert.equal(game.view().board, "___ß_ S___ß_ 12");
  const forged = game.replay().replace('"letter":"ö"', '"letter":"e"');
  assert.throws(() => Hangman.verify(forged), refusal("replayRefused", { position: 2 }));
});

test("text that is no such save is refused with its cause", () => {
  const save = compact(fixture("save"));
  assert.throws(() => Hangman.load(save.slice(0, 90)), refusal("damaged"));
  assert.throws(
    () => Hangman.load(save.replace('"lives_left":4', '"lives_left":7')),
    refusal("damaged"),
  );
  const newer = save.replace('"version":1,"state_v1"', '"version":9,"state_v9"');
  assert.throws(() => Hangman.load(newer), refusal("newerVersion"));
  assert.throws(() => Hangman.load(save.replace("hangman", "match3")), refusal("otherGame"));
  assert.throws(() => Rounds.load(save), refusal("otherKind"));
});
