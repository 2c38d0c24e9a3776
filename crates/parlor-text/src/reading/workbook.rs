//! Excel's and OpenDocument's workbooks. A row's number stands for its line.

mod ods;

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;
use std::io::{self, Cursor, Read};

use calamine::{Data, DataRef, Reader, SheetType, SheetVisible, Xlsx};
use zip::ZipArchive;

use super::excerpt;
use super::sheet::{Header, Schema, Sheet};
use crate::decode::format::XLSX;
use crate::{Assumption, MAX_FILE_BYTES, Row, Table, TableError, decode, printable};

/// The most that a workbook's parts may unpack to. XML is many times the size of its text.
const MAX_UNPACKED: u64 = 4 * MAX_FILE_BYTES as u64;
/// No more sheets than this are looked at.
const MAX_SHEETS: usize = 64;

/// The first sheet with a known header, or else the first with anything in it.
pub(super) fn read(
    bytes: &[u8],
    format: &'static str,
    schema: &Schema,
    assumed: &mut Vec<Assumption>,
) -> Result<Sheet, TableError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    require_a_sane_size(&mut archive)?;
    let mut book = Book { sheets: Vec::new(), room: MAX_FILE_BYTES };
    if format == XLSX {
        xlsx(bytes, &mut book)?;
    } else {
        let mut content = String::new();
        let mut part = archive.by_name("content.xml").map_err(damaged)?;
        part.read_to_string(&mut content).map_err(damaged)?;
        ods::read(&content, &mut book)?;
    }
    let mut sheets = book.sheets;
    sheets.retain(|(_, sheet)| !sheet.rows.is_empty());
    if sheets.is_empty() {
        return Ok(Sheet::new(Header::Unknown));
    }
    let best = sheets.iter().position(|(_, sheet)| sheet.known_header(schema).is_some());
    let (name, sheet) = sheets.remove(best.unwrap_or(0));
    if !sheets.is_empty() {
        let (name, count) = (excerpt(&name), sheets.len() + 1);
        let text = format!("read only the sheet {name} of {count}; save another as CSV to read it");
        assumed.push(Assumption::new(sheet.rows[0].line, text, None));
    }
    Ok(sheet)
}

fn damaged(cause: impl Display) -> TableError {
    let cause: String = cause.to_string().chars().take(200).collect();
    TableError::Damaged { format: "workbook", cause: printable(&cause).into() }
}

/// An archive may lie about its sizes, so each part is unpacked, to nowhere, and counted.
fn require_a_sane_size(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<(), TableError> {
    let mut room = MAX_UNPACKED;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        if part.size() > room {
            return Err(TableError::TooLarge);
        }
        let size = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(damaged)?;
        room = room.checked_sub(size).ok_or(TableError::TooLarge)?;
    }
    Ok(())
}

/// The sheets so far. They share one limit, as one short cell can stand for a million long ones.
struct Book {
    sheets: Vec<(String, Sheet)>,
    room: usize,
}

impl Book {
    fn open_sheet(&mut self, name: String) {
        self.sheets.push((name, Sheet::new(Header::Unknown)));
    }

    fn spend(&mut self, size: usize) -> Result<(), TableError> {
        self.room = self.room.checked_sub(size).ok_or(TableError::TooLarge)?;
        Ok(())
    }

    /// Puts text in the cell of a row, with empty cells before it.
    fn put(&mut self, row: &mut Row, column: usize, text: &str) -> Result<(), TableError> {
        if column >= Table::MAX_COLUMNS {
            return Err(TableError::TooWide { line: row.line });
        }
        self.spend(text.len() + 2 * (column + 1).saturating_sub(row.cells.len()))?;
        row.cells.resize(row.cells.len().max(column + 1), String::new());
        row.cells[column] = decode::normalize(text).trim().into();
        Ok(())
    }

    fn push(&mut self, row: Row) -> Result<(), TableError> {
        self.sheets.last_mut().map_or(Ok(()), |(_, sheet)| sheet.push(row.line, row.cells))
    }
}

/// Reads cell by cell, as a whole range would take memory for every empty cell within it.
fn xlsx(bytes: &[u8], book: &mut Book) -> Result<(), TableError> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let shown = (workbook.sheets_metadata().iter())
        .filter(|it| it.typ == SheetType::WorkSheet && it.visible == SheetVisible::Visible);
    let names: Vec<String> = shown.take(MAX_SHEETS).map(|sheet| sheet.name.clone()).collect();
    for name in names {
        let mut cells = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
        book.open_sheet(name);
        let mut row = Row { line: 0, cells: Vec::new() };
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let (line, column) = cell.get_position();
            let line = (line as usize).saturating_add(1);
            if line != row.line {
                book.push(core::mem::replace(&mut row, Row { line, cells: Vec::new() }))?;
            }
            match cell.get_value() {
                DataRef::Empty | DataRef::Error(_) => book.spend(1)?,
                DataRef::SharedString(text) => book.put(&mut row, column as usize, text)?,
                other => {
                    book.put(&mut row, column as usize, &Data::from(other.clone()).to_string())?;
                }
            }
        }
        book.push(row)?;
    }
    Ok(())
}
