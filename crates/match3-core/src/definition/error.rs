use alloc::string::String;

use crate::printable::excerpt;
use crate::{Name, ParseNameError};

/// Why an element, a special or a pair is refused.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DefinitionError {
    /// A name is not spelled as one.
    #[error("{text:?} is not a name: {ParseNameError}")]
    #[non_exhaustive]
    Name {
        /// What was given.
        text: String,
    },
    /// A name is one of the level file's own words, or two definitions have it.
    #[error("the name `{name}` is taken")]
    #[non_exhaustive]
    NameTaken {
        /// The name.
        name: Name,
    },
    /// A key is not in the vocabulary.
    #[error("unknown key `{key}`, expected one of {expected}")]
    #[non_exhaustive]
    Key {
        /// What was given.
        key: String,
        /// The keys that there are.
        expected: String,
    },
    /// A key has a value that it cannot take.
    #[error("`{key}` cannot be {value:?}: expected {expected}")]
    #[non_exhaustive]
    Value {
        /// The key.
        key: &'static str,
        /// What was given.
        value: String,
        /// What it can take, in words.
        expected: String,
    },
    /// A key does not fit the rest of its definition, or another definition.
    #[error("`{key}` of `{name}` {reason}")]
    #[non_exhaustive]
    Conflict {
        /// The element or the special.
        name: Name,
        /// The key.
        key: &'static str,
        /// Why, in words.
        reason: String,
    },
    /// A pair names something that its set does not have, or that cannot do what it asks.
    #[error("the pair `{first} {second}` {reason}")]
    #[non_exhaustive]
    Pair {
        /// Its first side.
        first: Name,
        /// Its second side.
        second: Name,
        /// Why, in words.
        reason: String,
    },
    /// There are more definitions than a board can have.
    #[error("a board has at most {most} {what}")]
    #[non_exhaustive]
    TooMany {
        /// Of what, in words.
        what: &'static str,
        /// The limit.
        most: usize,
    },
}

impl DefinitionError {
    pub(crate) fn conflict(name: Name, key: &'static str, reason: impl Into<String>) -> Self {
        Self::Conflict { name, key, reason: reason.into() }
    }

    pub(crate) fn value(key: &'static str, value: &str, expected: impl Into<String>) -> Self {
        Self::Value { key, value: excerpt(value), expected: expected.into() }
    }
}

impl Name {
    pub(crate) fn read(text: &str) -> Result<Self, DefinitionError> {
        text.parse().map_err(|_| DefinitionError::Name { text: excerpt(text) })
    }

    /// A name for a new definition.
    pub(crate) fn claim(text: &str) -> Result<Self, DefinitionError> {
        let name = Self::read(text)?;
        if name.is_reserved() { Err(DefinitionError::NameTaken { name }) } else { Ok(name) }
    }
}
