// Every call of every entry point, with every kind of bad argument in every place.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import * as cryptoquote from "parlor-games/cryptoquote";
import * as hangman from "parlor-games/hangman";
import * as match3 from "parlor-games/match3";

import { PACKAGE } from "../../scripts/files.js";

const cyclic: Record<string, unknown> = {};
cyclic.self = cyclic;

const BAD: unknown[] = [
  ...[undefined, null, true, NaN, Infinity, -1, 0.5, 2 ** 32, 1e300, 2n ** 64n, -1n],
  ...["", "\uD800", "\0", "x".repeat(100_000), Symbol("bad"), () => 1],
  ...[[], [null], {}, { type: "nothing" }, cyclic, Object.create(null) as object],
  ...[new Map(), new Date(0), new Float64Array(2), Uint8Array.of(255, 0, 254)],
];

/** Members that are marked as internal are in no declaration, and so no user calls them. */
const DECLARED = ["hangman", "cryptoquote", "match3"]
  .map((entry) => join(PACKAGE, "dist", entry))
  .flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)))
  .filter((path) => path.endsWith(".d.ts"))
  .map((path) => readFileSync(path, "utf8"))
  .join();

function isDeclared(name: string): boolean {
  return /^[a-z]/.test(name) && name !== "constructor" && DECLARED.includes(` ${name}(`);
}

type Call = (...args: unknown[]) => unknown;

/** Makes each call with each bad value as its first argument, and then as its second and third. */
async function abuse(target: object, good: Record<string, unknown[]> = {}): Promise<void> {
  const isClass = typeof target === "function";
  const holder: unknown =
    isClass || Symbol.toStringTag in target ? target : Object.getPrototypeOf(target);
  const calls = Object.entries(Object.getOwnPropertyDescriptors(holder))
    .filter(([name, { value }]) => typeof value === "function" && isDeclared(name))
    .map(([name, { value }]): [string, Call] => [name, (value as Call).bind(target)]);
  if (isClass) calls.push(["new", (...args) => Reflect.construct(target, args) as unknown]);
  assert.ok(calls.length > 0, Object.keys(target).join());
  for (const [name, call] of calls) {
    const leading = good[name] ?? [];
    for (let place = 0; place <= leading.length; place++) {
      for (const [at, bad] of BAD.entries()) {
        try {
          await call(...leading.slice(0, place), bad, ...leading.slice(place + 1));
        } catch (error) {
          const where = `${name}, with BAD[${at}] as argument ${place + 1}: ${String(error)}`;
          assert.ok(error instanceof match3.ParlorError, where.slice(0, 300));
          assert.ok(error.message.length < 600, where.slice(0, 300));
        }
      }
    }
  }
}

test("match-3 throws only its own error, and plays on", async () => {
  const { Level, Match3, Timeline } = match3;
  const game = new Match3({ board: "AABA/CDAC/DCEB", effects: true, seed: 7 });
  const [{ board }, replay] = [game.view(), game.replay()];
  const outcome = Match3.load(replay).swap("c1 c2");
  await abuse(match3);
  await abuse(Match3, { verify: [replay] });
  await abuse(Level);
  await abuse(Level.parse('version = 2\nmoves = 1\nboard = ".../.../..."\ngoals.score = 1'));
  await abuse(Timeline, { new: [outcome], dealing: [board], refusal: [board, "a1 a2"] });
  await abuse(new Timeline(outcome), { cues: [0], draggedFrame: ["a1 a2", 0.5] });
  await abuse(game);
  while (game.undo());
  game.resume();
  assert.deepEqual(game.swap("c1 c2"), outcome);
});

test("hangman throws only its own error, and plays on", async () => {
  const { Hangman, Pack, Rounds, Solver } = hangman;
  const pack = new Pack(["walrus", "wombat"]);
  const game = new Hangman({ answer: "walrus", clue: "It has tusks" });
  await abuse(Hangman);
  await abuse(Rounds);
  await abuse(Pack, { new: [["cat"]], read: ["cat"], builtIn: ["en"] });
  await abuse(Solver, { builtIn: ["es"] });
  await abuse(pack);
  await abuse(new Solver(pack), { suggest: [game] });
  await abuse(new Rounds({ pack }));
  await abuse(game);
  while (game.undo());
  assert.equal(game.guess("walrus").status, "won");
});

