/** The codes of match-3. */
export type Match3Code =
  /** The game is paused. */
  | "paused"
  /** `cell` is a hole, or is outside the board. */
  | "offBoard"
  /** The two cells do not share an edge. */
  | "notAdjacent"
  /** The swap makes no match, and sets off no special. */
  | "noRun"
  /** What is in `cell` is locked or fixed. */
  | "immovable"
  /** `cell` holds nothing. */
  | "emptyCell"
  /** A wall is between the two cells. */
  | "wall"
  /** `cell` holds nothing that a tap fires. */
  | "noTap"
  /** A booster cannot hurt what is in `cell`. */
  | "unbreakable"
  /** The hint's cost would empty the bar of a Time Trial. */
  | "hintWouldEndGame"
  /** The player has none of that booster. */
  | "noBooster"
  /** The game does not count moves. */
  | "noMoveLimit"
  /** The game has no clock. */
  | "noClock"
  /** No shuffle of the board gives a move. */
  | "noShuffle"
  /** The game was not started with `effects: true`. */
  | "noEffects"
  /** The board has no such special or element. */
  | "unknownName"
  /** What an effect places cannot go in `cell`. */
  | "cannotPlace"
  /** `cell` does not have the element that an effect removes. */
  | "noSuchElement"
  /** The replay is not of the level that `verify` was given. */
  | "otherLevel"
  /** A level's ingredients do not fit on its board. */
  | "noRoom"
  /** The bot wins too often at any move limit that a level may have. */
  | "tooEasy"
  /** The bot wins too seldom at any move limit that a level may have. */
  | "tooHard";
