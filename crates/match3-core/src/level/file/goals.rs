//! The `[goals]` of a level file.

use alloc::format;
use alloc::vec::Vec;

use super::Places;
use super::reader::{Entry, Reader, Table};
use super::values::Amount;
use crate::order::Order;
use crate::{Element, GoalKind, LevelBuilder, Name};

const KEYS: [&str; 8] = ["score", "collect", "jelly", "crates", "items", "made", "fired", "pairs"];

impl<'a> Reader<'a> {
    pub(super) fn goals(
        &mut self,
        root: &Table<'a>,
        mut level: LevelBuilder,
        places: &mut Places<'a>,
    ) -> LevelBuilder {
        let table = root.get("goals").map(|entry| self.table(entry.value, "a [goals] table"));
        let own = root.under("elements");
        let mut goals: Vec<(GoalKind, Entry<'a>)> = Vec::new();
        for entry in table.unwrap_or_default().0 {
            goals.extend(self.kinds(entry, &own));
        }
        goals.order_by(|(_, entry)| entry.at);
        for (kind, entry) in goals {
            if kind.is_named() {
                self.needs_version_2(entry.at, &format!("the goal `{kind}`"));
            }
            if let Some(Amount(target)) = self.value(entry.value) {
                level.goals.push((kind, target));
                places.goals.push(entry.at);
            }
        }
        level
    }

    /// The goals under one key, each with the entry that has its amount. `own` has the elements
    /// that the file defines.
    fn kinds(&mut self, entry: Entry<'a>, own: &Table<'a>) -> Vec<(GoalKind, Entry<'a>)> {
        let kind = match entry.key {
            "score" => GoalKind::Score,
            "jelly" => GoalKind::Jelly,
            "crates" => GoalKind::Crates,
            "items" => GoalKind::Items,
            "pairs" => GoalKind::Pairs,
            "collect" => {
                let colours = self.table(entry.value, "a table such as { A = 20 }").0.into_iter();
                return colours
                    .filter_map(|it| Some((GoalKind::Collect(self.colour(it.at, it.key)?), it)))
                    .collect();
            }
            "made" | "fired" => {
                let kind = if entry.key == "made" { GoalKind::Made } else { GoalKind::Fired };
                let names = self.table(entry.value, "a table such as { bomb = 3 }").0.into_iter();
                return names
                    .filter_map(|it| Some((kind(self.ok(it.at, Name::read(it.key))?), it)))
                    .collect();
            }
            key => {
                let is_own = own.0.iter().any(|element| element.key.eq_ignore_ascii_case(key));
                match key.parse().ok().filter(|_| is_own || Element::preset(key).is_some()) {
                    Some(name) => GoalKind::Element(name),
                    // Its name is refused where it is defined.
                    None if is_own => return Vec::new(),
                    None => {
                        let presets: Vec<Name> = Element::presets().map(|it| it.name()).collect();
                        let elements = own.0.iter().take(Element::MAX_KINDS).map(|it| it.key);
                        self.unknown_key(
                            &entry,
                            KEYS.into_iter()
                                .chain(elements)
                                .chain(presets.iter().map(Name::as_str)),
                        );
                        return Vec::new();
                    }
                }
            }
        };
        [(kind, entry)].into()
    }
}
