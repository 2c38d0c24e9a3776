#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![deny(missing_docs)]

extern crate alloc;

mod action;
mod attempt;
mod attribution;
mod form;
mod game;
mod givens;
mod hint;
mod key;
#[cfg(any(feature = "csv", feature = "sheets"))]
mod language;
mod legend;
mod letters;
mod notices;
mod puzzle;
mod quotation;
mod quotations;
mod rating;
mod recipe;
#[cfg(feature = "serde")]
mod saved;
mod second_reading;
mod setup;
#[cfg(feature = "sheets")]
mod sheet;
mod solver;
#[cfg(all(feature = "csv", feature = "quotations"))]
#[doc(hidden)]
pub mod unbundled;
mod view;
mod wrap;

pub use action::{Action, ActionError, Outcome, Step};
pub use attempt::Attempt;
pub use attribution::Attribution;
pub use form::Form;
pub use game::{Cryptoquote, Status};
pub use hint::{Clue, Hint};
pub use key::{Key, KeyError, KeyKind};
pub use legend::{Legend, Notation};
pub use notices::notices;
pub use quotation::{Quotation, QuotationError};
pub use quotations::{Duplicate, Quotations, ReadError};
pub use rating::{Difficulty, Rating};
pub use recipe::{Recipe, RecipeError};
pub use second_reading::SecondReading;
pub use setup::{Setup, SetupError};
#[cfg(feature = "html")]
pub use sheet::{Book, PageSize};
#[cfg(feature = "sheets")]
pub use sheet::{Concern, Setter, Sheet, SheetDraft, SheetEntry, SheetWarning};
pub use solver::{KeyShape, Model, ModelError, Reading, Solution, SolveError, Solver, TrainError};
pub use view::{Conflict, Letter, Row, View};

#[cfg(feature = "rand_0_10")]
pub use parlor_core::seed_from_rand_0_10;
#[cfg(feature = "serde")]
pub use parlor_core::{Checked, LoadError};
pub use parlor_core::{Game, Generator, History, Replay, ReplayError, Replayable};
pub use parlor_text::{
    Alphabet, AlphabetError, Assumption, DecodeError, Folded, Layout, Remedy, TableError,
};
