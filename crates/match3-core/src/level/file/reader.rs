//! Reading values out of a parsed file, noting each mistake and going on.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};

use super::keys::{KEYS, KEYS_SINCE_2};
use crate::definition::words::quoted;
use crate::order::Order;
use crate::printable::excerpt;
use crate::{LevelError, LevelFault};

/// A file of noise has a mistake on every line.
const MOST_MISTAKES: usize = 200;

/// What serde's messages say, and what a designer would.
const PLAIN_WORDS: [(&str, &str); 7] = [
    (" field ", " key "),
    ("expected u8", "expected a whole number from 0 to 255"),
    ("expected u32", "expected a whole number from 0 up"),
    ("expected u64", "expected a whole number from 0 up"),
    ("expected i64", "expected a whole number"),
    ("expected a map", "expected a table such as { A = 20 }"),
    ("expected a sequence", "expected a list in [ ]"),
];

pub(super) type Value<'a> = Spanned<DeValue<'a>>;

/// One key of a table.
#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
    pub key: &'a str,
    /// Where the key is in the text.
    pub at: usize,
    pub value: &'a Value<'a>,
}

/// A table's entries, in the order of the file.
#[derive(Clone, Default)]
pub(super) struct Table<'a>(pub Vec<Entry<'a>>);

impl<'a> Table<'a> {
    pub fn new(table: &'a DeTable<'a>) -> Self {
        let entry = |(key, value): (&'a Spanned<toml::de::DeString<'a>>, _)| Entry {
            key: key.get_ref(),
            at: key.span().start,
            value,
        };
        let mut entries: Vec<Entry<'a>> = table.iter().map(entry).collect();
        entries.order_by(|entry| entry.at);
        Self(entries)
    }

    pub fn get(&self, key: &str) -> Option<Entry<'a>> {
        self.0.iter().copied().find(|entry| entry.key == key)
    }

    /// The table under a key, or an empty one.
    pub fn under(&self, key: &str) -> Self {
        self.get(key)
            .and_then(|it| it.value.get_ref().as_table())
            .map(Self::new)
            .unwrap_or_default()
    }
}

pub(super) struct Reader<'a> {
    pub text: &'a str,
    /// The file's format version, once it is known.
    pub version: i64,
    mistakes: Vec<LevelError>,
    /// The lines that are not TOML. Whatever else seems wrong there follows from that.
    garbled: Vec<usize>,
    /// A key that is missing has no line of its own, and is often a mistyped one that has.
    missing: Vec<LevelError>,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str, syntax_errors: &[toml::de::Error]) -> Self {
        let mut reader = Self {
            text,
            version: 0,
            mistakes: Vec::new(),
            garbled: Vec::new(),
            missing: Vec::new(),
        };
        for error in syntax_errors.iter().take(MOST_MISTAKES) {
            let at = error.span().map_or(0, |span| span.start);
            let is_fence =
                text.lines().nth(reader.line(at) - 1).is_some_and(|it| it.starts_with("```"));
            let fence = "this line of ``` is Markdown, and no part of a level; delete it";
            reader.mistake(at, if is_fence { fence } else { error.message() });
            reader.garbled.push(reader.line(at));
        }
        reader
    }

    pub fn into_errors(mut self) -> Vec<LevelError> {
        self.mistakes.order_by(LevelError::line);
        self.mistakes.dedup();
        if self.garbled.is_empty() {
            self.mistakes.append(&mut self.missing);
        }
        self.mistakes
    }

    pub fn count(&self) -> usize {
        self.mistakes.len() + self.missing.len()
    }

    pub fn line(&self, at: usize) -> usize {
        1 + self.text.bytes().take(at).filter(|&byte| byte == b'\n').count()
    }

    pub fn fault_on(&mut self, line: usize, fault: LevelFault) {
        if self.mistakes.len() < MOST_MISTAKES && !self.garbled.contains(&line) {
            self.mistakes.push(LevelError::new(fault, Some(line)));
        }
    }

    pub fn fault(&mut self, at: usize, fault: impl Into<LevelFault>) {
        if self.mistakes.len() < MOST_MISTAKES {
            self.fault_on(self.line(at), fault.into());
        }
    }

    pub fn mistake(&mut self, at: usize, message: &str) {
        self.fault(
            at,
            LevelFault::File {
                message: parlor_text::printable(message).chars().take(400).collect(),
            },
        );
    }

    pub fn miss(&mut self, at: usize, message: &str) {
        if self.missing.len() < MOST_MISTAKES {
            let fault = LevelFault::File { message: format!("missing key {message}") };
            self.missing.push(LevelError::new(fault, Some(self.line(at))));
        }
    }

    /// The value, or `None` with the error noted.
    pub fn ok<T>(&mut self, at: usize, result: Result<T, impl Into<LevelFault>>) -> Option<T> {
        result.map_err(|error| self.fault(at, error)).ok()
    }

    pub fn value<T: DeserializeOwned>(&mut self, value: &Value<'_>) -> Option<T> {
        let error = match T::deserialize(ValueDeserializer::from(value.clone())) {
            Ok(value) => return Some(value),
            Err(error) => error,
        };
        let plain = |text: String, &(serde, plain): &(&str, &str)| text.replace(serde, plain);
        let message = PLAIN_WORDS.iter().fold(error.message().to_string(), plain);
        self.mistake(error.span().unwrap_or(value.span()).start, &message);
        None
    }

    /// The value of a key, if it is given and is right.
    pub fn get<T: DeserializeOwned>(&mut self, table: &Table<'_>, key: &str) -> Option<T> {
        self.value(table.get(key)?.value)
    }

    pub fn table(&mut self, value: &'a Value<'a>, expected: &str) -> Table<'a> {
        let table = value.get_ref().as_table().map(Table::new);
        if table.is_none() {
            self.wrong_type(value, expected);
        }
        table.unwrap_or_default()
    }

    pub fn list(&mut self, value: &'a Value<'a>, expected: &str) -> &'a [Value<'a>] {
        let list = value.get_ref().as_array().map(|list| &list[..]);
        if list.is_none() {
            self.wrong_type(value, expected);
        }
        list.unwrap_or_default()
    }

    pub fn wrong_type(&mut self, value: &Value<'_>, expected: &str) {
        let found = value.get_ref().type_str();
        self.mistake(value.span().start, &format!("invalid type: {found}, expected {expected}"));
    }

    /// Notes each key of a table that is in neither list, or that is newer than the file.
    pub fn check_keys(&mut self, table: &Table<'_>, known: &[&str], since_2: &[&str]) {
        for entry in &table.0 {
            if since_2.contains(&entry.key) {
                self.needs_version_2(entry.at, &format!("`{}`", entry.key));
            } else if !known.contains(&entry.key) {
                self.unknown_key(entry, known.iter().chain(since_2));
            }
        }
    }

    pub fn unknown_key(
        &mut self,
        entry: &Entry<'_>,
        known: impl Iterator<Item = impl core::fmt::Display>,
    ) {
        let key = excerpt(entry.key);
        // TOML puts a key into whichever table it follows.
        let message = if KEYS.iter().chain(&KEYS_SINCE_2).any(|&top| top == key) {
            format!("unknown key `{key}` in this table; move it above the file's first table")
        } else {
            format!("unknown key `{key}`, expected one of {}", quoted(known))
        };
        self.mistake(entry.at, &message);
    }

    pub fn needs_version_2(&mut self, at: usize, what: &str) {
        if self.version < 2 {
            self.mistake(at, &format!("{what} needs `version = 2`"));
        }
    }
}
