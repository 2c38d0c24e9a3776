import assert from "node:assert/strict";
import { test } from "node:test";

import { Cryptoquote, ParlorError, type Action, type Outcome } from "parlor-games/cryptoquote";

import { fromRust, kitchen } from "./samples.js";

/** The set-ups of conformance/src/cryptoquote.rs. */
const STARTS: ((seed: bigint) => Cryptoquote)[] = [
  (seed) => kitchen({ seed, key: { type: "random" } }),
  (seed) => kitchen({ seed }),
  (seed) => {
    // The package's `given` picks helpful letters. Any three come only from a set-up of Rust's.
    const replay = kitchen({ seed, key: { type: "random" }, form: "patristocrat" }).replay();
    return Cryptoquote.load(replay.replace('"random_givens":0', '"random_givens":3'));
  },
  (seed) =>
    new Cryptoquote({ quotation: "A naïve café,\nI see! -- Nobody", givenLetters: "e", seed }),
  (seed) => {
    const key = { type: "k4", keyword: "apple,pear", shift: 2 } as const;
    return new Cryptoquote({ quotation: "Look, a noon moon.", key, seed });
  },
  (seed) =>
    new Cryptoquote({ quotation: "¡Año nuevo, vida nueva! -- Refrán", language: "es", seed }),
];

function action(json: string): Action {
  const written = JSON.parse(json) as
    | "check"
    | "give_up"
    | { guess: { cipher: string; plain: string } }
    | { erase: { cipher: string } };
  if (typeof written === "string") return { type: written === "check" ? "check" : "giveUp" };
  return "guess" in written
    ? { type: "guess", ...written.guess }
    : { type: "erase", ...written.erase };
}

function asRustWrites(outcome: Outcome): string {
  if (outcome.type === "gaveUp") return '"gave_up"';
  if (outcome.type === "checked") {
    return JSON.stringify({ checked: { wrong: outcome.wrong.map((it) => [it.cipher, it.plain]) } });
  }
  const { type, status, ...fields } = outcome;
  const solved = type === "erased" ? undefined : status === "won";
  return JSON.stringify({ [type]: { ...fields, solved } });
}

function draw(game: Cryptoquote): string[] {
  const status = game.view().status.replace(/^./, (first) => first.toUpperCase());
  return [...game.rows(60).flatMap(({ cipher, guessed }) => [cipher, guessed]), status];
}

test("the golden playthroughs come out line for line, with the same saves", () => {
  const games = fromRust("golden/cryptoquote.txt")
    .trim()
    .split(/\r?\n\r?\n/);
  assert.equal(games.length, STARTS.length);
  for (const [number, start] of STARTS.entries()) {
    const golden = games[number]?.split(/\r?\n/) ?? [];
    const heading = golden[0] ?? "";
    const game = start(BigInt(heading.split("seed ")[1] ?? ""));
    const played = [heading, ...draw(game)];
    for (const line of golden.filter((line) => line.startsWith("> "))) {
      played.push(line);
      try {
        played.push(asRustWrites(game.apply(action(line.slice(2)))), ...draw(game));
      } catch (error) {
        assert.ok(error instanceof ParlorError);
        played.push(`refused: ${error.message}`);
      }
    }
    assert.deepEqual([...played, `save: ${game.save()}`], golden);
  }
});
