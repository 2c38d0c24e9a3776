import {
  InnerRounds,
  type Action,
  type Outcome,
  type RoundsView,
  type Sight,
} from "../../wasm/hangman/index.js";
import { checkOptions, unexpected } from "../shared/boundary.js";
import { Held, Pool } from "../shared/held.js";
import { packMadeBy, splitOffPack, type FromPack, type Pack } from "./pack.js";

export interface RoundsOptions extends FromPack {
  /** Earlier rounds, whose count and streak go on. To leave a begun game ends the streak. */
  after?: Rounds | undefined;
}

// Each may hold a whole word list.
const sessions = new Pool(32);

/** One game after another, with a winning streak. No puzzle comes twice until all have come. */
export class Rounds {
  readonly #held: Held<InnerRounds>;

  /** Starts the first round: by default, from the built-in English pack. */
  constructor(options?: RoundsOptions);
  /** @internal */
  constructor(inner: InnerRounds);
  constructor(options: RoundsOptions | InnerRounds = {}) {
    const inner = options instanceof InnerRounds ? options : Rounds.#start(options);
    this.#held = Held.changing(sessions, inner, (parked) => InnerRounds.unpark(parked));
  }

  static #start(options: RoundsOptions): InnerRounds {
    checkOptions("options", options);
    const { after, ...others } = options;
    if (after !== undefined && !(after instanceof Rounds)) {
      throw unexpected("options.after", "a Rounds", after);
    }
    const [pack, rest] = splitOffPack(others, "after");
    const inner = InnerRounds.start(pack.inner, rest);
    return after ? inner.after(after.#held.inner) : inner;
  }

  /** Carries on from a save, written here, in Rust or by the terminal game. */
  static load(text: string): Rounds {
    return new Rounds(InnerRounds.load(text));
  }

  /** The game, the count and the whole pack as JSON. Keep it from the player. */
  save(): string {
    return this.#held.inner.save();
  }

  /** What a player may see of this round's game, and the count. */
  view(): RoundsView {
    return this.#held.inner.view();
  }

  /** Plays an action in this round's game. A win adds to the streak, and a loss ends it. */
  apply(action: Action): Outcome {
    return this.#held.inner.apply(action);
  }

  /** Plays what a player typed: one letter is a guess, and anything else the whole answer. */
  guess(text: string): Outcome {
    return this.#held.inner.guess(text);
  }

  /** Reveals a hidden letter everywhere, for `view.hintCost` lives. */
  hint(): Outcome {
    return this.apply({ type: "hint" });
  }

  /** Puts the clue in the view, for free. */
  clue(): Outcome {
    return this.apply({ type: "clue" });
  }

  /** Starts the next round. To leave a game unfinished ends the streak. */
  nextRound(): void {
    this.#held.inner.nextRound();
  }

  /** The pack that the puzzles come from. */
  pack(): Pack {
    return packMadeBy(() => this.#held.inner.pack());
  }

  /** The seed that the first round started with. */
  get seed(): bigint {
    return this.#held.inner.seed();
  }

  /** @internal */
  sight(): Sight | undefined {
    return this.#held.inner.sight();
  }
}
