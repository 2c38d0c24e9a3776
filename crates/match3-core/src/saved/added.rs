//! The field that tells the two versions of a form apart.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// What version 2 adds to a form. In version 1 it is its default, and takes no bytes if its field
/// has `#[serde(default, skip_serializing_if = "Added::is_absent")]`.
#[derive(Default)]
pub(super) struct Added<T, const V: u32>(pub T);

impl<T, const V: u32> Added<T, V> {
    pub fn is_absent(&self) -> bool {
        V < 2
    }
}

impl<T: Serialize, const V: u32> Serialize for Added<T, V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

impl<'de, T: Default + Deserialize<'de>, const V: u32> Deserialize<'de> for Added<T, V> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match V {
            1 => <()>::deserialize(deserializer).map(|()| Self::default()),
            _ => T::deserialize(deserializer).map(Self),
        }
    }
}

/// Serializes as whichever it holds.
#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum Either<A, B> {
    First(A),
    Second(B),
}
