import assert from "node:assert/strict";
import { test } from "node:test";

import { Level, Match3 } from "parlor-games/match3";

import { conformanceFile } from "./conformance.js";

const FILE = conformanceFile("fixtures/v1/match3-level.toml");

test("a level file reads the same as text, as bytes and in UTF-16", () => {
  const level = Level.parse(FILE);
  assert.deepEqual([level.name, level.moves, level.seconds], ["Crème brûlée", 30, null]);
  assert.deepEqual([level.starScores, level.number], [[9000, 30_000], null]);
  const utf16 = Buffer.from(`\uFEFF${FILE}`, "utf16le");
  for (const source of [utf16, new TextEncoder().encode(FILE).buffer, level.toToml()]) {
    assert.equal(Level.parse(source).toToml(), level.toToml());
  }
});

test("a level file's error has every mistake, each with its line", () => {
  const file = 'version = 2\nmoves = 0\ncolours = 9\nboard = ".../.../..."\ngoals.score = 1';
  assert.throws(
    () => Level.parse(file),
    (error: { code: string; line: number; mistakes: { line: number }[] }) => {
      assert.deepEqual([error.code, error.line], ["badFile", 2]);
      assert.deepEqual(
        error.mistakes.map(({ line }) => line),
        [2, 3],
      );
      return true;
    },
  );
});

test("a level warns of what its designer seldom means", () => {
  const file = 'version = 2\nseconds = 9\nboard = ".../.../..."\ngoals.score = 1\n';
  assert.deepEqual(Level.parse(file).warnings, []);
  assert.match(Level.parse(`${file}boosters.extra_moves = 1`).warnings[0]?.message ?? "", /clock/);
});

test("every shipped level starts under its own number, and has a move", () => {
  for (let number = 1; number <= Level.shippedCount; number++) {
    const level = Level.shipped(number);
    const view = new Match3({ level, seed: number }).view();
    assert.deepEqual([view.levelNumber, view.levelName], [number, level.name]);
    assert.ok(view.legalSwaps.length > 0);
  }
  assert.throws(() => Level.shipped(Level.shippedCount + 1), { argument: "number" });
});

test("a playtest's games are those that its seeds name", async () => {
  const level = Level.parse(FILE);
  const wins = async (seed: number, games: number) =>
    (await level.playtest({ seed, games })).winRate.wins;
  assert.equal((await wins(0, 25)) + (await wins(25, 15)), await wins(0, 40));
  const { winRate, stars, moves } = await level.playtest({ games: 40 });
  assert.equal(stars[0] + stars[1] + stars[2], winRate.wins);
  assert.equal(
    moves?.counts.reduce((sum, [, games]) => sum + games, 0),
    40,
  );
  const random = await level.playtest({ games: 40, bot: { type: "random" } });
  assert.ok(random.winRate.share < winRate.share);
});

test("a diagnosis names the causes of loss, and gives a typical loss and win to replay", async () => {
  const level = Level.shipped(45);
  const options = { games: 30, bot: { type: "player", skill: 50 } } as const;
  const { report, causes, typicalLoss, typicalWin } = await level.diagnose(options);
  assert.deepEqual(report, await level.playtest(options));
  assert.equal(
    causes.reduce((sum, { games }) => sum + games, report.winRate.wins),
    30,
  );
  assert.equal(Match3.verify(typicalLoss ?? "", { level }).loss, causes[0]?.loss);
  assert.equal(Match3.verify(typicalWin ?? "", { level }).status, "won");
});

test("tuning finds a limit whose playtest has the win rate that it reports", async () => {
  const { level, winRate } = await Level.shipped(19).tune({ winRate: 0.4, games: 60 });
  assert.ok(Math.abs(winRate.share - 0.4) < 0.1, String(winRate.share));
  assert.deepEqual((await level.playtest({ games: 60 })).winRate, winRate);
});

test("the same order and seed generate the same level, with its ingredients", async () => {
  const order = { winRate: 0.5, ingredients: ["moss"], width: 7, height: 7, games: 100, seed: 4 };
  const shares: number[] = [];
  const { level } = await Level.generate({ ...order, onProgress: ({ done }) => shares.push(done) });
  assert.equal(level.toToml(), (await Level.generate(order)).level.toToml());
  const { width, elements } = new Match3({ level }).view().board;
  assert.deepEqual([width, elements.map(({ name }) => name)], [7, ["moss"]]);
  assert.ok(shares.length > 0);
  assert.deepEqual(
    shares,
    shares.toSorted((first, second) => first - second),
  );
});

test("a search lets other code run, and stops when it is aborted", async () => {
  const controller = new AbortController();
  const endless = { winRate: 0.5, games: 4_000_000_000, signal: controller.signal };
  const tuning = Level.shipped(19).tune(endless);
  setTimeout(controller.abort.bind(controller));
  await assert.rejects(tuning, { name: "AbortError" });
});

test("a playtest or a search refuses a bad option by its name", async () => {
  const level = Level.shipped(1);
  await assert.rejects(level.playtest({ games: 0 }), { argument: "options.games" });
  await assert.rejects(level.playtest({ seed: 2n ** 64n - 1n }), { argument: "options.seed" });
  const bot = { type: "player", skill: 101 } as const;
  await assert.rejects(level.playtest({ bot }), { argument: "options.bot.skill" });
  await assert.rejects(level.tune({ winRate: 40 }), { argument: "options.winRate" });
  const order = { winRate: 0.5, ingredients: ["lava"] };
  await assert.rejects(Level.generate(order), { argument: "options.ingredients" });
});

test("a level from a later release is told from a bad one", () => {
  assert.throws(() => Level.parse("version = 9\nnovelty = 1"), { code: "newerVersion", line: 1 });
  assert.throws(() => Level.parse("version = 0"), { code: "badFile", line: 1 });
});
