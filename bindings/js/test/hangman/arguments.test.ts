/* eslint-disable @typescript-eslint/no-unsafe-never -- It passes what the types forbid. */

import assert from "node:assert/strict";
import { test } from "node:test";

import { Hangman, Pack, ParlorError, Rounds, Solver } from "parlor-games/hangman";

import { refusal, words } from "./samples.js";

const cycle: Record<string, unknown> = {};
cycle.self = cycle;
const JUNK = [
  null,
  NaN,
  -1,
  1.5,
  2 ** 70,
  -1n,
  true,
  "\ud800",
  Symbol(),
  () => 0,
  [7],
  cycle,
  { x: 1 },
  new Date(),
];

test("junk in any argument is a ParlorError, and everything stays usable", async () => {
  const pack = words("cat dog");
  const [game, rounds, solver] = [new Hangman({ pack }), new Rounds({ pack }), new Solver(pack)];
  const before = [game.save(), rounds.save()];
  const calls: ((junk: never) => unknown)[] = [
    (junk) => new Hangman(junk),
    (junk) => new Hangman({ answer: junk }),
    (junk) => new Hangman({ pack: junk }),
    (junk) => new Hangman({ language: junk }),
    (junk) => new Rounds(junk),
    (junk) => new Rounds({ after: junk }),
    (junk) => Hangman.load(junk),
    (junk) => Hangman.verify(junk),
    (junk) => Rounds.load(junk),
    (junk) => game.guess(junk),
    (junk) => game.apply(junk),
    (junk) => game.apply({ type: "guess", letter: junk }),
    (junk) => rounds.guess(junk),
    (junk) => rounds.apply(junk),
    (junk) => new Pack(junk),
    (junk) => new Pack([junk]),
    (junk) => new Pack(["cat"], junk),
    (junk) => Pack.builtIn(junk),
    (junk) => Pack.read(junk),
    (junk) => Pack.read("cat", junk),
    (junk) => pack.filter(junk),
    (junk) => new Solver(junk),
    (junk) => Solver.builtIn(junk),
    (junk) => solver.suggest(junk),
    (junk) => solver.suggest(game, junk),
    (junk) => solver.fits(junk),
    (junk) => Pack.englishWords(junk),
    (junk) => pack.rated(junk),
    (junk) => pack.ratings(junk),
  ];
  for (const call of calls) {
    for (const [at, junk] of JUNK.entries()) {
      const attempt = () => Promise.resolve(junk as never).then(call);
      await assert.rejects(attempt, ParlorError, `${String(call)} with junk ${at}`);
    }
  }
  assert.deepEqual([game.save(), rounds.save()], before);
  assert.equal(game.guess(solver.suggest(game)?.letter ?? "").status, "playing");
});

test("an error names the argument at fault", () => {
  const names = (argument: string) => refusal("invalidArgument", { argument });
  assert.throws(() => new Hangman({ lives: 0 }), names("options.lives"));
  assert.throws(() => new Rounds({ seed: -1 }), names("options.seed"));
  assert.throws(() => new Hangman({ answer: "cat", live: 3 } as never), names("options.live"));
  assert.throws(() => new Rounds({ hintcost: 3 } as never), names("options.hintcost"));
  assert.throws(
    () => new Hangman({ pack: words("cat"), language: "de" }),
    names("options.language"),
  );
  assert.throws(
    () => new Hangman({ answer: "cat", clue: "x".repeat(1001) }),
    names("options.clue"),
  );
  assert.throws(() => new Hangman().apply({ type: "guess", letter: "ab" }), names("action.letter"));
  assert.throws(
    () => new Pack(["cat", "42"]),
    refusal("badPuzzle", { argument: "puzzles[1].answer" }),
  );
  assert.throws(() => new Hangman({ answer: "cat", language: "xx" }), refusal("unknownLanguage"));
});

test("an answer that is undefined starts no game of another word", () => {
  assert.throws(() => new Hangman({ answer: undefined }), /answer/);
});
