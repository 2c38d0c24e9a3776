//! An outcome that was sent from elsewhere, perhaps by a later release.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use serde::de::{Error, IgnoredAny};
use serde::{Deserialize, Deserializer};

use super::Outcome;
use crate::Hint;
use crate::hint::sent::InOutcome;

/// Outcomes that hold nothing that can grow, so that one that does not parse is damaged.
const CLOSED: [&str; 4] = ["guessed", "erased", "checked", "gave_up"];

#[derive(Deserialize)]
#[serde(remote = "Outcome", rename = "Outcome", rename_all = "snake_case")]
enum Known {
    Guessed {
        cipher: char,
        plain: char,
        conflicts: Vec<char>,
        #[serde(default)]
        solved: bool,
    },
    Erased {
        cipher: char,
    },
    Hinted(#[serde(with = "InOutcome")] Hint),
    Checked {
        wrong: Vec<(char, char)>,
    },
    GaveUp,
    Unknown,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "an outcome")]
enum Any {
    Known(#[serde(with = "Known")] Outcome),
    Bare(String),
    WithFields(BTreeMap<String, IgnoredAny>),
}

impl<'de> Deserialize<'de> for Outcome {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // A compact format does not say how long a value is, so it cannot skip one.
        let outcome = if deserializer.is_human_readable() {
            let is_new = |name: &String| !CLOSED.contains(&name.as_str());
            match Any::deserialize(deserializer)? {
                Any::Known(outcome) => outcome,
                Any::Bare(name) if is_new(&name) => Self::Unknown,
                Any::WithFields(names) if names.len() == 1 && names.keys().all(is_new) => {
                    Self::Unknown
                }
                Any::Bare(_) | Any::WithFields(_) => {
                    return Err(Error::custom("the outcome is damaged"));
                }
            }
        } else {
            Known::deserialize(deserializer)?
        };
        match outcome {
            Self::Hinted(hint) if !hint.is_printable() => {
                Err(Error::custom("the hint cannot be shown"))
            }
            outcome => Ok(outcome),
        }
    }
}
