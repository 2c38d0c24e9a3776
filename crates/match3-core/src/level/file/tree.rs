//! The values of a level file, and how each is laid out as text.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{self, Write};

/// The keys at the top of a file, in the order that they are written.
pub(super) const ORDER: [&str; 23] = [
    "version",
    "name",
    "moves",
    "seconds",
    "colours",
    "specials",
    "stars",
    "seed",
    "sources",
    "exits",
    "portals",
    "walls",
    "conveyors",
    "board",
    "jelly",
    "gravity",
    "goals",
    "elements",
    "special",
    "pairs",
    "drops",
    "refill",
    "boosters",
];
const LONGEST_LINE: usize = 88;

/// A value in a level file. It prints as TOML.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
#[doc(hidden)]
pub enum FileValue {
    /// `true` or `false`.
    Bool(bool),
    /// A whole number.
    Number(i64),
    /// Words, or a drawing.
    Text(String),
    /// A list.
    List(Vec<FileValue>),
    /// Keys with their values, in order.
    Table(Vec<(String, FileValue)>),
}

impl FileValue {
    /// The value that the [words](crate::ElementBuilder::set) of a definition stand for, such as
    /// a list for `beside + blast`.
    pub fn from_words(words: &str) -> Self {
        let items: Vec<Self> = words.split(" + ").map(Self::from).collect();
        match (words.parse(), words.parse()) {
            (Ok(truth), _) => Self::Bool(truth),
            (_, Ok(number)) => Self::Number(number),
            _ if items.len() > 1 => Self::List(items),
            _ => words.into(),
        }
    }

    pub(super) fn table<K: ToString>(entries: impl IntoIterator<Item = (K, Self)>) -> Self {
        Self::Table(entries.into_iter().map(|(key, value)| (key.to_string(), value)).collect())
    }

    pub(super) fn is_drawing(&self) -> bool {
        matches!(self, Self::Text(text) if text.contains('\n'))
    }
}

impl From<bool> for FileValue {
    fn from(truth: bool) -> Self {
        Self::Bool(truth)
    }
}

impl From<u32> for FileValue {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}

/// In quotes from 2⁶³, where TOML's numbers stop.
impl From<u64> for FileValue {
    fn from(number: u64) -> Self {
        number.try_into().map_or_else(|_| Self::Text(number.to_string()), Self::Number)
    }
}

impl From<&str> for FileValue {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for FileValue {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl fmt::Display for FileValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bool(truth) => truth.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => {
                let quotes = if self.is_drawing() { "\"\"\"\n" } else { "\"" };
                f.write_str(quotes)?;
                for character in text.chars() {
                    match character {
                        '"' | '\\' => write!(f, "\\{character}")?,
                        '\n' | ' '..='~' => f.write_char(character)?,
                        // The reader of text files would tidy these away.
                        _ if character.is_control() || !stays(character) => {
                            write!(f, "\\U{:08X}", u32::from(character))?;
                        }
                        _ => f.write_char(character)?,
                    }
                }
                f.write_str(quotes.trim_end())
            }
            Self::List(items) => {
                let items: Vec<String> = items.iter().map(Self::to_string).collect();
                if items.iter().map(|item| item.len() + 2).sum::<usize>() <= LONGEST_LINE {
                    return write!(f, "[{}]", items.join(", "));
                }
                let widest = items.iter().map(|item| item.len() + 2).max().unwrap_or(1);
                f.write_char('[')?;
                for line in items.chunks((LONGEST_LINE / widest).max(1)) {
                    write!(f, "\n    {},", line.join(", "))?;
                }
                f.write_str("\n]")
            }
            Self::Table(entries) if entries.is_empty() => f.write_str("{}"),
            Self::Table(entries) => {
                let entries: Vec<String> = entries
                    .iter()
                    .map(|(name, value)| format!("{} = {value}", key(name)))
                    .collect();
                write!(f, "{{ {} }}", entries.join(", "))
            }
        }
    }
}

/// Whether a character is the same once a file has been decoded, even after a letter.
fn stays(character: char) -> bool {
    let text = format!("a{character}");
    parlor_text::decode(&text).is_ok_and(|decoded| decoded == text)
}

/// A key, in quotes if it needs them. A dot is left to make a dotted key.
fn key(name: &str) -> String {
    let is_bare = name.chars().all(|it| it.is_ascii_alphanumeric() || "_-.".contains(it));
    if is_bare && !name.is_empty() { name.into() } else { FileValue::from(name).to_string() }
}

/// Whether a table at this path stands under a heading, and not in braces.
pub(super) fn has_heading(path: &[&str]) -> bool {
    matches!(
        path,
        ["goals" | "pairs" | "refill" | "boosters"]
            | ["elements" | "special"]
            | ["elements" | "special" | "drops", _]
    )
}

/// A whole file.
pub(super) fn text(root: &[(&str, FileValue)]) -> String {
    let section = |heading: String, table: &FileValue| match table {
        FileValue::Table(entries) => entries
            .iter()
            .fold(heading, |text, (name, value)| format!("{text}{} = {value}\n", key(name))),
        _ => heading,
    };
    let mut text = String::new();
    for (name, value) in root {
        match (*name, value) {
            ("drops", FileValue::List(rules)) => {
                text.extend(rules.iter().map(|rule| section("\n[[drops]]\n".into(), rule)));
            }
            ("elements" | "special", FileValue::Table(kinds)) => text.extend(
                kinds.iter().map(|(kind, keys)| section(format!("\n[{name}.{kind}]\n"), keys)),
            ),
            _ if has_heading(&[name]) => text += &section(format!("\n[{name}]\n"), value),
            _ if value.is_drawing() || *name == "gravity" => {
                text += &format!("\n{name} = {value}\n");
            }
            _ => text += &format!("{name} = {value}\n"),
        }
    }
    text
}
