//! From a level to its file, which says only what a designer would have to.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::tree::{self, FileValue};
use crate::board::text::clauses;
use crate::board::text::spelling::{Drawn, grid_text};
use crate::definition::kit::Kit;
use crate::level::reach;
use crate::{
    Board, Cell, DropRule, Element, GoalKind, Level, Name, Palette, SpecialKind, SpecialSet,
};

type Keys = Vec<(&'static str, FileValue)>;

impl Level {
    /// Its level file, which [`from_toml`](Self::from_toml) reads as the same level, but for any
    /// spaces at the ends of its name. It has format version 1 if that can hold it.
    ///
    /// ```
    /// use match3_core::{GoalKind, Level};
    ///
    /// let level = Level::builder("...../.MM../.....").goal(GoalKind::Score, 900).build()?;
    /// assert!(level.to_toml().contains("\n.MM..\n"));
    /// assert_eq!(Level::from_toml(level.to_toml())?, level);
    /// # Ok::<(), match3_core::LevelError>(())
    /// ```
    pub fn to_toml(&self) -> String {
        let version = if self.needs_version_2() { 2 } else { 1 };
        let mut keys: Keys = [("version", FileValue::Number(version))].into();
        keys.extend((!self.name().is_empty()).then(|| ("name", self.name().into())));
        keys.extend([self.limit_key(), ("colours", colours(self.palette()))]);
        keys.extend(self.stars_value().map(|stars| ("stars", stars)));
        keys.extend(self.seed().map(|seed| ("seed", seed.into())));
        let specials = specials(self.board().specials(), self.has_specials());
        keys.extend(self.drawings(specials.is_none()));
        keys.extend(specials.unwrap_or_else(|| [("specials", self.has_specials().into())].into()));
        keys.extend(features(self.board()));
        keys.extend([("goals", self.goals_table()), ("elements", self.elements_table())]);
        keys.push(("drops", FileValue::List(self.drops().iter().map(drop_table).collect())));
        keys.extend([("refill", self.refill_table()), ("boosters", self.boosters_table())]);

        keys.retain(|(_, value)| match value {
            FileValue::List(items) => !items.is_empty(),
            FileValue::Table(entries) => !entries.is_empty(),
            FileValue::Bool(_) | FileValue::Number(_) | FileValue::Text(_) => true,
        });
        let place = |name| keys.iter().find(|(key, _)| *key == name).cloned();
        tree::text(&tree::ORDER.into_iter().filter_map(place).collect::<Keys>())
    }

    pub(super) fn limit_key(&self) -> (&'static str, FileValue) {
        self.seconds().map_or(("moves", self.moves().into()), |seconds| ("seconds", seconds.into()))
    }

    pub(super) fn stars_value(&self) -> Option<FileValue> {
        let [two, three] = self.star_scores();
        (three > 0).then(|| FileValue::table([("two", two.into()), ("three", three.into())]))
    }

    /// Specials that no key can give follow the board `in_clauses`.
    fn drawings(&self, in_clauses: bool) -> Keys {
        let (board, random) = (self.board(), self.random_cells());
        let draw = |text: &dyn Fn(Drawn) -> String| {
            let cell = |cell| text(Drawn::of(board.tile(cell), random.contains(cell)));
            let row = |row| (0..board.width()).map(|column| cell(Cell::new(column, row))).collect();
            grid_text(&(0..board.height()).map(row).collect::<Vec<_>>(), false)
        };
        let mut cells = draw(&|drawn| drawn.spelling(board.kit()));
        for clause in clauses::of(board).into_iter().filter(|_| in_clauses) {
            if clause.starts_with("special") || clause.starts_with("pair") {
                cells += &format!("; {clause}\n");
            }
        }
        let mut keys: Keys = [("board", cells.into())].into();
        if !board.cells_with(Name::JELLY).is_empty() {
            keys.push(("jelly", draw(&|drawn| drawn.jelly().into()).into()));
        }
        let ended = |text: String| if text.contains('\n') { text + "\n" } else { text };
        keys.extend(clauses::gravity_text(board, "\n").map(|text| ("gravity", ended(text).into())));
        keys
    }

    fn goals_table(&self) -> FileValue {
        let mut goals: Vec<(&str, Option<String>, FileValue)> = Vec::new();
        let names: Vec<String> = self.goals().iter().map(|goal| goal.kind().to_string()).collect();
        for (goal, name) in self.goals().iter().zip(&names) {
            let counts_out =
                || reach::goal(self, goal.kind(), None, &[], true).is_ok_and(|all| all == *goal);
            let is_all = goal.follows_board() || counts_out();
            let (key, of) = name.split_once(' ').map_or((&**name, None), |it| (it.0, Some(it.1)));
            let amount = if is_all { "all".into() } else { goal.target().into() };
            goals.push((key, of.map(String::from), amount));
        }
        let mut table = Vec::new();
        for group in goals.chunk_by(|a, b| a.0 == b.0) {
            let (key, of, amount) = &group[0];
            let parts = group.iter().filter_map(|it| Some((it.1.as_ref()?, it.2.clone())));
            if of.is_none() {
                table.push((key.to_string(), amount.clone()));
            } else if goals.iter().filter(|goal| goal.0 == *key).count() == group.len() {
                table.push((key.to_string(), FileValue::table(parts)));
            } else {
                // Only dotted keys can keep goals of one sort apart.
                table.extend(parts.map(|(of, amount)| (format!("{key}.{of}"), amount)));
            }
        }
        FileValue::Table(table)
    }

    fn elements_table(&self) -> FileValue {
        let board = self.board();
        let is_preset = |it: &Element| Element::preset(it.name.as_str()).as_ref() == Some(it);
        let is_mentioned = |&name: &Name| {
            !board.cells_with(name).is_empty()
                || self.drops().iter().any(|rule| rule.what() == name)
                || self.goals().iter().any(|goal| goal.kind() == GoalKind::Element(name))
        };
        let (implied, _) = Kit::new(
            board.elements().iter().filter(|it| !is_preset(it)).cloned().collect(),
            board.specials().clone(),
            board.elements().iter().map(Element::name).filter(is_mentioned),
        );
        let needs_table = |it: &&Element| !is_preset(it) || implied.element(it.name).is_none();
        let elements = board.elements().iter().filter(needs_table);
        FileValue::table(elements.map(|it| (it.name, element_table(it))))
    }

    fn refill_table(&self) -> FileValue {
        let columns = (0..self.board().width()).filter(|&column| !self.refill(column).is_empty());
        FileValue::table(columns.map(|column| {
            let gems: String = self.refill(column).iter().map(|gem| gem.letter()).collect();
            (letter(column), gems.into())
        }))
    }

    fn boosters_table(&self) -> FileValue {
        let it = self.boosters();
        let counts = [
            ("remove", it.removes()),
            ("shuffle", it.shuffles()),
            ("extra_moves", it.extra_moves()),
            ("free_swap", it.free_swaps()),
            ("row", it.rows()),
            ("column", it.columns()),
        ];
        let given = counts.into_iter().filter(|&(_, count)| count > 0);
        FileValue::table(given.map(|(key, count)| (key, u32::from(count).into())))
    }
}

fn letter(column: u8) -> char {
    char::from(b'a' + column)
}

fn colours(palette: &Palette) -> FileValue {
    let count = palette.colours().count() as u8;
    if *palette == Palette::first(count) {
        return u32::from(count).into();
    }
    FileValue::table(palette.colours().map(|colour| (colour, palette.weight(colour).into())))
}

fn each_cell(cells: &[Cell]) -> FileValue {
    FileValue::List(cells.iter().map(|cell| cell.to_string().into()).collect())
}

fn features(board: &Board) -> Keys {
    let pairs = |pairs: &[(Cell, Cell)]| {
        FileValue::List(pairs.iter().map(|(a, b)| format!("{a} {b}").into()).collect())
    };
    let exit = |cell: Cell| {
        let is_below = |other: Cell| other.column() == cell.column() && other.row() > cell.row();
        let is_lowest = !board.cells().iter().any(is_below);
        if is_lowest && board.gravity(cell) == crate::Gravity::Down {
            letter(cell.column()).to_string()
        } else {
            cell.to_string()
        }
    };
    let terrain = board.terrain();
    let has_chosen_exits = terrain.exits.is_some()
        || terrain.is_flat() && board.exits().len() != board.sources().len();
    let exits = board.exits().iter().filter(|_| has_chosen_exits);
    [
        ("sources", each_cell(terrain.sources.as_deref().unwrap_or_default())),
        ("exits", FileValue::List(exits.map(|cell| exit(cell).into()).collect())),
        ("portals", pairs(board.portals())),
        ("walls", pairs(board.walls())),
        ("conveyors", FileValue::List(board.conveyors().map(corners).collect())),
    ]
    .into()
}

/// A conveyor's ends, and the cells where it turns.
fn corners(belt: &[Cell]) -> FileValue {
    let way = |a: Cell, b: Cell| (a.column().cmp(&b.column()), a.row().cmp(&b.row()));
    let turns = belt.windows(3).filter(|it| way(it[0], it[1]) != way(it[1], it[2]));
    let corners = belt.first().into_iter().chain(turns.map(|it| &it[1])).chain(belt.last());
    corners.map(Cell::to_string).collect::<Vec<_>>().join(" ").into()
}

fn drop_table(rule: &DropRule) -> FileValue {
    let keys = [
        ("what", Some(rule.what().as_str().into())),
        ("total", rule.total().map(FileValue::from)),
        ("at_most", rule.at_most().map(FileValue::from)),
        ("every", (rule.every() != 1).then(|| rule.every().into())),
        ("sources", rule.sources().map(each_cell)),
    ];
    FileValue::table(keys.into_iter().filter_map(|(key, value)| Some((key, value?))))
}

/// `like`, and the keys whose values are not those of what it is like.
fn definition(
    like: Option<Name>,
    keys: impl Iterator<Item = (&'static str, String)>,
    base: impl Iterator<Item = (&'static str, String)>,
) -> FileValue {
    let changes = keys.zip(base).filter(|(own, base)| own != base).map(|(own, _)| own);
    let changes = changes.map(|(key, words)| (key, FileValue::from_words(&words)));
    FileValue::table(like.map(|like| ("like", like.as_str().into())).into_iter().chain(changes))
}

fn element_table(element: &Element) -> FileValue {
    let blank = || Element::builder(element.name.as_str());
    let like = element.looks_like.and_then(|it| Some((it, blank().like(it.as_str()).0.ok()?)));
    match (like, blank().0) {
        (Some((like, base)), _) => definition(Some(like), element.keys(), base.keys()),
        (None, blank) => definition(None, element.keys(), blank.iter().flat_map(Element::keys)),
    }
}

/// The fewest keys that give a set, if any do.
fn specials(set: &SpecialSet, are_earned: bool) -> Option<Keys> {
    if !are_earned {
        return (*set == SpecialSet::classic()).then(|| [("specials", false.into())].into());
    }
    let ways = SpecialSet::named().into_iter().filter_map(|(name, base)| {
        let kinds: Vec<_> =
            set.kinds().iter().filter(|it| base.kind(it.name) != Some(it)).collect();
        let with_kinds = kinds.iter().rev().fold(base.clone(), |set, &&kind| set.with_kind(kind));
        let pairs = (0..=set.pairs().len()).map(|count| &set.pairs()[..count]).find(|pairs| {
            pairs.iter().rev().fold(with_kinds.clone(), |set, &pair| set.with_pair(pair)) == *set
        })?;
        let size = kinds.len() + pairs.len();
        let kinds = kinds.into_iter().map(|kind| {
            let like = base.kind(kind.name);
            let start = like.copied().unwrap_or(SpecialKind::blank(kind.name));
            (kind.name, definition(like.map(SpecialKind::name), kind.keys(), start.keys()))
        });
        let pairs = (pairs.iter())
            .map(|it| (format!("{} {}", it.first, it.second), it.pairing.to_string().into()));
        let mut keys: Keys =
            [("special", FileValue::table(kinds)), ("pairs", FileValue::table(pairs))].into();
        keys.extend((name != "classic").then(|| ("specials", name.into())));
        Some((size, keys))
    });
    ways.min_by_key(|&(size, _)| size).map(|(_, keys)| keys)
}
