import { Cryptoquote, type PuzzleOptions } from "parlor-games/cryptoquote";

export { fromRust, refusal } from "../hangman/samples.js";

export const KITCHEN = "If you can’t stand the heat, get out of the kitchen.";
export const KEY = "PADYGJOQRBZCFSMILNHWKTUVEX";
export const CIPHER = "RJ EMK DPS’W HWPSY WQG QGPW, OGW MKW MJ WQG ZRWDQGS.";

/** The game whose cipher text is `CIPHER`. */
export function kitchen(options: PuzzleOptions = {}): Cryptoquote {
  const key = { type: "letters", letters: KEY } as const;
  return new Cryptoquote({ quotation: `${KITCHEN} -- A Proverb`, key, ...options });
}
