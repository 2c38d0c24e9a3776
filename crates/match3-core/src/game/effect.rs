use core::fmt;

use crate::{Blast, Boosters, Cell, CellSet, Colour, Match3, Name, Piece, Placed, Replay, Step};

/// A change that a game's own code makes to a running game, through [`Match3::apply_effect`].
///
/// No [`Action`](crate::Action) can carry one, and a game refuses them all unless its
/// [`Setup`](crate::Setup::with_effects) opts in. An effect takes no move.
///
/// Make one with the function of its name, such as [`Effect::add_moves`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
// To skip a field of a later release would be to play another game.
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case", deny_unknown_fields))]
#[non_exhaustive]
pub enum Effect {
    /// Hits these cells, as a blast would, but for no points.
    #[non_exhaustive]
    Hit {
        /// Which cells.
        cells: CellSet,
    },
    /// Fires a blast centred on a cell.
    #[non_exhaustive]
    Fire {
        /// Which cell.
        cell: Cell,
        /// The blast.
        blast: Blast,
    },
    /// Gives this colour to each gem in these cells that has a colour.
    #[non_exhaustive]
    Convert {
        /// Which cells.
        cells: CellSet,
        /// The new colour.
        colour: Colour,
    },
    /// Puts a piece in a cell, in place of any piece that is there.
    #[non_exhaustive]
    PlacePiece {
        /// Which cell.
        cell: Cell,
        /// The piece.
        piece: Piece,
    },
    /// Puts an element, a crate, jelly or a lock with its top left in a cell, in place of whatever
    /// lies in its place.
    #[non_exhaustive]
    PlaceElement {
        /// Which cell.
        cell: Cell,
        /// The element.
        element: Placed,
    },
    /// Takes away the piece in a cell, which does not fire or count.
    #[non_exhaustive]
    RemovePiece {
        /// Which cell.
        cell: Cell,
    },
    /// Takes away the element of this name in a cell, which does not react or count.
    #[non_exhaustive]
    RemoveElement {
        /// Which cell.
        cell: Cell,
        /// The element's name.
        name: Name,
    },
    /// Adds moves to a puzzle, or takes them. A puzzle that is out of moves goes on.
    #[non_exhaustive]
    AddMoves {
        /// How many; a negative number takes them.
        moves: i32,
    },
    /// Adds milliseconds to a puzzle's clock or a Time Trial's bar, or takes them. A puzzle that
    /// is out of time goes on.
    #[non_exhaustive]
    AddTime {
        /// How many; a negative number takes them.
        millis: i32,
    },
    /// Adds points to the score and the bar, or takes them.
    #[non_exhaustive]
    AddPoints {
        /// How many; a negative number takes them.
        points: i32,
    },
    /// Gives the player these boosters as well.
    #[non_exhaustive]
    Grant {
        /// How many of each.
        boosters: Boosters,
    },
    /// Ends the game as won.
    Win,
    /// Ends the game as lost.
    Lose,
    /// Adds to the counter of each element that counts down, up to 99. A puzzle that was lost to
    /// one goes on.
    #[non_exhaustive]
    ExtendCountdowns {
        /// How many more moves each gets.
        moves: u8,
    },
}

impl Effect {
    /// Makes [`Effect::Hit`].
    pub const fn hit(cells: CellSet) -> Self {
        Self::Hit { cells }
    }

    /// Makes [`Effect::Fire`].
    pub const fn fire(cell: Cell, blast: Blast) -> Self {
        Self::Fire { cell, blast }
    }

    /// Makes [`Effect::Convert`].
    pub const fn convert(cells: CellSet, colour: Colour) -> Self {
        Self::Convert { cells, colour }
    }

    /// Makes [`Effect::PlacePiece`].
    pub const fn place_piece(cell: Cell, piece: Piece) -> Self {
        Self::PlacePiece { cell, piece }
    }

    /// Makes [`Effect::PlaceElement`].
    pub const fn place_element(cell: Cell, element: Placed) -> Self {
        Self::PlaceElement { cell, element }
    }

    /// Makes [`Effect::RemovePiece`].
    pub const fn remove_piece(cell: Cell) -> Self {
        Self::RemovePiece { cell }
    }

    /// Makes [`Effect::RemoveElement`].
    pub const fn remove_element(cell: Cell, name: Name) -> Self {
        Self::RemoveElement { cell, name }
    }

    /// Makes [`Effect::AddMoves`].
    pub const fn add_moves(moves: i32) -> Self {
        Self::AddMoves { moves }
    }

    /// Makes [`Effect::AddTime`].
    pub const fn add_time(millis: i32) -> Self {
        Self::AddTime { millis }
    }

    /// Makes [`Effect::AddPoints`].
    pub const fn add_points(points: i32) -> Self {
        Self::AddPoints { points }
    }

    /// Makes [`Effect::Grant`].
    pub const fn grant(boosters: Boosters) -> Self {
        Self::Grant { boosters }
    }

    /// Makes [`Effect::ExtendCountdowns`].
    pub const fn extend_countdowns(moves: u8) -> Self {
        Self::ExtendCountdowns { moves }
    }

    /// The effects in a replay, in order.
    pub fn used_in(replay: &Replay<Match3>) -> impl Iterator<Item = Self> {
        replay.steps().iter().filter_map(|step| match *step {
            Step::Effect(effect) => Some(effect),
            _ => None,
        })
    }

    /// Its variant as serde spells it, such as `add_moves`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Hit { .. } => "hit",
            Self::Fire { .. } => "fire",
            Self::Convert { .. } => "convert",
            Self::PlacePiece { .. } => "place_piece",
            Self::PlaceElement { .. } => "place_element",
            Self::RemovePiece { .. } => "remove_piece",
            Self::RemoveElement { .. } => "remove_element",
            Self::AddMoves { .. } => "add_moves",
            Self::AddTime { .. } => "add_time",
            Self::AddPoints { .. } => "add_points",
            Self::Grant { .. } => "grant",
            Self::Win => "win",
            Self::Lose => "lose",
            Self::ExtendCountdowns { .. } => "extend_countdowns",
        }
    }
}

impl fmt::Display for Effect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hit { cells } => write!(f, "hit {} cells", cells.len()),
            Self::Fire { cell, blast } => write!(f, "fire {blast} at {cell}"),
            Self::Convert { cells, colour } => {
                write!(f, "convert {} cells to {colour}", cells.len())
            }
            Self::PlacePiece { cell, .. } => write!(f, "place a piece at {cell}"),
            Self::PlaceElement { cell, element } => write!(f, "place {} at {cell}", element.name()),
            Self::RemovePiece { cell } => write!(f, "remove the piece at {cell}"),
            Self::RemoveElement { cell, name } => write!(f, "remove {name} at {cell}"),
            Self::AddMoves { moves } => write!(f, "{moves:+} moves"),
            Self::AddTime { millis } => write!(f, "{millis:+} ms"),
            Self::AddPoints { points } => write!(f, "{points:+} points"),
            Self::Grant { .. } => f.write_str("grant boosters"),
            Self::Win => f.write_str("win"),
            Self::Lose => f.write_str("lose"),
            Self::ExtendCountdowns { moves } => write!(f, "+{moves} moves on each countdown"),
        }
    }
}
