// The solver, the readers of files and the sheets are a module of their own, so that a game costs
// only itself. It has the game too, but no memory in common with it: a game crosses as its attempt.

import type * as Tools from "../../wasm/cryptoquote-tools/index.js";
import { ParlorError } from "../shared/error.js";
import { loaded } from "../shared/module.js";

let ready: typeof Tools | undefined;

/** @internal */
export async function loadTools(): Promise<typeof Tools> {
  return (ready ??= await loaded(
    "the solver's module",
    import("../../wasm/cryptoquote-tools/index.js"),
  ));
}

/** @internal For a caller that holds something which the module made. */
export function tools(): typeof Tools {
  if (!ready) throw new ParlorError("other", "the solver's module is not loaded");
  return ready;
}

/** @internal Uses a game of that module once, and frees it. */
export function withTwin<Result>(
  game: Tools.InnerGame,
  use: (game: Tools.InnerGame) => Result,
): Result {
  try {
    return use(game);
  } finally {
    game.free();
  }
}
