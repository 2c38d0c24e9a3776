import { englishWords, germanWords, spanishWords } from "../../data/hangman.js";
import { WordList } from "../../wasm/hangman/index.js";
import { BuiltIn } from "../shared/built-in.js";

/** @internal */
export const wordLists = new BuiltIn(
  "words",
  { en: englishWords, de: germanWords, es: spanishWords },
  (bytes) => WordList.keep(bytes),
);
