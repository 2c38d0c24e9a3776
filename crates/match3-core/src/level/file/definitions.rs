//! The elements, specials and pairs of a level file.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use toml::de::DeValue;

use super::reader::{Entry, Reader, Table, Value};
use crate::definition::{conflicts, words};
use crate::{DefinitionError, Element, LevelBuilder, Pair, SpecialKind, SpecialSet};

const SETS: &str = "true, false, \"sweet\", \"tap\" or \"own\"";

impl<'a> Reader<'a> {
    pub(super) fn definitions(
        &mut self,
        root: &Table<'a>,
        mut level: LevelBuilder,
    ) -> LevelBuilder {
        for entry in self.tables(root, "elements", "tables such as [elements.moss]") {
            level.furniture.elements.extend(self.element(entry));
        }
        let mut set = match root.get("specials") {
            Some(entry) => self.set(entry, &mut level.specials),
            None => SpecialSet::classic(),
        };
        let own = ["special", "pairs"].into_iter().find_map(|key| root.get(key));
        if let Some(own) = own.filter(|_| !level.specials) {
            self.mistake(
                own.at,
                "a level with `specials = false` can define none; use `specials = \"own\"`",
            );
        }
        // Each goes ahead of the rest, so the last goes in first.
        let (base, most) = (set.clone(), SpecialSet::MAX_PAIRS + 1);
        for entry in self
            .tables(root, "special", "tables such as [special.star]")
            .into_iter()
            .take(most)
            .rev()
        {
            set = self.special(entry, &base).into_iter().fold(set, SpecialSet::with_kind);
        }
        for entry in self.tables(root, "pairs", "a [pairs] table").into_iter().take(most).rev() {
            let pair = self
                .words(entry.value)
                .and_then(|does| self.ok(entry.at, Pair::read(entry.key, &does)));
            set = pair.into_iter().fold(set, SpecialSet::with_pair);
        }
        level.furniture.specials = set;
        level
    }

    fn tables(&mut self, root: &Table<'a>, key: &str, expected: &str) -> Vec<Entry<'a>> {
        root.get(key).map(|entry| self.table(entry.value, expected)).unwrap_or_default().0
    }

    fn set(&mut self, entry: Entry<'a>, earns: &mut bool) -> SpecialSet {
        if let DeValue::Boolean(on) = entry.value.get_ref() {
            *earns = *on;
            return SpecialSet::classic();
        }
        let given = entry.value.get_ref().as_str().unwrap_or_default();
        match SpecialSet::named().into_iter().find(|(name, _)| name.eq_ignore_ascii_case(given)) {
            Some((_, set)) => {
                self.needs_version_2(entry.at, "a set of specials");
                set
            }
            None => {
                self.mistake(
                    entry.at,
                    &alloc::format!(
                        "`specials` is {SETS}; define one of your own under [special.NAME]"
                    ),
                );
                SpecialSet::classic()
            }
        }
    }

    /// An element with wrong keys is kept without them, so that its symbol is still known.
    fn element(&mut self, entry: Entry<'a>) -> Option<Element> {
        let blank = self.ok(entry.at, Element::builder(entry.key).build())?;
        let keys = self.table(entry.value, "a table of an element's keys");
        let before = self.count();
        let element = self
            .set_keys(&keys, blank.clone(), |it, key, value| it.clone().change().set(key, value).0);
        // Keys that were left out can make the rest seem not to fit.
        let is_whole = self.count() == before;
        for conflict in conflicts(&element).filter(|_| is_whole) {
            let key = if let DefinitionError::Conflict { key, .. } = conflict {
                keys.get(key)
            } else {
                None
            };
            self.fault(key.unwrap_or(entry).at, conflict);
        }
        Some(if self.count() == before {
            element
        } else {
            Element { symbol: element.symbol, ..blank }
        })
    }

    fn special(&mut self, entry: Entry<'a>, base: &SpecialSet) -> Option<SpecialKind> {
        let blank = self.ok(entry.at, SpecialKind::builder(entry.key).build())?;
        let keys = self.table(entry.value, "a table of a special's keys");
        Some(self.set_keys(&keys, blank, |it, key, value| match key {
            "like" => it.change().like_one_of(base, value).build(),
            _ => it.change().set(key, value).build(),
        }))
    }

    /// Sets `like` and then each other key that is right.
    fn set_keys<D>(
        &mut self,
        keys: &Table<'a>,
        mut definition: D,
        set: impl Fn(&D, &str, &str) -> Result<D, DefinitionError>,
    ) -> D {
        for entry in
            keys.get("like").iter().chain(keys.0.iter().filter(|entry| entry.key != "like"))
        {
            let changed = self
                .words(entry.value)
                .and_then(|value| self.ok(entry.at, set(&definition, entry.key, &value)));
            definition = changed.unwrap_or(definition);
        }
        definition
    }

    /// A value in the words of a definition.
    fn words(&mut self, value: &Value<'_>) -> Option<String> {
        match value.get_ref() {
            DeValue::String(text) => Some(text.to_string()),
            DeValue::Boolean(truth) => Some(truth.to_string()),
            DeValue::Integer(_) => self.value::<i64>(value).map(|number| number.to_string()),
            DeValue::Array(items) => {
                let items: Option<Vec<String>> =
                    items.iter().map(|item| self.value(item)).collect();
                Some(words::list(items?.into_iter()))
            }
            DeValue::Float(_) | DeValue::Datetime(_) | DeValue::Table(_) => {
                self.wrong_type(value, "a word in quotes, a whole number, true, false or a list");
                None
            }
        }
    }
}
