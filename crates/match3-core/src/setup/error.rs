use alloc::string::String;
use core::ops::RangeInclusive;

use crate::{Cell, DefinitionError, Mode};

/// Why a setting is refused.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// A number is too small or too large.
    #[error("{setting} must be from {min} to {max}, not {value}")]
    #[non_exhaustive]
    OutOfRange {
        /// What the number is, in words.
        setting: &'static str,
        /// The number.
        value: u64,
        /// The least that it may be.
        min: u64,
        /// The most that it may be.
        max: u64,
    },
    /// The starting board already holds a run.
    #[error("the board already holds a run, at {cell}")]
    #[non_exhaustive]
    BoardHasRun {
        /// The run's first cell.
        cell: Cell,
    },
    /// Something on the starting board would move before the first swap.
    #[error(
        "the board is not at rest: a gem would fall into an empty cell, or an item is at its exit"
    )]
    BoardNotAtRest,
    /// The mode has no use for this setting, or its level decides it.
    #[error("{setting} cannot be set in {mode} mode")]
    #[non_exhaustive]
    NotInThisMode {
        /// The setting, in words.
        setting: &'static str,
        /// The mode.
        mode: Mode,
    },
    /// An element or a set of specials does not fit the others.
    #[error(transparent)]
    Definition(#[from] DefinitionError),
    /// The starting board holds something that cannot be there.
    #[error("the board cannot start so: {reason}")]
    #[non_exhaustive]
    BoardDoesNotFit {
        /// Why, in words.
        reason: String,
    },
}

impl SetupError {
    pub(crate) fn check(
        setting: &'static str,
        value: impl Into<u64>,
        range: RangeInclusive<u64>,
    ) -> Result<(), Self> {
        let (value, min, max) = (value.into(), *range.start(), *range.end());
        if range.contains(&value) {
            Ok(())
        } else {
            Err(Self::OutOfRange { setting, value, min, max })
        }
    }
}
