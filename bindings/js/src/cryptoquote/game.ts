import type {
  InnerGame as Twin,
  SecondReading,
  SheetKey,
} from "../../wasm/cryptoquote-tools/index.js";
import {
  InnerGame,
  type Action,
  type Key,
  type Outcome,
  type PuzzleOptions,
  type Quotation,
  type Rating,
  type Row,
  type View,
} from "../../wasm/cryptoquote/index.js";
import { checkOptions } from "../shared/boundary.js";
import { badArgument } from "../shared/error.js";
import { Held, Pool } from "../shared/held.js";
import { modelOf, type Model } from "./model.js";
import { quotationsOf, type Quotations } from "./quotations.js";
import { tools, withTwin } from "./tools.js";

/** How to build a key, or a key that exists: a game's `key`, or that of a sheet's puzzle. */
export type KeyLike = Key | SheetKey | string;

/** One quotation, or a list to take one from, and what kind of puzzle to make of it. */
export type CryptoquoteOptions = Omit<PuzzleOptions, "key"> & {
  /** By default it is random, with no letter that stands for itself. */
  key?: KeyLike | undefined;
} & (
    | {
        /** A string may end in ` -- Author`. */
        quotation: string | Quotation;
        quotations?: never;
        index?: never;
      }
    | {
        quotations: Quotations;
        /** The quotation's place in the list, from 0. By default the seed picks one. */
        index?: number | undefined;
        quotation?: never;
      }
  );

/** A model for better hints or a finer rating. One of another language is not used. */
export interface ModelOptions {
  model?: Model | undefined;
}

/** The outcome of one kind of action, such as `OutcomeOf<"hinted">`. */
export type OutcomeOf<Type extends Outcome["type"]> = Extract<Outcome, { type: Type }>;

/** @internal The keys of `PuzzleOptions` that a sheet takes too. */
export const RECIPE_KEYS = ["seed", "language", "key", "form", "notation", "attribution", "given"];

const games = new Pool(256);

/** A cryptogram and a player's work on it. An action that is refused throws and changes nothing. */
export class Cryptoquote {
  readonly #held: Held<InnerGame>;

  /** Starts a game. */
  constructor(options: CryptoquoteOptions);
  /** @internal */
  // eslint-disable-next-line @typescript-eslint/unified-signatures -- Users see only the first.
  constructor(inner: InnerGame);
  constructor(options: CryptoquoteOptions | InnerGame) {
    const inner = options instanceof InnerGame ? options : start(options);
    this.#held = Held.changing(games, inner, (parked) => InnerGame.unpark(parked));
  }

