//! What the readers of word lists and of quotations share. It is public for Parlor's games alone,
//! and may change in any release.
//!
//! A file becomes a [`Source`]: text, whose `outline` a game goes on to judge, or a [`Sheet`] of
//! cells, whose columns a game's [`Schema`] names.

mod columns;
#[cfg(feature = "json")]
mod json;
mod markdown;
mod marker;
mod outline;
mod shape;
mod sheet;
#[cfg(feature = "workbooks")]
mod workbook;

use alloc::string::String;
use alloc::vec::Vec;

pub use columns::Columns;
pub use outline::{Item, outline};
pub use shape::{
    Case, excerpt, is_number, most, names_a_list, unquoted, without_emphasis, without_overstrikes,
};
pub use sheet::{Column, Schema, Sheet};

use crate::decode::{decode_noting, format};
use crate::{Alphabet, Assumption, MAX_FILE_BYTES, TableError};

/// What a file holds.
#[derive(Debug)]
pub enum Source {
    /// Lines, which may yet be CSV.
    Text(String),
    /// The cells of JSON, a workbook or a Markdown table.
    Sheet(Sheet),
}

impl Source {
    /// Judges a file by its name and its first bytes.
    ///
    /// # Errors
    /// It is damaged, past a limit, or in a format that this build does not read.
    #[cfg_attr(not(any(feature = "json", feature = "workbooks")), expect(unused_variables))]
    pub fn read(
        name: &str,
        bytes: &[u8],
        alphabet: &Alphabet,
        schema: &Schema,
        assumed: &mut Vec<Assumption>,
    ) -> Result<Self, TableError> {
        match (bytes.len() <= MAX_FILE_BYTES).then(|| format::name_of(bytes)).flatten() {
            #[cfg(feature = "workbooks")]
            Some(format @ (format::XLSX | format::ODS)) => {
                return workbook::read(bytes, format, schema, assumed).map(Self::Sheet);
            }
            #[cfg(not(feature = "workbooks"))]
            Some(format::XLSX | format::ODS) => {
                return Err(TableError::FeatureOff { feature: "workbooks" });
            }
            _ => {}
        }
        let text = decode_noting(bytes, alphabet, assumed)?;
        if has_extension(name, &["json", "jsonl", "ndjson"]) || starts_as_json(&text) {
            #[cfg(feature = "json")]
            return json::read(&text, schema).map(Self::Sheet);
            #[cfg(not(feature = "json"))]
            return Err(TableError::FeatureOff { feature: "json" });
        }
        Ok(markdown::table(&text)?.map_or(Self::Text(text), Self::Sheet))
    }
}

/// Whether a file's name ends in one of these, in any case.
pub fn has_extension(name: &str, extensions: &[&str]) -> bool {
    let own = name.rsplit_once('.').map_or("", |(_, extension)| extension);
    extensions.iter().any(|known| known.eq_ignore_ascii_case(own))
}

/// A line of text may open with a bracket too, but not with a quotation mark after it.
fn starts_as_json(text: &str) -> bool {
    let text = text.trim();
    let inside = text.trim_start_matches(|c: char| c == '[' || c == '{' || c.is_whitespace());
    inside.len() < text.len() && inside.starts_with('"') && text.ends_with([']', '}'])
}
