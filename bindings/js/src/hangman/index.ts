export { Hangman, type HangmanOptions } from "./game.js";
export { Pack } from "./pack.js";
export { Rounds, type RoundsOptions } from "./rounds.js";
export { Solver } from "./solver.js";
export type { LoadOptions, Progress } from "../shared/data.js";
export { ParlorError, type ErrorCode } from "../shared/error.js";
export { languages } from "../../wasm/hangman/index.js";
export type {
  Action,
  Difficulty,
  FileOptions,
  FileWarning,
  Filter,
  Fits,
  Key,
  Layout,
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
