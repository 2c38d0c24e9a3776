import assert from "node:assert/strict";
import { test } from "node:test";

import { cellName, Level, Match3 } from "parlor-games/match3";

const small = () => new Match3({ board: "AABA/CDAC/DCEB", seed: 7 });

function puzzle(board: string, keys = ""): Level {
  return Level.parse(`version = 2\nmoves = 1\nboard = "${board}"\ngoals.score = 90000\n${keys}`);
}

test("a swap is the same by its name, by its cells, and as an action", () => {
  const outcome = small().swap("c1 c2");
  assert.deepEqual(small().swap({ from: "C1", to: { column: 2, row: 1 } }), outcome);
  assert.deepEqual(small().apply({ type: "swap", from: "c1", to: "c2" }), outcome);
  assert.deepEqual(
    outcome.events.flatMap((event) =>
      event.type === "matched" ? [event.cells.map(cellName)] : [],
    )[0],
    ["a1", "b1", "c1", "d1"],
  );
});

test("a board is a grid of tiles, row by row", () => {
  const level = puzzle("#A-B@/C!2$D/ABCM/BCDA", 'jelly = "#.../..../2.../...."\nwalls = ["a4 b4"]');
  const { tiles, walls, elements } = new Match3({ level, seed: 1 }).view().board;
  const at = (column: number, row: number) => tiles[row]?.[column];
  assert.equal(at(0, 0), null);
  assert.deepEqual(at(1, 0)?.piece, { type: "special", name: "row", colour: "A", isPrimed: false });
  assert.deepEqual([at(0, 1)?.over?.name, at(0, 1)?.isMovable], ["lock", false]);
  assert.deepEqual([at(1, 1)?.piece, at(1, 1)?.inside?.layers], [null, 2]);
  assert.deepEqual(at(2, 1)?.piece, { type: "item" });
  assert.deepEqual([at(0, 2)?.under?.name, at(0, 2)?.under?.layers], ["jelly", 2]);
  assert.deepEqual([at(1, 0)?.isSource, at(2, 3)?.isExit], [true, true]);
  assert.deepEqual(walls.flat().map(cellName), ["a4", "b4"]);
  assert.equal(elements[0]?.name, "moss");
});

test("a view is plain data that holds no seed", () => {
  const view = new Match3({ level: Level.shipped(58), seed: 987_654_321 }).view();
  assert.deepEqual(JSON.parse(JSON.stringify(view)), view);
  assert.doesNotMatch(JSON.stringify(view), /987654321/);
});

test("a game without a seed gets one of its own, which starts it again", () => {
  const game = new Match3();
  assert.notEqual(game.seed, new Match3().seed);
  assert.equal(new Match3({ seed: game.seed }).save(), game.save());
});

test("a hint takes the price in the view, once, and its move can be played", () => {
  const game = small();
  game.swap("c1 c2");
  const { score, hintCost } = game.view();
  const { hint } = game.hint();
  assert.match(hint.sentence, /^Swap [a-d][1-3] with [a-d][1-3]\.$/);
  const view = game.view();
  assert.deepEqual([hintCost, view.score, view.hintCost, view.hint], [200, score - 200, 0, hint]);
  assert.ok(game.apply(hint.move).points > 0);
});

test("a preview and a suggestion change nothing", () => {
  const game = small();
  const saved = game.save();
  const preview = game.preview({ type: "swap", from: "c1", to: "c2" });
  assert.deepEqual([preview.points, preview.cleared.length], [300, 4]);
  const move = game.suggest({ bot: { type: "search", budget: 20 }, seed: 1 });
  assert.equal(game.save(), saved);
  assert.ok(move && game.apply(move).gems >= 3);
  game.pause();
  assert.equal(game.suggest(), null);
});

test("undo and redo go back and forth over moves, and a new move ends redo", () => {
  const game = small();
  const before = game.save();
  game.swap("c1 c2");
  const after = game.save();
  assert.deepEqual([game.undo(), game.save(), game.canRedo], [true, before, true]);
  assert.deepEqual([game.redo(), game.save(), game.redo()], [true, after, false]);
  game.undo();
  game.hint();
  assert.equal(game.canRedo, false);
});

test("time passes only by ticks, and not in a pause", () => {
  const game = new Match3({ mode: "timeTrial", seed: 1 });
  const left = game.view().millisLeft ?? 0;
  game.pause();
  game.tick(5000);
  game.resume();
  game.tick(1000);
  assert.equal(game.view().millisLeft, left - 1000);
  assert.deepEqual(game.tick(left).events, [{ type: "ended", status: "lost", loss: "outOfTime" }]);
});

test("extra moves revive a puzzle, and the host can win it", () => {
  const level = puzzle("...../...../...../.....");
  const game = new Match3({ level, boosters: { extraMoves: 1 }, effects: true, seed: 1 });
  game.swap(game.view().legalSwaps[0] ?? "");
  assert.deepEqual([game.view().loss, game.view().canBeRevived], ["outOfMoves", true]);
  game.boost({ type: "extraMoves" });
  assert.deepEqual([game.view().movesLeft, game.view().boosters.extraMoves], [5, 0]);
  game.applyEffect({ type: "win" });
  assert.deepEqual([game.view().status, game.view().stars], ["won", 3]);
});

