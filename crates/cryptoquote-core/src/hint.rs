mod choice;
mod clue;
mod language;
mod pattern;
#[cfg(feature = "serde")]
pub(crate) mod sent;

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

pub use clue::Clue;

use crate::letters::is_apostrophe;
use crate::{ActionError, Cryptoquote, Status};

/// The most readings that a reason offers.
const MAX_CHOICES: usize = 32;

/// A true statement about a puzzle. It prints as an English sentence.
#[derive(Debug, Clone, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Hint {
    /// Something to notice in the cipher text, and what it suggests.
    #[non_exhaustive]
    Reason {
        /// What to notice.
        clue: Clue,
        /// The cipher letter or word that it is about.
        cipher: String,
        /// What that may stand for. One of them is right.
        choices: Vec<String>,
    },
    /// A guess is wrong.
    #[non_exhaustive]
    Wrong {
        /// The cipher letter.
        cipher: char,
        /// What it does not stand for.
        plain: char,
    },
    /// A letter is put in place, for good.
    #[non_exhaustive]
    Reveal {
        /// The cipher letter.
        cipher: char,
        /// What it stands for.
        plain: char,
        /// Whether giving it has just solved the puzzle. It is only the room in which
        /// `Outcome::Hinted` keeps that: it is not stored, and hints are equal whatever it is.
        #[doc(hidden)]
        #[cfg_attr(feature = "serde", serde(skip))]
        solved: bool,
    },
}

impl Hint {
    pub(crate) fn reveals(&self, letter: char) -> bool {
        matches!(*self, Self::Reveal { cipher, .. } if cipher == letter)
    }

    /// A reason is the same reason whatever its choices.
    fn repeats(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Reason { clue, cipher, .. }, Self::Reason { clue: was, cipher: on, .. }) => {
                (clue, cipher) == (was, on)
            }
            _ => self == earlier,
        }
    }

    /// The cipher letter or word that it is about.
    pub(crate) fn topic(&self) -> String {
        match *self {
            Self::Reason { ref cipher, .. } => cipher.clone(),
            Self::Wrong { cipher, .. } | Self::Reveal { cipher, .. } => cipher.into(),
        }
    }

    /// The sentence, with the topic as it is to be shown.
    pub(crate) fn explain(&self, f: &mut fmt::Formatter<'_>, topic: &str) -> fmt::Result {
        match self {
            Self::Reason { clue, choices, .. } => clue.explain(f, topic, choices),
            Self::Wrong { plain, .. } => write!(f, "{topic} does not stand for {plain}."),
            Self::Reveal { plain, .. } => write!(f, "{topic} stands for {plain}."),
        }
    }

    pub(crate) fn with_solved(mut self, is_solved: bool) -> Self {
        if let Self::Reveal { solved, .. } = &mut self {
            *solved = is_solved;
        }
        self
    }
}

impl PartialEq for Hint {
    fn eq(&self, other: &Self) -> bool {
        match self {
            Self::Reason { clue, cipher, choices } => {
                matches!(other, Self::Reason { clue: a, cipher: b, choices: c }
                    if (a, b, c) == (clue, cipher, choices))
            }
            Self::Wrong { cipher, plain } => {
                matches!(other, Self::Wrong { cipher: a, plain: b } if (a, b) == (cipher, plain))
            }
            Self::Reveal { cipher, plain, .. } => {
                matches!(other, Self::Reveal { cipher: a, plain: b, .. } if (a, b) == (cipher, plain))
            }
        }
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.explain(f, &self.topic())
    }
}

/// Every hint comes in through here, whether it was just chosen, replayed or loaded.
impl Cryptoquote {
    pub(crate) fn take_hint(&mut self, hint: Hint) -> Result<Hint, ActionError> {
        self.require_playing()?;
        self.record_hint(hint.clone().with_solved(false))?;
        Ok(hint.with_solved(self.status() == Status::Won))
    }

    pub(crate) fn record_hint(&mut self, hint: Hint) -> Result<(), ActionError> {
        self.vet(&hint)?;
        match hint {
            Hint::Reason { .. } => {}
            Hint::Wrong { cipher, plain } => self.ruled_out.extend([(cipher, plain)]),
            Hint::Reveal { cipher, plain, .. } => self.guesses.extend([(cipher, plain)]),
        }
        self.hints.push(hint);
        Ok(())
    }

    fn vet(&self, hint: &Hint) -> Result<(), ActionError> {
        let reveals_nothing = |hint: &&Hint| !matches!(hint, Hint::Reveal { .. });
        let unrevealing = self.hints.iter().chain([hint]).filter(reveals_nothing).count();
        if self.hints.iter().any(|earlier| hint.repeats(earlier)) {
            Err(ActionError::RepeatedHint)
        } else if unrevealing > 2 * self.puzzle.counts.len() {
            Err(ActionError::TooManyHints)
        } else if self.is_true(hint) {
            Ok(())
        } else {
            Err(ActionError::FalseHint)
        }
    }

    fn is_true(&self, hint: &Hint) -> bool {
        match *hint {
            Hint::Reason { clue, ref cipher, ref choices } => {
                let fits = |choice: &String| {
                    choice.chars().count() == cipher.chars().count()
                        && choice.chars().all(|c| is_apostrophe(c) || self.letter(c) == Ok(c))
                };
                choices.len() <= MAX_CHOICES
                    && choices.contains(&self.key().decode(cipher))
                    && choices.iter().all(fits)
                    && clue.places(&self.puzzle).contains(cipher)
            }
            Hint::Wrong { cipher, plain } => self.is_wrong_guess(cipher, plain),
            Hint::Reveal { cipher, plain, .. } => self.puzzle.stands_for(cipher, plain),
        }
    }

    /// Whether a player could write this pair of capitals down, and would be wrong to.
    pub(crate) fn is_wrong_guess(&self, cipher: char, plain: char) -> bool {
        self.letter(plain) == Ok(plain)
            && self.puzzle.solution.get(&cipher).is_some_and(|&right| right != plain)
    }
}
