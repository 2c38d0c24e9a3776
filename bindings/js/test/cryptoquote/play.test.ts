import assert from "node:assert/strict";
import { test } from "node:test";

import { Cryptoquote, Model, Quotations, Sheet, type Key } from "parlor-games/cryptoquote";

import { CIPHER, KEY, KITCHEN, kitchen, refusal } from "./samples.js";

test("a guess fills every twin, and a second use of its letter is a conflict", () => {
  const game = kitchen();
  game.guess("w", "t");
  assert.deepEqual(game.guess("Q", "T"), {
    type: "guessed",
    cipher: "Q",
    plain: "T",
    conflicts: ["W"],
    status: "playing",
  });
  const view = game.view();
  assert.equal(view.cipherText, CIPHER);
  assert.equal(view.guessedText, "__ ___ ___’T _T___ TT_ T__T, __T __T __ TT_ __T_T__.");
  assert.deepEqual(view.conflicts, [{ plain: "T", ciphers: ["Q", "W"] }]);
  assert.deepEqual(
    view.letters.find(({ cipher }) => cipher === "W"),
    { cipher: "W", sign: "W", count: 8, guess: "T", isFixed: false, isRuledOut: false },
  );
});

test("a view has no answer, author or key until the game is over", () => {
  const game = kitchen();
  assert.doesNotMatch(JSON.stringify(game.view()), new RegExp(`kitchen|Proverb|${KEY}`, "i"));
  assert.deepEqual([game.key, game.quotation.text, game.language], [KEY, KITCHEN, "en"]);
  game.giveUp();
  assert.equal(game.view().status, "lost");
  assert.deepEqual(game.view().quotation, { text: KITCHEN, author: "A Proverb", source: null });
});

test("hints go round, each with its sentence, and end by solving the puzzle", () => {
  const game = new Cryptoquote({ quotation: "I came.", key: { type: "letters", letters: KEY } });
  game.guess("G", "O");
  const hints = [game.hint().hint, game.hint().hint, game.hint().hint];
  assert.deepEqual(hints, [
    {
      type: "reason",
      clue: "oneLetterWord",
      cipher: "R",
      choices: ["A", "I"],
      sentence: "R stands alone, and a one-letter word is usually A or I.",
    },
    { type: "wrong", cipher: "G", plain: "O", sentence: "G does not stand for O." },
    { type: "reveal", cipher: "R", plain: "I", sentence: "R stands for I." },
  ]);
  assert.deepEqual(game.view().hints, hints);
  while (game.hint().status === "playing");
  assert.equal(game.view().status, "won");
});

test("with a model a hint can list the words that fit, and undo keeps help", async () => {
  const model = await Model.builtIn();
  const game = new Cryptoquote({ quotation: "Little people talk.", seed: 7 });
  const { hint } = game.hint({ model });
  assert.match(hint.sentence, /^Few words fit this pattern/);
  assert.deepEqual(Cryptoquote.verify(game.replay()).hints[0], hint);

  const loaded = Cryptoquote.load(kitchen().save());
  loaded.guess("Q", "H");
  loaded.hint({ model });
  assert.deepEqual([loaded.undo(), loaded.undo(), loaded.view().hints.length], [true, false, 1]);

  const other = kitchen();
  other.guess("Q", "Z");
  assert.deepEqual(other.check().wrong, [{ cipher: "Q", plain: "Z" }]);
  assert.ok(other.undo() && !other.canUndo && other.canRedo && other.redo());
  assert.equal(other.view().checks, 1);
  assert.equal(other.view().letters.find(({ cipher }) => cipher === "Q")?.isRuledOut, true);
});

test("a number cipher speaks in numbers", () => {
  const game = new Cryptoquote({
    quotation: "The cat.",
    key: { type: "caesar", shift: 0 },
    notation: "numbers",
    givenLetters: "t",
  });
  assert.equal(game.view().printedText, "20-8-5 3-1-20.");
  assert.deepEqual(
    game.view().letters.map(({ sign }) => sign),
    ["1", "3", "5", "8", "20"],
  );
  assert.throws(() => game.erase("T"), refusal("fixedLetter", { message: "20 is known to be T" }));
});

test("each kind of key is the one that the rules describe", () => {
  const keyOf = (key: Key) => kitchen({ key }).key;
  assert.equal(keyOf({ type: "caesar", shift: 3 }), "DEFGHIJKLMNOPQRSTUVWXYZABC");
  assert.equal(keyOf({ type: "atbash" }), "ZYXWVUTSRQPONMLKJIHGFEDCBA");
  assert.equal(keyOf({ type: "affine", multiplier: 5, shift: 8 }), "INSXCHMRWBGLQVAFKPUZEJOTYD");
  assert.equal(keyOf({ type: "k2", keyword: "apple", shift: 0 }), "YZAPLEBCDFGHIJKMNOQRSTUVWX");
});

