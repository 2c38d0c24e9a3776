import assert from "node:assert/strict";
import { test } from "node:test";

import { Hangman, ParlorError, type Action, type Outcome } from "parlor-games/hangman";

import { fromRust, words } from "./samples.js";

/** The evil game's words, as in conformance/src/hangman.rs. Its save has only those that are left. */
const EVIL_WORDS = "bill fill hill mill pill till ball tall tell sell seem slim stun café";

interface SavedSetup {
  answers: string;
  evil: boolean;
  alphabet: { language: string | null };
  category: string | null;
  clue: string | null;
  lives: number;
  hint_cost: number;
}

/** A new game with the set-up that the playthrough's last line shows. */
function start(save: string, seed: bigint): Hangman {
  const { setup } = (JSON.parse(save) as { state_v1: { setup: SavedSetup } }).state_v1;
  const rules = { lives: setup.lives, hintCost: setup.hint_cost, seed };
  if (setup.evil) return new Hangman({ pack: words(EVIL_WORDS), evil: true, ...rules });
  return new Hangman({
    answer: setup.answers,
    language: setup.alphabet.language ?? undefined,
    category: setup.category ?? undefined,
    clue: setup.clue ?? undefined,
    ...rules,
  });
}

function action(json: string): Action {
  const written = JSON.parse(json) as "hint" | "clue" | { guess: string } | { solve: string };
  if (typeof written === "string") return { type: written };
  if ("guess" in written) return { type: "guess", letter: written.guess };
  return { type: "solve", answer: written.solve };
}

function asRustWrites({
  isCorrect: correct,
  letter,
  revealed,
  livesLost,
  status,
}: Outcome): string {
  return JSON.stringify({ correct, letter, revealed, lives_lost: livesLost, status });
}

function draw(game: Hangman): string {
  const { board, livesLeft, misses } = game.view();
  return `${board}  lives ${livesLeft}  missed [${misses.join("")}]`;
}

test("the golden playthroughs come out line for line, with the same saves", () => {
  const games = fromRust("golden/hangman.txt")
    .trim()
    .split(/\r?\n\r?\n/);
  assert.equal(games.length, 7);
  for (const golden of games.map((text) => text.split(/\r?\n/))) {
    const [heading = "", last = ""] = [golden[0], golden.at(-1)];
    const game = start(last.slice("save: ".length), BigInt(heading.split("seed ")[1] ?? ""));
    const played = [heading, draw(game)];
    for (const line of golden.filter((line) => line.startsWith("> "))) {
      played.push(line);
      try {
        played.push(asRustWrites(game.apply(action(line.slice(2)))), draw(game));
      } catch (error) {
        assert.ok(error instanceof ParlorError);
        played.push(`refused: ${error.message}`);
      }
    }
    assert.deepEqual([...played, `save: ${game.save()}`], golden);
  }
});
