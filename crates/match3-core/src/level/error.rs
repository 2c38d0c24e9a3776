use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use crate::{Cell, Colour, DefinitionError, GoalKind, Level, Name, ParseBoardError, SetupError};

/// Why a level is refused, and where in its file. It is the first of [`all`](Self::all) that is
/// wrong with it, and prints as that alone.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LevelError {
    fault: LevelFault,
    line: Option<usize>,
    others: Vec<Self>,
}

impl LevelError {
    pub(super) fn new(fault: LevelFault, line: Option<usize>) -> Self {
        Self { fault, line, others: Vec::new() }
    }

    /// The first of these, with the rest behind it.
    pub(super) fn of(errors: impl IntoIterator<Item = Self>) -> Option<Self> {
        let mut errors = errors.into_iter();
        errors.next().map(|first| Self { others: errors.collect(), ..first })
    }

    /// What is wrong.
    pub fn fault(&self) -> &LevelFault {
        &self.fault
    }

    /// The line of the file that is wrong, from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The cell of the board that is wrong, if one is.
    pub fn cell(&self) -> Option<Cell> {
        self.fault.cell()
    }

    /// This mistake and every other that was found, up to 200, in the order of the file.
    pub fn all(&self) -> impl Iterator<Item = &Self> {
        core::iter::once(self).chain(&self.others)
    }
}

impl fmt::Display for LevelError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        self.fault.fmt(f)
    }
}

impl core::error::Error for LevelError {}

