import type {
  BookOptions,
  InnerSheet,
  PuzzleOptions,
  SheetPuzzle,
  SheetWarning,
} from "../../wasm/cryptoquote-tools/index.js";
import { checkListener, checkOptions, copy, randomSeed, unexpected } from "../shared/boundary.js";
import type { Progress } from "../shared/data.js";
import { badArgument } from "../shared/error.js";
import { Held, Pool } from "../shared/held.js";
import { RECIPE_KEYS } from "./game.js";
import { modelOf, type Model } from "./model.js";
import { quotationsOf, type Quotations } from "./quotations.js";
import { loadTools } from "./tools.js";

/** What to make of each quotation, where its own row does not say. */
export interface SheetOptions extends Omit<PuzzleOptions, "givenLetters"> {
  quotations: Quotations;
  /** They refine the ratings of the puzzles in their languages, and find second readings. */
  models?: readonly Model[] | undefined;
  /** Gives away the letters that settle a second reading, in place of a warning. */
  settle?: boolean | undefined;
  /** "file" by default. A book has a chapter for each difficulty only in that order. */
  order?: "file" | "difficulty" | undefined;
  /** Told as each puzzle is made. With a model, one takes a few solves. */
  onProgress?: ((progress: Progress) => void) | undefined;
}

const sheets = new Pool(4);

/** Puzzles that are seen together, no two with one key while another is to be had. */
export class Sheet {
  readonly #held: Held<InnerSheet>;
  /** The same seed, quotations and options give the same sheet. */
  readonly seed: bigint;
  /** The puzzles with their answers, in the order in which they are printed. */
  readonly puzzles: readonly SheetPuzzle[];
  /** What the setter should know before printing, in the order of the file's lines. */
  readonly warnings: readonly SheetWarning[];

  private constructor(held: Held<InnerSheet>) {
    if (!(held instanceof Held)) throw badArgument("Sheet", "use `await Sheet.make(options)`");
    this.#held = held;
    this.seed = held.inner.seed();
    ({ puzzles: this.puzzles, warnings: this.warnings } = held.inner.contents());
  }

  /** Makes the puzzles. It throws `noPuzzles` if every quotation is left out. */
  static async make(options: SheetOptions): Promise<Sheet> {
    const own = ["quotations", "models", "settle", "order", "onProgress"];
    checkOptions("options", options, [...own, ...RECIPE_KEYS]);
    const {
      quotations,
      models = [],
      settle = false,
      order = "file",
      onProgress,
      ...rest
    } = options;
    const list = quotationsOf("options.quotations", quotations);
    const unchecked: unknown = models;
    if (!Array.isArray(unchecked)) throw unexpected("options.models", "an array", models);
    const known = Array.from(models, (model, at) => modelOf(`options.models[${at}]`, model));
    if (typeof settle !== "boolean") throw unexpected("options.settle", "a boolean", settle);
    if (!["file", "difficulty"].includes(order)) {
      throw unexpected("options.order", '"file" or "difficulty"', order);
    }
    checkListener(onProgress);

    // A sheet may have to be made again later: with the same seed, and with nobody listening.
    const recipe = { ...copy("options", rest), seed: rest.seed ?? randomSeed() };
    const { InnerSetter } = await loadTools();
    let listener = onProgress;
    const tell = (done: number, total: number) => listener?.({ done, total });
    const held = Held.constant(sheets, () =>
      known
        .reduce(
          (setter, model) => setter.withModel(model.inner),
          InnerSetter.of(list.inTools, recipe, settle),
        )
        .finish(order === "difficulty", { tell }),
    );
    listener = undefined;
    return new Sheet(held);
  }

  /** A page of HTML for A4 or Letter, with boxes, letter counts and the answers on a page apart. */
  worksheet(options: Pick<BookOptions, "title"> = {}): string {
    checkOptions("options", options, ["title"]);
    return this.#held.inner.worksheet(options.title ?? "");
  }

  /** The inside of a puzzle book as a page of HTML, with hints and answers at the back. */
  book(options: BookOptions = {}): string {
    return this.#held.inner.book(options);
  }
}
