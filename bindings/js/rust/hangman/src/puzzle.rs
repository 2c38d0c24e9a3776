//! A word or a phrase, and what a player is told about it.

use hangman_core::{self as core, Alphabet};
use parlor_js_shared::{Fault, Result};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// A word or a phrase to guess.
#[derive(Debug, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Puzzle {
    pub answer: String,
    /// A player sees it from the start.
    #[tsify(optional, type = "string | null")]
    pub category: Option<String>,
    /// A player sees it on asking.
    #[tsify(optional, type = "string | null")]
    pub clue: Option<String>,
    #[tsify(optional, type = "Difficulty | null")]
    pub difficulty: Option<Difficulty>,
}

/// How hard a puzzle is for a person.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Puzzle {
    /// An error names a field of the argument called `name`.
    pub fn check(&self, name: &str, alphabet: &Alphabet) -> Result<core::Puzzle> {
        let at = |field| move |error| Fault::argument(&format!("{name}.{field}"), error);
        let puzzle = core::Puzzle::new(&self.answer)
            .and_then(|puzzle| puzzle.with_alphabet(alphabet.clone()))
            .map_err(|error| {
                Fault::new("badPuzzle", error).with("argument", format!("{name}.answer"))
            })?
            .with_category(self.category.as_deref().unwrap_or_default())
            .map_err(at("category"))?
            .with_clue(self.clue.as_deref().unwrap_or_default())
            .map_err(at("clue"))?;
        Ok(match self.difficulty {
            Some(difficulty) => puzzle.with_difficulty(difficulty.into()),
            None => puzzle,
        })
    }
}

impl From<&core::Puzzle> for Puzzle {
    fn from(puzzle: &core::Puzzle) -> Self {
        Self {
            answer: puzzle.answer().into(),
            category: puzzle.category().map(String::from),
            clue: puzzle.clue().map(String::from),
            difficulty: puzzle.difficulty().map(Difficulty::from),
        }
    }
}

impl From<core::Difficulty> for Difficulty {
    fn from(difficulty: core::Difficulty) -> Self {
        match difficulty {
            core::Difficulty::Easy => Self::Easy,
            core::Difficulty::Medium => Self::Medium,
            _ => Self::Hard,
        }
    }
}

impl From<Difficulty> for core::Difficulty {
    fn from(difficulty: Difficulty) -> Self {
        match difficulty {
            Difficulty::Easy => Self::Easy,
            Difficulty::Medium => Self::Medium,
            Difficulty::Hard => Self::Hard,
        }
    }
}
