//! What a player does, and what comes of it.

use cryptoquote_core::{self as core, ActionError, Cryptoquote, Legend};
use parlor_js_shared::{Fault, Result, write};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};

use crate::names::Status;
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

/// What an accepted action did, and how the game stands after it. Letters are capitals.
#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Outcome {
    /// `conflicts` has the other cipher letters with the same guess.
    Guessed {
        cipher: char,
        plain: char,
        conflicts: Vec<char>,
        status: Status,
    },
    Erased {
        cipher: char,
        status: Status,
    },
    Hinted {
        hint: Hint,
        status: Status,
    },
    Checked {
        wrong: Vec<Guess>,
        status: Status,
    },
    GaveUp {
        status: Status,
    },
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
    let status = game.status().into();
    let known = match outcome {
        core::Outcome::Guessed { cipher, plain, conflicts, .. } => {
            Some(Outcome::Guessed { cipher, plain, conflicts, status })
        }
        core::Outcome::Erased { cipher, .. } => Some(Outcome::Erased { cipher, status }),
        core::Outcome::Hinted(hint) => {
            Hint::of(&hint, &legend()).map(|hint| Outcome::Hinted { hint, status })
        }
        core::Outcome::Checked { wrong, .. } => Some(Outcome::Checked {
            wrong: wrong.into_iter().map(|(cipher, plain)| Guess { cipher, plain }).collect(),
            status,
        }),
        core::Outcome::GaveUp => Some(Outcome::GaveUp { status }),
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
