// What each entry point is made of.

export interface Entry {
  /** Folders of `rust/`. Each becomes `wasm/NAME/index.js`, which is ready once imported. */
  modules: readonly string[];
  /** Files to load on request, from the repository's root. `data/ENTRY.js` exports each name. */
  data: Readonly<Record<string, string>>;
  /** The most that importing it may fetch, gzipped, in kB. */
  limit: number;
}

export const ENTRIES = {
  hangman: {
    modules: ["hangman", "hangman-files", "workbook"],
    data: {
      englishWords: "crates/parlor-english/data/words.txt",
      germanWords: "crates/parlor-german/data/words.txt",
      spanishWords: "crates/parlor-spanish/data/words.txt",
    },
    limit: 300,
  },
  cryptoquote: {
    modules: ["cryptoquote", "cryptoquote-tools", "workbook"],
    data: {
      englishModel: "crates/parlor-english/data/model.bin",
      germanModel: "crates/parlor-german/data/model.bin",
      spanishModel: "crates/parlor-spanish/data/model.bin",
      englishQuotations: "crates/cryptoquote-core/data/quotations.tsv",
      germanQuotations: "crates/cryptoquote-core/data/quotations-de.tsv",
      spanishQuotations: "crates/cryptoquote-core/data/quotations-es.tsv",
    },
    limit: 300,
  },
  match3: { modules: ["match3", "match3-bots"], data: {}, limit: 550 },
} satisfies Record<string, Entry>;

export type EntryName = keyof typeof ENTRIES;

/** The entries that a command line names, or all of them. */
export function chooseEntries(names: readonly string[]): EntryName[] {
  const all = Object.keys(ENTRIES) as EntryName[];
  const unknown = names.find((name) => !Object.hasOwn(ENTRIES, name));
  if (unknown !== undefined) throw new Error(`"${unknown}" is none of ${all.join(", ")}`);
  return all.filter((name) => names.length === 0 || names.includes(name));
}
