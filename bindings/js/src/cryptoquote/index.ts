export {
  Cryptoquote,
  type CryptoquoteOptions,
  type KeyLike,
  type ModelOptions,
  type OutcomeOf,
} from "./game.js";
export { Model, solve, type SolveOptions, type TrainOptions } from "./model.js";
export { Quotations, type QuotationsOptions } from "./quotations.js";
export { Sheet, type SheetOptions } from "./sheet.js";
export type { LoadOptions, Progress } from "../shared/data.js";
export { ParlorError, type ErrorCode, type ErrorData } from "../shared/error.js";
export { languages } from "../../wasm/cryptoquote/index.js";
export type {
  Action,
  Attribution,
  Clue,
  Conflict,
  Difficulty,
  FileOptions,
  FileWarning,
  Form,
  Guess,
  Hint,
  Key,
  Layout,
  Letter,
  Notation,
  Outcome,
  PuzzleOptions,
  Quotation,
  Rating,
  Row,
  Status,
  View,
} from "../../wasm/cryptoquote/index.js";
export type {
  BookOptions,
  KeyKind,
  KeyShape,
  PageSize,
  Piece,
  Reading,
  SearchOptions,
  SecondReading,
  SheetConcern,
  SheetKey,
  SheetPuzzle,
  SheetWarning,
  Solution,
  WordCounts,
} from "../../wasm/cryptoquote-tools/index.js";
