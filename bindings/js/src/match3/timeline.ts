import * as rust from "../../wasm/match3/index.js";
import { checkOptions, copy } from "../shared/boundary.js";
import { Held, Pool } from "../shared/held.js";

const timelines = new Pool(64);

function textOf(board: rust.Board): string {
  checkOptions("board", board);
  return board.text;
}

class Maker {
  constructor(readonly make: (options: rust.TimelineOptions) => rust.Timeline) {}
}

/**
 * Where everything is at any moment of one action, in seconds from its start. It has no clock, and
 * no game depends on it. It needs only plain data, so it can run on a client that has no game.
 */
export class Timeline {
  /** Its length in seconds. */
  readonly duration: number;
  readonly #held: Held<rust.Timeline>;

  /** Animates what an action did. */
  constructor(outcome: Pick<rust.Outcome, "animation">, options?: rust.TimelineOptions);
  /** @internal */
  // eslint-disable-next-line @typescript-eslint/unified-signatures -- users see only the first
  constructor(maker: Maker, options?: rust.TimelineOptions);
  constructor(from: Pick<rust.Outcome, "animation"> | Maker, options: rust.TimelineOptions = {}) {
    const { make } = from instanceof Maker ? from : ofOutcome(from);
    const kept = copy("options", options);
    this.#held = Held.constant(timelines, () => make(kept));
    this.duration = this.#held.inner.duration();
  }

  /** A board on which nothing moves. */
  static atRest(board: rust.Board): Timeline {
    const text = textOf(board);
    return new Timeline(new Maker((options) => rust.Timeline.atRest(text, options)));
  }

  /** Drops a board's pieces into place, to open a game. */
  static dealing(board: rust.Board, options?: rust.TimelineOptions): Timeline {
    const text = textOf(board);
    return new Timeline(new Maker((kept) => rust.Timeline.dealing(text, kept)), options);
  }

  /** A swap that the game refused: the pieces try it, and go back. */
  static refusal(board: rust.Board, swap: rust.SwapLike, options?: rust.TimelineOptions): Timeline {
    const [text, tried] = [textOf(board), copy("swap", swap)];
    return new Timeline(new Maker((kept) => rust.Timeline.refusal(text, tried, kept)), options);
  }

  /** What to draw at a moment. After the end it is the board at rest. */
  frame(seconds: number): rust.Frame {
    return this.#held.inner.frame(seconds);
  }

  /** The last frame, while the player holds a piece so much of the way through a swap, up to 1. */
  draggedFrame(swap: rust.SwapLike, share: number): rust.Frame {
    return this.#held.inner.draggedFrame(swap, share);
  }

  /** What passes after one moment, up to another. Give each `to` as the next `from` to miss none. */
  cues(from: number, to: number): rust.Cue[] {
    return this.#held.inner.cues(from, to);
  }
}

function ofOutcome(outcome: Pick<rust.Outcome, "animation">): Maker {
  checkOptions("outcome", outcome);
  const { animation } = outcome;
  return new Maker((options) => rust.Timeline.ofOutcome(animation, options));
}
