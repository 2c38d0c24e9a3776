//! CSV, and finding its delimiter.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::records::Records;
use super::{OPENING_ROWS, Row, Table, TableError, find_header};
use crate::{Alphabet, decode_in};

const DELIMITERS: [u8; 4] = *b",;\t|";

impl Table {
    /// Reads a file. Each of `columns` is the names that one column may have, the likeliest
    /// first. A header must have the first column; the others are optional.
    ///
    /// ```
    /// use parlor_text::Table;
    ///
    /// let file = "My words;;\r\nHint;No.;WORD\r\n;;\r\n\"Purrs; naps\";1;cat\r\n";
    /// let table = Table::from_csv(file, &[&["word", "answer"], &["clue", "hint"]])?;
    /// let row = &table.rows()[0];
    /// assert_eq!((row.line(), row.cell(0), row.cell(1)), (4, "cat", "Purrs; naps"));
    /// # Ok::<(), parlor_text::TableError>(())
    /// ```
    ///
    /// # Errors
    /// See [`TableError`].
    pub fn from_csv(bytes: impl AsRef<[u8]>, columns: &[&[&str]]) -> Result<Self, TableError> {
        let text = decode_in(bytes, &Alphabet::any_script())? + "\n";
        let (text, line, delimiter) = delimited(&text, columns);
        let opening = opening(text, line, delimiter);
        let header = find_header(&opening, columns).map(|index| &opening[index]);
        let (places, width) = match header {
            Some(header) => (header.places(columns)?, header.cells.len()),
            None => ((0..columns.len()).map(Some).collect(), columns.len()),
        };

        if let (Some(header), Some(None), Some([name, ..])) =
            (header, places.first(), columns.first())
        {
            return Err(TableError::MissingColumn { line: header.line, name: (*name).into() });
        }

        let mut rows = Vec::new();
        for row in Records::new(text, line, delimiter) {
            let Row { line, cells } = row?;
            if header
                .is_some_and(|header| line <= header.line || width > 1 && cells == header.cells)
            {
                continue;
            } else if cells.len() > width {
                let delimiter = delimiter.into();
                return Err(TableError::ExtraCells { line, columns: width, delimiter });
            } else if rows.len() == Self::MAX_ROWS {
                return Err(TableError::TooLong);
            }
            let cell = |place: &Option<usize>| cells.get((*place)?).cloned();
            let cells = places.iter().map(|place| cell(place).unwrap_or_default()).collect();
            rows.push(Row { line, cells });
        }
        Ok(Self { has_header: header.is_some(), rows })
    }
}

/// Every row of a text, and the delimiter that parts their cells.
pub(crate) fn rows(text: &str, columns: &[&[&str]]) -> Result<(Vec<Row>, char), TableError> {
    let text = [text, "\n"].concat();
    let (text, line, delimiter) = delimited(&text, columns);
    let rows = Records::new(text, line, delimiter).take(Table::MAX_ROWS + OPENING_ROWS + 1);
    let rows: Vec<_> = rows.collect::<Result<_, _>>()?;
    if rows.len() > Table::MAX_ROWS + OPENING_ROWS {
        return Err(TableError::TooLong);
    }
    Ok((rows, delimiter.into()))
}

/// The text of the rows, the line on which it starts, and its delimiter.
fn delimited<'a>(text: &'a str, columns: &[&[&str]]) -> (&'a str, usize, u8) {
    match declared_delimiter(text) {
        Some((delimiter, rest)) => (rest, 2, delimiter),
        None => (text, 1, likeliest_delimiter(text, columns)),
    }
}

/// Excel's `sep=;` line, and the text below it.
fn declared_delimiter(text: &str) -> Option<(u8, &str)> {
    let (first, rest) = text.split_once('\n')?;
    let (key, value) = first.trim_start_matches('"').split_at_checked(4)?;
    let delimiter = value.bytes().next().filter(u8::is_ascii)?;
    key.eq_ignore_ascii_case("sep=").then_some((delimiter, rest))
}

fn opening(text: &str, line: usize, delimiter: u8) -> Vec<Row> {
    Records::new(text, line, delimiter).take(OPENING_ROWS).map_while(Result::ok).collect()
}

/// The delimiter that gives the best header, or else the most rows of one width.
fn likeliest_delimiter(text: &str, columns: &[&[&str]]) -> u8 {
    let merit = |&delimiter: &u8| {
        let rows = opening(text, 1, delimiter);
        let as_wide = |width| rows.iter().filter(|row| row.cells.len() == width).count();
        Reverse(match find_header(&rows, columns).map(|index| &rows[index]) {
            Some(header) => {
                let width = header.cells.len();
                (header.named_columns(columns), width, as_wide(width))
            }
            None => {
                let widths = rows.iter().map(|row| row.cells.len()).filter(|&width| width > 1);
                (0, 0, widths.map(as_wide).max().unwrap_or(0))
            }
        })
    };
    DELIMITERS.into_iter().min_by_key(merit).unwrap_or(b',')
}