  /** Carries on from a save, a replay or an attempt, written here or in Rust. */
  static load(text: string): Cryptoquote {
    return new Cryptoquote(InnerGame.load(text));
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

  /** A replay with the moves that can be redone: what the terminal game saves. */
  attempt(): string {
    return this.#held.inner.attempt();
  }

  /** What a player may see. */
  view(): View {
    return this.#held.inner.view();
  }

  /** The cipher text and the guesses, wrapped alike to at most `width` characters. */
  rows(width: number): Row[] {
    return this.#held.inner.rows(width);
  }

  /** Plays an action, such as one that a client sent. */
  apply(action: Action): Outcome {
    return this.#held.inner.apply(action);
  }

  /** Writes `plain` under every `cipher`. A wrong guess is taken like a right one. */
  guess(cipher: string, plain: string): OutcomeOf<"guessed"> {
    return this.apply({ type: "guess", cipher, plain }) as OutcomeOf<"guessed">;
  }

  /** Rubs out the guess for a cipher letter. */
  erase(cipher: string): OutcomeOf<"erased"> {
    return this.apply({ type: "erase", cipher }) as OutcomeOf<"erased">;
  }

  /** Gives the next hint. They go round: a reason, a wrong guess, a letter for good. */
  hint(options: ModelOptions = {}): OutcomeOf<"hinted"> {
    const model = modelIn(options);
    if (!model) return this.apply({ type: "hint" }) as OutcomeOf<"hinted">;
    return this.#asTwin((twin) => {
      const outcome = twin.hintWith(model.inner);
      this.#held.inner.adopt(twin.attempt());
      return outcome as OutcomeOf<"hinted">;
    });
  }

  /** Lists the guesses that are wrong. */
  check(): OutcomeOf<"checked"> {
    return this.apply({ type: "check" }) as OutcomeOf<"checked">;
  }

  /** Ends the game as lost, which puts the answer in its view. */
  giveUp(): OutcomeOf<"gaveUp"> {
    return this.apply({ type: "giveUp" }) as OutcomeOf<"gaveUp">;
  }

  /** Takes back the last guess or erasure, and says whether there was one. Hints and checks stay. */
  undo(): boolean {
    return this.#held.inner.undo();
  }

  /** Makes the last undone guess or erasure again, and says whether there was one. */
  redo(): boolean {
    return this.#held.inner.redo();
  }

  get canUndo(): boolean {
    return this.#held.inner.canUndo();
  }

  get canRedo(): boolean {
    return this.#held.inner.canRedo();
  }

  /** The seed that the game started with, or null if it was loaded from a save that lacks it. */
  get seed(): bigint | null {
    return this.#held.inner.seed() ?? null;
  }

  /** The code of its language, or null if its alphabet is not a built-in one. */
  get language(): string | null {
    return this.#held.inner.language() ?? null;
  }

  /** The answer. This is for the host, not the player. */
  get quotation(): Required<Quotation> {
    return this.#held.inner.quotation() as Required<Quotation>;
  }

  /** The cipher letters for the alphabet's letters, in order. This is for the host too. */
  get key(): string {
    return this.#held.inner.key();
  }

  /** How hard the puzzle was at the start. A model also weighs how unusual its wording is. */
  rating(options: ModelOptions = {}): Rating {
    const model = modelIn(options);
    return model ? this.#asTwin((twin) => twin.ratingWith(model.inner)) : this.#held.inner.rating();
  }

  /** The likeliest other reading that a player could reach without a mistake, if there is one. */
  secondReading(options: { model: Model }): SecondReading | null {
    const model = modelOf("options.model", modelIn(options));
    return this.#asTwin((twin) => twin.secondReading(model.inner)) ?? null;
  }

  /** The same game in the module that has the models. */
  #asTwin<Result>(use: (twin: Twin) => Result): Result {
    return withTwin(tools().InnerGame.load(this.attempt()), use);
  }
}

function modelIn(options: ModelOptions): Model | undefined {
  checkOptions("options", options, ["model"]);
  return options.model === undefined ? undefined : modelOf("options.model", options.model);
}

const SHEET_KEY_FIELDS = ["letters", "keyword", "multiplier", "shift"];

function keyOf(key: KeyLike | undefined): Key | undefined {
  if (typeof key === "string") return { type: "letters", letters: key };
  const isOfSheet = SHEET_KEY_FIELDS.every((field) => field in Object(key));
  return isOfSheet
    ? { type: "letters", letters: (key as SheetKey).letters }
    : (key as Key | undefined);
}

function start(options: CryptoquoteOptions): InnerGame {
  const own = ["quotation", "quotations", "index", "givenLetters"];
  checkOptions("options", options, [...own, ...RECIPE_KEYS]);
  const { quotation, quotations, index, key, ...rest } = options;
  const puzzle = { ...rest, key: keyOf(key) };
  if (quotations === undefined) {
    if ((index as unknown) !== undefined)
      throw badArgument("options.index", "it needs `quotations`");
    if ((quotation as unknown) === undefined) {
      const reason =
        "give it, or `quotations` such as those of `await Quotations.builtIn(language)`";
      throw badArgument("options.quotation", reason);
    }
    return InnerGame.ofQuotation(quotation, puzzle);
  }
  if ((quotation as unknown) !== undefined) {
    throw badArgument("options.quotation", "give it or `quotations`, but not both");
  }
  return quotationsOf("options.quotations", quotations).draw(index, puzzle);
}
