#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![deny(missing_docs)]

extern crate alloc;

mod action;
mod attempt;
mod game;
mod host;
mod notices;
mod outcome;
mod pack;
mod puzzle;
#[cfg(feature = "words")]
mod rating;
mod rounds;
mod rules;
mod search;
mod setup;
mod solver;
mod tile;
#[cfg(feature = "words")]
#[doc(hidden)]
pub mod unbundled;
mod view;

pub use action::{Action, ActionError, Step};
pub use game::Hangman;
pub use notices::notices;
pub use outcome::{Outcome, Revealed};
pub use pack::{Pack, PackError, SkipReason, Skipped};
pub use puzzle::{Difficulty, Puzzle, PuzzleError};
#[cfg(feature = "words")]
pub use rating::Rating;
pub use rounds::Rounds;
pub use rules::Rules;
pub use setup::{Setup, SetupError};
pub use solver::{Fits, RankedLetter, Solver, SolverError, Strategy, Suggestion};
pub use view::{PatternError, Status, View};

#[cfg(feature = "rand_0_10")]
pub use parlor_core::seed_from_rand_0_10;
#[cfg(feature = "serde")]
pub use parlor_core::{Checked, LoadError};
pub use parlor_core::{Game, Generator, History, Replay, ReplayError, Replayable};
pub use parlor_text::{
    Alphabet, AlphabetError, Assumption, DecodeError, Folded, Layout, Remedy, TableError,
};
