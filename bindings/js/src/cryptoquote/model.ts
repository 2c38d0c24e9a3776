import { englishModel, germanModel, spanishModel } from "../../data/cryptoquote.js";
import type {
  InnerModel,
  SearchOptions,
  Solution,
  WordCounts,
} from "../../wasm/cryptoquote-tools/index.js";
import { languageOf } from "../../wasm/cryptoquote/index.js";
import { bytesOf, checkListener, checkOptions, copy, unexpected } from "../shared/boundary.js";
import type { LoadOptions } from "../shared/data.js";
import { badArgument } from "../shared/error.js";
import { Held, Pool } from "../shared/held.js";
import { BuiltIn } from "../shared/built-in.js";
import { loadTools, tools } from "./tools.js";

/** What a model is trained for. */
export interface TrainOptions {
  /** One of `languages()`. */
  language: string;
}

/** Which model to solve with, and what is known. */
export interface SolveOptions extends SearchOptions, LoadOptions {
  /** The language of the plain text: "en", the default, "de" or "es". */
  language?: string | undefined;
  /** A model of your own, in place of a `language`. */
  model?: Model | undefined;
}

const SEARCH_KEYS = ["known", "notation", "wordBreaks", "noSelf", "keyShape", "readings", "budget"];

const ownModels = new Pool(4);
const keptModels = new Pool(Infinity);

const builtIn = new BuiltIn(
  "models",
  { en: englishModel, de: germanModel, es: spanishModel },
  (bytes) => {
    const inner = tools().InnerModel.keep(bytes);
    return Model.heldIn(keptModels, () => inner);
  },
);

/** What the solver knows of a language: its words, and which follow which. It never changes. */
export class Model {
  readonly #held: Held<InnerModel>;

  private constructor(held: Held<InnerModel>) {
    if (!(held instanceof Held))
      throw badArgument("Model", "use Model.builtIn, load, fromText or fromCounts");
    this.#held = held;
  }

  /** @internal */
  static heldIn(pool: Pool, make: () => InnerModel): Model {
    return new Model(Held.constant(pool, make));
  }

  /** The model of "en" (6.2 MB), "de" (1.2 MB) or "es" (0.8 MB). It is fetched once. */
  static async builtIn(language = "en", options: LoadOptions = {}): Promise<Model> {
    const code = languageOf("language", language);
    await loadTools();
    return builtIn.get(code, options);
  }

  /** Checks and takes what `save` or `parlor cryptoquote train` wrote. */
  static async load(source: Uint8Array | ArrayBuffer): Promise<Model> {
    const bytes = new Uint8Array(bytesOf("source", source));
    const { InnerModel } = await loadTools();
    return Model.heldIn(ownModels, () => InnerModel.load(bytes));
  }

  /** Learns from ordinary text. A few books are enough. */
  static async fromText(
    source: string | Uint8Array | ArrayBuffer,
    options: TrainOptions,
  ): Promise<Model> {
    const [bytes, language] = [new Uint8Array(bytesOf("source", source)), trainedLanguage(options)];
    return Model.load((await loadTools()).countText(bytes, language));
  }

  /** Learns from words with their counts, and so nothing of their order. */
  static async fromCounts(counts: WordCounts, options: TrainOptions): Promise<Model> {
    const [given, language] = [copy("counts", counts), trainedLanguage(options)];
    return Model.load((await loadTools()).countWords(given, language));
  }

  /** The code of its language, or null if its alphabet is not a built-in one. */
  get language(): string | null {
    return this.inner.language() ?? null;
  }

  /** The model as a file, which Rust and the `parlor` command read too. */
  save(): Uint8Array {
    return this.inner.save();
  }

  /** As the function `solve`, with this model and nothing to wait for. */
  solve(text: string, options: SearchOptions = {}): Solution {
    return this.inner.solve(text, options);
  }

  /** The words, in capitals and commonest first, that one word in cipher letters can be. */
  wordsThatFit(word: string, options: Pick<SearchOptions, "known" | "noSelf"> = {}): string[] {
    checkOptions("options", options, ["known", "noSelf"]);
    return this.inner.wordsThatFit(word, options);
  }

  /** @internal */
  get inner(): InnerModel {
    return this.#held.inner;
  }
}

function trainedLanguage(options: TrainOptions): string {
  checkOptions("options", options, ["language"]);
  return languageOf("options.language", options.language);
}

/** @internal */
export function modelOf(name: string, value: unknown): Model {
  if (value instanceof Model) return value;
  throw unexpected(name, "a Model", value);
}

/**
 * Reads a cryptogram as it is printed: in letters, numbers or symbols, with word breaks or without,
 * and with any clue. The first call for a language fetches its model. The search itself runs on the
 * caller's thread, so a page should call this in a worker.
 */
export async function solve(text: string, options: SolveOptions = {}): Promise<Solution> {
  checkOptions("options", options, ["language", "model", "onProgress", ...SEARCH_KEYS]);
  const { language, model, onProgress, ...rest } = options;
  const search = copy("options", rest);
  checkListener(onProgress);
  (await loadTools()).checkSearch(text, search);
  if (model === undefined) {
    const code = language === undefined ? "en" : languageOf("options.language", language);
    return (await Model.builtIn(code, { onProgress })).solve(text, search);
  }
  if (language !== undefined) throw badArgument("options.language", "a model has its own language");
  return modelOf("options.model", model).solve(text, search);
}
