//! Finding the entries of JSON and JSON Lines, whatever their shape.

mod rows;
mod value;

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use serde_json::value::RawValue;

use super::is_number;
use super::sheet::{Schema, Sheet};
use crate::table::is_named;
use crate::{MAX_FILE_BYTES, Table, TableError, tidy};
use value::{Members, cell, damaged, is_array, is_nested, is_object, members};

/// Entries are looked for this many levels down.
const MAX_DEPTH: usize = 8;
/// Keys that wrap the entries, and so name no group.
const PLAIN_KEYS: &[&str] =
    &["data", "item", "result", "list", "entries", "row", "record", "value"];
/// Keys whose lists are about the file.
const ASIDES: &[&str] = &["meta", "metadata", "info", "tag", "link", "source", "license", "error"];

pub(super) fn read(text: &str, schema: &Schema) -> Result<Sheet, TableError> {
    let mut values = Vec::new();
    for value in serde_json::Deserializer::from_str(text).into_iter::<&RawValue>() {
        values.push(value.map_err(|error| damaged(&error))?);
        if values.len() > Table::MAX_ROWS {
            return Err(TableError::TooLong);
        }
    }
    let mut finder = Finder { schema, entries: Vec::new(), names_its_groups: false, size: 0 };
    match values[..] {
        [whole] => finder.search(whole, "", 0)?,
        _ => values.into_iter().try_for_each(|value| finder.element(value, "", 1))?,
    }
    let Finder { mut entries, names_its_groups, .. } = finder;
    if !names_its_groups && !are_groups(&entries, schema) {
        entries.iter_mut().for_each(|entry| entry.group.clear());
    }
    rows::sheet(entries, schema, text)
}

/// One list's key is only its name. Quotations go by topic too, and a topic is no author.
fn are_groups(entries: &[Entry], schema: &Schema) -> bool {
    let is_a_person =
        |it: &Entry| it.group.starts_with(char::is_uppercase) && it.group.contains(' ');
    entries.windows(2).any(|pair| pair[0].group != pair[1].group)
        && (!schema.is_prose || entries.iter().any(is_a_person))
}

struct Entry<'a> {
    value: &'a RawValue,
    /// The key of the list that it is in, such as a category or an author.
    group: String,
    /// Its cells, with empty keys where they have only an order.
    cells: Vec<(String, String)>,
}

struct Finder<'a, 's> {
    schema: &'s Schema,
    entries: Vec<Entry<'a>>,
    /// Whether a key such as `author` says what the groups are.
    names_its_groups: bool,
    size: usize,
}

