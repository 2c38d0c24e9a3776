import type * as rust from "../../wasm/match3/index.js";
import { unexpected } from "../shared/boundary.js";
import type { Progress } from "../shared/data.js";

/** How to follow a long search, and to stop it. */
export interface SearchOptions {
  /** Told how much is done, out of 100. It is an estimate, and never falls. */
  onProgress?: ((progress: Progress) => void) | undefined;
  /** An `AbortSignal`. Once it is aborted, the search rejects with its reason. */
  signal?: { throwIfAborted(): void } | undefined;
}

/** About one frame of a screen. */
const SLICE_MILLIS = 16;
const MOST_GAMES_A_STEP = 1024;

/** @internal Runs a search in slices, between which the event loop turns. */
export async function search(
  start: () => rust.Search,
  { onProgress, signal }: SearchOptions,
): Promise<{ level: rust.Level; winRate: rust.WinRate }> {
  if (onProgress != null && typeof onProgress !== "function") {
    throw unexpected("options.onProgress", "a function", onProgress);
  }
  if (signal != null && typeof signal.throwIfAborted !== "function") {
    throw unexpected("options.signal", "an AbortSignal", signal);
  }
  const work = start();
  try {
    // One bot is a thousand times as fast as another. The size of a step changes no result.
    for (let games = 1; ;) {
      signal?.throwIfAborted();
      const began = performance.now();
      let level: rust.Level | undefined;
      for (let now = began; !level && now - began < SLICE_MILLIS;) {
        level = work.step(games);
        const took = performance.now() - now;
        now += took;
        const next = took < SLICE_MILLIS / 4 ? games * 2 : Math.ceil(games / 2);
        games = Math.min(next, MOST_GAMES_A_STEP);
      }
      if (level) return { level, winRate: work.winRate() };
      onProgress?.({ done: Math.floor(work.progress() * 100), total: 100 });
      await new Promise((resolve) => setTimeout(resolve));
    }
  } finally {
    work.free();
  }
}
