import {
  InnerSolver,
  languageOf,
  type Fits,
  type Position,
  type Sight,
  type Suggestion,
  type SuggestOptions,
  type View,
} from "../../wasm/hangman/index.js";
import { checkOptions, unexpected } from "../shared/boundary.js";
import type { LoadOptions } from "../shared/data.js";
import { Held, Pool } from "../shared/held.js";
import { Hangman } from "./game.js";
import { Pack } from "./pack.js";
import { Rounds } from "./rounds.js";
import { wordLists } from "./word-lists.js";

const solvers = new Pool(8);
const builtIn = new Map<string, Solver>();

/** Suggests letters. Of a game it sees only what a player does. */
export class Solver {
  readonly #held: Held<InnerSolver>;

  /** A solver that takes the answer to be among a pack's, each as likely as its file's count says. */
  constructor(pack: Pack);
  /** @internal */
  // eslint-disable-next-line @typescript-eslint/unified-signatures -- Users see only the first.
  constructor(held: Held<InnerSolver>);
  constructor(pack: Pack | Held<InnerSolver>) {
    if (pack instanceof Held) this.#held = pack;
    else if (!(pack instanceof Pack)) throw unexpected("pack", "a Pack", pack);
    else this.#held = Held.constant(solvers, () => InnerSolver.ofPack(pack.inner));
  }

  /** A solver that knows about 60,000 words of "en", "de" or "es". It fetches them once. */
  static async builtIn(language = "en", options: LoadOptions = {}): Promise<Solver> {
    const code = languageOf(language);
    const list = await wordLists.get(code, options);
    const solver =
      builtIn.get(code) ?? new Solver(Held.constant(solvers, () => InnerSolver.ofList(list, code)));
    builtIn.set(code, solver);
    return solver;
  }

  /** The letter to guess next, or null if the game is over or every letter has been tried. */
  suggest(
    position: Hangman | Rounds | View | Position,
    options: SuggestOptions = {},
  ): Suggestion | null {
    const sight = this.#sight(position);
    return (sight && this.#held.inner.suggest(sight, options)) ?? null;
  }

  /** The listed words that still fit, for each word of the board that has a blank. */
  fits(position: Hangman | Rounds | View | Position): Fits[] {
    const sight = this.#sight(position);
    return sight ? this.#held.inner.fits(sight) : [];
  }

  /** Nothing, if the game is over. */
  #sight(position: Hangman | Rounds | View | Position): Sight | undefined {
    if (position instanceof Hangman || position instanceof Rounds) return position.sight();
    checkOptions("position", position);
    if (!("tiles" in position)) return this.#held.inner.sight(position);
    const { status, board, misses, livesLeft } = position;
    return status === "playing" ? this.#held.inner.sight({ board, misses, livesLeft }) : undefined;
  }
}
