//! Finding a sheet's header, titles and columns.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::sheet::{Header, Schema, Sheet};
use super::{Case, excerpt, is_number, most, names_a_list, outline};
use crate::table::{OPENING_ROWS, find_header, is_named};
use crate::{Assumption, Layout, Row, TableError};

/// Names of columns that no game asks for, which still show that their row is a header.
#[rustfmt::skip]
const OTHER_NAMES: &[&str] = &[
    "id", "no", "nr", "num", "number", "index", "rank", "date", "year", "note", "comment", "tag",
    "example", "sentence", "pos", "part of speech", "type", "level", "length", "category", "topic",
    "english", "spanish", "french", "german", "italian", "deutsch", "englisch", "español", "inglés",
    "français", "anglais",
];

/// A sheet's entries.
#[derive(Debug)]
pub struct Columns {
    /// The rows below the header and the titles. With a header, their cells are in the schema's
    /// order. Without, they are in the sheet's.
    pub rows: Vec<Row>,
    /// Whether a header named the columns.
    pub has_header: bool,
    /// The lines of the rows that were left out as titles, where no header marks their end.
    pub titles: Vec<usize>,
    delimiter: Option<char>,
}

impl Sheet {
    /// Finds the entries. With [`Layout::Table`], no row is left out on a guess.
    ///
    /// # Errors
    /// The header names a column twice or has none for the entries, or a row goes on past it.
    pub fn into_columns(
        mut self,
        schema: &Schema,
        layout: Layout,
        assumed: &mut Vec<Assumption>,
    ) -> Result<Columns, TableError> {
        let (may_guess, delimiter) = (layout != Layout::Table, self.delimiter);
        if may_guess
            && self.is_typed()
            && let Some(total) = self.rows.pop_if(|row| is_a_total(row))
        {
            assumed.push(Assumption::new(
                total.line,
                "took the last row as a total",
                Layout::Table,
            ));
        }
        let header = match self.header {
            Header::FirstRow => (!self.rows.is_empty()).then_some(0),
            #[cfg(feature = "json")]
            Header::Absent => None,
            Header::Unknown => self.known_header(schema).or_else(|| {
                let index = self.likely_header(schema).filter(|_| may_guess)?;
                let text =
                    format!("took {} as a header", excerpt(&self.rows[index].cells.join(", ")));
                assumed.push(Assumption::new(self.rows[index].line, text, Layout::Table));
                Some(index)
            }),
        };
        let Some(index) = header else {
            let count = if may_guess && self.is_typed() { titles(&self.rows, schema) } else { 0 };
            let titles = self.rows.drain(..count).map(|row| row.line).collect();
            return Ok(Columns { rows: self.rows, has_header: false, titles, delimiter });
        };
        let mut rows = self.rows.split_off(index + 1);
        let header = &self.rows[index];
        rows.retain(|row| header.cells.len() == 1 || row.cells != header.cells);
        let mut columns = Columns { rows, has_header: false, titles: Vec::new(), delimiter };
        let places = places(header, schema)?;
        if places.iter().any(Option::is_some) {
            columns.require_width(header.cells.len())?;
            columns.arrange(header, places, schema, assumed)?;
        }
        Ok(columns)
    }

    pub(super) fn known_header(&self, schema: &Schema) -> Option<usize> {
        find_header(&self.rows[..self.rows.len().min(OPENING_ROWS)], &schema.names())
    }

    /// The first row of several cells, if they are mostly names of columns, or if it has words
    /// above a column of figures.
    fn likely_header(&self, schema: &Schema) -> Option<usize> {
        let index = self.rows.iter().take(OPENING_ROWS).position(|row| filled(row).count() > 1)?;
        let (row, below) = (&self.rows[index], &self.rows[index + 1..]);
        let is_name = |cell: &&str| {
            (0..schema.columns.len()).any(|column| schema.names_column(column, cell))
                || OTHER_NAMES.iter().any(|name| is_named(cell, name))
        };
        let named = filled(row).take(64).filter(is_name).count();
        let sample = &below[..below.len().min(OPENING_ROWS)];
        let heads_figures = |(column, cell): (usize, &String)| {
            !cell.is_empty()
                && !is_number(cell)
                && sample.iter().all(|it| is_number(it.cell(column)))
        };
        let is_lower = |it: &Row| {
            Case::of(it.cell(0)) == Case::Lower
                && most(filled(it), |cell| Case::of(cell) == Case::Lower)
        };
        let stands_out =
            filled(row).all(|cell| Case::of(cell) != Case::Lower) && sample.iter().all(is_lower);
        let has_figures =
            !filled(row).any(is_number) && row.cells.iter().enumerate().any(heads_figures);
        let is_header = named > 1 && 2 * named >= filled(row).count()
            || (named > 0 || below.len() > 1) && (stands_out || has_figures);
        (is_header && !below.is_empty()).then_some(index)
    }
}

impl Columns {
    /// The number of cells in the longest row.
    pub fn width(&self) -> usize {
        self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
    }

    /// A column's cells that are not empty.
    pub fn cells(&self, column: usize) -> impl Iterator<Item = &str> + Clone {
        self.rows.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
    }

