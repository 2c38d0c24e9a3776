//! Changes to a parsed file that disturb as little of it as they can.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use toml_edit::{Array, ArrayOfTables, InlineTable, Item, Key, RawString, Table, TableLike, Value};

use super::refusal;
use super::tree::{FileValue, ORDER, has_heading};
use crate::LevelError;

pub(super) fn read(item: &Item) -> FileValue {
    match item {
        Item::None => FileValue::Table(Vec::new()),
        Item::Value(value) => read_value(value),
        Item::Table(table) => read_table(table),
        Item::ArrayOfTables(tables) => {
            FileValue::List(tables.iter().map(|table| read_table(table)).collect())
        }
    }
}

fn read_table(table: &dyn TableLike) -> FileValue {
    FileValue::table(table.iter().map(|(key, item)| (key, read(item))))
}

fn read_value(value: &Value) -> FileValue {
    match value {
        Value::String(text) => text.value().as_str().into(),
        Value::Integer(number) => FileValue::Number(*number.value()),
        Value::Boolean(truth) => FileValue::Bool(*truth.value()),
        Value::Float(number) => number.value().to_string().into(),
        Value::Datetime(date) => date.value().to_string().into(),
        Value::Array(items) => FileValue::List(items.iter().map(read_value).collect()),
        Value::InlineTable(table) => read_table(table),
    }
}

fn parse(value: &FileValue) -> Result<Value, LevelError> {
    value.to_string().parse().map_err(|error: toml_edit::TomlError| refusal(error.message()))
}

/// `item` is where the first `depth` keys of the path lead.
pub(super) fn set(
    item: &mut Item,
    path: &[&str],
    depth: usize,
    value: &FileValue,
) -> Result<(), LevelError> {
    let Some(&key) = path.get(depth) else { return replace(item, path, value) };
    let no_table = || refusal(format!("`{}` is not a table", path[..depth].join(".")));
    if item.is_array() || item.is_array_of_tables() {
        let place: usize = key.parse().map_err(|_| no_table())?;
        match item {
            Item::ArrayOfTables(tables) if place == tables.len() => tables.push(Table::new()),
            Item::Value(Value::Array(items)) if place == items.len() => {
                items.push(InlineTable::new());
            }
            _ => {}
        }
        return set(item.get_mut(place).ok_or_else(no_table)?, path, depth + 1, value);
    }

    let is_in_braces = item.is_inline_table();
    let table = item.as_table_like_mut().ok_or_else(no_table)?;
    if let Some(child) = table.get_mut(key) {
        return set(child, path, depth + 1, value);
    }
    let (here, is_last) = (&path[..=depth], depth + 1 == path.len());
    let mut child = match here {
        ["drops"] if !is_last => Item::ArrayOfTables(ArrayOfTables::new()),
        _ if has_heading(here) && !is_in_braces => {
            let mut table = Table::new();
            table.set_implicit(matches!(here, ["elements" | "special"]));
            Item::Table(table)
        }
        _ => Item::Value(InlineTable::new().into()),
    };
    set(&mut child, path, depth + 1, value)?;
    table.insert(key, child);
    if is_in_braces {
        table.fmt();
    } else if let (0, Item::Table(root)) = (depth, item) {
        settle(root, key, is_last && value.is_drawing());
    }
    Ok(())
}

/// Moves a new key at the top of a file to just after the last one that belongs before it.
fn settle(root: &mut Table, new: &str, is_set_apart: bool) {
    let rank = |key: &str| ORDER.iter().position(|&known| known == key).unwrap_or(ORDER.len());
    let mut keys: Vec<String> = root.iter().map(|(key, _)| key.into()).collect();
    keys.retain(|key| key != new);
    let place = keys.iter().rposition(|key| rank(key) < rank(new)).map_or(0, |place| place + 1);
    keys.insert(place, new.into());
    reorder(root, &keys);
    if let Some(mut key) = root.key_mut(new).filter(|_| is_set_apart) {
        key.leaf_decor_mut().set_prefix("\n");
    }
}

fn reorder(table: &mut Table, keys: &[String]) {
    for key in keys {
        if let Some((key, item)) = table.remove_entry(key) {
            table.insert_formatted(&key, item);
        }
    }
}

