//! Definitions as keys and values in words: the one spelling that level files, board text and
//! saves share.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use core::marker::PhantomData;
use core::ops::RangeInclusive;

use crate::printable::{excerpt, is_printable};
use crate::{Colour, DefinitionError, Name};

/// Something that a key can be set to.
pub(crate) trait Value: Sized {
    /// What it can be, for a message.
    fn expected() -> String;
    fn read(text: &str) -> Option<Self>;
    fn write(&self) -> String;
}

/// An enum whose variants are single words.
pub(crate) trait Choice: Copy + 'static {
    const ALL: &'static [Self];

    fn index(self) -> u8;
    fn word(self) -> &'static str;
}

/// Defines a public enum that prints as its words and is read from them.
macro_rules! choice {
    ($(#[$doc:meta])* $name:ident { $($(#[$variant_doc:meta])* $variant:ident = $word:literal,)+ }) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $name {
            $($(#[$variant_doc])* $variant,)+
        }

        impl $crate::definition::words::Choice for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),+];

            fn index(self) -> u8 {
                self as u8
            }

            fn word(self) -> &'static str {
                match self {
                    $(Self::$variant => $word,)+
                }
            }
        }

        /// Its word in a level file.
        impl core::fmt::Display for $name {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.pad($crate::definition::words::Choice::word(*self))
            }
        }
    };
}

pub(crate) use choice;

impl<T: Choice> Value for T {
    fn expected() -> String {
        format!("one of {}", quoted(T::ALL.iter().map(|choice| choice.word())))
    }

    fn read(text: &str) -> Option<Self> {
        T::ALL.iter().copied().find(|choice| choice.word().eq_ignore_ascii_case(text))
    }

    fn write(&self) -> String {
        self.word().into()
    }
}

/// Words for a message: `` `a`, `b` ``.
pub(crate) fn quoted(words: impl IntoIterator<Item = impl fmt::Display>) -> String {
    words.into_iter().map(|word| format!("`{word}`")).collect::<Vec<_>>().join(", ")
}

pub(crate) const NOTHING: &str = "nothing";

/// The items of a list, which has `+` between them, or is `nothing`.
pub(crate) fn items(text: &str) -> impl Iterator<Item = &str> {
    let is_given = |item: &&str| !item.is_empty() && !item.eq_ignore_ascii_case(NOTHING);
    text.split('+').map(str::trim).filter(is_given)
}

pub(crate) fn list(items: impl Iterator<Item = String>) -> String {
    items.reduce(|list, item| format!("{list} + {item}")).unwrap_or_else(|| NOTHING.into())
}

/// The first word, and the rest.
pub(crate) fn first_word(text: &str) -> (&str, &str) {
    let (first, rest) = text.trim().split_once(char::is_whitespace).unwrap_or((text.trim(), ""));
    (first, rest.trim())
}

pub(crate) fn number(text: &str, range: RangeInclusive<u8>) -> Option<u8> {
    text.parse().ok().filter(|number| range.contains(number))
}

/// Any of the variants of a [`Choice`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Choices<T>(u8, PhantomData<T>);

impl<T: Choice> Choices<T> {
    /// Bit n is the nth variant.
    pub const fn of(bits: u8) -> Self {
        Self(bits, PhantomData)
    }

    #[inline(always)]
    pub const fn bits(self) -> u8 {
        self.0
    }

    #[inline(always)]
    pub fn has(self, choice: T) -> bool {
        self.0 >> choice.index() & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = T> {
        T::ALL.iter().copied().filter(move |&choice| self.has(choice))
    }
}

impl<T: Choice> FromIterator<T> for Choices<T> {
    fn from_iter<I: IntoIterator<Item = T>>(choices: I) -> Self {
        Self::of(choices.into_iter().fold(0, |bits, choice| bits | 1 << choice.index()))
    }
}

impl<T: Choice> fmt::Debug for Choices<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.write())
    }
}

