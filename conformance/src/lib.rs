//! The checks that every Parlor game passes under random play, and the golden playthroughs.
//!
//! A game joins by implementing [`Subject`] and calling [`conformance_tests!`].

pub mod checks;
mod cryptoquote;
mod hangman;
mod match3;
mod playthrough;
mod subject;

pub use match3::match3_scenes;
pub use playthrough::{check_golden, check_golden_text, playthrough};
pub use subject::Subject;