fn replace(item: &mut Item, path: &[&str], value: &FileValue) -> Result<(), LevelError> {
    match (&mut *item, value) {
        (item, _) if read(item) == *value => {}
        (item, FileValue::Table(entries)) if item.is_table_like() => {
            if let Some(table) = item.as_table_like_mut() {
                let keys: Vec<String> = table.iter().map(|(key, _)| key.into()).collect();
                for key in keys.iter().filter(|&key| entries.iter().all(|it| it.0 != *key)) {
                    table.remove(key);
                }
            }
            for (key, value) in entries {
                set(item, &[path, &[key]].concat(), path.len(), value)?;
            }
        }
        (Item::Value(Value::Array(old)), FileValue::List(new)) if has_comments(old) => {
            replace_items(old, new)?;
        }
        (Item::Value(old), _) => {
            let decor = old.decor().clone();
            *old = parse(value)?;
            *old.decor_mut() = decor;
        }
        (item, _) => *item = Item::Value(parse(value)?),
    }
    Ok(())
}

fn raw(text: Option<&RawString>) -> &str {
    text.and_then(RawString::as_str).unwrap_or_default()
}

fn has_comments(items: &Array) -> bool {
    let around = items.iter().flat_map(|it| [it.decor().prefix(), it.decor().suffix()]);
    around.chain([Some(items.trailing())]).any(|text| raw(text).contains('#'))
}

/// Keeps every comment, and the items that are still wanted. A comment after an item's comma is
/// held by the next item.
fn replace_items(items: &mut Array, wanted: &[FileValue]) -> Result<(), LevelError> {
    let (old, mut wanted) = (core::mem::take(items), wanted.iter().peekable());
    let mut carried = String::new();
    let join = |carried: &mut String, text: &str| {
        let mut carried = core::mem::take(carried);
        if !carried.is_empty() {
            carried.truncate(carried.trim_end().len());
            carried.extend((!text.starts_with('\n')).then_some('\n'));
        }
        carried + text
    };
    for item in &old {
        let (prefix, suffix) = (raw(item.decor().prefix()), raw(item.decor().suffix()));
        if wanted.next_if(|&it| *it == read_value(item)).is_some() {
            items.push_formatted(item.clone().decorated(join(&mut carried, prefix), suffix));
        } else {
            for comment in [prefix, suffix].into_iter().filter(|text| text.contains('#')) {
                carried = join(&mut carried, comment);
            }
        }
    }
    let mut end = join(&mut carried, raw(Some(old.trailing())));
    for item in wanted {
        let prefix = format!("{}\n    ", core::mem::replace(&mut end, "\n".into()).trim_end());
        items.push_formatted(parse(item)?.decorated(prefix, ""));
    }
    items.set_trailing(end);
    items.set_trailing_comma(!items.is_empty());
    *items.decor_mut() = old.decor().clone();
    Ok(())
}

pub(super) fn remove(item: &mut Item, path: &[&str], depth: usize) {
    let Some(&key) = path.get(depth) else { return };
    let place = key.parse::<usize>().ok().filter(|_| !item.is_table_like());
    let child = match place {
        Some(place) => item.get_mut(place),
        None => item.as_table_like_mut().and_then(|table| table.get_mut(key)),
    };
    let Some(child) = child else { return };
    if depth + 1 < path.len() {
        let before = read(child);
        remove(child, path, depth + 1);
        let after = read(child);
        let is_empty =
            after == FileValue::Table(Vec::new()) || after == FileValue::List(Vec::new());
        let stays = matches!(path[..=depth], ["goals"] | ["elements" | "special", _]);
        if !is_empty || stays || after == before {
            return;
        }
    }
    match (item, place) {
        (Item::ArrayOfTables(tables), Some(place)) => _ = tables.remove(place),
        (Item::Value(Value::Array(items)), Some(place)) => _ = items.remove(place),
        (Item::Value(Value::InlineTable(table)), _) => {
            table.remove(key);
            table.fmt();
        }
        (Item::Table(table), _) => _ = table.remove(key),
        _ => {}
    }
}

pub(super) fn rename(root: &mut Item, path: &[&str], name: &str) -> Result<(), LevelError> {
    let Some((&old, tables)) = path.split_last() else { return Ok(()) };
    let parent = tables.iter().try_fold(root, |item, key| item.as_table_like_mut()?.get_mut(key));
    let Some(table) = parent.and_then(Item::as_table_like_mut) else { return Ok(()) };
    if old == name || !table.contains_key(old) {
        return Ok(());
    }
    if table.contains_key(name) {
        return Err(refusal(format!("the file has `{name}` already")));
    }
    let keys: Vec<Key> = table.iter().filter_map(|(key, _)| table.key(key).cloned()).collect();
    for key in keys {
        let item = table.remove(key.get()).unwrap_or_default();
        let renamed = Key::new(name).with_leaf_decor(key.leaf_decor().clone());
        table.entry_format(if key.get() == old { &renamed } else { &key }).or_insert(item);
    }
    Ok(())
}
