import type { FileOptions, FileWarning } from "../../wasm/hangman-files/index.js";
import {
  InnerPack,
  languageOf,
  WordList,
  type DrawOptions,
  type Filter,
  type PackOptions,
  type Puzzle,
  type Rating,
} from "../../wasm/hangman/index.js";
import { checkOptions, copy, textOf, unexpected } from "../shared/boundary.js";
import type { LoadOptions } from "../shared/data.js";
import { badArgument } from "../shared/error.js";
import { Held, Pool } from "../shared/held.js";
import { readFile } from "./file.js";
import { wordLists } from "./word-lists.js";

/** Where puzzles are drawn from, and how they are played. */
export interface FromPack extends DrawOptions {
  /** By default, the built-in pack of `language`. */
  pack?: Pack | undefined;
  /** "en", "de" or "es", in place of a `pack`. It is "en" by default. */
  language?: string | undefined;
}

const packs = new Pool(16);
const builtIn = new Map<string, Pack>();
let englishWords: Pack | undefined;
const NO_WORDS = WordList.empty();

/** Different puzzles in one alphabet: a word list, or a pack with clues. It never changes. */
export class Pack {
  readonly #held: Held<InnerPack>;
  #warnings: FileWarning[] = [];

  /** A pack of your own words or puzzles. A repeat is left out. */
  constructor(puzzles: readonly (string | Puzzle)[], options?: PackOptions);
  /** @internal */
  constructor(held: Held<InnerPack>);
  constructor(puzzles: readonly (string | Puzzle)[] | Held<InnerPack>, options: PackOptions = {}) {
    if (puzzles instanceof Held) {
      this.#held = puzzles;
      return;
    }
    const list: unknown = puzzles;
    if (!Array.isArray(list)) throw unexpected("puzzles", "an array", list);
    const whole = copy("puzzles", puzzles).map((it) =>
      typeof it === "string" ? { answer: it } : it,
    );
    const given = copy("options", options);
    this.#held = Held.constant(packs, () => InnerPack.ofPuzzles(whole, given));
  }

  /** Family-friendly puzzles with categories and clues, in "en", "de" or "es". */
  static builtIn(language = "en"): Pack {
    const code = languageOf(language);
    const pack = builtIn.get(code) ?? packMadeBy(() => InnerPack.builtIn(code));
    builtIn.set(code, pack);
    return pack;
  }

  /** About 38,000 familiar English words, for an evil host. It fetches the word list once. */
  static async englishWords(options: LoadOptions = {}): Promise<Pack> {
    const list = await wordLists.get("en", options);
    return (englishWords ??= packMadeBy(() => list.englishWords()));
  }

  /** Reads a word list, CSV, JSON, KVTML, `.xlsx` or `.ods`, as text or in any usual encoding. */
  static async read(
    source: string | Uint8Array | ArrayBuffer,
    options: FileOptions = {},
  ): Promise<Pack> {
    const { table, language, warnings } = await readFile(source, options);
    const pack = packMadeBy(() => InnerPack.ofTable(table, language));
    pack.#warnings = warnings;
    return pack;
  }

  /** The number of puzzles. There is at least one. */
  get size(): number {
    return this.inner.size();
  }

  /** The code of its alphabet's language, or null if it may be in any script. */
  get language(): string | null {
    return this.inner.language() ?? null;
  }

  /** The categories, each once. */
  get categories(): string[] {
    return this.inner.categories();
  }

  /** What was assumed or left out, if this is the pack that `read` gave. */
  get warnings(): FileWarning[] {
    return this.#warnings.map((warning) => ({ ...warning }));
  }

  /** A copy of the puzzles, in the order of the file. */
  all(): Required<Puzzle>[] {
    return this.inner.puzzles() as Required<Puzzle>[];
  }

  /** The puzzles that pass. It throws `noPuzzles` if none does. */
  filter(filter: Filter): Pack {
    const given = copy("filter", filter);
    return packMadeBy(() => this.inner.filter(given));
  }

  /** The puzzles with no English obscenity, slur or sexual term. It throws `noPuzzles` if none. */
  withoutOffensiveWords(): Pack {
    return packMadeBy(() => this.inner.withoutOffensiveWords());
  }

  /** How hard each puzzle is, whatever its label. For English it fetches the word list once. */
  async ratings(options: LoadOptions = {}): Promise<Rating[]> {
    const english = await this.#english(options);
    return this.inner.ratings(english);
  }

  /** The pack with a difficulty for every puzzle: its own, or else that of its rating. */
  async rated(options: LoadOptions = {}): Promise<Pack> {
    checkOptions("options", options, ["onProgress"]);
    if (this.inner.isLabelled()) return this;
    const english = await this.#english(options);
    return packMadeBy(() => this.inner.rated(english));
  }

  async #english(options: LoadOptions): Promise<WordList> {
    checkOptions("options", options, ["onProgress"]);
    return this.inner.ratesByEnglish() ? wordLists.get("en", options) : NO_WORDS;
  }

  /** @internal */
  get inner(): InnerPack {
    return this.#held.inner;
  }
}

/** @internal */
export function packMadeBy(make: () => InnerPack): Pack {
  return new Pack(Held.constant(packs, make));
}

/** @internal The pack that options name, and the rest of them. `also` is the caller's own key. */
export function splitOffPack(options: FromPack, also: string): [Pack, DrawOptions] {
  checkOptions("options", options, [also, "pack", "language", "evil", "lives", "hintCost", "seed"]);
  const { pack, language, ...rest } = options;
  if (pack === undefined) {
    return [
      Pack.builtIn(language === undefined ? "en" : textOf("options.language", language)),
      rest,
    ];
  }
  if (!(pack instanceof Pack)) throw unexpected("options.pack", "a Pack", pack);
  if (language !== undefined) throw badArgument("options.language", "a pack has its own language");
  return [pack, rest];
}
