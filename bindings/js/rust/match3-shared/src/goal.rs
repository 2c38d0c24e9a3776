//! What wins a puzzle, and what loses one.

use match3_core::{self as rules, Colour, Name};
use serde::Serialize;
use tsify::Tsify;

use crate::{lacking, mirror};

mirror! {
    /// Why a game is lost.
    Loss = rules::Loss { OutOfMoves, OutOfTime, Stuck, Countdown, ByHost }
}

/// What a goal counts. `made` and `fired` name a special, a family of them, or `any`.
#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum GoalKind {
    Score,
    Collect { colour: Colour },
    Jelly,
    Crates,
    Items,
    Element { name: Name },
    Made { name: Name },
    Fired { name: Name },
    Pairs,
}

impl From<rules::GoalKind> for GoalKind {
    fn from(kind: rules::GoalKind) -> Self {
        match kind {
            rules::GoalKind::Score => Self::Score,
            rules::GoalKind::Collect(colour) => Self::Collect { colour },
            rules::GoalKind::Jelly => Self::Jelly,
            rules::GoalKind::Crates => Self::Crates,
            rules::GoalKind::Items => Self::Items,
            rules::GoalKind::Element(name) => Self::Element { name },
            rules::GoalKind::Made(name) => Self::Made { name },
            rules::GoalKind::Fired(name) => Self::Fired { name },
            rules::GoalKind::Pairs => Self::Pairs,
            _ => lacking(),
        }
    }
}
