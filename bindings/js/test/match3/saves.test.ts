import assert from "node:assert/strict";
import { test } from "node:test";

import { Level, Match3 } from "parlor-games/match3";

import { conformanceFile } from "./conformance.js";

const fixture = (name: string) => conformanceFile(`fixtures/${name}`);

/** As the fixtures' tests in Rust do: the last legal swap, until the end. */
function playOut(game: Match3): [string, number, number] {
  let view = game.view();
  for (; view.status === "playing"; view = game.view()) game.swap(view.legalSwaps.at(-1) ?? "");
  return [view.status, view.score, view.movesPlayed];
}

function played(game: Match3, moves: number): Match3 {
  for (let move = 0; move < moves; move++) game.swap(game.view().legalSwaps[0] ?? "");
  return game;
}

test("a save from Rust loads, and is written back as Rust wrote it", () => {
  for (const name of ["v1/match3-puzzle-save", "v1/match3-time-trial-save", "v2/match3-save"]) {
    const text = fixture(`${name}.json`);
    assert.equal(Match3.load(text).save(), JSON.stringify(JSON.parse(text)), name);
  }
});

test("a replay from Rust loads, and is written back as Rust wrote it", () => {
  for (const name of ["v1/match3-replay.json", "v2/match3-replay.json"]) {
    assert.equal(Match3.load(fixture(name)).replay(), JSON.stringify(JSON.parse(fixture(name))));
  }
});

test("a game from Rust ends as it does there", () => {
  const fromSave = Match3.load(fixture("v1/match3-puzzle-save.json"));
  assert.equal(fromSave.view().levelName, "Crème brûlée");
  assert.deepEqual(playOut(fromSave), ["won", 17_280, 20]);
  assert.deepEqual(playOut(Match3.load(fixture("v1/match3-replay.json"))), ["won", 22_280, 26]);
});

test("a save loads after an editor has added a byte order mark", () => {
  const saved = new Match3().save();
  assert.equal(Match3.load(`\uFEFF${saved}\r\n`).save(), saved);
});

test("a seed of 64 bits survives a save", () => {
  const seed = 2n ** 64n - 1n;
  assert.equal(Match3.load(new Match3({ seed }).save()).seed, seed);
});

test("what is not a save of match-3 is refused by its own code", () => {
  const saved = new Match3().save();
  const refused = [
    [fixture("v1/hangman-save.json"), "otherGame"],
    [fixture("v1/match3-profile.json"), "otherKind"],
    [saved.replace('"version":1', '"version":99'), "newerVersion"],
    [saved.replace('"level":1', '"level":0'), "damaged"],
    [saved.slice(0, 200), "damaged"],
    ["", "damaged"],
    ["[".repeat(100_000), "damaged"],
  ] as const;
  for (const [text, code] of refused) assert.throws(() => Match3.load(text), { code });
});

test("a loaded save can be undone as far as the save, and has no replay", () => {
  const saved = played(new Match3({ seed: 1 }), 2).save();
  const game = played(Match3.load(saved), 1);
  assert.deepEqual([game.undo(), game.save(), game.undo()], [true, saved, false]);
  assert.throws(() => game.replay(), { code: "noReplay" });
});

test("a loaded replay can be undone to its start", () => {
  const game = Match3.load(played(new Match3({ seed: 1 }), 2).replay());
  assert.deepEqual([game.undo(), game.undo(), game.canUndo], [true, true, false]);
  assert.equal(game.save(), new Match3({ seed: 1 }).save());
});

test("verifying a replay gives its last view, and says whose rules it brought", () => {
  const origins = [
    [{}, { type: "standard", hasSpecials: false }],
    [{ specials: "classic" }, { type: "standard", hasSpecials: true }],
    [{ level: Level.shipped(9) }, { type: "shipped", number: 9, hasOtherBoosters: false }],
    [{ scoring: { extraRun: 9 } }, { type: "custom" }],
    [{ effects: true }, { type: "custom" }],
  ] as const;
  for (const [options, origin] of origins) {
    const game = played(new Match3({ ...options, seed: 3 }), 2);
    const start = { startLevel: "level" in options ? 9 : 1, seed: "3" };
    assert.deepEqual(Match3.verify(game.replay()), {
      ...game.view(),
      origin,
      ...start,
      effects: [],
    });
  }
});

test("a replay is refused if it is of another level, illegal, or over its budget", () => {
  const level = Level.shipped(9);
  const replay = played(new Match3({ level, boosters: { row: 9 }, seed: 3 }), 3).replay();
  const { origin } = Match3.verify(replay, { level });
  assert.deepEqual(origin, { type: "level", hasOtherBoosters: true });
  assert.throws(() => Match3.verify(replay, { level: Level.shipped(8) }), { code: "otherLevel" });
  assert.throws(() => Match3.verify(replay, { budget: 1 }), { code: "overBudget", position: 1 });
  const illegal = replay.replace(/\]\}\}$/, ',{"swap":{"from":[0,0],"to":[5,5]}}]}}');
  assert.throws(() => Match3.verify(illegal), { code: "replayRefused", position: 4 });
});

test("verifying a replay tells the level and the seed that its player chose", () => {
  const game = played(new Match3({ mode: "timeTrial", levelNumber: 999, seed: 2n ** 64n - 1n }), 1);
  const { origin, startLevel, seed } = Match3.verify(game.replay());
  assert.deepEqual([origin.type, startLevel, seed], ["standard", 999, "18446744073709551615"]);
  const curve = [{ target: 100, colours: 5, drainMillis: 60_000 }];
  const climbed = Match3.verify(played(new Match3({ curve, seed: 1 }), 1).replay());
  assert.deepEqual([climbed.startLevel, climbed.levelNumber > 1], [1, true]);
});
