//! The stored forms, each a type of its own so that the types in play are free to change.
//!
//! What a released version of a form holds is never edited. Version 2 is version 1, whose texts and
//! enums can now say more, with one [`Added`] field at the end. A value is written in the oldest
//! version that holds it. Loading goes through the same checks as building, so that no invalid
//! value comes from a file.

mod added;
mod game;
mod outcome;
mod progress;
mod report;
mod settings;
mod setup;
mod text;

use added::{Added, Either};

/// Implements `Stored`, `Serialize` and `Deserialize` through a form with `of` and `restore`. A form
/// that is generic over its version is for a value that says whether it `needs_version_2`.
macro_rules! stored {
    ($value:ty as $kind:literal in $form:ident<V>) => {
        stored!($value, $kind, ["state_v1", "state_v2"], $form<1>, $form<2>, |it| it
            .needs_version_2());
    };
    ($value:ty as $kind:literal in $form:ident) => {
        stored!($value, $kind, ["state_v1"], $form, $form, |_| false);
    };
    ($value:ty, $kind:literal, $keys:expr, $first:ty, $second:ty, $needs_second:expr) => {
        impl parlor_core::save::Stored for $value {
            const GAME: &'static str = <crate::Match3 as parlor_core::Game>::NAME;
            const KIND: &'static str = $kind;
            const STATE_KEYS: &'static [&'static str] = &$keys;

            fn version(&self) -> u32 {
                let needs_second: fn(&Self) -> bool = $needs_second;
                1 + u32::from(needs_second(self))
            }

            fn state(&self) -> impl serde::Serialize {
                match self.version() {
                    1 => super::Either::First(<$first>::of(self)),
                    _ => super::Either::Second(<$second>::of(self)),
                }
            }

            fn read_state<'de, D: serde::Deserializer<'de>>(
                version: u32,
                state: D,
            ) -> Result<Result<Self, parlor_core::LoadError>, D::Error> {
                match version {
                    1 => <$first as serde::Deserialize>::deserialize(state).map(<$first>::restore),
                    _ => {
                        <$second as serde::Deserialize>::deserialize(state).map(<$second>::restore)
                    }
                }
            }
        }

        parlor_core::stored_serde!($value);
    };
}

use stored;

/// Refuses a stored value that breaks a rule.
fn require(holds: bool, otherwise: &str) -> Result<(), parlor_core::LoadError> {
    if holds { Ok(()) } else { Err(parlor_core::LoadError::invalid(otherwise)) }
}