test("a refused action has its code, and changes nothing", () => {
  const game = kitchen({ givenLetters: "t" });
  const before = game.attempt();
  assert.throws(() => game.guess("Q", "7"), refusal("notALetter"));
  assert.throws(() => game.guess("A", "E"), refusal("notInPuzzle"));
  assert.throws(() => game.guess("W", "E"), refusal("fixedLetter"));
  assert.throws(() => game.erase("Q"), refusal("nothingToErase"));
  assert.throws(() => game.guess("QG", "HE"), refusal("invalidArgument"));
  assert.throws(() => game.apply({ type: "solve" } as never), refusal("invalidArgument"));
  assert.throws(() => game.hint({ model: "en" } as never), refusal("invalidArgument"));
  assert.throws(() => game.rows(-1), refusal("invalidArgument", { argument: "width" }));
  assert.equal(game.attempt(), before);
  game.giveUp();
  assert.throws(() => game.hint(), refusal("gameOver"));
});

test("options that make no puzzle are refused by name", () => {
  const named = (argument: string) => refusal("invalidArgument", { argument });
  const quotations = new Quotations([KITCHEN]);
  assert.throws(() => new Cryptoquote({} as never), named("options.quotation"));
  assert.throws(() => new Cryptoquote({ quotation: " " }), refusal("badPuzzle"));
  assert.throws(() => new Cryptoquote({ quotation: "Да." }), refusal("badPuzzle"));
  assert.throws(() => new Cryptoquote({ quotations, index: 1 }), named("options.index"));
  assert.throws(() => kitchen({ language: "xx" }), refusal("unknownLanguage"));
  assert.throws(() => kitchen({ givenLetters: "z" }), named("options.givenLetters"));
  assert.throws(() => kitchen({ key: { type: "letters", letters: "AB" } }), named("options.key"));
  assert.throws(() => kitchen({ key: { type: "affine", multiplier: 2 } }), named("options.key"));
  assert.throws(() => kitchen({ givens: 1 } as never), named("options.givens"));
});

test("a rating and a second reading come from the puzzle and a model", async () => {
  const model = await Model.builtIn();
  const quotation = "It is not down in any map; true places never are.";
  const game = new Cryptoquote({ quotation });
  assert.deepEqual(game.rating({ model }), { score: 48, difficulty: "hard" });
  assert.ok(
    new Cryptoquote({ quotation, form: "patristocrat" }).rating().score > game.rating().score,
  );
  assert.equal(game.secondReading({ model })?.give, "M");
  assert.equal(new Cryptoquote({ quotation, givenLetters: "M" }).secondReading({ model }), null);
});

test("every outcome says how the game stands", () => {
  const game = kitchen();
  const outcomes = [
    game.guess("W", "T"),
    game.erase("W"),
    game.hint(),
    game.check(),
    game.giveUp(),
  ];
  assert.deepEqual(
    outcomes.map(({ status }) => status),
    ["playing", "playing", "playing", "playing", "lost"],
  );
  const short = new Cryptoquote({ quotation: "I", key: { type: "caesar", shift: 1 } });
  assert.equal(short.guess("J", "I").status, "won");
});

test("the key of a game, or of a sheet's puzzle, makes the same puzzle again", async () => {
  assert.equal(
    new Cryptoquote({ quotation: KITCHEN, key: kitchen().key }).view().cipherText,
    CIPHER,
  );
  const quotations = new Quotations([KITCHEN]);
  for (const kind of [
    { type: "random" },
    { type: "affine" },
    { type: "k2", keyword: "oven" },
  ] as const) {
    const [puzzle = assert.fail()] = (await Sheet.make({ quotations, key: kind })).puzzles;
    const game = new Cryptoquote({ quotation: puzzle.quotation, key: puzzle.key });
    assert.equal(game.view().printedText, puzzle.printedText);
  }
});

test("a quotation that makes no puzzle, or is missing, is named", () => {
  const argument = "options.quotation";
  assert.throws(() => new Cryptoquote({ quotation: "1984" }), refusal("badPuzzle", { argument }));
  assert.throws(
    () => new Cryptoquote({ quotations: new Quotations(["1984"]) }),
    refusal("badPuzzle", { argument: "options.quotations" }),
  );
  assert.throws(() => new Cryptoquote({ language: "de" } as never), {
    argument,
    message: /`quotations`/,
  });
});