/// The part of a level that a fault is in, for finding its line.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    /// A key at the top of a file.
    Key(&'static str),
    /// The drawing, or what the board has besides.
    Board,
    /// The drawing, or one row of it.
    Jelly(Option<u8>),
    /// The nth goal that was given.
    Goal(usize),
    /// The nth script that was given.
    Refill(usize),
    /// A key of the nth drop rule.
    Drop(usize, &'static str),
}

/// What is wrong with a level.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LevelFault {
    /// The file is not text, not TOML, too large, or has a wrong key or a value of the wrong type.
    #[error("{message}")]
    #[non_exhaustive]
    File {
        /// What the reader found.
        message: String,
    },
    /// The file's format version is not one that this release reads.
    #[error("this level has format version {found}, but this release reads versions 1 and 2")]
    #[non_exhaustive]
    Version {
        /// The version that it names.
        found: i64,
    },
    /// A number is out of range.
    #[error(transparent)]
    Setting(#[from] SetupError),
    /// The drawing is not a board.
    #[error(transparent)]
    Board(ParseBoardError),
    /// The name is too long, or holds a control character.
    #[error("a name is one line of at most {} characters", Level::MAX_NAME_CHARS)]
    Name,
    /// The jelly's drawing has another size than the board.
    #[error("the jelly must be drawn like the board, as {height} rows of {width} cells")]
    #[non_exhaustive]
    JellySize {
        /// The board's width.
        width: u8,
        /// The board's height.
        height: u8,
    },
    /// The jelly's drawing has a character that does not fit its cell.
    #[error("{character:?} at {cell} is not jelly: use 1 to 7 for layers on a cell, or . for none")]
    #[non_exhaustive]
    JellyCell {
        /// Where it is.
        cell: Cell,
        /// The character.
        character: char,
    },
    /// An exit or a script names a column that has no cell.
    #[error("the board has no cell in the column of {top}")]
    #[non_exhaustive]
    NoSuchColumn {
        /// Where the column's top would be.
        top: Cell,
    },
    /// The list of exits is empty.
    #[error("the list of exits is empty; leave it out to give every column an exit")]
    NoExits,
    /// Fixed gems make a run before the first move.
    #[error("the fixed gems already make a run, at {cell}")]
    #[non_exhaustive]
    FixedRun {
        /// The run's first cell.
        cell: Cell,
    },
    /// The fixed gems leave some random gem no colour that avoids a run.
    #[error("the board cannot be dealt without a run; use more colours or fewer fixed gems")]
    CannotDeal,
    /// An item starts where it would be delivered.
    #[error("the item at {cell} starts at its exit")]
    #[non_exhaustive]
    ItemAtExit {
        /// Where it is.
        cell: Cell,
    },
    /// The level has no goal.
    #[error("a level needs at least one goal")]
    NoGoal,
    /// Two goals count the same thing.
    #[error("the goal `{kind}` is given twice")]
    #[non_exhaustive]
    RepeatedGoal {
        /// What they count.
        kind: GoalKind,
    },
    /// A goal asks for nothing, or for all of something that has no end.
    #[error("the goal `{kind}` needs a number above 0")]
    #[non_exhaustive]
    GoalNeedsNumber {
        /// What it counts.
        kind: GoalKind,
    },
    /// A goal asks for more than there is.
    #[error(
        "the goal `{kind}` cannot be met: it asks for {target}, but the level has only {available}"
    )]
    #[non_exhaustive]
    NotEnough {
        /// What it counts.
        kind: GoalKind,
        /// How many it asks for.
        target: u32,
        /// How many there are.
        available: u32,
    },
    /// A goal collects a colour that the level does not have.
    #[error("the goal `collect {colour}` cannot be met: colour {colour} never appears")]
    #[non_exhaustive]
    ColourNeverAppears {
        /// The colour.
        colour: Colour,
    },
    /// A goal needs an item that cannot reach an exit.
    #[error("the goal `items` cannot be met: the item at {cell} has no way out")]
    #[non_exhaustive]
    NoWayOut {
        /// Where it is.
        cell: Cell,
    },
    /// A goal needs jelly or a crate that no run can touch, in a level without blasts.
    #[error(
        "the goal `{kind}` cannot be met: no run can reach {cell}, and the level has no blasts"
    )]
    #[non_exhaustive]
    OutOfReach {
        /// What it counts.
        kind: GoalKind,
        /// Where the jelly or the crate is.
        cell: Cell,
    },
    /// An element, a special or a pair is wrong.
    #[error(transparent)]
    Definition(#[from] DefinitionError),
    /// A goal is for an element or a special that the level does not define.
    #[error("the goal `{kind}` names nothing that this level defines")]
    #[non_exhaustive]
    GoalNamesNothing {
        /// What it counts.
        kind: GoalKind,
    },
    /// Nothing that can happen in the level counts toward a goal.
    #[error("the goal `{kind}` cannot be met: {reason}")]
    #[non_exhaustive]
    Unmeetable {
        /// What it counts.
        kind: GoalKind,
        /// Why, in words.
        reason: &'static str,
    },
    /// A goal for all of something could be met before an element has put the rest on the board.
    #[error(
        "the goal `{kind}` cannot be \"all\", as `{maker}` brings more; give a number, or, for an \
         element, ask for all of `{maker}` too"
    )]
    #[non_exhaustive]
    AllLeavesOut {
        /// What it counts.
        kind: GoalKind,
        /// The element that brings more.
        maker: Name,
    },
    /// An exit is given by its column, where pieces do not fall downward.
    #[error("pieces do not fall down out of {cell}, so name that exit by its cell, not its column")]
    #[non_exhaustive]
    ColumnIsNoExit {
        /// The column's lowest cell.
        cell: Cell,
    },
    /// A list of sources is empty.
    #[error("the list of sources is empty; leave it out to have the usual ones")]
    NoSources,
    /// A drop rule is for something that cannot enter at a source.
    #[error("`{name}` cannot drop: only `item`, a special, and an element that falls or rides can")]
    #[non_exhaustive]
    CannotDrop {
        /// What it names.
        name: Name,
    },
    /// A drop rule names a cell where no piece enters.
    #[error("nothing can drop at {cell}, which is not one of the board's sources")]
    #[non_exhaustive]
    NotASource {
        /// Where it is.
        cell: Cell,
    },
    /// An item that a goal needs could enter where it cannot reach an exit.
    #[error("an item that drops at {cell} has no way out; give the drop other `sources`")]
    #[non_exhaustive]
    DropHasNoWayOut {
        /// Where it is.
        cell: Cell,
    },
    /// An element starts with its counter at zero.
    #[error("the counter at {cell} must start from 1 to 99")]
    #[non_exhaustive]
    CounterAtZero {
        /// Where it is.
        cell: Cell,
    },
}

impl From<ParseBoardError> for LevelFault {
    fn from(error: ParseBoardError) -> Self {
        match error {
            ParseBoardError::Definition(error) => Self::Definition(error),
            error => Self::Board(error),
        }
    }
}

impl LevelFault {
    pub(super) fn cell(&self) -> Option<Cell> {
        match *self {
            Self::Board(ref error) => error.cell(),
            Self::JellyCell { cell, .. }
            | Self::FixedRun { cell }
            | Self::ItemAtExit { cell }
            | Self::NoWayOut { cell }
            | Self::OutOfReach { cell, .. }
            | Self::ColumnIsNoExit { cell }
            | Self::NotASource { cell }
            | Self::DropHasNoWayOut { cell }
            | Self::CounterAtZero { cell } => Some(cell),
            _ => None,
        }
    }
}
