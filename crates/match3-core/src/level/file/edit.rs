//! A level file that is being changed.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use toml_edit::DocumentMut;

use super::tree::FileValue;
use super::{orphans, refusal, splice};
use crate::{Level, LevelError};

/// The text of a level file, right or wrong, and changes to it that keep all the rest as it is:
/// comments, order, spacing and line ends.
///
/// ```
/// let mut file = match3_core::LevelFile::new(
///     "version = 1\nmoves = 20 # a guess\nboard = '..../..../....'\n[goals]\nscore = 900\n",
/// )?;
/// file.set_tuning(&file.level()?.with_moves(12)?)?;
/// assert!(file.text().contains("moves = 12 # a guess"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LevelFile {
    text: String,
    has_mark: bool,
    has_crlf: bool,
}

impl LevelFile {
    /// Holds a file, in any encoding that [`Level::from_toml`] reads.
    ///
    /// # Errors
    /// It is not text, or is larger than [`Level::MAX_FILE_BYTES`].
    pub fn new(file: impl AsRef<[u8]>) -> Result<Self, LevelError> {
        let bytes = file.as_ref();
        let decoded = super::decode(bytes)?;
        // Decoding tidies odd spaces and accents, which a comment should keep.
        let exact = (str::from_utf8(bytes).ok())
            .map(|text| text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
            .filter(|text| text.parse::<DocumentMut>().is_ok());
        Ok(Self {
            text: exact.unwrap_or(decoded),
            has_mark: bytes.starts_with("\u{feff}".as_bytes()),
            has_crlf: bytes.windows(2).any(|pair| pair == b"\r\n" || pair == b"\r\0"),
        })
    }

    /// Its text, in which each line ends in LF.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Replaces all its text.
    pub fn set_text(&mut self, text: &str) {
        self.text = text.replace("\r\n", "\n");
    }

    /// What to save: UTF-8, with the line ends and any byte-order mark that it came with.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mark = if self.has_mark { "\u{feff}" } else { "" };
        let end = if self.has_crlf { "\r\n" } else { "\n" };
        [mark, &self.text.replace('\n', end)].concat().into_bytes()
    }

    /// The level that it describes.
    ///
    /// # Errors
    /// Those of [`Level::from_toml`].
    pub fn level(&self) -> Result<Level, LevelError> {
        Level::from_toml(&self.text)
    }

    /// All its keys, as one table. A fraction or a date, which no level has, comes as text.
    ///
    /// # Errors
    /// It is not TOML.
    #[doc(hidden)]
    pub fn values(&self) -> Result<FileValue, LevelError> {
        Ok(splice::read(self.document()?.as_item()))
    }

    /// Sets a key, and makes the tables that lead to it. A new key goes where
    /// [`Level::to_toml`] would put it. The number after a list's last adds a table to it.
    ///
    /// A **path** is a key with the tables that lead to it, such as `["goals", "collect", "A"]`. In a
    /// list of tables, a number from 0 picks one: `["drops", "0", "total"]`.
    ///
    /// # Errors
    /// The file is not TOML, or the path leads through something that is no table.
    #[doc(hidden)]
    pub fn set(&mut self, path: &[&str], value: impl Into<FileValue>) -> Result<(), LevelError> {
        self.change(|root| splice::set(root, path, 0, &value.into()))
    }

    /// Removes a key, if it is there, and any table or list of tables that this leaves empty,
    /// unless it is `goals` or a definition. Their comments stay.
    ///
    /// # Errors
    /// The file is not TOML.
    #[doc(hidden)]
    pub fn remove(&mut self, path: &[&str]) -> Result<(), LevelError> {
        self.change(|root| {
            splice::remove(root, path, 0);
            Ok(())
        })
    }

    /// Gives a key another name, if it is there. It keeps its place and its comments.
    ///
    /// # Errors
    /// The file is not TOML, or has a key of that name already.
    #[doc(hidden)]
    pub fn rename(&mut self, path: &[&str], name: &str) -> Result<(), LevelError> {
        self.change(|root| splice::rename(root, path, name))
    }

    /// Takes a level's moves or seconds, and its stars.
    ///
    /// # Errors
    /// The file is not TOML, or has both `moves` and `seconds`.
    pub fn set_tuning(&mut self, level: &Level) -> Result<(), LevelError> {
        let (key, limit) = level.limit_key();
        self.change(|root| {
            splice::rename(root, &[if key == "moves" { "seconds" } else { "moves" }], key)?;
            splice::set(root, &[key], 0, &limit)?;
            if key == "seconds" {
                splice::set(root, &["version"], 0, &FileValue::Number(2))?;
            }
            match level.stars_value() {
                Some(stars) => splice::set(root, &["stars"], 0, &stars)?,
                None => splice::remove(root, &["stars"], 0),
            }
            Ok(())
        })
    }

    fn document(&self) -> Result<DocumentMut, LevelError> {
        self.text.parse().map_err(|error: toml_edit::TomlError| {
            self.level().err().unwrap_or_else(|| refusal(error.message()))
        })
    }

    /// Changes nothing if `change` fails.
    pub(super) fn change(
        &mut self,
        change: impl FnOnce(&mut toml_edit::Item) -> Result<(), LevelError>,
    ) -> Result<(), LevelError> {
        let mut document = self.document()?;
        let (before, comments) = (document.to_string(), orphans::comments(&document));
        change(document.as_item_mut())?;
        let after = orphans::rehoused(&before, comments, &document);
        if after != before {
            self.text = after;
        }
        Ok(())
    }
}
