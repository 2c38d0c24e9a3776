use core::fmt;

use crate::{Blast, Boosters, Cell, CellSet, Colour, Match3, Name, Piece, Placed, Replay, Step};

/// A change that a game's own code makes to a running game, through [`Match3::apply_effect`].
///
/// No [`Action`](crate::Action) can carry one, and a game refuses them all unless its
/// [`Setup`](crate::Setup::with_effects) opts in. An effect takes no move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Effect {
    /// Hits these cells, as a blast would, but for no points.
    Hit(CellSet),
    /// Fires a blast centred on a cell.
    Fire(Cell, Blast),
    /// Gives this colour to each gem in these cells that has a colour.
    Convert(CellSet, Colour),
    /// Puts a piece in a cell, in place of any piece that is there.
    Place(Cell, Piece),
    /// Puts an element, a crate, jelly or a lock with its top left in a cell, in place of whatever
    /// lies in its place.
    PlaceElement(Cell, Placed),
    /// Takes away the piece in a cell, which does not fire or count.
    Remove(Cell),
    /// Takes away the element of this name in a cell, which does not react or count.
    RemoveElement(Cell, Name),
    /// Adds moves to a puzzle, or takes them. A puzzle that is out of moves goes on.
    AddMoves(i32),
    /// Adds milliseconds to a puzzle's clock or a Time Trial's bar, or takes them. A puzzle that
    /// is out of time goes on.
    AddTime(i32),
    /// Adds points to the score and the bar, or takes them.
    AddPoints(i32),
    /// Gives the player these boosters as well.
    Grant(Boosters),
    /// Ends the game as won.
    Win,
    /// Ends the game as lost.
    Lose,
}

impl Effect {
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
            Self::Hit(_) => "hit",
            Self::Fire(..) => "fire",
            Self::Convert(..) => "convert",
            Self::Place(..) => "place",
            Self::PlaceElement(..) => "place_element",
            Self::Remove(_) => "remove",
            Self::RemoveElement(..) => "remove_element",
            Self::AddMoves(_) => "add_moves",
            Self::AddTime(_) => "add_time",
            Self::AddPoints(_) => "add_points",
            Self::Grant(_) => "grant",
            Self::Win => "win",
            Self::Lose => "lose",
        }
    }
}

impl fmt::Display for Effect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hit(cells) => write!(f, "hit {} cells", cells.len()),
            Self::Fire(cell, blast) => write!(f, "fire {blast} at {cell}"),
            Self::Convert(cells, colour) => write!(f, "convert {} cells to {colour}", cells.len()),
            Self::Place(cell, _) => write!(f, "place a piece at {cell}"),
            Self::PlaceElement(cell, element) => write!(f, "place {} at {cell}", element.name()),
            Self::Remove(cell) => write!(f, "remove the piece at {cell}"),
            Self::RemoveElement(cell, name) => write!(f, "remove {name} at {cell}"),
            Self::AddMoves(moves) => write!(f, "{moves:+} moves"),
            Self::AddTime(millis) => write!(f, "{millis:+} ms"),
            Self::AddPoints(points) => write!(f, "{points:+} points"),
            Self::Grant(_) => f.write_str("grant boosters"),
            Self::Win => f.write_str("win"),
            Self::Lose => f.write_str("lose"),
        }
    }
}
