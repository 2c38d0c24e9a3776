#[cfg(feature = "serde")]
mod received;

use alloc::vec::Vec;

use crate::Hint;

/// What a player does. Letters may be in either case.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Action {
    /// Writes a plain letter under every occurrence of a cipher letter, in place of any other.
    Guess {
        /// The letter to change.
        cipher: char,
        /// What to change it to.
        plain: char,
    },
    /// Rubs out the guess for a cipher letter.
    Erase {
        /// The letter to clear.
        cipher: char,
    },
    /// Asks for the next hint.
    Hint,
    /// Asks which guesses are wrong.
    Check,
    /// Ends the game and shows the answer.
    GiveUp,
}

/// An accepted action as a replay holds it. A hint is held whole, so that a replay does not
/// depend on how hints are chosen.
///
/// Take [`Action`]s from a client, never steps: whether a hint is accepted tells whether it is
/// true.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Step {
    /// See [`Action::Guess`].
    Guess {
        /// The letter that was changed.
        cipher: char,
        /// What it was changed to.
        plain: char,
    },
    /// See [`Action::Erase`].
    Erase {
        /// The letter that was cleared.
        cipher: char,
    },
    /// The hint that [`Action::Hint`] gave.
    Hint(Hint),
    /// What [`Action::Check`] found.
    Check {
        /// The wrong guesses, each a cipher letter and a plain one.
        wrong: Vec<(char, char)>,
    },
    /// See [`Action::GiveUp`].
    GiveUp,
}

/// What an accepted action did. Letters are capitals.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Outcome {
    /// A guess was written down. Nothing says whether it is right, unless it solves the puzzle.
    #[non_exhaustive]
    Guessed {
        /// The letter that was changed.
        cipher: char,
        /// What it was changed to.
        plain: char,
        /// The other cipher letters that have the same guess.
        conflicts: Vec<char>,
        /// Whether every letter is now right.
        solved: bool,
    },
    /// A guess was rubbed out.
    #[non_exhaustive]
    Erased {
        /// The letter that was cleared.
        cipher: char,
    },
    /// A hint was given.
    Hinted(#[cfg_attr(feature = "serde", serde(with = "crate::hint::sent::InOutcome"))] Hint),
    /// The guesses were checked.
    #[non_exhaustive]
    Checked {
        /// The wrong guesses, each a cipher letter and a plain one.
        wrong: Vec<(char, char)>,
    },
    /// The player gave up.
    GaveUp,
    /// Something that a later release sent, and that this one does not know. No action gives it:
    /// draw the next [`View`](crate::View).
    Unknown,
}

impl Outcome {
    /// Whether the action solved the puzzle, as a guess or a revealed letter can.
    ///
    /// ```
    /// # use cryptoquote_core::{Alphabet, Cryptoquote, Key, Setup};
    /// let key = Key::caesar(&Alphabet::english(), 1)?;
    /// let mut game = Cryptoquote::new(Setup::new("No.".parse()?)?.with_key(key)?, 0);
    /// assert!(!game.guess('O', 'N')?.is_solved());
    /// assert!(game.guess('P', 'O')?.is_solved());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn is_solved(&self) -> bool {
        match *self {
            Self::Guessed { solved, .. } | Self::Hinted(Hint::Reveal { solved, .. }) => solved,
            Self::Hinted(Hint::Reason { .. } | Hint::Wrong { .. })
            | Self::Erased { .. }
            | Self::Checked { .. }
            | Self::GaveUp
            | Self::Unknown => false,
        }
    }
}

/// Why an action is refused.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ActionError {
    /// The puzzle is solved or given up.
    #[error("the game is over")]
    GameOver,
    /// A character is not one letter of the puzzle's alphabet.
    #[error("{character:?} is not a letter of this puzzle's alphabet")]
    #[non_exhaustive]
    NotALetter {
        /// The character.
        character: char,
    },
    /// The cipher text does not have the letter.
    #[error("{cipher} is not in the puzzle")]
    #[non_exhaustive]
    NotInPuzzle {
        /// The letter.
        cipher: char,
    },
    /// The letter was given or revealed, and so cannot change.
    #[error("{cipher} is known to be {plain}")]
    #[non_exhaustive]
    Fixed {
        /// The cipher letter.
        cipher: char,
        /// What it stands for.
        plain: char,
    },
    /// There is no guess to rub out.
    #[error("{cipher} has no guess to erase")]
    #[non_exhaustive]
    NothingToErase {
        /// The cipher letter.
        cipher: char,
    },
    /// A recorded hint or check is not true of this puzzle.
    #[error("the hint is not true of this puzzle")]
    FalseHint,
    /// A recorded hint was given before.
    #[error("the hint was given before")]
    RepeatedHint,
    /// A recording has more hints that reveal nothing than twice the puzzle's letters.
    #[error("there are more hints than this puzzle can have")]
    TooManyHints,
}

impl ActionError {
    /// The cipher letter that its message starts with.
    pub(crate) fn cipher(&self) -> Option<char> {
        match *self {
            Self::NotInPuzzle { cipher }
            | Self::Fixed { cipher, .. }
            | Self::NothingToErase { cipher } => Some(cipher),
            Self::GameOver
            | Self::NotALetter { .. }
            | Self::FalseHint
            | Self::RepeatedHint
            | Self::TooManyHints => None,
        }
    }
}
