import { englishQuotations, germanQuotations, spanishQuotations } from "../../data/cryptoquote.js";
import type * as Tools from "../../wasm/cryptoquote-tools/index.js";
import {
  InnerGame,
  InnerQuotations,
  type PuzzleOptions,
  languageOf,
  type FileOptions,
  type FileWarning,
  type Quotation,
} from "../../wasm/cryptoquote/index.js";
import { bytesOf, checkOptions, copy, unexpected } from "../shared/boundary.js";
import { BuiltIn } from "../shared/built-in.js";
import type { LoadOptions } from "../shared/data.js";
import { Held, Pool } from "../shared/held.js";
import { workbookRows } from "../shared/workbook.js";
import { loadTools, tools, withTwin } from "./tools.js";

/** What a list of your own is in. */
export type QuotationsOptions = Pick<FileOptions, "language">;

const lists = new Pool(16);

const builtIn = new BuiltIn(
  "quotations",
  { en: englishQuotations, de: germanQuotations, es: spanishQuotations },
  (bytes, language) => {
    const table = new TextDecoder().decode(bytes);
    return new Quotations(
      new Origin(
        () => InnerQuotations.builtIn(table, { language }),
        () => tools().InnerQuotations.builtIn(table, { language }),
      ),
    );
  },
);

/** How a list is made in each module. Only the tools can read a file. */
class Origin {
  constructor(
    readonly inGame: (() => InnerQuotations) | undefined,
    readonly inTools: () => Tools.InnerQuotations,
  ) {}
}

/** Quotations to make puzzles of. There is at least one, and they never change. */
export class Quotations {
  readonly #origin: Origin;
  readonly #inGame: Held<InnerQuotations> | undefined;
  #inTools: Held<Tools.InnerQuotations> | undefined;

  /** A list of your own. A string may end in ` -- Author`. */
  constructor(quotations: readonly (string | Quotation)[], options?: QuotationsOptions);
  /** @internal */
  constructor(origin: Origin);
  constructor(
    quotations: readonly (string | Quotation)[] | Origin,
    options: QuotationsOptions = {},
  ) {
    this.#origin = quotations instanceof Origin ? quotations : listed(quotations, options);
    const { inGame, inTools } = this.#origin;
    if (inGame) this.#inGame = Held.constant(lists, inGame);
    else this.#inTools = Held.constant(lists, inTools);
  }

  /** Quotations from before 1910 with their authors, in "en", "de" or "es". It fetches them once. */
  static async builtIn(language = "en", options: LoadOptions = {}): Promise<Quotations> {
    return builtIn.get(languageOf("language", language), options);
  }

  /**
   * Reads text, a `fortune` file, CSV, JSON, `.xlsx` or `.ods`, from a string or from bytes in any
   * usual encoding. It loads the readers on first use.
   */
  static async read(
    source: string | Uint8Array | ArrayBuffer,
    options: FileOptions = {},
  ): Promise<Quotations> {
    const [bytes, given] = [new Uint8Array(bytesOf("source", source)), copy("options", options)];
    const { InnerQuotations: Reader } = await loadTools();
    const rows = await workbookRows(bytes, "quotationRows");
    const read = () =>
      rows === undefined ? Reader.parse(bytes, given) : Reader.ofRows(rows, given);
    return new Quotations(new Origin(undefined, read));
  }

  /** How many there are. */
  get size(): number {
    return this.#inner.size();
  }

  /** The code of their language, or null if none was named. */
  get language(): string | null {
    return this.#inner.language() ?? null;
  }

  /** What was assumed when they were read, which repeat an earlier one, and which make no puzzle. */
  get warnings(): FileWarning[] {
    return this.#inner.warnings();
  }

  /** A copy of them, in the order of the file, without a row's cipher, hint or points. */
  all(): Required<Quotation>[] {
    return this.#inner.all() as Required<Quotation>[];
  }

  /** @internal */
  draw(index: number | undefined, options: PuzzleOptions): InnerGame {
    if (this.#inGame) return InnerGame.draw(this.#inGame.inner, index, options);
    const drawn = tools().InnerGame.draw(this.inTools, index, options);
    return InnerGame.load(withTwin(drawn, (twin) => twin.attempt()));
  }

  /** @internal */
  get inTools(): Tools.InnerQuotations {
    return (this.#inTools ??= Held.constant(lists, this.#origin.inTools)).inner;
  }

  get #inner(): InnerQuotations | Tools.InnerQuotations {
    return this.#inGame?.inner ?? this.inTools;
  }
}

function listed(quotations: readonly (string | Quotation)[], options: QuotationsOptions): Origin {
  const unchecked: unknown = quotations;
  if (!Array.isArray(unchecked)) throw unexpected("quotations", "an array", quotations);
  checkOptions("options", options, ["language"]);
  const [list, given] = [[...copy("quotations", quotations)], copy("options", options)];
  return new Origin(
    () => InnerQuotations.ofList(list, given),
    () => tools().InnerQuotations.ofList(list, given),
  );
}

/** @internal */
export function quotationsOf(name: string, value: unknown): Quotations {
  if (value instanceof Quotations) return value;
  throw unexpected(name, "Quotations", value);
}
