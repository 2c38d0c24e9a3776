export { Hangman, type HangmanOptions } from "./game.js";
export { Pack } from "./pack.js";
export { Rounds, type RoundsOptions } from "./rounds.js";
export { Solver } from "./solver.js";
export type { LoadOptions, Progress } from "../shared/data.js";
export { ParlorError, type ErrorCode, type ErrorData } from "../shared/error.js";
export type { FileOptions, FileWarning, Layout } from "../../wasm/hangman-files/index.js";
export { languages } from "../../wasm/hangman/index.js";
export type {
  Action,
  Difficulty,
  Filter,
  Fits,
  Key,
  Outcome,
  PackOptions,
  Position,
  Puzzle,
  Rating,
  Revealed,
  RoundsView,
  Status,
  Strategy,
  Suggestion,
  SuggestOptions,
  Tile,
  View,
} from "../../wasm/hangman/index.js";