impl<T: Choice> Value for Choices<T> {
    fn expected() -> String {
        format!("a list of any of {}", quoted(T::ALL.iter().map(|choice| choice.word())))
    }

    fn read(text: &str) -> Option<Self> {
        items(text).map(T::read).collect()
    }

    fn write(&self) -> String {
        list(self.iter().map(|choice| choice.write()))
    }
}

impl<T: Value> Value for Option<T> {
    fn expected() -> String {
        format!("{}, or `{NOTHING}`", T::expected())
    }

    fn read(text: &str) -> Option<Self> {
        if text.eq_ignore_ascii_case(NOTHING) { Some(None) } else { T::read(text).map(Some) }
    }

    fn write(&self) -> String {
        self.as_ref().map_or_else(|| NOTHING.into(), T::write)
    }
}

/// Implements [`Value`] for types that print as they are written.
macro_rules! printed_values {
    ($($value:ty: $expected:literal, $read:expr;)+) => {$(
        impl Value for $value {
            fn expected() -> String {
                $expected.into()
            }

            fn read(text: &str) -> Option<Self> {
                let read: fn(&str) -> Option<Self> = $read;
                read(text)
            }

            fn write(&self) -> String {
                self.to_string()
            }
        }
    )+};
}

printed_values! {
    bool: "true or false", |text| text.parse().ok();
    u8: "a number from 1 to 99", |text| number(text, 1..=99);
    Name: "a name", |text| text.parse().ok();
    Colour: "a letter from A to H", |text| Colour::from_letter(text.parse().ok()?);
    char: "one character that means nothing else in a drawing", |text| symbol(text.parse().ok()?);
}

/// The character as a board prints it, unless board text has a use for it.
pub(crate) fn symbol(character: char) -> Option<char> {
    let symbol = character.to_ascii_uppercase();
    let taken = "ABCDEFGHLV0123456789.#_$!~+()[];:,/\\\"'".contains(symbol);
    (is_printable(symbol) && !symbol.is_whitespace() && !taken).then_some(symbol)
}

/// One key of a definition `D`.
pub(crate) struct Key<D> {
    pub name: &'static str,
    pub read: fn(&mut D, &str) -> Result<(), String>,
    pub write: fn(&D) -> String,
}

/// Lists the keys of a definition, each with the field that it sets.
macro_rules! keys {
    ($($name:literal => $field:ident,)+) => {
        &[$($crate::definition::words::Key {
            name: $name,
            read: |definition, text| $crate::definition::words::assign(&mut definition.$field, text),
            write: |definition| $crate::definition::words::Value::write(&definition.$field),
        }),+]
    };
}

pub(crate) use keys;

pub(crate) fn assign<T: Value>(field: &mut T, text: &str) -> Result<(), String> {
    *field = T::read(text.trim()).ok_or_else(T::expected)?;
    Ok(())
}

pub(crate) fn set<D>(
    keys: &[Key<D>],
    definition: &mut D,
    key: &str,
    value: &str,
) -> Result<(), DefinitionError> {
    let known = keys.iter().find(|known| known.name == key).ok_or_else(|| {
        let expected = quoted(keys.iter().map(|key| key.name));
        DefinitionError::Key { key: excerpt(key), expected: format!("`like`, {expected}") }
    })?;
    (known.read)(definition, value)
        .map_err(|expected| DefinitionError::value(known.name, value, expected))
}

/// Checks that each field holds what its key could have been set to.
pub(crate) fn check<D: Clone>(keys: &[Key<D>], definition: &D) -> Result<(), DefinitionError> {
    keys.iter()
        .try_for_each(|key| set(keys, &mut definition.clone(), key.name, &(key.write)(definition)))
}

/// The keys in which a definition differs from another, with its values.
pub(crate) fn changes<D>(keys: &[Key<D>], definition: &D, base: &D) -> Vec<(&'static str, String)> {
    let change = |key: &Key<D>| {
        Some((key.name, (key.write)(definition))).filter(|(_, value)| *value != (key.write)(base))
    };
    keys.iter().filter_map(change).collect()
}
