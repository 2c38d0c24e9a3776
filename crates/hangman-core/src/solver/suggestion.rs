use alloc::string::String;
use alloc::vec::Vec;

/// How a [`Solver`](crate::Solver) chooses its letter.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Strategy {
    /// The letter that is likeliest to be a hit. It takes microseconds.
    Quick,
    /// The letter that loses the fewest words with the lives that are left, found by looking
    /// ahead to the end of the game within a budget. While several words of a phrase have
    /// blanks, or no listed word fits, it is the same as [`Quick`](Self::Quick).
    #[default]
    Best,
}

/// A solver's advice.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Suggestion {
    /// The letter to guess.
    pub letter: char,
    /// Every untried letter: the suggested one, then the rest from the likeliest down.
    pub ranking: Vec<RankedLetter>,
}

/// A letter, and how likely it is to be a hit.
#[derive(Debug, Clone, Copy, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct RankedLetter {
    /// The letter, in lower case.
    pub letter: char,
    /// The chance that it fills a blank, from 0 to 1.
    pub chance: f32,
}

/// The listed words that fit one word of a board.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Fits<'a> {
    /// That part of the board.
    pub pattern: String,
    /// The words, the commonest first, and otherwise in the order of the list.
    pub words: Vec<&'a str>,
}
