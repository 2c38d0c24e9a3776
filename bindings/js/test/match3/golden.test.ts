import assert from "node:assert/strict";
import { test } from "node:test";

import { cellName, Match3, ParlorError, Timeline, type Blast } from "parlor-games/match3";

import { conformanceFile, draw, play, variant } from "./conformance.js";
import { SAMPLES, scene } from "./setups.js";

function parts(name: string): string[][] {
  const text = conformanceFile(`golden/${name}.txt`).trim();
  return text.split(/\r?\n\r?\n/).map((part) => part.split(/\r?\n/));
}

/** 64-bit FNV-1a. */
function digest(text: string): string {
  let hash = 0xcbf2_9ce4_8422_2325n;
  for (const byte of Buffer.from(text)) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100_0000_01b3n);
  }
  return hash.toString(16).padStart(16, "0");
}

function blastName(blast: Blast): string {
  if (blast.type === "colour") return `colour ${blast.colour}`;
  if (blast.type === "pattern") return blast.pattern;
  return blast.type.replace(/[A-Z]/, "_$&").toLowerCase();
}

test("the golden games give the same outcomes, refusals, views and saves as in Rust", () => {
  const games = parts("match3");
  assert.equal(games.length, SAMPLES.length);
  for (const [number, [title = "", ...lines]] of games.entries()) {
    const seed = BigInt(title.replace(/.* /, ""));
    const game = new Match3({ ...SAMPLES[number], scoring: { hintCost: 0 }, seed });
    assert.deepEqual(draw(game.view()), lines.splice(0, 2), title);
    while (lines.length > 1) {
      const [action = "", result = ""] = lines.splice(0, 2);
      if (result.startsWith("refused: ")) {
        const isSame = (error: unknown) =>
          error instanceof ParlorError &&
          error.code !== "other" &&
          `refused: ${error.message}` === result;
        assert.throws(() => play(game, action), isSame, action);
        continue;
      }
      const { points, waves, gems, events } = play(game, action);
      const golden = JSON.parse(result) as { summary: object; events: unknown[] };
      assert.deepEqual({ points, waves, gems }, golden.summary, action);
      assert.deepEqual(
        events.map((event) => event.type),
        golden.events.map((event) => variant(event)[0].replace(/crate|jelly/, "element")),
      );
      assert.deepEqual(draw(game.view()), lines.splice(0, 2), action);
    }
    assert.deepEqual([`save: ${game.save()}`], lines);
  }
});

test("the golden scenes give the same blasts, views and saves as in Rust, and can be animated", () => {
  for (const [index, [title = "", ...lines]] of parts("match3_scenes").entries()) {
    const game = new Match3({ ...scene(title.slice("# ".length)), seed: index + 1 });
    assert.deepEqual(draw(game.view()), lines.splice(0, 2), title);
    while (lines.length > 1) {
      const [action = "", result = "", ...view] = lines.splice(0, 4);
      const outcome = play(game, action);
      const fired = outcome.events.filter((event) => event.type === "fired").slice(0, 6);
      const blasts = fired.map(({ blast, cell }) => `${blastName(blast)} at ${cellName(cell)}`);
      assert.deepEqual([`waves ${outcome.waves}`, ...blasts], result.split(", ").slice(1), title);
      const drawn = draw(game.view()).map((line) => line.split(";")[0]);
      assert.deepEqual(drawn, view, `${title} ${action}`);

      const timeline = new Timeline(outcome);
      const cued = timeline.cues(0, timeline.duration).flatMap((cue) => cue.event ?? []);
      assert.deepEqual(cued, outcome.events, `${title} ${action}`);
      assert.ok(timeline.frame(timeline.duration / 2).actors.length > 0);
    }
    assert.deepEqual([`save ${digest(game.save())}`], lines, title);
  }
});
