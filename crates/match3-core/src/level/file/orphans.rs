//! The comments of keys that a change has removed, which stay where those were.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use toml_edit::{Decor, DocumentMut, Item, RawString, TableLike, Value};

use super::splice;

/// Every comment of a file.
pub(super) fn comments(document: &DocumentMut) -> Vec<String> {
    let mut found = Comments(Vec::new());
    found.item(document.as_item());
    found.0
}

/// The text of a changed file, with those of its `old` comments that it lacks.
pub(super) fn rehoused(before: &str, mut old: Vec<String>, changed: &DocumentMut) -> String {
    for comment in comments(changed) {
        old.iter().position(|it| *it == comment).map(|place| old.remove(place));
    }
    let after = format!("{changed}");
    if old.is_empty() {
        return after;
    }
    let (orphans, values) = (old.join("\n"), splice::read(changed.as_item()));
    let same = before.lines().zip(after.lines()).take_while(|(a, b)| a == b).count();
    let starts = [0].into_iter().chain(after.match_indices('\n').map(|(at, _)| at + 1));
    // The first line that differs may be in a drawing, where a comment would be a row.
    let is_unchanged = |text: &String| {
        text.parse::<DocumentMut>().is_ok_and(|it| splice::read(it.as_item()) == values)
    };
    let mut texts =
        starts.skip(same).map(|at| format!("{}{orphans}\n{}", &after[..at], &after[at..]));
    texts.by_ref().take(64).find(is_unchanged).unwrap_or_else(|| format!("{after}\n{orphans}\n"))
}

struct Comments(Vec<String>);

impl Comments {
    fn text(&mut self, text: Option<&RawString>) {
        let lines = text.and_then(RawString::as_str).unwrap_or_default().lines().map(str::trim);
        self.0.extend(lines.filter(|line| line.starts_with('#')).map(String::from));
    }

    fn decor(&mut self, decor: &Decor) {
        self.text(decor.prefix());
        self.text(decor.suffix());
    }

    fn item(&mut self, item: &Item) {
        let tables = item.as_array_of_tables().into_iter().flatten().chain(item.as_table());
        for table in tables {
            self.decor(table.decor());
            self.table(table);
        }
        item.as_value().into_iter().for_each(|value| self.value(value));
    }

    fn table(&mut self, table: &dyn TableLike) {
        for (name, item) in table.iter() {
            table.key(name).into_iter().for_each(|key| self.decor(key.leaf_decor()));
            self.item(item);
        }
    }

    fn value(&mut self, value: &Value) {
        if let Value::Array(items) = value {
            items.iter().for_each(|item| self.value(item));
            self.text(Some(items.trailing()));
        } else if let Value::InlineTable(table) = value {
            self.table(table);
            self.text(Some(table.trailing()));
        }
        self.decor(value.decor());
    }
}
