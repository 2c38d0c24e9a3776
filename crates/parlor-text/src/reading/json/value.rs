//! Opening a value a level at a time, as slices of the text, so that each entry knows its line.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use serde::de::{Deserialize, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::{Table, TableError};

/// The members of an object, or those of an array with empty keys.
pub(super) type Members<'a> = Vec<(String, &'a RawValue)>;

pub(super) fn damaged(error: &serde_json::Error) -> TableError {
    TableError::Damaged { format: "JSON", cause: crate::printable(&error.to_string()).into() }
}

/// A value as text. That of a list is its first member's, and that of an object its `name`'s.
pub(super) fn cell(value: &RawValue, depth: usize) -> Result<String, TableError> {
    match value.get() {
        "null" | "true" | "false" => Ok(String::new()),
        text if text.starts_with('"') => {
            let text: String = serde_json::from_str(text).map_err(|error| damaged(&error))?;
            Ok(text.trim().into())
        }
        text if !is_nested(value) => Ok(text.into()),
        _ => {
            let is_wanted = |key: &str| ["", "name", "text", "title", "definition"].contains(&key);
            let inner = members(value)?.into_iter().find(|it| depth < 2 && is_wanted(&it.0));
            inner.map_or(Ok(String::new()), |(_, inner)| cell(inner, depth + 1))
        }
    }
}

pub(super) fn is_array(value: &RawValue) -> bool {
    value.get().starts_with('[')
}

pub(super) fn is_object(value: &RawValue) -> bool {
    value.get().starts_with('{')
}

pub(super) fn is_nested(value: &RawValue) -> bool {
    is_array(value) || is_object(value)
}

/// The members of an array or an object, in the file's order.
pub(super) fn members(value: &RawValue) -> Result<Members<'_>, TableError> {
    match serde_json::from_str(value.get()) {
        Ok(Opened(members)) => Ok(members),
        Err(error) if error.is_data() => Err(TableError::TooLong),
        Err(error) => Err(damaged(&error)),
    }
}

struct Opened<'a>(Members<'a>);

impl<'a> Opened<'a> {
    fn fill<E: Error>(
        mut self,
        mut next: impl FnMut() -> Result<Option<(String, &'a RawValue)>, E>,
    ) -> Result<Self, E> {
        while let Some(member) = next()? {
            if self.0.len() == Table::MAX_ROWS {
                return Err(E::custom("too many members"));
            }
            self.0.push(member);
        }
        Ok(self)
    }
}

impl<'de> Deserialize<'de> for Opened<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Opened<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an array or an object")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut array: A) -> Result<Self, A::Error> {
        self.fill(|| Ok(array.next_element()?.map(|value| (String::new(), value))))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Self, A::Error> {
        self.fill(|| object.next_entry())
    }
}
