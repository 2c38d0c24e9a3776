import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import {
  Pack,
  ParlorError,
  type ErrorCode,
  type ErrorData,
  type Hangman,
  type Rounds,
} from "parlor-games/hangman";

/** A file that the Rust wrote, from the repository's `conformance/`. */
export function fromRust(path: string): string {
  return readFileSync(new URL(`../../../../conformance/${path}`, import.meta.url), "utf8");
}

/** An English pack of the words between spaces. */
export function words(list: string): Pack {
  return new Pack(list.split(" "), { language: "en" });
}

/** What a fair game's save says that its answer is. */
export function answerOf(game: Hangman | Rounds | string): string {
  interface State {
    game?: State;
    setup: { answers: string };
  }
  const save = typeof game === "string" ? game : game.save();
  const state = (JSON.parse(save) as { state_v1: State }).state_v1;
  return (state.game ?? state).setup.answers;
}

/** For `assert.throws`: a `ParlorError` with this code, and these other fields. */
export function refusal(code: ErrorCode, fields: Partial<ErrorData> = {}) {
  return (error: unknown): true => {
    assert.ok(error instanceof ParlorError, String(error));
    const found = Object.keys(fields).map((key) => [key, error[key as keyof ErrorData]]);
    assert.deepEqual(
      { code: error.code, ...Object.fromEntries(found) },
      { code, ...fields },
      error.message,
    );
    return true;
  };
}
