use alloc::string::String;

use parlor_text::{DecodeError, TableError};

use crate::{Pack, PuzzleError};

/// Why a file gives no puzzle or pack. Lines are counted from 1.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PackError {
    /// It is not text.
    #[error(transparent)]
    Decode(#[from] DecodeError),
    /// It is not a table with a column of words.
    #[error(transparent)]
    Table(#[from] TableError),
    /// It is not KVTML.
    #[error("line {line}: this is not valid KVTML: {cause}")]
    #[non_exhaustive]
    Kvtml {
        /// The line of the fault.
        line: usize,
        /// What is wrong there.
        cause: String,
    },
    /// A cell of the difficulty column is not a difficulty.
    #[error(
        "line {line}: the difficulty is {found:?}; write easy, medium, hard, 1, 2 or 3, \
         or name the columns in a header row"
    )]
    #[non_exhaustive]
    Difficulty {
        /// The cell's line.
        line: usize,
        /// The start of what the cell holds.
        found: String,
    },
    /// The puzzle or the category of a two-line file cannot be used.
    #[error("line {line}: {error}")]
    #[non_exhaustive]
    Puzzle {
        /// Its line.
        line: usize,
        /// What is wrong with it.
        error: PuzzleError,
    },
    /// A two-line file goes on.
    #[error("line {line}: a puzzle file has two lines, the puzzle and its category")]
    #[non_exhaustive]
    ExtraLine {
        /// The third line that is not blank.
        line: usize,
    },
    /// It has no entries.
    #[error("nothing to guess: there are no words")]
    Empty,
    /// None of its entries can be played. This is the first.
    #[error("no entry can be played; {0}")]
    AllSkipped(Skipped),
    /// It has more than [`Pack::MAX_PUZZLES`] entries.
    #[error("there are more than {} entries", Pack::MAX_PUZZLES)]
    TooMany,
    /// The reader of its format is not in this build.
    #[error("to read this format, build hangman-core with its {feature:?} feature")]
    #[non_exhaustive]
    FeatureOff {
        /// The feature that adds the reader.
        feature: &'static str,
    },
}

impl PackError {
    /// A cause has one error, whatever the file's format was to be.
    pub(super) fn of_file(error: TableError) -> Self {
        match error {
            TableError::Decode(error) => Self::Decode(error),
            TableError::FeatureOff { feature, .. } => Self::FeatureOff { feature },
            error => Self::Table(error),
        }
    }
}

/// An entry of a file that is not in the pack.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {reason}")]
#[non_exhaustive]
pub struct Skipped {
    /// Its line, counted from 1.
    pub line: usize,
    /// Why it was left out.
    pub reason: SkipReason,
}

/// Why an entry is left out of a pack.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SkipReason {
    /// It is not a puzzle.
    #[error(transparent)]
    Unplayable(#[from] PuzzleError),
    /// An earlier entry is the same but for case.
    #[error("it repeats line {first_line}")]
    #[non_exhaustive]
    Repeat {
        /// The line of the entry that was kept.
        first_line: usize,
    },
    /// It stands alone at the top of a table with no header, whose other rows all have more cells.
    #[error(
        "it looks like a title; if it is a puzzle, add a header row such as word,category,clue"
    )]
    Title,
}
