/** The codes of cryptoquote. */
export type CryptoquoteCode =
  /** A character of an action is no letter of the puzzle's alphabet. */
  | "notALetter"
  /** The cipher text does not have the letter. */
  | "notInPuzzle"
  /** The letter was given or revealed, and cannot change. */
  | "fixedLetter"
  /** The letter has no guess. */
  | "nothingToErase"
  /** The quotation in `argument` is empty or too long, has a foreign letter, or has a bad row. */
  | "badPuzzle"
  /** There is no alphabet, built-in model or built-in quotation for the language. */
  | "unknownLanguage"
  /** The text to solve has no letters, is too long, or is no simple substitution. */
  | "badCryptogram"
  /** A pin, or a clue in the text, names no sign or letter, or its sides differ in length. */
  | "badClue"
  /** The pins and clues allow no key. */
  | "contradiction"
  /** No quotation makes a puzzle for the sheet. `line` is that of the first. */
  | "noPuzzles"
  /** There are too many quotations for one sheet. */
  | "listTooLarge";
