//! What a player does, and what comes of it.

use hangman_core::{self as core, ActionError};
use parlor_js_shared::{Fault, Result, Text, read, write};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};

use crate::view::Status;

/// Something that a player does.
#[derive(Debug, Deserialize, Tsify)]
#[serde(tag = "type", rename_all = "camelCase", deny_unknown_fields)]
pub enum Action {
    /// Guesses a letter, in either case and with or without its accent.
    Guess { letter: String },
    /// Guesses the whole word or phrase.
    Solve { answer: String },
    /// Has a letter revealed, for `view.hintCost` lives.
    Hint {},
    /// Has the clue shown, for free.
    Clue {},
}

/// What an action did.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Outcome {
    /// False for a miss and for a wrong answer, and true for everything else.
    is_correct: bool,
    /// The letter that was guessed or hinted, as the alphabet counts it.
    letter: Option<char>,
    /// The places that were hidden and are now shown, from left to right.
    revealed: Vec<Revealed>,
    lives_lost: u32,
    status: Status,
}

/// A place on the board that was hidden.
#[derive(Debug, Serialize, Tsify)]
pub struct Revealed {
    /// Its index in `view.tiles`.
    position: u32,
    /// What it shows, with its case and accents.
    text: String,
}

pub fn given(action: &Ts<Action>) -> Result<core::Action> {
    Ok(match read("action", action)? {
        Action::Guess { letter } => match core::Action::from_guess(&letter) {
            guess @ core::Action::Guess(_) => guess,
            _ => return Err(Fault::argument("action.letter", "expected one letter")),
        },
        Action::Solve { answer } => core::Action::Solve(answer),
        Action::Hint {} => core::Action::Hint,
        Action::Clue {} => core::Action::Clue,
    })
}

pub fn typed(text: &Text) -> Result<core::Action> {
    Ok(core::Action::from_guess(&text.read("text")?))
}

pub fn answer(result: Result<core::Outcome, ActionError>) -> Result<Ts<Outcome>> {
    let outcome = result.map_err(refusal)?;
    let revealed = outcome.revealed().iter();
    Ok(write(&Outcome {
        is_correct: outcome.is_correct(),
        letter: outcome.letter(),
        revealed: revealed
            .map(|place| Revealed { position: place.position, text: place.text.clone() })
            .collect(),
        lives_lost: outcome.lives_lost(),
        status: outcome.status().into(),
    }))
}

fn refusal(error: ActionError) -> Fault {
    let code = match error {
        ActionError::GameOver => "gameOver",
        ActionError::NotALetter { .. } => "notALetter",
        ActionError::RepeatedLetter { .. } => "repeatedLetter",
        ActionError::RepeatedGuess => "repeatedGuess",
        ActionError::DoesNotFit => "doesNotFit",
        ActionError::TooFewLives { .. } => "tooFewLives",
        ActionError::NoClue => "noClue",
        ActionError::ClueShown => "clueShown",
        _ => "other",
    };
    Fault::new(code, error)
}
