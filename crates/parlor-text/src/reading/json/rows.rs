//! Entries as the rows of a sheet, with their keys as its header.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use super::Entry;
use super::value::is_array;
use crate::TableError;
use crate::reading::is_number;
use crate::reading::sheet::{Header, Schema, Sheet};

/// The entries may have this many different keys among them. Later ones are ignored.
const MAX_KEYS: usize = 256;

/// The header, and the places of what has no key of its own.
#[derive(Default)]
struct Keys {
    names: Vec<String>,
    entry: Option<usize>,
    group: Option<usize>,
    description: Option<usize>,
}

/// `text` is the whole file, of which each entry's value is a slice.
pub(super) fn sheet(entries: Vec<Entry>, schema: &Schema, text: &str) -> Result<Sheet, TableError> {
    let keys = Keys::of(&entries, schema);
    let mut sheet = Sheet::new(match keys.names[..] {
        [] if entries.iter().all(|entry| is_array(entry.value)) => Header::Unknown,
        [] => Header::Absent,
        _ => Header::FirstRow,
    });
    sheet.push(1, keys.names.clone())?;
    let (mut line, mut counted) = (1, 0);
    for entry in entries {
        let start = entry.value.get().as_ptr().addr() - text.as_ptr().addr();
        line += text[counted..start].matches('\n').count();
        counted = start;
        sheet.push(line, keys.row(entry))?;
    }
    Ok(sheet)
}

impl Keys {
    fn of(entries: &[Entry], schema: &Schema) -> Self {
        let cells = || entries.iter().flat_map(|entry| &entry.cells);
        let mut names: Vec<String> = Vec::new();
        for (key, _) in cells() {
            if !key.is_empty() && names.len() < MAX_KEYS && !names.contains(key) {
                names.push(key.clone());
            }
        }
        let has_groups = entries.iter().any(|entry| !entry.group.is_empty());
        if names.is_empty() && !has_groups {
            return Self::default();
        }
        let mut place = |column: usize| {
            names.iter().position(|key| schema.names_column(column, key)).unwrap_or_else(|| {
                names.push(schema.columns[column].names[0].into());
                names.len() - 1
            })
        };
        let is_described = |entry: &Entry| {
            entry.cells.get(1).is_some_and(|(key, text)| key.is_empty() && !is_number(text))
        };
        Self {
            entry: cells().any(|(key, _)| key.is_empty()).then(|| place(0)),
            group: has_groups.then(|| place(1)),
            description: entries.iter().any(is_described).then(|| place(2)),
            names,
        }
    }

    fn row(&self, entry: Entry) -> Vec<String> {
        if self.names.is_empty() {
            return entry.cells.into_iter().map(|(_, text)| text).collect();
        }
        let mut cells = vec![String::new(); self.names.len()];
        let group = (self.group, entry.group);
        let placed = entry.cells.into_iter().enumerate().map(|(index, (key, text))| match &*key {
            "" => ([self.entry, self.description].get(index).copied().flatten(), text),
            key => (self.names.iter().position(|name| name == key), text),
        });
        for (place, text) in [group].into_iter().chain(placed) {
            if let Some(place) = place {
                cells[place] = text;
            }
        }
        cells
    }
}