    /// The first few columns that hold words, and not figures, dates or codes such as `Q-17`.
    pub fn text_columns(&self) -> Vec<usize> {
        let is_text = |&column: &usize| {
            let mut cells = self.cells(column).peekable();
            let Some(first) = cells.peek().copied() else { return false };
            let stem = first.trim_end_matches(|c: char| c.is_ascii_digit());
            let is_serial =
                |cell: &str| !stem.contains(' ') && cell.strip_prefix(stem).is_some_and(is_number);
            let is_hash = |cell: &str| {
                cell.len() >= 16 && cell.chars().all(|c| c.is_ascii_hexdigit() || c == '-')
            };
            let is_code = |cell: &str| is_number(cell) || is_serial(cell) || is_hash(cell);
            !most(cells, |cell| is_code(cell) || !cell.contains(char::is_alphabetic))
        };
        (0..self.width().min(64)).filter(is_text).collect()
    }

    /// The mean length of a column's cells, in bytes.
    pub fn mean_length(&self, column: usize) -> usize {
        self.cells(column).map(str::len).sum::<usize>() / self.cells(column).count().max(1)
    }

    /// Refuses a longer row of CSV, as it may be a cell that lacks its quotation marks.
    ///
    /// # Errors
    /// [`TableError::ExtraCells`].
    pub fn require_width(&self, columns: usize) -> Result<(), TableError> {
        match (self.rows.iter().find(|row| row.cells.len() > columns), self.delimiter) {
            (Some(row), Some(delimiter)) => {
                Err(TableError::ExtraCells { line: row.line, columns, delimiter })
            }
            _ => Ok(()),
        }
    }

    /// Rebuilds each row from the cells at these places.
    pub fn select(&mut self, places: &[Option<usize>]) {
        for row in &mut self.rows {
            let mut take = |at: usize| row.cells.get_mut(at).map(core::mem::take);
            let mut cells: Vec<_> =
                places.iter().map(|place| place.and_then(&mut take).unwrap_or_default()).collect();
            while cells.pop_if(|cell| cell.is_empty()).is_some() {}
            cells.shrink_to_fit();
            row.cells = cells;
        }
    }

    /// Takes a list's numbers or bullets off the first column.
    pub fn strip_markers(&mut self) {
        let items = outline(self.rows.iter().map(|row| (row.line, row.cell(0))));
        if items.len() == self.rows.len() && most(&items, |item| item.is_marked) {
            let texts: Vec<String> = items.iter().map(|item| item.text.into()).collect();
            self.rows.iter_mut().zip(texts).for_each(|(row, text)| row.cells[0] = text);
        }
    }

    fn arrange(
        &mut self,
        header: &Row,
        mut places: Vec<Option<usize>>,
        schema: &Schema,
        assumed: &mut Vec<Assumption>,
    ) -> Result<(), TableError> {
        if places[0].is_none() {
            let (line, name) = (header.line, schema.columns[0].names[0]);
            let mut free = self.text_columns();
            free.retain(|&column| !places.contains(&Some(column)));
            if schema.is_prose {
                free.sort_by_cached_key(|&column| core::cmp::Reverse(self.mean_length(column)));
            }
            let main =
                *free.first().ok_or(TableError::MissingColumn { line, name: name.into() })?;
            let taken = excerpt(header.cell(main));
            let text = format!(
                "took the column {taken} for the {name}; name another {name:?} to change that"
            );
            assumed.push(Assumption::new(line, text, None));
            places[0] = Some(main);
        }
        self.select(&places);
        self.has_header = true;
        Ok(())
    }
}

/// Where the header has each of the schema's columns. No cell serves two.
fn places(header: &Row, schema: &Schema) -> Result<Vec<Option<usize>>, TableError> {
    let mut places = header.places(&schema.names())?;
    for (index, column) in schema.columns.iter().enumerate() {
        let free = |name| header.place_of(&[name]).filter(|&at| !places.contains(&Some(at)));
        places[index] = places[index].or_else(|| column.also.iter().copied().find_map(free));
    }
    Ok(places)
}

fn filled(row: &Row) -> impl Iterator<Item = &str> {
    row.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
}

fn is_a_total(row: &Row) -> bool {
    let mut cells = filled(row).peekable();
    cells.next().is_some_and(|it| ["Total", "TOTAL", "Total:", "Grand Total"].contains(&it))
        && cells.peek().is_some()
        && cells.all(is_number)
}

/// How many rows at the top stand alone above rows that all have more, or name the list.
fn titles(rows: &[Row], schema: &Schema) -> usize {
    let is_alone = |row: &Row| filled(row).count() == 1;
    let (top, below) = rows.split_at(rows.iter().take_while(|row| is_alone(row)).count());
    let stand_out = below.len() > top.len() && !below.iter().any(is_alone);
    let is_title = |text: &str| {
        let is_sentence = text.ends_with(['.', '!', '?', '"', '”']) || text.contains(" -- ");
        let is_in_capitals = text.split(' ').all(|it| it.len() < 4 || Case::of(it) != Case::Lower);
        let names_the_list = text.contains(' ') && names_a_list(text) && !is_sentence;
        // A quotation may well lack its author.
        names_the_list || stand_out && (!schema.is_prose || is_in_capitals && !is_sentence)
    };
    if below.is_empty() {
        0
    } else {
        top.iter().take_while(|row| filled(row).all(is_title)).count()
    }
}
