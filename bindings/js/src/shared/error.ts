import type { CryptoquoteCode } from "../cryptoquote/codes.js";
import type { HangmanCode } from "../hangman/codes.js";
import type { Match3Code } from "../match3/codes.js";
import type { SharedCode } from "./codes.js";

/** What went wrong. A code keeps its meaning; a later release may add codes. */
export type ErrorCode = SharedCode | HangmanCode | CryptoquoteCode | Match3Code;

/** One thing that is wrong with a level file. */
export interface Mistake {
  message: string;
  line: number | null;
  cell: { column: number; row: number } | null;
}

/** An error as plain data. */
export type ErrorData = Pick<
  ParlorError,
  "name" | "code" | "message" | "argument" | "line" | "cell" | "mistakes" | "position"
>;

/** A message may quote what it refuses, and that can be a whole file. */
function shortened(message: string): string {
  if (message.length <= 580) return message;
  return `${message.slice(0, 380)}…${message.slice(-180)}`.replaceAll(/\p{Surrogate}/gu, "");
}

/** The one error that the package throws. Whatever threw it is left as it was. */
export class ParlorError extends Error {
  override readonly name = "ParlorError";
  /** For programs to match on. The message is for people, and its wording may change. */
  readonly code: ErrorCode;
  /** The argument at fault, such as `options.seed`. */
  declare readonly argument?: string;
  /** The line of a file, from 1. */
  declare readonly line?: number;
  /** The cell of a match-3 board, from 0 at the top left. */
  declare readonly cell?: { column: number; row: number };
  /** Every mistake that was found in a level file. The error itself is the first. */
  declare readonly mistakes?: readonly Mistake[];
  /** The step of a replay, from 1. */
  declare readonly position?: number;

  constructor(code: ErrorCode, message: string, options?: { cause?: unknown }) {
    super(shortened(message), options);
    this.code = code;
  }

  /** All but its stack and its cause. Post this from a worker: a cloned error loses its `code`. */
  toJSON(): ErrorData {
    return Object.assign({ message: this.message }, this);
  }
}

/** @internal */
export function badArgument(argument: string, reason: string): ParlorError {
  return Object.assign(new ParlorError("invalidArgument", `${argument}: ${reason}`), { argument });
}
