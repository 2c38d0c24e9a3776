import assert from "node:assert/strict";
import { test } from "node:test";

import { Hangman, languages, Pack, Rounds } from "parlor-games/hangman";

import { answerOf, refusal, words } from "./samples.js";

test("a letter is found whatever its case and accent, and longer text is the whole answer", () => {
  const game = new Hangman({ answer: "Crème brûlée" });
  assert.deepEqual(game.guess(" E\n").revealed[0], { position: 2, text: "è" });
  assert.equal(game.view().board, "__è_e ____ée");
  const miss = { isCorrect: false, letter: "z", revealed: [], livesLost: 1, status: "playing" };
  assert.deepEqual(game.guess("z"), miss);
  assert.equal(game.guess("creme brulee").status, "won");
});

test("a view has all that a client draws, and the answer only at the end", () => {
  const game = new Hangman({ answer: "İp 2", language: "tr", clue: "Rope", lives: 2, seed: 99 });
  game.guess("i");
  assert.ok(game.view().canHint && game.view().canShowClue);
  assert.doesNotMatch(JSON.stringify(game.view()), /İp|Rope|99/);
  game.guess("I");
  game.clue();
  const view = game.view();
  assert.deepEqual(
    view.keys.filter(({ state }) => state !== "untried"),
    [
      { letter: "ı", capital: "I", state: "miss" },
      { letter: "i", capital: "İ", state: "hit" },
    ],
  );
  assert.deepEqual([view.keys.length, view.gallows, view.clue], [29, 5, "Rope"]);
  assert.deepEqual([view.canHint, view.canShowClue, view.answer], [false, false, null]);
  assert.deepEqual(view.tiles[1], { type: "hidden" });
  game.guess("z");
  assert.deepEqual(game.view().tiles, [
    { type: "letter", text: "İ" },
    { type: "unsolved", text: "p" },
    { type: "given", text: " " },
    { type: "given", text: "2" },
  ]);
  assert.deepEqual([game.view().answer, game.view().gallows], ["İp 2", 10]);
});

test("a lost board is filled in place by place, with ligatures and marks", () => {
  for (const answer of ["Große Straße", "Cœur d'été", "ਕੰਗਾਰੂ", "a_b", "λόγος 12"]) {
    const game = new Hangman({ answer, lives: 1 });
    game.guess("z");
    assert.equal(
      game
        .view()
        .tiles.map((tile) => ("text" in tile ? tile.text : "?"))
        .join(""),
      answer,
    );
  }
});

test("every language has a keyboard", () => {
  assert.equal(languages().length, 17);
  for (const language of languages()) {
    const view = new Hangman({ answer: "a α а", language }).view();
    assert.ok(view.keys.length >= 24 && view.language === language, language);
  }
});

test("each refusal has its own code, and changes nothing", () => {
  const game = new Hangman({ answer: "cat", language: "en", clue: "It purrs", lives: 2 });
  game.guess("c");
  game.guess("cot");
  game.clue();
  const before = game.save();
  assert.throws(() => game.guess("7"), refusal("notALetter"));
  assert.throws(() => game.guess("C"), refusal("repeatedLetter"));
  assert.throws(() => game.guess("cot"), refusal("repeatedGuess"));
  assert.throws(() => game.guess("horse"), refusal("doesNotFit"));
  assert.throws(() => game.hint(), refusal("tooFewLives"));
  assert.throws(() => game.clue(), refusal("clueShown"));
  assert.equal(game.save(), before);
  game.guess("cat");
  assert.throws(() => game.guess("a"), refusal("gameOver"));
  assert.throws(() => new Hangman({ answer: "cat" }).clue(), refusal("noClue"));
});

test("undo and redo go through the same games", () => {
  const game = new Hangman({ answer: "walrus" });
  const fresh = game.save();
  assert.deepEqual([game.canUndo, game.undo()], [false, false]);
  game.hint();
  const hinted = game.save();
  assert.deepEqual([game.undo(), game.save(), game.canRedo], [true, fresh, true]);
  assert.deepEqual([game.redo(), game.save(), game.redo()], [true, hinted, false]);
});

test("a game's seed repeats it, and without one games differ", () => {
  const game = new Hangman({ language: "de" });
  assert.equal(new Hangman({ pack: Pack.builtIn("de"), seed: game.seed }).save(), game.save());
  assert.notEqual(new Hangman().seed, game.seed);
});

test("an evil host dodges among the words that look alike", () => {
  const game = new Hangman({ pack: words("cat bat hat"), evil: true });
  assert.deepEqual(
    ["c", "h", "b"].map((letter) => game.guess(letter).isCorrect),
    [false, false, true],
  );
  assert.ok(game.view().isEvil);
});

test("rounds deal no puzzle twice, and a streak ends with a skipped word", () => {
  const rounds = new Rounds({ pack: words("cat horse ox"), lives: 3 });
  const answers = [1, 2, 3].map(() => {
    rounds.guess(answerOf(rounds));
    const { answer } = rounds.view();
    rounds.nextRound();
    return answer;
  });
  assert.deepEqual(answers.sort(), ["cat", "horse", "ox"]);
  const { round, wins, streak, lives } = rounds.view();
  assert.deepEqual([round, wins, streak, lives], [4, 3, 3, 3]);
  rounds.nextRound();
  assert.deepEqual([rounds.view().streak, rounds.view().bestStreak], [0, 3]);
});

test("a streak goes on with another pack and host", () => {
  const first = new Rounds({ pack: words("cat") });
  first.guess("cat");
  const { streak, round, language, isEvil } = new Rounds({
    language: "es",
    evil: true,
    after: first,
  }).view();
  assert.deepEqual([streak, round, language, isEvil], [1, 2, "es", true]);
});

test("games, packs and rounds that were long unused go on as they were", () => {
  const list = ["cat", "horse"];
  const filter = { length: 3 };
  const pack = new Pack(list).filter(filter);
  const [game, rounds] = [new Hangman({ pack }), new Rounds({ pack })];
  game.guess("c");
  game.guess("a");
  game.undo();
  rounds.guess("t");
  list[0] = "dog";
  filter.length = 5;
  for (let count = 0; count < 300; count++) {
    new Hangman({ answer: "other" });
    new Rounds({ pack: words("other") });
  }
  assert.deepEqual([game.redo(), game.view().board, rounds.view().board], [true, "ca_", "__t"]);
  assert.equal(pack.all()[0]?.answer, "cat");
});

test("a pack's puzzle starts a game as it is", () => {
  const puzzles = [...Pack.builtIn().all().slice(0, 1), ...words("cat").all()];
  assert.equal(puzzles.length, 2);
  for (const puzzle of puzzles) {
    const game = new Hangman(puzzle);
    assert.deepEqual([answerOf(game), game.view().category], [puzzle.answer, puzzle.category]);
  }
});
