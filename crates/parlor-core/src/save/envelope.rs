use alloc::string::String;
use core::fmt;
use core::marker::PhantomData;

use serde::de::{DeserializeSeed, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::ser::SerializeStruct;
use serde::{Deserializer, Serialize, Serializer};

use super::{LoadError, Stored};

/// A compact format learns from this only how many fields there are.
const FIELDS: &[&str] = &["game", "kind", "version", "state_v1"];

/// Serializes as the value's names, its version and then its state.
pub(crate) struct Envelope<'a, T>(pub &'a T);

impl<T: Stored> Serialize for Envelope<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let version = self.0.version();
        let key = version.checked_sub(1).and_then(|index| T::STATE_KEYS.get(index as usize));
        let key = key.ok_or_else(|| serde::ser::Error::custom("its format version has no key"))?;
        let mut envelope = serializer.serialize_struct("Envelope", FIELDS.len())?;
        envelope.serialize_field("game", T::GAME)?;
        envelope.serialize_field("kind", T::KIND)?;
        envelope.serialize_field("version", &version)?;
        envelope.serialize_field(key, &self.0.state())?;
        envelope.end()
    }
}

pub(super) fn open<'de, T: Stored, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Result<T, LoadError>, D::Error> {
    deserializer.deserialize_struct("Envelope", FIELDS, Opener(PhantomData))
}

fn newest<T: Stored>() -> u32 {
    T::STATE_KEYS.len() as u32
}

/// As much of the envelope as has been read.
#[derive(Default)]
struct Label {
    game: Option<String>,
    kind: Option<String>,
    version: Option<u32>,
}

impl Label {
    fn check<T: Stored>(&self) -> Result<(), LoadError> {
        // A damaged file can hold a name of any length.
        let short = |name: &String| name.chars().take(40).collect();
        match self {
            Self { game: Some(game), .. } if game != T::GAME => {
                Err(LoadError::OtherGame { expected: T::GAME, found: short(game) })
            }
            Self { kind: Some(kind), .. } if kind != T::KIND => {
                Err(LoadError::OtherKind { expected: T::KIND, found: short(kind) })
            }
            Self { version: Some(0), .. } => Err(LoadError::invalid("its format version is 0")),
            &Self { version: Some(found), .. } if found > newest::<T>() => {
                Err(LoadError::NewerVersion { found, newest: newest::<T>() })
            }
            _ => Ok(()),
        }
    }
}

struct Opener<T>(PhantomData<T>);

impl<'de, T: Stored> Visitor<'de> for Opener<T> {
    type Value = Result<T, LoadError>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a {} {}", T::GAME, T::KIND)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<Self::Value, A::Error> {
        let missing = A::Error::missing_field;
        let game = fields.next_element()?.ok_or_else(|| missing("game"))?;
        let kind = fields.next_element()?.ok_or_else(|| missing("kind"))?;
        let version = fields.next_element()?.ok_or_else(|| missing("version"))?;
        let label = Label { game: Some(game), kind: Some(kind), version: Some(version) };
        if let Err(error) = label.check::<T>() {
            return Ok(Err(error));
        }
        fields.next_element_seed(State(version, PhantomData))?.ok_or_else(|| missing("state"))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Self::Value, A::Error> {
        let mut label = Label::default();
        let mut state = None;
        while let Some(key) = fields.next_key::<String>()? {
            let state_version = (1..).zip(T::STATE_KEYS).find(|(_, known)| **known == key);
            match (key.as_str(), state_version) {
                ("game", _) => label.game = Some(fields.next_value()?),
                ("kind", _) => label.kind = Some(fields.next_value()?),
                ("version", _) => label.version = Some(fields.next_value()?),
                (_, Some((version, _))) if label.check::<T>().is_ok() => {
                    state = Some((version, fields.next_value_seed(State(version, PhantomData))?));
                }
                _ => drop(fields.next_value::<IgnoredAny>()?),
            }
        }
        if let Err(error) = label.check::<T>() {
            return Ok(Err(error));
        }
        let missing = A::Error::missing_field;
        label.game.ok_or_else(|| missing("game"))?;
        label.kind.ok_or_else(|| missing("kind"))?;
        let version = label.version.ok_or_else(|| missing("version"))?;
        match state {
            Some((found, value)) if found == version => Ok(value),
            _ => Err(missing(T::STATE_KEYS[version as usize - 1])),
        }
    }
}

/// Reads a state of the version that it holds.
struct State<T>(u32, PhantomData<T>);

impl<'de, T: Stored> DeserializeSeed<'de> for State<T> {
    type Value = Result<T, LoadError>;

    fn deserialize<D: Deserializer<'de>>(self, state: D) -> Result<Self::Value, D::Error> {
        T::read_state(self.0, state)
    }
}
