import * as rust from "../../wasm/match3/index.js";
import { checkOptions } from "../shared/boundary.js";
import { Held, Pool } from "../shared/held.js";
import { Level } from "./level.js";

/** How a game starts. */
export interface Match3Options extends rust.Settings {
  /** The puzzle to play. It decides the board, the colours and the specials. */
  level?: Level | undefined;
}

/** What to ask of a replay. */
export interface VerifyOptions extends rust.Budget {
  /** Refuses a replay of anything but this level, with the usual scoring and no effects. */
  level?: Level | undefined;
}

/** A swap, the cell of a tap, or the action of either. */
export type MoveLike =
  rust.SwapLike | rust.CellLike | Extract<rust.Action, { type: "swap" | "tap" }>;

const OPTION_KEYS: readonly (keyof Match3Options)[] = [
  ...(["seed", "mode", "level", "levelNumber", "width", "height", "board", "colours"] as const),
  ...(["weights", "specials", "elements", "curve", "scoring", "boosters", "effects"] as const),
];

const CELL_NAME = /^[a-z]\d+$/i;

const games = new Pool(256);

/** A game of match-3. An action that it refuses throws a `ParlorError`, and changes nothing. */
export class Match3 {
  readonly #held: Held<rust.Game>;

  constructor(options?: Match3Options);
  /** @internal */
  constructor(loaded: rust.Game);
  constructor(from: Match3Options | rust.Game = {}) {
    const game = from instanceof rust.Game ? from : start(from);
    this.#held = Held.changing(games, game, (parked) => rust.Game.unpark(parked));
  }

  /** Carries on from a save or a replay, written here or in Rust. */
  static load(text: string): Match3 {
    return new Match3(rust.Game.load(text));
  }

  /** Plays a stranger's replay, trusting none of it, and says how it ends. */
  static verify(replay: string, options: VerifyOptions = {}): rust.Verified {
    checkOptions("options", options, ["budget", "level"]);
    const { level, ...budget } = options;
    return level == null
      ? rust.verify(replay, budget)
      : rust.verifyPuzzle(replay, budget, Level.inner("options.level", level));
  }

  /** The seed that it started from. Whoever knows it knows the gems that will fall. */
  get seed(): bigint {
    return this.#held.inner.seed();
  }

  /** What the player sees. It is plain data, and safe to send to a client. */
  view(): rust.View {
    return this.#held.inner.view();
  }

  /** Plays any action. */
  apply(action: rust.Action): rust.Outcome {
    return this.#held.inner.apply(action);
  }

  /** Swaps two pieces, and resolves the cascade: `swap("c1 c2")`. */
  swap(swap: rust.SwapLike): rust.Outcome {
    return this.#held.inner.swap(swap);
  }

  /** Fires a special where it is, for a move. */
  tap(cell: rust.CellLike): rust.Outcome {
    return this.#held.inner.tap(cell);
  }

  /** Spends a booster. It takes no move. */
  boost(booster: rust.Booster): rust.Outcome {
    return this.#held.inner.boost(booster);
  }

  /** Names a good move, for the view's `hintCost`. */
  hint(): rust.HintOutcome {
    return this.#held.inner.hint();
  }

  /**
   * Lets so many whole milliseconds pass. The game reads no clock of its own. Once it has ended this
   * throws `gameOver`, as any action does, so a loop must tick only while `status` is `playing`.
   */
  tick(millis: number): rust.Outcome {
    return this.#held.inner.tick(millis);
  }

  /** Stops the clock, and refuses moves until `resume`. */
  pause(): rust.Outcome {
    return this.apply({ type: "pause" });
  }

  /** Ends a pause. */
  resume(): rust.Outcome {
    return this.apply({ type: "resume" });
  }

  /** Changes a game that was started with `effects: true`. Never take an effect from a client. */
  applyEffect(effect: rust.Effect): rust.Outcome {
    return this.#held.inner.applyEffect(effect);
  }

  /** What a move is sure to do, as a player could work out. It changes nothing. */
  preview(move: MoveLike): rust.Preview {
    const has = (field: string) => field in Object(move);
    const isCell = typeof move === "string" ? CELL_NAME.test(move) : has("column");
    const { inner } = this.#held;
    if (has("type")) return inner.preview(move as rust.Action);
    if (isCell) return inner.preview({ type: "tap", cell: move as rust.CellLike });
    return inner.previewSwap(move as rust.SwapLike);
  }

  /** The move that a bot would make, or `null` if the game is over or paused. It costs nothing. */
  suggest(options: rust.SuggestOptions = {}): rust.Move | null {
    return this.#held.inner.suggest(options);
  }

  /** Whether there is an action to take back. A save holds none from before it. */
  get canUndo(): boolean {
    return this.#held.inner.canUndo();
  }

  /** Whether an action has been taken back, and none played since. */
  get canRedo(): boolean {
    return this.#held.inner.canRedo();
  }

  /** Takes back the last action, with the time that has passed since. Says whether there was one. */
  undo(): boolean {
    return this.#held.inner.undo();
  }

  /** Plays the last undone action again. Says whether it did. */
  redo(): boolean {
    return this.#held.inner.redo();
  }

  /** The game as it stands, as the JSON that Rust writes. It holds the gems that will fall. */
  save(): string {
    return this.#held.inner.save();
  }

  /** The whole game so far, as JSON. One that was loaded from a save has none. */
  replay(): string {
    return this.#held.inner.replay();
  }
}

function start(options: Match3Options): rust.Game {
  checkOptions("options", options, OPTION_KEYS);
  const { level, ...settings } = options;
  if (level == null) return rust.Game.start(settings);
  const inner = Level.inner("options.level", level);
  const levelNumber = settings.levelNumber ?? level.number ?? undefined;
  return rust.Game.startPuzzle({ ...settings, levelNumber }, inner);
}