impl<'a> Finder<'a, '_> {
    /// Finds the entries in a value that holds some.
    fn search(&mut self, value: &'a RawValue, group: &str, depth: usize) -> Result<(), TableError> {
        if depth > MAX_DEPTH {
            let cause = format!("its entries are over {MAX_DEPTH} levels deep");
            return Err(TableError::Damaged { format: "JSON", cause });
        } else if is_array(value) {
            let elements = members(value)?;
            return elements.iter().try_for_each(|it| self.element(it.1, group, depth + 1));
        } else if !is_object(value) {
            return self.element(value, group, depth);
        }
        let members = members(value)?;
        if self.is_record(&members) {
            return self.record(value, group, &members, None);
        }
        let is_aside = |key: &str| ASIDES.iter().any(|aside| is_named(key, aside));
        let is_list = |it: &&(String, &RawValue)| is_nested(it.1) && !is_aside(&it.0);
        let lists: Vec<_> = members.iter().filter(is_list).collect();
        if lists.is_empty() || members.len() > 16 && 2 * lists.len() < members.len() {
            return members.iter().try_for_each(|(key, value)| self.pair(key, value, group));
        }
        let own_name = self.group_name(&members);
        let has_main = lists.len() < 8 && lists.iter().any(|it| self.schema.names_column(0, &it.0));
        for (key, list) in lists {
            let fields = if is_object(list) { value::members(list)? } else { Vec::new() };
            if self.is_plain(key) || !has_main && (is_number(key) || self.is_record(&fields)) {
                self.search(list, own_name.as_deref().unwrap_or(group), depth + 1)?;
            } else if !has_main && self.describes_its_key(&fields) {
                self.record(list, group, &fields, Some(key))?;
            } else if !has_main {
                self.search(list, key, depth + 1)?;
            }
        }
        Ok(())
    }

    /// Takes a member of a list: a text, a row, a record, or a group with a list of its own.
    fn element(
        &mut self,
        value: &'a RawValue,
        group: &str,
        depth: usize,
    ) -> Result<(), TableError> {
        if !is_nested(value) {
            return self.push(value, group, vec![(String::new(), cell(value, 0)?)]);
        }
        let members = members(value)?;
        let holds_a_list = |(key, value): &(String, &RawValue)| {
            is_nested(value) && (key.is_empty() || self.schema.names_column(0, key))
        };
        if !self.is_record(&members) && members.iter().any(holds_a_list) {
            self.search(value, group, depth + 1)
        } else {
            self.record(value, group, &members, None)
        }
    }

    /// Takes `"apple": 12`, `"apple": "a fruit"` or `"1": "apple"`.
    fn pair(&mut self, key: &str, value: &'a RawValue, group: &str) -> Result<(), TableError> {
        let cells = [tidy(key), cell(value, 0)?].map(|text| (String::new(), text));
        self.push(value, group, cells.into())
    }

    fn record(
        &mut self,
        value: &'a RawValue,
        group: &str,
        members: &Members,
        key: Option<&str>,
    ) -> Result<(), TableError> {
        let main = key.map(|key| Ok((self.schema.columns[0].names[0].into(), tidy(key))));
        let cells = members.iter().map(|(key, value)| Ok((key.clone(), cell(value, 0)?)));
        self.push(value, group, main.into_iter().chain(cells).collect::<Result<_, TableError>>()?)
    }

    fn push(
        &mut self,
        value: &'a RawValue,
        group: &str,
        cells: Vec<(String, String)>,
    ) -> Result<(), TableError> {
        self.size += group.len() + 4 * cells.len();
        if self.entries.len() == Table::MAX_ROWS {
            return Err(TableError::TooLong);
        } else if self.size > MAX_FILE_BYTES {
            return Err(TableError::TooLarge);
        }
        self.entries.push(Entry { value, group: group.into(), cells });
        Ok(())
    }

    /// Whether a key says only that the entries are under it.
    fn is_plain(&self, key: &str) -> bool {
        self.schema.names_column(0, key) || PLAIN_KEYS.iter().any(|it| is_named(key, it))
    }

    fn has_a_list(&self, members: &Members) -> bool {
        members.iter().any(|(key, value)| is_nested(value) && self.is_plain(key))
    }

    /// Whether an object is one entry. A dictionary has the key `word` too, but among many, and a
    /// file's `name` stands beside its list.
    fn is_record(&self, members: &Members) -> bool {
        let is_main = |key: &str| {
            self.schema.columns[0].names.iter().any(|it| is_named(key, it))
                || self.schema.names_column(0, key) && !self.has_a_list(members)
        };
        members.len() <= 32
            && members.iter().any(|it| it.1.get().starts_with('"') && is_main(&it.0))
    }

    /// Whether these are the fields of `"apple": {"clue": "A fruit"}`.
    fn describes_its_key(&self, fields: &Members) -> bool {
        let is_known =
            |key| (1..self.schema.columns.len()).any(|at| self.schema.names_column(at, key));
        fields.len() <= 32 && fields.iter().any(|it| is_known(&it.0)) && !self.has_a_list(fields)
    }

    /// The `animals` of `{"category": "animals", "words": […]}`.
    fn group_name(&mut self, members: &Members) -> Option<String> {
        let is_name = |key: &str| self.schema.names_column(1, key) || key == "name";
        let (key, name) = members.iter().take(32).find(|it| !is_nested(it.1) && is_name(&it.0))?;
        self.names_its_groups |= key != "name";
        cell(name, 0).ok()
    }
}
