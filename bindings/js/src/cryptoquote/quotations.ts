import { englishQuotations, germanQuotations, spanishQuotations } from "../../data/cryptoquote.js";
import {
  InnerQuotations,
  languageOf,
  type FileOptions,
  type FileWarning,
  type Quotation,
} from "../../wasm/cryptoquote/index.js";
import { bytesOf, checkOptions, copy, unexpected } from "../shared/boundary.js";
import type { LoadOptions } from "../shared/data.js";
import { Held, Pool } from "../shared/held.js";
import { workbookReader } from "../shared/workbook.js";
import { BuiltIn } from "../shared/built-in.js";

/** What a list of your own is in. */
export type QuotationsOptions = Pick<FileOptions, "language">;

const lists = new Pool(16);

const builtIn = new BuiltIn(
  "quotations",
  { en: englishQuotations, de: germanQuotations, es: spanishQuotations },
  (bytes, language) =>
    madeBy(() => InnerQuotations.builtIn(new TextDecoder().decode(bytes), { language })),
);

function madeBy(make: () => InnerQuotations): Quotations {
  return new Quotations(Held.constant(lists, make));
}

/** Quotations to make puzzles of. There is at least one, and they never change. */
export class Quotations {
  readonly #held: Held<InnerQuotations>;

  /** A list of your own. A string may end in ` -- Author`. */
  constructor(quotations: readonly (string | Quotation)[], options?: QuotationsOptions);
  /** @internal */
  constructor(held: Held<InnerQuotations>);
  constructor(
    quotations: readonly (string | Quotation)[] | Held<InnerQuotations>,
    options: QuotationsOptions = {},
  ) {
    if (quotations instanceof Held) {
      this.#held = quotations;
      return;
    }
    if (!Array.isArray(quotations as unknown))
      throw unexpected("quotations", "an array", quotations);
    checkOptions("options", options, ["language"]);
    const [list, given] = [copy("quotations", quotations), copy("options", options)];
    this.#held = Held.constant(lists, () => InnerQuotations.ofList([...list], given));
  }

  /** Quotations from before 1910 with their authors, in "en", "de" or "es". It fetches them once. */
  static async builtIn(language = "en", options: LoadOptions = {}): Promise<Quotations> {
    return builtIn.get(languageOf("language", language), options);
  }

  /** Reads text, a `fortune` file, CSV or JSON, as a string or as bytes in any usual encoding. */
  static parse(source: string | Uint8Array | ArrayBuffer, options: FileOptions = {}): Quotations {
    const [bytes, given] = [new Uint8Array(bytesOf("source", source)), copy("options", options)];
    return madeBy(() => InnerQuotations.parse(bytes, given));
  }

  /** As `parse`, but it also reads `.xlsx` and `.ods`, for which it loads a module. */
  static async read(
    source: string | Uint8Array | ArrayBuffer,
    options: FileOptions = {},
  ): Promise<Quotations> {
    const [bytes, given] = [new Uint8Array(bytesOf("source", source)), copy("options", options)];
    const rows = (await workbookReader(bytes))?.quotationRows(bytes);
    if (rows === undefined) return Quotations.parse(bytes, given);
    return madeBy(() => InnerQuotations.ofRows(rows, given));
  }

  /** How many there are. */
  get size(): number {
    return this.inner.size();
  }

  /** The code of their language, or null if none was named. */
  get language(): string | null {
    return this.inner.language() ?? null;
  }

  /** What was assumed when they were read, and which of them repeat an earlier one. */
  get warnings(): FileWarning[] {
    return this.inner.warnings();
  }

  /** A copy of them, in the order of the file. */
  all(): Required<Quotation>[] {
    return this.inner.all() as Required<Quotation>[];
  }

  /** @internal */
  get inner(): InnerQuotations {
    return this.#held.inner;
  }
}

/** @internal */
export function quotationsOf(name: string, value: unknown): Quotations {
  if (value instanceof Quotations) return value;
  throw unexpected(name, "Quotations", value);
}
