use alloc::string::String;
use alloc::vec::Vec;

use super::{Clue, Hint};

/// A hint as an outcome sends it: with `solved`, for which the stored formats have no room.
#[derive(serde::Serialize, serde::Deserialize)]
#[serde(remote = "Hint", rename_all = "snake_case")]
pub(crate) enum InOutcome {
    Reason {
        clue: Clue,
        cipher: String,
        choices: Vec<String>,
    },
    Wrong {
        cipher: char,
        plain: char,
    },
    Reveal {
        cipher: char,
        plain: char,
        #[serde(default)]
        solved: bool,
    },
}
