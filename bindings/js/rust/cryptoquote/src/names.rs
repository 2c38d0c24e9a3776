//! The core's plain enums, as unions of strings.

use cryptoquote_core as core;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// Declares one with its conversions. The core's may grow, so the first name is the catch-all.
macro_rules! names {
    ($(#[$doc:meta])* $name:ident: $first:ident $(, $rest:ident)*) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, Serialize, Deserialize, Tsify)]
        #[serde(rename_all = "camelCase")]
        pub enum $name {
            $first,
            $($rest),*
        }

        impl From<core::$name> for $name {
            fn from(value: core::$name) -> Self {
                match value {
                    $(core::$name::$rest => Self::$rest,)*
                    _ => Self::$first,
                }
            }
        }

        impl From<$name> for core::$name {
            fn from(value: $name) -> Self {
                match value {
                    $name::$first => Self::$first,
                    $($name::$rest => Self::$rest),*
                }
            }
        }
    };
}

names! {
    /// How a game stands. It is lost only by giving up.
    Status: Playing, Won, Lost
}
names! {
    /// An Aristocrat has its word breaks. A Patristocrat has the letters alone, in groups of five.
    Form: Aristocrat, Patristocrat
}
names! {
    /// What stands on the page for each cipher letter.
    Notation: Letters, Numbers, Symbols
}
names! {
    /// The author is shown with the answer, printed beside the puzzle, or enciphered at its end.
    Attribution: Hidden, Printed, Enciphered
}
names! {
    /// How a key is built.
    KeyKind: Random, Caesar, Atbash, Affine, K1, K2, K3, K4
}
names! {
    /// A rating in a word.
    Difficulty: Easy, Medium, Hard, Expert
}
names! {
    /// What a hint's reason points at.
    Clue: Pattern, PartlySolved, OneLetterWord, AfterApostrophe, ShortWord, RepeatedTrio, Ending,
        Double, FrequentLetter
}
names! {
    /// How the entries of a file are laid out.
    Layout: Auto, Lines, List, Table, Paragraphs
}
