// The solver, the readers of files and the sheets are a module of their own, so that a game costs
// only itself. It has the game too, but no memory in common with it: a game crosses as its attempt.

import type * as Tools from "../../wasm/cryptoquote-tools/index.js";
import { ParlorError } from "../shared/error.js";

let loaded: typeof Tools | undefined;

/** @internal */
export async function loadTools(): Promise<typeof Tools> {
  try {
    return (loaded ??= await import("../../wasm/cryptoquote-tools/index.js"));
  } catch (cause) {
    throw new ParlorError("dataUnavailable", "cannot load the solver's module", { cause });
  }
}

/** @internal For a caller that holds something which the module made. */
export function tools(): typeof Tools {
  if (!loaded) throw new ParlorError("other", "the solver's module is not loaded");
  return loaded;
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
