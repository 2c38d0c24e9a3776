//! Rows of cells from any format, before anything is known of their columns.

use alloc::string::String;
use alloc::vec::Vec;

use crate::table::is_named;
use crate::{MAX_FILE_BYTES, Row, Table, TableError};

/// A column that a game looks for.
#[derive(Debug, Clone, Copy)]
pub struct Column {
    /// The names that make a row the header, the likeliest first.
    pub names: &'static [&'static str],
    /// Names that may as well be data, and so count only in a row that looks like a header.
    pub also: &'static [&'static str],
}

/// The columns of a game's files. Only the first is needed.
#[derive(Debug, Clone, Copy)]
pub struct Schema {
    /// The columns, of which there are at least three: the entry, what groups entries, and what
    /// describes one.
    pub columns: &'static [Column],
    /// Whether the first holds sentences, and so is the longest where no name tells.
    pub is_prose: bool,
}

impl Schema {
    /// Whether text is one of the names of the column at this place.
    pub(super) fn names_column(&self, column: usize, text: &str) -> bool {
        let Column { names, also } = self.columns[column];
        names.iter().chain(also).any(|name| is_named(text, name))
    }

    pub(super) fn names(&self) -> Vec<&'static [&'static str]> {
        self.columns.iter().map(|column| column.names).collect()
    }
}

/// What the format itself says of a header.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Header {
    Unknown,
    FirstRow,
    #[cfg(feature = "json")]
    Absent,
}

/// Rows that have something in them, each without the empty cells at its end.
#[derive(Debug)]
pub struct Sheet {
    pub(super) rows: Vec<Row>,
    pub(super) header: Header,
    /// What parted the cells, if a cell may have been split by mistake.
    pub(super) delimiter: Option<char>,
    /// The bytes of its text, and one for each cell.
    size: usize,
}

impl Sheet {
    /// Small files can stand for huge sheets: a workbook repeats cells, and JSON leaves them out.
    const MAX_SIZE: usize = MAX_FILE_BYTES;
    /// An empty cell takes the memory of this many letters.
    const CELL_SIZE: usize = 2;

    pub(super) fn new(header: Header) -> Self {
        Self { rows: Vec::new(), header, delimiter: None, size: 0 }
    }

    /// A sheet of rows, each with its line.
    ///
    /// # Errors
    /// They are past a limit.
    pub fn from_rows(rows: impl Iterator<Item = (usize, Vec<String>)>) -> Result<Self, TableError> {
        let mut sheet = Self::new(Header::Unknown);
        for (line, cells) in rows {
            sheet.push(line, cells)?;
        }
        Ok(sheet)
    }

    /// Splits CSV at the delimiter that suits it best.
    ///
    /// # Errors
    /// A quotation mark is left open, or it is past a limit.
    #[cfg(feature = "csv")]
    pub fn from_csv(text: &str, schema: &Schema) -> Result<Self, TableError> {
        let (rows, delimiter) = crate::table::csv::rows(text, &schema.names())?;
        Ok(Self { rows, delimiter: Some(delimiter), ..Self::new(Header::Unknown) })
    }

    /// Its rows.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// Whether a person laid it out, so that it may have titles and numbering as a text does.
    pub fn is_typed(&self) -> bool {
        self.header == Header::Unknown
    }

    pub(super) fn push(&mut self, line: usize, mut cells: Vec<String>) -> Result<(), TableError> {
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        self.size += cells.iter().map(|cell| cell.len() + Self::CELL_SIZE).sum::<usize>();
        if cells.len() > Table::MAX_COLUMNS {
            return Err(TableError::TooWide { line });
        } else if self.size > Self::MAX_SIZE {
            return Err(TableError::TooLarge);
        } else if self.rows.len() > Table::MAX_ROWS {
            return Err(TableError::TooLong);
        } else if !cells.is_empty() {
            cells.shrink_to_fit();
            self.rows.push(Row { line, cells });
        }
        Ok(())
    }
}
