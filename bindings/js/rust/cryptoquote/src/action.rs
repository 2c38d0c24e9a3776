//! What a player does, and what comes of it.

use cryptoquote_core::{self as core, ActionError, Cryptoquote, Legend};
use parlor_js_shared::{Fault, Result, write};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};

use crate::view::Hint;

/// What a player does. Letters may be in either case.
#[derive(Debug, Deserialize, Tsify)]
#[serde(tag = "type", rename_all = "camelCase", deny_unknown_fields)]
pub enum Action {
    Guess { cipher: char, plain: char },
    Erase { cipher: char },
    Hint {},
    Check {},
    GiveUp {},
}

/// What an accepted action did. Letters are capitals.
#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Outcome {
    /// `conflicts` has the other cipher letters with the same guess.
    Guessed {
        cipher: char,
        plain: char,
        conflicts: Vec<char>,
        solved: bool,
    },
    Erased {
        cipher: char,
    },
    Hinted {
        hint: Hint,
        solved: bool,
    },
    Checked {
        wrong: Vec<Guess>,
    },
    GaveUp,
}

/// A cipher letter, and the plain letter that is written under it.
#[derive(Debug, Serialize, Tsify)]
pub struct Guess {
    cipher: char,
    plain: char,
}

impl From<Action> for core::Action {
    fn from(action: Action) -> Self {
        match action {
            Action::Guess { cipher, plain } => Self::Guess { cipher, plain },
            Action::Erase { cipher } => Self::Erase { cipher },
            Action::Hint {} => Self::Hint,
            Action::Check {} => Self::Check,
            Action::GiveUp {} => Self::GiveUp,
        }
    }
}

/// An outcome or a refusal, worded in the puzzle's own signs.
pub fn answer(
    game: &Cryptoquote,
    result: Result<core::Outcome, ActionError>,
) -> Result<Ts<Outcome>> {
    let legend = || game.view().legend();
    let outcome = result.map_err(|error| refusal(&error, &legend()))?;
    let solved = outcome.is_solved();
    let known = match outcome {
        core::Outcome::Guessed { cipher, plain, conflicts, .. } => {
            Some(Outcome::Guessed { cipher, plain, conflicts, solved })
        }
        core::Outcome::Erased { cipher, .. } => Some(Outcome::Erased { cipher }),
        core::Outcome::Hinted(hint) => {
            Hint::of(&hint, &legend()).map(|hint| Outcome::Hinted { hint, solved })
        }
        core::Outcome::Checked { wrong, .. } => Some(Outcome::Checked {
            wrong: wrong.into_iter().map(|(cipher, plain)| Guess { cipher, plain }).collect(),
        }),
        core::Outcome::GaveUp => Some(Outcome::GaveUp),
        _ => None,
    };
    known.as_ref().map(write).ok_or_else(|| Fault::new("other", "the outcome has no type here"))
}

fn refusal(error: &ActionError, legend: &Legend) -> Fault {
    let code = match error {
        ActionError::GameOver => "gameOver",
        ActionError::NotALetter { .. } => "notALetter",
        ActionError::NotInPuzzle { .. } => "notInPuzzle",
        ActionError::Fixed { .. } => "fixedLetter",
        ActionError::NothingToErase { .. } => "nothingToErase",
        _ => "other",
    };
    Fault::new(code, legend.explain_refusal(error))
}
