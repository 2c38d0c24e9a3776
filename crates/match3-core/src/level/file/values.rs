//! The values of a level file that can be written in more than one way.

use alloc::collections::BTreeMap;
use alloc::string::String;
use core::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer};

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "scores such as { two = 5000, three = 8000 }")]
pub(super) struct Stars {
    pub two: u64,
    pub three: u64,
}

/// A number, or one in quotes, since TOML's own stop at 2⁶³.
pub(super) struct Seed(pub u64);

impl<'de> Deserialize<'de> for Seed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self(0))
    }
}

impl Visitor<'_> for Seed {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a whole number from 0 up")
    }

    fn visit_i64<E: Error>(self, seed: i64) -> Result<Self, E> {
        seed.try_into().map(Self).map_err(|_| E::invalid_value(Unexpected::Signed(seed), &self))
    }

    fn visit_u64<E: Error>(self, seed: u64) -> Result<Self, E> {
        Ok(Self(seed))
    }

    fn visit_str<E: Error>(self, seed: &str) -> Result<Self, E> {
        seed.parse().map(Self).map_err(|_| E::invalid_value(Unexpected::Str(seed), &self))
    }
}

/// A goal's number, or `None` for `"all"`.
pub(super) struct Amount(pub Option<u32>);

impl<'de> Deserialize<'de> for Amount {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self(None))
    }
}

impl Visitor<'_> for Amount {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a number from 1 to {}, or \"all\"", u32::MAX)
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Self, E> {
        number
            .try_into()
            .map(|number| Self(Some(number)))
            .map_err(|_| E::invalid_value(Unexpected::Signed(number), &self))
    }

    fn visit_str<E: Error>(self, word: &str) -> Result<Self, E> {
        if word.eq_ignore_ascii_case("all") {
            Ok(Self(None))
        } else {
            Err(E::invalid_value(Unexpected::Str(word), &self))
        }
    }
}

/// How many colours there are, or a weight for each.
pub(super) enum Colours {
    Count(u64),
    Weights(BTreeMap<String, u32>),
}

impl<'de> Deserialize<'de> for Colours {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self::Count(0))
    }
}

impl<'de> Visitor<'de> for Colours {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a number of colours, or weights such as { A = 2, B = 1, C = 1 }")
    }

    fn visit_i64<E: Error>(self, count: i64) -> Result<Self, E> {
        count
            .try_into()
            .map(Self::Count)
            .map_err(|_| E::invalid_value(Unexpected::Signed(count), &self))
    }

    fn visit_map<A: MapAccess<'de>>(self, weights: A) -> Result<Self, A::Error> {
        BTreeMap::deserialize(MapAccessDeserializer::new(weights)).map(Self::Weights)
    }
}
