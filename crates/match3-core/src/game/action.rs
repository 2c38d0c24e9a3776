use core::fmt;
use core::str::FromStr;

use crate::{Booster, Cell, Effect, Name, Swap};

/// What a player spends a move on. As text it is `c1 c2`, or `tap c1`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Move {
    /// See [`Match3::swap`](crate::Match3::swap).
    Swap(Swap),
    /// See [`Match3::tap`](crate::Match3::tap).
    Tap(Cell),
}

impl Move {
    /// The swap, if it is one.
    pub const fn swap(self) -> Option<Swap> {
        match self {
            Self::Swap(swap) => Some(swap),
            Self::Tap(_) => None,
        }
    }

    /// The cell that is tapped, or that a piece is moved to.
    pub const fn cell(self) -> Cell {
        match self {
            Self::Swap(swap) => swap.to(),
            Self::Tap(cell) => cell,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Swap(swap) => swap.fmt(f),
            Self::Tap(cell) => write!(f, "tap {cell}"),
        }
    }
}

/// Text that is not a move.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("a move is two cells to swap, such as c1 c2, or a cell to tap, such as tap c1")]
#[non_exhaustive]
pub struct ParseMoveError;

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        let play = match text.trim().split_once(char::is_whitespace) {
            Some((word, cell)) if word.eq_ignore_ascii_case("tap") => {
                cell.parse().ok().map(Self::Tap)
            }
            _ => text.parse().ok().map(Self::Swap),
        };
        play.ok_or(ParseMoveError)
    }
}

impl From<Move> for Action {
    fn from(play: Move) -> Self {
        match play {
            Move::Swap(swap) => Self::Swap(swap),
            Move::Tap(cell) => Self::Tap(cell),
        }
    }
}

/// Something that a player, or the passing of time, does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Action {
    /// See [`Match3::swap`](crate::Match3::swap).
    Swap(Swap),
    /// See [`Match3::hint`](crate::Match3::hint).
    Hint,
    /// See [`Match3::tick`](crate::Match3::tick).
    Tick {
        /// The milliseconds that have passed.
        millis: u32,
    },
    /// See [`Match3::pause`](crate::Match3::pause).
    Pause,
    /// See [`Match3::resume`](crate::Match3::resume).
    Resume,
    /// See [`Match3::boost`](crate::Match3::boost).
    Boost(Booster),
    /// See [`Match3::tap`](crate::Match3::tap).
    Tap(Cell),
}

/// An [`Action`] as a replay holds it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Step {
    /// A swap.
    Swap(Swap),
    /// A hint, with the swap that it named.
    Hint(Swap),
    /// Time passing.
    Tick {
        /// The milliseconds that passed.
        millis: u32,
    },
    /// A pause.
    Pause,
    /// The end of a pause.
    Resume,
    /// A booster.
    Boost(Booster),
    /// A tap.
    Tap(Cell),
    /// A hint, with the best swap and the tap that it named as better still.
    #[non_exhaustive]
    HintTap {
        /// The best swap.
        swap: Swap,
        /// The special to tap.
        tap: Cell,
    },
    /// Something that the host did. No action is recorded as one.
    Effect(Effect),
}

/// Why an action is refused.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ActionError {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The game is paused.
    #[error("the game is paused")]
    Paused,
    /// A cell is a hole, or is outside the board.
    #[error("{cell} is not on the board")]
    #[non_exhaustive]
    OffBoard {
        /// Which cell.
        cell: Cell,
    },
    /// The two cells do not share an edge.
    #[error("{} and {} are not adjacent", swap.from(), swap.to())]
    #[non_exhaustive]
    NotAdjacent {
        /// The swap.
        swap: Swap,
    },
    /// The swap would make no run and set off no special gem.
    #[error("swapping {} and {} makes no run of three", swap.from(), swap.to())]
    #[non_exhaustive]
    NoRun {
        /// The swap.
        swap: Swap,
    },
    /// A gem is locked in place.
    #[error("the gem at {cell} is locked")]
    #[non_exhaustive]
    Locked {
        /// Which cell.
        cell: Cell,
    },
    /// A cell holds a crate.
    #[error("{cell} holds a crate")]
    #[non_exhaustive]
    Crate {
        /// Which cell.
        cell: Cell,
    },
    /// A cell holds nothing.
    #[error("{cell} is empty")]
    #[non_exhaustive]
    Empty {
        /// Which cell.
        cell: Cell,
    },
    /// A booster was aimed at an item.
    #[error("the item at {cell} cannot be removed; bring it down to an exit")]
    #[non_exhaustive]
    Item {
        /// Which cell.
        cell: Cell,
    },
    /// The hint's cost would empty the bar of a Time Trial.
    #[error("a hint would empty the bar and end the game")]
    HintWouldEndGame,
    /// The player has none of that booster.
    #[error("there is no such booster left")]
    NoBooster,
    /// Extra moves were asked for in a game that does not count moves.
    #[error("this game has no move limit to add to")]
    NoMoveLimit,
    /// No shuffle of the board gave a move.
    #[error("no shuffle of this board gives a move")]
    NoShuffle,
    /// A cell holds a fixed element, or one pins its piece.
    #[error("the {name} at {cell} does not move")]
    #[non_exhaustive]
    Fixed {
        /// Which cell.
        cell: Cell,
        /// Its name.
        name: Name,
    },
    /// A wall is between the two cells.
    #[error("there is a wall between {} and {}", swap.from(), swap.to())]
    #[non_exhaustive]
    Wall {
        /// The swap.
        swap: Swap,
    },
    /// A cell holds no special that a tap fires.
    #[error("{cell} holds nothing that a tap fires")]
    #[non_exhaustive]
    NoTap {
        /// Which cell.
        cell: Cell,
    },
    /// A booster was aimed at an element that it cannot hurt.
    #[error("no blast hurts the {name} at {cell}")]
    #[non_exhaustive]
    Unhurt {
        /// Which cell.
        cell: Cell,
        /// Its name.
        name: Name,
    },
    /// The game's set-up does not allow effects.
    #[error("this game's set-up does not allow effects")]
    NoEffects,
    /// Time was given or taken in a game that has no clock.
    #[error("this game has no clock")]
    NoClock,
    /// The board has no definition for a piece or an element.
    #[error("this board has no `{name}` of that kind")]
    #[non_exhaustive]
    Undefined {
        /// Its name.
        name: Name,
    },
    /// Something cannot go in a cell.
    #[error("the {name} cannot go at {cell}: {reason}")]
    #[non_exhaustive]
    CannotPlace {
        /// Which cell.
        cell: Cell,
        /// Its name.
        name: Name,
        /// Why, in words.
        reason: &'static str,
    },
    /// A cell does not have the element that was to be removed.
    #[error("there is no {name} at {cell}")]
    #[non_exhaustive]
    NoSuchElement {
        /// Which cell.
        cell: Cell,
        /// Its name.
        name: Name,
    },
}
