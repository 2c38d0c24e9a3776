#[cfg(feature = "csv")]
pub(crate) mod csv;
#[cfg(feature = "csv")]
mod records;

use alloc::string::String;
use alloc::vec::Vec;
use core::cmp::Reverse;

use crate::{DecodeError, MAX_FILE_BYTES};

/// The delimiter and the header are looked for in this many rows.
pub(crate) const OPENING_ROWS: usize = 30;

/// The columns that you ask for, from CSV as spreadsheets save it.
///
/// It finds the delimiter (comma, semicolon, tab or bar) or takes it from a `sep=` line. It finds
/// the header below any title rows, by its names in any case and order. It skips empty rows and
/// columns that were not asked for. A file with no header has its columns in the order asked for.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Table {
    has_header: bool,
    rows: Vec<Row>,
}

/// A row of a [`Table`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Row {
    pub(crate) line: usize,
    pub(crate) cells: Vec<String>,
}

/// Why a file is not a table that can be read. Lines are counted from 1.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TableError {
    /// It is not text.
    #[error(transparent)]
    Decode(#[from] DecodeError),
    /// A cell opens with a quotation mark and never closes.
    #[error("line {line}: a quotation mark opens a cell and nothing closes it")]
    #[non_exhaustive]
    OpenQuote {
        /// The line on which its row starts.
        line: usize,
    },
    /// The header does not name the first column that was asked for.
    #[error("line {line}: the header has no column named {name:?}")]
    #[non_exhaustive]
    MissingColumn {
        /// The header's line.
        line: usize,
        /// The column's first name.
        name: String,
    },
    /// The header names a column twice.
    #[error("line {line}: the header has two columns named {name:?}")]
    #[non_exhaustive]
    RepeatedColumn {
        /// The header's line.
        line: usize,
        /// The name.
        name: String,
    },
    /// A row goes on past the last column.
    #[error(
        "line {line} has more than {columns} cells; name every column in a header row, \
         and put quotation marks around text that holds {delimiter:?}"
    )]
    #[non_exhaustive]
    ExtraCells {
        /// The row's line.
        line: usize,
        /// The number of columns.
        columns: usize,
        /// What separates the cells.
        delimiter: char,
    },
    /// A row has more than [`Table::MAX_COLUMNS`] cells.
    #[error("line {line} has more than {} columns", Table::MAX_COLUMNS)]
    #[non_exhaustive]
    TooWide {
        /// The row's line.
        line: usize,
    },
    /// There are more than [`Table::MAX_ROWS`] rows.
    #[error("the table has more than {} rows", Table::MAX_ROWS)]
    TooLong,
    /// A workbook or JSON stands for more than the largest text file could hold.
    #[error("unpacked, the file holds more than {} MiB", MAX_FILE_BYTES >> 20)]
    TooLarge,
    /// It breaks the rules of its format.
    #[error("this {format} cannot be read: {cause}")]
    #[non_exhaustive]
    Damaged {
        /// `"JSON"` or `"workbook"`.
        format: &'static str,
        /// What is wrong, and where.
        cause: String,
    },
    /// The reader of its format is not in this build.
    #[error("this format is read only with the {feature:?} feature; save the file as text or CSV")]
    #[non_exhaustive]
    FeatureOff {
        /// The feature that adds the reader.
        feature: &'static str,
    },
}

impl Table {
    /// The most columns that a file may have, which is as many as Excel has.
    pub const MAX_COLUMNS: usize = 16_384;
    /// The most rows that a file may have, empty ones aside.
    pub const MAX_ROWS: usize = 1_000_000;

    /// Whether the file named its columns.
    pub fn has_header(&self) -> bool {
        self.has_header
    }

    /// The rows below the header. One may be empty in the columns that were asked for.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }
}

impl Row {
    /// The line of the file on which the row starts, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The trimmed text in a column, by its place among those asked for. Empty if there is none.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// Its cells, up to the last that may have anything in it.
    pub fn cells(&self) -> &[String] {
        &self.cells
    }

    /// Where this row, read as a header, has the column with one of these names.
    pub(crate) fn place_of(&self, names: &[&str]) -> Option<usize> {
        names.iter().find_map(|name| self.cells.iter().position(|cell| is_named(cell, name)))
    }

    fn named_columns(&self, columns: &[&[&str]]) -> usize {
        columns.iter().filter_map(|names| self.place_of(names)).count()
    }

    pub(crate) fn places(&self, columns: &[&[&str]]) -> Result<Vec<Option<usize>>, TableError> {
        let line = self.line;
        let places: Vec<_> = columns.iter().map(|names| self.place_of(names)).collect();

        for &place in places.iter().flatten() {
            let name = &self.cells[place];
            if self.cells[place + 1..].iter().any(|later| is_named(later, name)) {
                return Err(TableError::RepeatedColumn { line, name: name.clone() });
            }
        }
        Ok(places)
    }
}

/// Compares without regard to case, spaces, punctuation or a plural's `s`.
pub(crate) fn is_named(cell: &str, name: &str) -> bool {
    fn key(text: &str) -> impl Iterator<Item = char> {
        let singular = text.trim_end_matches(['s', 'S']);
        singular.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase)
    }
    // A large file asks this millions of times, and the first letters nearly always tell.
    let initial = |text: &str| text.bytes().next().filter(u8::is_ascii_alphanumeric);
    initial(cell).zip(initial(name)).is_none_or(|(one, other)| one.eq_ignore_ascii_case(&other))
        && key(cell).eq(key(name))
}

/// The first of the rows that name the most columns. One name alone may as well be data, so it
/// counts only where no row above is as wide.
pub(crate) fn find_header(opening: &[Row], columns: &[&[&str]]) -> Option<usize> {
    let is_header = |index: usize, named: usize| {
        let width = opening[index].cells.len();
        named > 1 || named == 1 && opening[..index].iter().all(|above| above.cells.len() < width)
    };
    let named = opening.iter().map(|row| row.named_columns(columns)).enumerate();
    named
        .filter(|&(index, named)| is_header(index, named))
        .min_by_key(|&(index, named)| (Reverse(named), Reverse(opening[index].cells.len())))
        .map(|(index, _)| index)
}
