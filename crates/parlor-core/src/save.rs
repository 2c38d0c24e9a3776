//! Versioned saves, for those who write a game of their own.
//!
//! To save one of Parlor's games, just serialize it. What comes out is an envelope around the
//! state, which names what it holds:
//!
//! ```json
//! { "game": "hangman", "kind": "save", "version": 1, "state_v1": {} }
//! ```
//!
//! The state's key repeats the version, so that it can be read in one pass even after a database
//! or a script has put the keys in another order.

mod envelope;
pub mod wide;

use alloc::string::{String, ToString};
use core::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub(crate) use envelope::Envelope;

/// A value that is stored with its name and format version, and checked when it is read.
///
/// [`stored_serde!`](crate::stored_serde) turns it into `Serialize` and `Deserialize`.
pub trait Stored: Sized {
    /// The game that it belongs to.
    const GAME: &'static str;
    /// What it is: `"save"`, `"replay"`, `"profile"` and so on.
    const KIND: &'static str;
    /// `"state_v1"`, `"state_v2"` and so on, up to the newest format version.
    const STATE_KEYS: &'static [&'static str];

    /// The format version that this value is written in: by default the newest.
    ///
    /// A value that an older version can hold should name that version, so that older releases
    /// still read it.
    fn version(&self) -> u32 {
        Self::STATE_KEYS.len() as u32
    }

    /// The state, in the format of its [`version`](Self::version).
    fn state(&self) -> impl Serialize;

    /// Reads a state of the given format version, which is one of those in
    /// [`STATE_KEYS`](Self::STATE_KEYS).
    ///
    /// # Errors
    /// The outer error is for data of the wrong shape. The inner one is for data of the right
    /// shape that describes no valid value.
    fn read_state<'de, D: Deserializer<'de>>(
        version: u32,
        state: D,
    ) -> Result<Result<Self, LoadError>, D::Error>;
}

/// Why well-formed data does not load.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// It belongs to another game.
    #[error("this belongs to the game {found:?}, not to {expected}")]
    #[non_exhaustive]
    OtherGame {
        /// The game that was asked for.
        expected: &'static str,
        /// The game that the data names.
        found: String,
    },
    /// It is another kind of data, such as a replay in place of a save.
    #[error("this is {} {found:?}, not {} {expected}", article(.found), article(.expected))]
    #[non_exhaustive]
    OtherKind {
        /// The kind that was asked for.
        expected: &'static str,
        /// The kind that the data names.
        found: String,
    },
    /// A later release wrote it.
    #[error("this has format version {found}, which is newer than this release reads ({newest})")]
    #[non_exhaustive]
    NewerVersion {
        /// The version that the data names.
        found: u32,
        /// The newest version that this release reads.
        newest: u32,
    },
    /// It describes something that cannot be, such as a game with more lives lost than it had.
    #[error("this is damaged: {reason}")]
    #[non_exhaustive]
    Invalid {
        /// What is wrong with it.
        reason: String,
    },
}

fn article(kind: &str) -> &'static str {
    if kind.starts_with(['a', 'e', 'i', 'o']) { "an" } else { "a" }
}

impl LoadError {
    /// An [`Invalid`](Self::Invalid) error with the given reason.
    pub fn invalid(reason: impl fmt::Display) -> Self {
        Self::Invalid { reason: reason.to_string() }
    }
}

/// Deserialize this in place of `T` to get a [`LoadError`] that you can match on.
///
/// Deserializing `T` itself makes the same checks, but turns a failed one into the format's own
/// error. JSON keeps the message; postcard drops it.
#[derive(Debug)]
pub struct Checked<T>(Result<T, LoadError>);

impl<T> Checked<T> {
    /// The value, or the reason that it does not load.
    ///
    /// # Errors
    /// See [`LoadError`].
    pub fn into_result(self) -> Result<T, LoadError> {
        self.0
    }
}

impl<'de, T: Stored> Deserialize<'de> for Checked<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        envelope::open(deserializer).map(Self)
    }
}

/// Writes a value in its envelope.
///
/// # Errors
/// Those of the serializer.
pub fn serialize<T: Stored, S: Serializer>(value: &T, serializer: S) -> Result<S::Ok, S::Error> {
    Envelope(value).serialize(serializer)
}

/// Reads a value from its envelope.
///
/// # Errors
/// Those of the deserializer, and any [`LoadError`] as a message.
pub fn deserialize<'de, T: Stored, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    envelope::open(deserializer)?.map_err(serde::de::Error::custom)
}

/// Implements `Serialize` and `Deserialize` for a type that is [`Stored`].
///
/// The calling crate needs `serde` among its dependencies.
#[macro_export]
macro_rules! stored_serde {
    ($stored:ty) => {
        impl ::serde::Serialize for $stored {
            fn serialize<S: ::serde::Serializer>(
                &self,
                serializer: S,
            ) -> ::core::result::Result<S::Ok, S::Error> {
                $crate::save::serialize(self, serializer)
            }
        }

        impl<'de> ::serde::Deserialize<'de> for $stored {
            fn deserialize<D: ::serde::Deserializer<'de>>(
                deserializer: D,
            ) -> ::core::result::Result<Self, D::Error> {
                $crate::save::deserialize(deserializer)
            }
        }
    };
}