test("a piece from a view can be placed by an effect, and a tap fires it", () => {
  const game = new Match3({ specials: "tap", effects: true, seed: 1 });
  game.applyEffect({ type: "placePiece", cell: "a1", piece: { type: "special", name: "bomb" } });
  const piece = game.view().board.tiles[0]?.[0]?.piece;
  assert.ok(piece);
  game.applyEffect({ type: "placePiece", cell: "h8", piece });
  assert.deepEqual(game.view().legalTaps.map(cellName), ["a1", "h8"]);
  assert.ok(game.tap("h8").events.some((event) => event.type === "fired"));
});

test("each refusal has its code, and leaves the game as it was", () => {
  const level = puzzle("AABA/C!D$C/DCE1/BCEB", 'walls = ["a3 a4"]');
  const game = new Match3({ level, boosters: { remove: 1 }, effects: true, seed: 1 });
  const saved = game.save();
  const gold = { type: "special", name: "gold" } as const;
  const refused: [() => unknown, object][] = [
    [() => game.swap("a1 a9"), { code: "offBoard", cell: { column: 0, row: 8 } }],
    [() => game.swap("a1 c1"), { code: "notAdjacent" }],
    [() => game.swap("a1 b1"), { code: "noRun" }],
    [() => game.swap("a1 a2"), { code: "immovable", cell: { column: 0, row: 1 } }],
    [() => game.swap("a3 a4"), { code: "wall" }],
    [() => game.tap("a1"), { code: "noTap" }],
    [() => game.boost({ type: "remove", cell: "c2" }), { code: "unbreakable" }],
    [() => game.boost({ type: "shuffle" }), { code: "noBooster" }],
    [() => game.applyEffect({ type: "addTime", millis: 1 }), { code: "noClock" }],
    [
      () => game.applyEffect({ type: "placePiece", cell: "a1", piece: gold }),
      { code: "unknownName" },
    ],
    [
      () => game.applyEffect({ type: "removeElement", cell: "a1", name: "lock" }),
      { code: "noSuchElement" },
    ],
    [() => game.applyEffect({ type: "hit", cells: ["z99"] }), { argument: "effect.cells" }],
    [() => small().applyEffect({ type: "win" }), { code: "noEffects" }],
  ];
  for (const [act, error] of refused) assert.throws(act, { name: "ParlorError", ...error });
  assert.deepEqual([game.save(), game.canUndo], [saved, false]);
});

test("no action can carry an effect", () => {
  const game = new Match3({ effects: true });
  assert.throws(() => game.apply({ type: "win" } as never), { code: "invalidArgument" });
});

test("a bad option is refused by its name", () => {
  const level = Level.shipped(1);
  const refused: [object, string, RegExp][] = [
    [{ colors: 5 }, "options.colors", /unknown field `colors`/],
    [{ levl: 1 }, "options.levl", /expected one of .*`level`/],
    [{ colours: 2 }, "options.colours", /3/],
    [{ colours: 300 }, "options.colours", /from 0 to 255, not 300$/],
    [{ width: 17 }, "options.width", /16/],
    [{ width: 8, height: 17 }, "options.height", /16/],
    [{ mode: "zen" }, "options.mode", /unknown value `zen`.*`timeTrial`/],
    [{ mode: "puzzle" }, "options.level", /needs one/],
    [{ level: 3 }, "options.level", /Level\.shipped, not 3$/],
    [{ level, colours: 4 }, "options.colours", /level|puzzle/i],
    [{ board: "AAA/BCD/CDB" }, "options.board", /run/],
    [{ seed: -1 }, "options.seed", /from 0 to 18446744073709551615, not -1$/],
    [{ seed: 2 ** 60 }, "options.seed", /bigint/],
    [{ scoring: { hintCost: NaN } }, "options.scoring.hintCost", /not NaN$/],
    [{ elements: ["mos"] }, "options.elements", /`mos` is none of .*moss/],
  ];
  for (const [options, argument, message] of refused) {
    assert.throws(() => new Match3(options), { code: "invalidArgument", argument, message });
  }
});

test("a preview takes a move in every form that the game gives or takes", () => {
  const game = small();
  const preview = game.preview({ type: "swap", from: "c1", to: "c2" });
  assert.deepEqual(game.preview("c1 c2"), preview);
  for (const swap of game.view().legalSwaps) {
    assert.deepEqual(game.preview(swap), game.preview({ type: "swap", ...swap }));
  }
  const taps = new Match3({ specials: "tap", seed: 1 });
  while (taps.view().legalTaps.length === 0)
    taps.apply(taps.suggest({ seed: 1 }) ?? { type: "hint" });
  const [cell = assert.fail()] = taps.view().legalTaps;
  const tapped = taps.preview({ type: "tap", cell });
  assert.deepEqual([taps.preview(cell), taps.preview(cellName(cell))], [tapped, tapped]);
});

test("an outcome says how the game stands, and a game that has ended refuses a tick", () => {
  assert.equal(small().swap("c1 c2").status, "playing");
  assert.equal(small().hint().status, "playing");
  const timed = new Match3({ mode: "timeTrial", seed: 1 });
  assert.equal(timed.tick(3_600_000).status, "lost");
  assert.throws(() => timed.tick(16), { code: "gameOver" });
  const hosted = new Match3({ level: Level.shipped(1), effects: true });
  assert.equal(hosted.applyEffect({ type: "win" }).status, "won");
});

test("a full bar names the next level by its number", () => {
  const curve = [{ target: 100, colours: 5, drainMillis: 60_000 }] as const;
  const game = new Match3({ curve, seed: 1 });
  const { events } = game.swap(game.view().legalSwaps[0] ?? "");
  const event = events.find(({ type }) => type === "levelledUp");
  assert.deepEqual(event, { type: "levelledUp", levelNumber: 2 });
});
