use alloc::string::String;

use crate::printable::excerpt;
use crate::{Board, Cell, DefinitionError};

/// Why text is not a board.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseBoardError {
    /// It has too few rows or too many.
    #[error("a board has 2 to 16 rows, but this has {}", more_than_16(*rows))]
    #[non_exhaustive]
    Height {
        /// How many; counting stops at 17.
        rows: u8,
    },
    /// A row has too few cells or too many.
    #[error("a row has 2 to 16 cells, or 3 to 16 on a board of two rows, but row {} has {}", row + 1, more_than_16(*cells))]
    #[non_exhaustive]
    Width {
        /// Which row, from 0.
        row: u8,
        /// How many; counting stops at 17.
        cells: u8,
    },
    /// A row is not as long as the others.
    #[error("ragged row: row {} has {cells} cells, but the board is {width} wide", row + 1)]
    #[non_exhaustive]
    Ragged {
        /// Which row, from 0.
        row: u8,
        /// How many cells it has.
        cells: u8,
        /// How many most rows have.
        width: u8,
    },
    /// A character has no meaning here.
    #[error(
        "unknown character {character:?} at {cell}; a cell is a gem A to H, a crate 1 to 7, a hole #, \
         one of @ $ _, or the symbol of an element or a special (in a level, also . or L)"
    )]
    #[non_exhaustive]
    UnknownCharacter {
        /// Where it is.
        cell: Cell,
        /// The character.
        character: char,
    },
    /// A mark follows something that it does not apply to.
    #[error("the mark {mark:?} at {cell} {}", mark_rule(*mark))]
    #[non_exhaustive]
    MisplacedMark {
        /// Where it is.
        cell: Cell,
        /// The mark.
        mark: char,
    },
    /// A drawing has what looks like a comment.
    #[error(
        "a # inside a drawing is a hole, and begins no comment; move {text:?} out of the drawing"
    )]
    #[non_exhaustive]
    Comment {
        /// Which line of the drawing, from 0, blank ones included.
        line: usize,
        /// The comment.
        text: String,
    },
    /// An element or a special cannot be where it is drawn, or as it is drawn.
    #[error("{reason}")]
    #[non_exhaustive]
    Misplaced {
        /// Where it is.
        cell: Cell,
        /// Why, in words.
        reason: String,
    },
    /// A feature of the board does not fit it.
    #[error("`{feature}`: {cell} {reason}")]
    #[non_exhaustive]
    Feature {
        /// Its key in a level file, such as `portals`.
        feature: &'static str,
        /// The cell that is wrong.
        cell: Cell,
        /// Why, in words.
        reason: &'static str,
    },
    /// What follows a `;`, or describes a feature, is not understood.
    #[error("{text:?} is not {expected}")]
    #[non_exhaustive]
    Clause {
        /// What was given.
        text: String,
        /// What it should be, in words.
        expected: &'static str,
    },
    /// A definition is wrong.
    #[error(transparent)]
    Definition(#[from] DefinitionError),
}

fn more_than_16(count: u8) -> String {
    if count > Board::MAX_SIDE { "more".into() } else { alloc::format!("{count}") }
}

fn mark_rule(mark: char) -> &'static str {
    match mark {
        '~' => "adds jelly, which needs a cell and has at most 7 layers",
        'v' | 'V' => "is an exit, which only the lowest cell of a column can be",
        '+' => "joins an element that lies over or under to the cell before it",
        '(' => "gives what an element carries, as in T(9), P(B) or X(x3), and needs its )",
        '[' => "begins a primed special, as in [*]",
        _ => "can only follow a plain gem that is not locked",
    }
}

impl ParseBoardError {
    /// The cell that is wrong, if one is.
    pub(crate) fn cell(&self) -> Option<Cell> {
        match *self {
            Self::UnknownCharacter { cell, .. }
            | Self::MisplacedMark { cell, .. }
            | Self::Misplaced { cell, .. }
            | Self::Feature { cell, .. } => Some(cell),
            Self::Height { .. }
            | Self::Width { .. }
            | Self::Ragged { .. }
            | Self::Comment { .. }
            | Self::Clause { .. }
            | Self::Definition(_) => None,
        }
    }

    pub(crate) fn clause(text: &str, expected: &'static str) -> Self {
        Self::Clause { text: excerpt(text.trim()), expected }
    }
}
