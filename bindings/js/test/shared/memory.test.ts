import assert from "node:assert/strict";
import { test } from "node:test";

import { Level, Match3, Timeline } from "parlor-games/match3";

import { memory } from "../../wasm/match3/index.js";

function move(game: Match3) {
  return game.swap(game.view().legalSwaps[0] ?? "");
}

/** Makes more of each kind of object than a module keeps. */
function crowd(): void {
  const file = 'version = 2\nmoves = 5\nboard = "..../..../...."\ngoals.score = 9000';
  for (let seed = 0; seed < 300; seed++) {
    const game = new Match3({ level: Level.parse(file), seed });
    new Timeline(move(game)).frame(0);
    assert.throws(() => game.swap("a1 a1"));
  }
}

test("a module's memory stops growing, even in a loop that never lets a finalizer run", () => {
  crowd();
  crowd();
  const before = memory.buffer.byteLength;
  for (let round = 0; round < 8; round++) crowd();
  assert.ok(
    memory.buffer.byteLength - before <= 2 ** 17,
    String(memory.buffer.byteLength - before),
  );
});

test("what was long unused comes back as it was, with its undo and redo", () => {
  const level = Level.shipped(45);
  const make = () => {
    const started = new Match3({ level, seed: 5 });
    const games = [started, Match3.load(started.save())];
    const [timeline] = games.map(
      (game) => new Timeline([move(game), move(game), move(game)][0] as never),
    );
    for (const game of games) assert.ok(game.undo() && game.undo());
    return { games, timeline };
  };
  const trace = ({ games, timeline }: ReturnType<typeof make>) => [
    timeline?.frame(0.3),
    games.map((it) => [
      it.save(),
      it.redo(),
      it.redo(),
      it.redo(),
      it.save(),
      it.undo(),
      it.save(),
    ]),
    games[0]?.replay(),
  ];
  const [unused, expected] = [make(), trace(make())];
  crowd();
  assert.deepEqual(trace(unused), expected);
  assert.deepEqual(trace(make()), expected);
});
