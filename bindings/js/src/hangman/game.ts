import {
  InnerGame,
  type Action,
  type AnswerOptions,
  type Outcome,
  type Sight,
  type View,
} from "../../wasm/hangman/index.js";
import { checkOptions } from "../shared/boundary.js";
import { Held, Pool } from "../shared/held.js";
import { splitOffPack, type FromPack } from "./pack.js";

/** Your own answer, or a puzzle drawn from a pack. */
export type HangmanOptions =
  (AnswerOptions & { pack?: never; evil?: never }) | (FromPack & { answer?: never });

const games = new Pool(256);

/** One game of hangman. An action that is refused throws, costs nothing and changes nothing. */
export class Hangman {
  readonly #held: Held<InnerGame>;

  /** Starts a game: by default, of a puzzle from the built-in English pack. */
  constructor(options?: HangmanOptions);
  /** @internal */
  constructor(inner: InnerGame);
  constructor(options: HangmanOptions | InnerGame = {}) {
    const inner = options instanceof InnerGame ? options : start(options);
    this.#held = Held.changing(games, inner, (parked) => InnerGame.unpark(parked));
  }

  /** Carries on from a save or a replay, written here or in Rust. */
  static load(text: string): Hangman {
    return new Hangman(InnerGame.load(text));
  }

  /** Checks every step of a replay, and returns the view at its end. */
  static verify(replay: string): View;
  static verify(replay: string, options: unknown = {}): View {
    checkOptions("options", options, []);
    return InnerGame.verify(replay);
  }

  /** The game as JSON. It holds the answer, so keep it from the player. */
  save(): string {
    return this.#held.inner.save();
  }

  /** The start and every move as JSON. Unlike a save, it can be undone after loading. */
  replay(): string {
    return this.#held.inner.replay();
  }

  /** What a player may see. */
  view(): View {
    return this.#held.inner.view();
  }

  /** Plays an action, such as one that a client sent. */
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

  /** Takes back the last move, and says whether there was one. */
  undo(): boolean {
    return this.#held.inner.undo();
  }

  /** Plays the last undone move again, and says whether there was one. */
  redo(): boolean {
    return this.#held.inner.redo();
  }

  get canUndo(): boolean {
    return this.#held.inner.canUndo();
  }

  get canRedo(): boolean {
    return this.#held.inner.canRedo();
  }

  /** The seed that the game started with. */
  get seed(): bigint {
    return this.#held.inner.seed();
  }

  /** @internal */
  sight(): Sight | undefined {
    return this.#held.inner.sight();
  }
}

function start(options: HangmanOptions): InnerGame {
  checkOptions("options", options);
  // An answer that is undefined by mistake must not start a game of some other word.
  if ("answer" in options) return InnerGame.ofAnswer(options as AnswerOptions);
  const [pack, rest] = splitOffPack(options, "answer");
  return InnerGame.draw(pack.inner, rest);
}
