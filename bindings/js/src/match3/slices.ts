import type * as Bots from "../../wasm/match3-bots/index.js";
import { checkListener, checkOptions, unexpected } from "../shared/boundary.js";
import type { Progress } from "../shared/data.js";
import { loaded } from "../shared/module.js";

/** How to follow the bots' work, and to stop it. */
export interface WorkOptions {
  /** Told how much is done, out of 100. It is an estimate, and never falls. */
  onProgress?: ((progress: Progress) => void) | undefined;
  /** An `AbortSignal`. Once it is aborted, the call rejects with its reason, not a `ParlorError`. */
  signal?: { throwIfAborted(): void } | undefined;
}

interface Work {
  /** Plays at most so many games, and says whether it is done. */
  step(games: number): boolean;
  progress(): number;
  free(): void;
}

const SLICE_MILLIS = 30;
const MOST_GAMES_A_STEP = 4096;

/** @internal Lets bots play in slices, between which the event loop turns. */
export async function inSlices<Options extends WorkOptions, Kind extends Work, Result>(
  options: Options,
  start: (bots: typeof Bots, own: Omit<Options, keyof WorkOptions>) => Kind,
  finish: (work: Kind) => Result,
): Promise<Result> {
  checkOptions("options", options);
  const { onProgress, signal, ...own } = options;
  checkListener(onProgress);
  if (signal != null && typeof signal.throwIfAborted !== "function") {
    throw unexpected("options.signal", "an AbortSignal", signal);
  }
  const bots = await loaded("the bots", import("../../wasm/match3-bots/index.js"));
  const work = start(bots, own);
  try {
    // One bot is a thousand times as fast as another. The size of a step changes no result.
    for (let games = 1; ;) {
      signal?.throwIfAborted();
      const began = performance.now();
      for (let now = began; now - began < SLICE_MILLIS;) {
        if (work.step(games)) {
          onProgress?.({ done: 100, total: 100 });
          return finish(work);
        }
        const took = performance.now() - now;
        now += took;
        const next = took < SLICE_MILLIS / 4 ? games * 2 : Math.ceil(games / 2);
        games = Math.min(next, MOST_GAMES_A_STEP);
      }
      onProgress?.({ done: Math.floor(work.progress() * 100), total: 100 });
      await new Promise((resolve) => setTimeout(resolve));
    }
  } finally {
    work.free();
  }
}
