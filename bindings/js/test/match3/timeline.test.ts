import assert from "node:assert/strict";
import { test } from "node:test";

import { Match3, Timeline, type Board, type Frame, type Outcome } from "parlor-games/match3";

function move(): { before: Board; outcome: Outcome; after: Board } {
  const game = new Match3({ board: "AABA/CDAC/DCEB", seed: 7 });
  return { before: game.view().board, outcome: game.swap("c1 c2"), after: game.view().board };
}

/** The gems of a frame as a board's text. */
function drawing({ actors }: Frame): string {
  const colourAt = (x: number, y: number) => {
    const thing = actors.find((it) => Math.hypot(it.x - x, it.y - y) < 0.01)?.thing;
    return thing?.type === "piece" && thing.piece.type === "gem" ? thing.piece.colour : "_";
  };
  return [0, 1, 2].map((y) => [0, 1, 2, 3].map((x) => colourAt(x, y)).join("")).join("/");
}

test("a timeline goes from the board before a move to the board after it", () => {
  const { before, outcome, after } = move();
  const timeline = new Timeline(JSON.parse(JSON.stringify(outcome)) as Outcome);
  assert.equal(drawing(timeline.frame(0)), before.text);
  assert.equal(drawing(timeline.frame(timeline.duration)), after.text);
  assert.deepEqual([timeline.frame(0.01).phase, timeline.frame(1e15).phase], ["swap", null]);
});

test("each cue passes once, however time is sliced", () => {
  const timeline = new Timeline(move().outcome);
  const sliced = [];
  for (let frame = 0; frame / 60 < timeline.duration; frame++) {
    sliced.push(...timeline.cues(frame / 60, (frame + 1) / 60));
  }
  assert.deepEqual(sliced, timeline.cues(0, timeline.duration));
  assert.equal(sliced[0]?.sound, "swap");
});

test("durations can be set for one phase, or scaled for all", () => {
  const { outcome } = move();
  const length = (options: object) => new Timeline(outcome, options).duration;
  assert.ok(Math.abs(length({ scale: 2 }) - 2 * length({})) < 1e-4);
  const more = length({ seconds: { swap: 3 } }) - length({ seconds: { swap: 1 } });
  assert.ok(Math.abs(more - 2) < 1e-4);
  assert.throws(() => length({ scale: -1 }), { argument: "options.scale" });
  assert.throws(() => length({ seconds: { swop: 1 } }), { message: /swop/ });
});

test("with reduced motion, no piece is ever between two cells", () => {
  const isBetween = (reducedMotion: boolean) => {
    const timeline = new Timeline(move().outcome, { reducedMotion });
    const frames = Array.from({ length: 20 }, (_, at) =>
      timeline.frame((timeline.duration * at) / 20),
    );
    return frames.some(({ actors }) => actors.some(({ y }) => !Number.isInteger(y)));
  };
  assert.deepEqual([isBetween(false), isBetween(true)], [true, false]);
});

test("a deal and a refused swap end on their board, and a drag moves two pieces", () => {
  const { before } = move();
  for (const timeline of [Timeline.dealing(before), Timeline.refusal(before, "a2 b2")]) {
    assert.notEqual(drawing(timeline.frame(timeline.duration / 3)), before.text);
    assert.equal(drawing(timeline.frame(timeline.duration)), before.text);
  }
  assert.equal(drawing(Timeline.atRest(before).draggedFrame("a2 b2", 0.3)), "AABA/__AC/DCEB");
});

test("a damaged animation is refused or shown, and never traps", () => {
  const bytes = Buffer.from(move().outcome.animation, "base64");
  let refused = 0;
  for (const at of bytes.keys()) {
    for (const byte of [0, 15, 127, 255]) {
      const animation = Buffer.from(bytes.with(at, byte)).toString("base64");
      try {
        const timeline = new Timeline({ animation });
        timeline.frame(timeline.duration / 2);
        timeline.cues(0, timeline.duration);
      } catch (error) {
        assert.equal((error as { argument?: string }).argument, "outcome.animation", String(error));
        refused++;
      }
    }
  }
  assert.ok(refused > 0);
});
