export { Cryptoquote, type CryptoquoteOptions, type ModelOptions } from "./game.js";
export { Model, solve, type SolveOptions, type TrainOptions } from "./model.js";
export { Quotations, type QuotationsOptions } from "./quotations.js";
export { Sheet, type SheetOptions } from "./sheet.js";
export type { LoadOptions, Progress } from "../shared/data.js";
export { ParlorError, type ErrorCode } from "../shared/error.js";
export { languages } from "../../wasm/cryptoquote/index.js";
export type {
  Action,
  Attribution,
  BookOptions,
  Clue,
  Conflict,
  Difficulty,
  FileOptions,
  FileWarning,
  Form,
  Guess,
  Hint,
  Key,
  KeyKind,
  KeyShape,
  Layout,
  Letter,
  Notation,
  Outcome,
  PageSize,
  Piece,
  PuzzleOptions,
  Quotation,
  Rating,
  Reading,
  Row,
  SearchOptions,
  SecondReading,
  SheetConcern,
  SheetKey,
  SheetPuzzle,
  SheetWarning,
  Solution,
  Status,
  View,
  WordCounts,
} from "../../wasm/cryptoquote/index.js";
