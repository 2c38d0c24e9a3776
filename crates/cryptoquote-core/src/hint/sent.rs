use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer};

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

impl Hint {
    /// Whether a hint from elsewhere is safe to print.
    pub(crate) fn is_printable(&self) -> bool {
        let sentence = self.to_string();
        parlor_text::printable(&sentence) == sentence
    }
}

/// Reads a view's hints, without those of a kind that only a later release knows.
pub(crate) fn known_hints<'de, D: Deserializer<'de>>(hints: D) -> Result<Vec<Hint>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Any {
        Known(Hint),
        Unknown(IgnoredAny),
    }
    if !hints.is_human_readable() {
        return Vec::deserialize(hints);
    }
    let known = |hint| match hint {
        Any::Known(hint) => Some(hint),
        Any::Unknown(IgnoredAny) => None,
    };
    Ok(Vec::deserialize(hints)?.into_iter().filter_map(known).collect())
}
