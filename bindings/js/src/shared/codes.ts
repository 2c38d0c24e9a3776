/** The codes that all three games share. */
export type SharedCode =
  /** An argument has the wrong type or value. `argument` names it. */
  | "invalidArgument"
  /** The text is no save, or describes a game that cannot be. */
  | "damaged"
  /** The text belongs to another game. */
  | "otherGame"
  /** The text is another kind of data, such as a replay in place of a save. */
  | "otherKind"
  /** A later release wrote the text or the file. */
  | "newerVersion"
  /** The game refuses the replay's step at `position`. */
  | "replayRefused"
  /** The replay is over its budget of work at `position`. */
  | "overBudget"
  /** A game that was loaded from a save has no replay. */
  | "noReplay"
  /** A user's file cannot be read. `line` says where, if it is one line. */
  | "badFile"
  /** The game has ended. */
  | "gameOver"
  /** Language data, or a module that loads on first use, could not be fetched. Asking again tries again. */
  | "dataUnavailable"
  /** A reason that a later release gives a code of its own. */
  | "other";
