// Solving and making run here, so that the page never waits for them.

import { expose } from "comlink";
import { languages, Model, Quotations, Sheet, solve } from "parlor-games/cryptoquote";
import type { BookOptions, Layout, PuzzleOptions, SearchOptions } from "parlor-games/cryptoquote";

/** The languages whose model comes with the package. */
const MODELLED = ["en", "es", "de"];
const MEGABYTE = 1_000_000;

/** Says what is being done, and how much of it is done if that is known. */
export type Report = (text: string, fraction?: number) => void;

export interface Order {
  list: string | File;
  layout: Layout;
  puzzle: Omit<PuzzleOptions, "givenLetters"> & { language: string };
  settle: boolean;
  title: string;
  /** Without it, a worksheet. */
  book: BookOptions | undefined;
}

export interface Pages {
  html: string;
  puzzles: number;
  warnings: string[];
}

function modelOf(language: string, report: Report): Promise<Model> {
  return Model.builtIn(language, {
    onProgress({ done, total }) {
      const size = (total / MEGABYTE).toFixed(1);
      report(`Fetching the language model, once (${size} MB)…`, done / total);
    },
  });
}

const clerk = {
  languages,

  async samples(language: string, count: number): Promise<string> {
    const all = (await Quotations.builtIn(language)).all().filter(({ text }) => text.length < 120);
    const draw = () => all.splice(Math.floor(Math.random() * all.length), 1);
    const drawn = Array.from({ length: count }, draw).flat();
    return drawn.map(({ text, author }) => `${text} -- ${author ?? ""}`).join("\n");
  },

  async solve(text: string, language: string, search: SearchOptions, report: Report) {
    const model = await modelOf(language, report);
    report("Solving…");
    return solve(text, { model, keyShape: true, ...search });
  },

  async make({ list, layout, puzzle, settle, title, book }: Order, report: Report): Promise<Pages> {
    const { language } = puzzle;
    const quotations = await (typeof list === "string"
      ? Quotations.read(list, { language, layout })
      : Quotations.read(await list.arrayBuffer(), { name: list.name, language, layout }));
    const hasModel = MODELLED.includes(language);
    const sheet = await Sheet.make({
      ...puzzle,
      quotations,
      models: settle && hasModel ? [await modelOf(language, report)] : [],
      settle,
      order: book ? "difficulty" : "file",
      onProgress: ({ done, total }) => report("Making the puzzles…", done / total),
    });
    const assumed = quotations.warnings.filter(({ type }) => type === "assumed");
    const warnings = [
      ...(settle && !hasModel
        ? ["second answers are found only in English, Spanish and German"]
        : []),
      ...assumed.map(({ line, message }) => `line ${line}: ${message}`),
      ...sheet.warnings.map(({ type, message }) =>
        type === "repeated" || type === "skipped" ? `${message} (left out)` : message,
      ),
    ];
    const html = book ? sheet.book({ ...book, title }) : sheet.worksheet({ title });
    return { html, puzzles: sheet.puzzles.length, warnings };
  },
};

export type Clerk = typeof clerk;

expose(clerk);
