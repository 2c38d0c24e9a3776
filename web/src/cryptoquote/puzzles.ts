import { Cryptoquote, Quotations } from "parlor-games/cryptoquote";
import type { CryptoquoteOptions } from "parlor-games/cryptoquote";
import { fieldsOf } from "../site/versioned.ts";
import type { Choices } from "./choices.ts";

/** The list keeps an author's quotations together, and a prime stride spreads them over the year. */
const STRIDE = 151;

/** The day is its seed, so a saved game tells which day it is of. There is no prize to guard. */
export async function dailyPuzzle(day: number): Promise<Cryptoquote> {
  const quotations = await Quotations.builtIn();
  return new Cryptoquote({ quotations, index: (day * STRIDE) % quotations.size, seed: day });
}

/** A puzzle of the chosen difficulty, or of any if the language has none such. */
export async function randomPuzzle(choices: Choices, last?: Cryptoquote): Promise<Cryptoquote> {
  const { language, difficulty, given, form } = choices;
  const quotations = await Quotations.builtIn(language);
  const left = Array.from({ length: quotations.size }, (_, index) => index);
  for (;;) {
    const [index] = left.splice(Math.floor(Math.random() * left.length), 1);
    const plain = new Cryptoquote({ quotations, index });
    const rated = plain.rating().difficulty.replace("expert", "hard");
    const isNew = plain.quotation.text !== last?.quotation.text;
    if ((isNew && [rated, "any"].includes(difficulty)) || left.length === 0) {
      return new Cryptoquote({ quotations, index, given: Number(given), form });
    }
  }
}

/** A link's text: the options that give this puzzle before its first move. */
export function linkTo(game: Cryptoquote): string {
  const { form, notation, author, letters, hints } = game.view();
  const revealed = hints.flatMap((hint) => (hint.type === "reveal" ? [hint.cipher] : []));
  const given = letters.filter(({ cipher, isFixed }) => isFixed && !revealed.includes(cipher));
  const puzzle: CryptoquoteOptions = {
    quotation: game.quotation,
    language: game.language ?? undefined,
    key: { type: "letters", letters: game.key },
    givenLetters: given.map(({ guess }) => guess).join(""),
    form,
    notation,
    attribution: author === null ? "hidden" : "printed",
  };
  return JSON.stringify({ version: 1, puzzle });
}

/** The package checks every option. */
export function fromLink(text: string): Cryptoquote {
  return new Cryptoquote(fieldsOf(text).puzzle as CryptoquoteOptions);
}

/** Whether the player has put work into it that is not finished. */
export function isUnderWay(game: Cryptoquote): boolean {
  const { status, letters, hints } = game.view();
  const hasGuess = letters.some(({ guess, isFixed }) => guess !== null && !isFixed);
  return status === "playing" && (hasGuess || hints.length > 0);
}
