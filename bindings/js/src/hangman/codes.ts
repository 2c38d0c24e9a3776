/** The codes of hangman. A refused action costs no life. */
export type HangmanCode =
  /** The guess is no letter of the puzzle's alphabet. */
  | "notALetter"
  /** The letter has been guessed, or given as a hint. */
  | "repeatedLetter"
  /** The same wrong answer has been guessed. */
  | "repeatedGuess"
  /** The board and the letters tried so far rule the answer out. */
  | "doesNotFit"
  /** A hint would take the last life. */
  | "tooFewLives"
  /** The puzzle has no clue. */
  | "noClue"
  /** The clue is in the view already. */
  | "clueShown"
  /** The answer that `argument` names has no letter to guess, or cannot be shown. */
  | "badPuzzle"
  /** There is no alphabet, pack or word list for the language. */
  | "unknownLanguage"
  /** A filter leaves nothing of a pack. */
  | "noPuzzles"
  /** A board and its misses describe no game in play. */
  | "badPosition"
  /** A pack has too many letters or long phrases for a solver. */
  | "listTooLarge";