test("cryptoquote throws only its own error, and plays on", async () => {
  const { Cryptoquote, Model, Quotations, Sheet } = cryptoquote;
  const quotation = "The only thing we have to fear is fear itself. -- Roosevelt";
  const quotations = new Quotations([quotation]);
  const game = new Cryptoquote({ quotation, seed: 1 });
  const cipher = game.key.charAt(4);
  await abuse(cryptoquote, { solve: ["Gur"] });
  await abuse(Cryptoquote);
  await abuse(Quotations, { new: [[quotation]], read: [quotation] });
  await abuse(Model, { fromText: [quotation], fromCounts: [[["the", 1]]], builtIn: ["en"] });
  await abuse(await Model.fromText(quotation, { language: "en" }), {
    solve: ["Gur"],
    wordsThatFit: ["Gur"],
  });
  await abuse(Sheet);
  await abuse(await Sheet.make({ quotations }));
  await abuse(quotations);
  await abuse(game, { guess: [cipher, "e"] });
  assert.deepEqual(Cryptoquote.load(game.save()).view(), game.view());
});

test("an error names the argument, and speaks of JavaScript's types", () => {
  const game = new match3.Match3();
  const messages: [() => unknown, string][] = [
    [() => game.tick(0.5), "millis: expected a whole number from 0 to 4294967295, not 0.5"],
    [() => game.tick(NaN), "millis: expected a finite number, not NaN"],
    [() => game.apply(null as never), "action: expected an object, not null"],
    [() => game.apply(cyclic as never), "action: it holds itself, or is nested too deeply"],
    [
      () => game.swap([] as never),
      "swap: expected a swap, as 'c1 c2' or { from, to }, not an array",
    ],
    [() => game.swap("\uD800"), "swap: it holds half of a surrogate pair"],
    [() => match3.Match3.load({} as never), "text: expected a string, not an Object"],
  ];
  for (const [act, message] of messages) assert.throws(act, { code: "invalidArgument", message });
});

test("an option whose getter uses the game leaves it usable", () => {
  const game = new match3.Match3({ board: "AABA/CDAC/DCEB", seed: 7 });
  const swap = {
    get from() {
      return game.view().legalSwaps[0]?.from ?? "a1";
    },
    to: "z9",
  };
  assert.throws(() => game.swap(swap));
  assert.ok(game.swap("c1 c2").points > 0);
});

test("the three entry points share one class of error", () => {
  assert.equal(hangman.ParlorError, match3.ParlorError);
  assert.equal(cryptoquote.ParlorError, match3.ParlorError);
});

test("every seed can be given as its decimal digits", async () => {
  const big = 2n ** 64n - 9n;
  const seed = String(big);
  const quotations = new cryptoquote.Quotations(["Know thyself."]);
  const seeded = [
    new match3.Match3({ seed }),
    new hangman.Hangman({ seed }),
    new hangman.Hangman({ answer: "cat", seed }),
    new hangman.Rounds({ seed }),
    new cryptoquote.Cryptoquote({ quotations, seed }),
    await cryptoquote.Sheet.make({ quotations, seed }),
  ];
  for (const made of seeded) assert.equal(made.seed, big);
  const [game, level, bot] = [
    new match3.Match3(),
    match3.Level.shipped(1),
    { type: "random" } as const,
  ];
  assert.deepEqual(game.suggest({ bot, seed }), game.suggest({ bot, seed: big }));
  assert.deepEqual(
    await level.playtest({ games: 2, seed }),
    await level.playtest({ games: 2, seed: big }),
  );
  for (const bad of ["", " 1", "-1", "1.5", "0x10", "1e3", String(2n ** 64n)]) {
    assert.throws(() => new match3.Match3({ seed: bad }), {
      code: "invalidArgument",
      argument: "options.seed",
    });
  }
});

test("a word game's verify refuses an option that it would not heed", () => {
  const games = [
    [hangman.Hangman, new hangman.Hangman()],
    [cryptoquote.Cryptoquote, new cryptoquote.Cryptoquote({ quotation: "Know thyself." })],
  ] as const;
  for (const [Game, game] of games) {
    const verify = Game.verify.bind(Game) as Call;
    assert.throws(() => verify(game.replay(), { budget: 1 }), { argument: "options.budget" });
  }
});

test("an error as JSON has its message, its code and its details", () => {
  assert.throws(
    () => new match3.Match3().swap("h8 i8"),
    (error: match3.ParlorError) => {
      const { message } = error;
      const data = { name: "ParlorError", code: "offBoard", message, cell: { column: 8, row: 7 } };
      assert.deepEqual(JSON.parse(JSON.stringify(error)), data);
      assert.deepEqual(structuredClone(error.toJSON()), data);
      return true;
    },
  );
});
