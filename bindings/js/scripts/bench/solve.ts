import { Cryptoquote, Quotations, solve, type Form } from "parlor-games/cryptoquote";

import { parlor, type Contest } from "./race.js";

// With `--lines` the command would use every core, and the package has one.
process.env.RAYON_NUM_THREADS = "1";

/** Built-in quotations under random keys, each kind for about a second. */
const TRIALS = [
  ["aristocrat", 375, "--spaces"],
  ["patristocrat", 15, "--no-spaces"],
] as const;

async function cryptograms(form: Form, count: number): Promise<string[]> {
  const quotations = await Quotations.builtIn();
  return Array.from(
    { length: count },
    (_, index) => new Cryptoquote({ quotations, index, form, seed: index }).view().printedText,
  );
}

export function solves(): Promise<Contest[]> {
  const contests = TRIALS.map(async ([form, count, flag]): Promise<Contest> => {
    const texts = await cryptograms(form, count);
    return {
      name: `${count} ${form}s`,
      native: () => parlor(["cryptoquote", "solve", "--lines", flag], texts.join("\n")).trimEnd(),
      node: async () => {
        const readings: string[] = [];
        for (const text of texts) {
          readings.push((await solve(text, { wordBreaks: flag === "--spaces", readings: 1 })).text);
        }
        return readings.join("\n");
      },
    };
  });
  return Promise.all(contests);
}
