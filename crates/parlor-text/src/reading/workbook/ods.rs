//! The cells of an OpenDocument workbook.
//!
//! `calamine` reads these too, but it writes out every repeat of a cell before anything can be
//! counted, so that a file of a few hundred bytes takes gigabytes.

use alloc::string::String;
use alloc::vec::Vec;

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::{Book, MAX_SHEETS, damaged};
use crate::{Row, TableError};

pub(super) fn read(content: &str, book: &mut Book) -> Result<(), TableError> {
    let mut reader = Reader::from_str(content);
    reader.config_mut().expand_empty_elements = true;
    let mut row = Row { line: 1, cells: Vec::new() };
    let (mut column, mut row_repeats) = (0usize, 1);
    loop {
        match reader.read_event().map_err(damaged)? {
            Event::Start(element) => match element.local_name().as_ref() {
                "table" if book.sheets.len() == MAX_SHEETS => return Ok(()),
                "table" => {
                    book.open_sheet(attribute(&element, "table:name").unwrap_or_default());
                    row.line = 1;
                }
                "table-row" => {
                    (column, row_repeats) = (0, repeats(&element, "table:number-rows-repeated"));
                }
                "table-cell" | "covered-table-cell" => {
                    let count = repeats(&element, "table:number-columns-repeated");
                    let (text, end) = (cell(&mut reader, &element)?, column.saturating_add(count));
                    if !text.is_empty() {
                        (column..end).try_for_each(|at| book.put(&mut row, at, &text))?;
                    }
                    column = end;
                }
                _ => {}
            },
            Event::End(element) if element.local_name().as_ref() == "table-row" => {
                let (cells, end) =
                    (core::mem::take(&mut row.cells), row.line.saturating_add(row_repeats));
                for line in (row.line..end).take_while(|_| !cells.is_empty()) {
                    if line > row.line {
                        book.spend(cells.iter().map(|cell| cell.len() + 2).sum())?;
                    }
                    book.push(Row { line, cells: cells.clone() })?;
                }
                row.line = end;
            }
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

/// What a cell shows, without its comments and drawings.
fn cell(reader: &mut Reader<&[u8]>, start: &BytesStart) -> Result<String, TableError> {
    let (mut text, mut depth) = (String::new(), 0usize);
    loop {
        match reader.read_event().map_err(damaged)? {
            Event::Start(element) => match element.local_name().as_ref() {
                "annotation" | "frame" => {
                    reader.read_to_end(element.name()).map_err(damaged)?;
                }
                name => {
                    depth += 1;
                    match name {
                        "p" | "line-break" => text.push('\n'),
                        "s" | "tab" => text.push(' '),
                        _ => {}
                    }
                }
            },
            Event::Text(piece) if depth > 0 => text.push_str(&piece),
            Event::GeneralRef(name) => {
                text.push_str(&unescape(&["&", &name, ";"].concat()).map_err(damaged)?);
            }
            Event::End(_) if depth > 0 => depth -= 1,
            Event::End(_) => {
                return Ok(attribute(start, "office:value").unwrap_or(text.trim().into()));
            }
            Event::Eof => return Err(damaged("it is cut short")),
            _ => {}
        }
    }
}

fn attribute(element: &BytesStart, name: &str) -> Option<String> {
    let mut attributes = element.attributes();
    let found =
        attributes.with_checks(false).map_while(Result::ok).find(|it| it.key.as_ref() == name)?;
    unescape(&found.value).ok().map(String::from)
}

fn repeats(element: &BytesStart, name: &str) -> usize {
    attribute(element, name).and_then(|count| count.parse().ok()).unwrap_or(1)
}
