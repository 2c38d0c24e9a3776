use alloc::format;
use alloc::string::String;

use crate::Quotation;

/// Where a puzzle names its quotation's author, if there is one.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Attribution {
    /// Only with the answer.
    #[default]
    Hidden,
    /// Beside the puzzle, in plain letters. See [`View::author`](crate::View::author).
    Printed,
    /// At the end of the text, after a dash, as part of the puzzle.
    Enciphered,
}

impl Attribution {
    /// All that is enciphered.
    pub(crate) fn plain_text(self, quotation: &Quotation) -> String {
        match (self, quotation.author()) {
            (Self::Enciphered, Some(author)) => format!("{} —{author}", quotation.text()),
            (Self::Enciphered, None) | (Self::Hidden | Self::Printed, _) => quotation.text().into(),
        }
    }
}
