#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![deny(missing_docs)]

extern crate alloc;

mod board;
mod boosters;
mod bot;
mod cell;
mod curve;
mod definition;
#[cfg(feature = "generator")]
mod design;
mod event;
mod game;
mod goal;
mod kernel;
mod level;
mod order;
mod palette;
mod piece;
mod playtest;
mod printable;
mod progress;
mod run;
#[cfg(feature = "serde")]
mod saved;
mod scoring;
mod setup;
mod tile;
#[cfg(feature = "timeline")]
pub mod timeline;
mod tuning;

pub use board::{Board, CellIter, CellSet, Gravity, ParseBoardError, SwapIter, Swaps};
pub use boosters::{Booster, Boosters};
pub use bot::{Bot, GreedyBot, PlayerBot, RandomBot, SearchBot, WithBoosters};
pub use cell::{Cell, ParseCellError, ParseSwapError, Swap};
pub use curve::{Curve, Stage};
pub use definition::{
    AfterMove, Count, DefinitionError, Element, ElementBuilder, Hurt, Motion, Name, Pair, Pairing,
    ParseNameError, Pattern, Place, Placed, Reaction, Shape, Spark, SpecialKind,
    SpecialKindBuilder, SpecialSet, Strike,
};
#[cfg(feature = "generator")]
pub use design::{DesignError, Designer, Recipe};
pub use event::{Award, Blast, Cause, Event, Waypoint};
pub use game::{
    Action, ActionError, Bar, DropProgress, Effect, Hint, Loss, Match3, Move, Outcome,
    ParseMoveError, Preview, Status, Step, Summary, View,
};
pub use goal::{Goal, GoalKind};
#[cfg(feature = "edit")]
pub use level::LevelFile;
pub use level::{DropRule, Level, LevelBuilder, LevelError, LevelFault, LevelWarning};
// These serve match3-editor alone, which pins this crate's version. They are free to change.
#[cfg(feature = "edit")]
#[doc(hidden)]
pub use level::{FileValue, Paint, Sketch};
pub use palette::Palette;
#[cfg(feature = "rand_0_10")]
pub use parlor_core::seed_from_rand_0_10;
#[cfg(feature = "serde")]
pub use parlor_core::{Checked, LoadError};
pub use parlor_core::{Game, Generator, History, Replay, ReplayError, Replayable};
pub use piece::{Colour, Piece, Special};
pub use playtest::{
    Diagnosis, Distribution, GoalReport, MergeError, PlaytestError, Report, WinRate,
};
pub use progress::{HighScore, HighScores, LevelEntry, LevelState, Profile, ProfileError};
pub use run::{Direction, Run};
pub use scoring::{MAX_SCORE, Scoring};
#[cfg(feature = "levels")]
pub use setup::Origin;
pub use setup::{MAX_LEVEL, Mode, Setup, SetupError};
pub use tile::Tile;
pub use tuning::{TuneError, Tuned, Tuner};
