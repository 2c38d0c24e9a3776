//! The keys at the top of a level file.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::Places;
use super::reader::{Entry, Reader, Table};
use super::values::{Colours, Seed, Stars};
use crate::board::text::clauses;
use crate::printable::excerpt;
use crate::{
    Boosters, Cell, Colour, DropRule, Level, LevelBuilder, LevelFault, Name, Palette,
    ParseBoardError, SetupError,
};

pub(super) const KEYS: [&str; 12] = [
    "version", "name", "moves", "colours", "specials", "stars", "board", "jelly", "exits", "goals",
    "refill", "boosters",
];
pub(super) const KEYS_SINCE_2: [&str; 11] = [
    "seconds",
    "seed",
    "sources",
    "portals",
    "walls",
    "gravity",
    "conveyors",
    "elements",
    "special",
    "pairs",
    "drops",
];

impl<'a> Reader<'a> {
    /// It has noted a mistake if there is no level.
    pub(super) fn level(&mut self, root: &Table<'a>) -> Option<Level> {
        self.read_version(root)?;
        self.check_keys(root, &KEYS, &KEYS_SINCE_2);
        for key in ["board", "goals"].into_iter().filter(|key| root.get(key).is_none()) {
            self.miss(0, &format!("`{key}`"));
        }
        let board: Option<String> = self.get(root, "board");
        let mut places = Places::default();
        let level = self.settings(root, Level::builder(board.as_deref().unwrap_or_default()));

        let before = self.count();
        let level = self.definitions(root, level);
        let definitions_were_refused = self.count() > before;
        let level = self.features(root, level);
        let level = self.supply(root, level, &mut places);
        let is_mended = self.count() > before;

        let before = self.count();
        let level = LevelBuilder { is_mended, ..self.goals(root, level, &mut places) };
        let goals_were_refused = self.count() > before || root.get("goals").is_none();
        board?;
        let level = level.check().map_err(|flaws| {
            let is_new = |fault: &LevelFault| match fault {
                LevelFault::NoGoal => !goals_were_refused,
                LevelFault::CannotDrop { .. }
                | LevelFault::GoalNamesNothing { .. }
                | LevelFault::Board(
                    ParseBoardError::Misplaced { .. }
                    | ParseBoardError::MisplacedMark { mark: '+', .. },
                ) => !definitions_were_refused,
                _ => true,
            };
            self.place_flaws(
                root,
                &places,
                flaws.into_iter().filter(|flaw| is_new(&flaw.1)).collect(),
            );
        });
        let level = level.ok()?;
        if self.count() == 0 && level.needs_version_2() {
            self.needs_version_2(root.get("board")?.at, &what_is_new(&level));
        }
        Some(level)
    }

    /// The version is read alone first, since a later format may have other keys.
    fn read_version(&mut self, root: &Table<'a>) -> Option<()> {
        let Some(entry) = root.get("version") else {
            self.miss(0, "`version`: a level file begins with `version = 2`");
            return None;
        };
        self.version = self.value(entry.value)?;
        let known = (1..=2).contains(&self.version).then_some(());
        self.ok(entry.at, known.ok_or(LevelFault::Version { found: self.version }))
    }

    fn settings(&mut self, root: &Table<'a>, mut level: LevelBuilder) -> LevelBuilder {
        match (root.get("moves"), root.get("seconds")) {
            (None, None) => self.miss(0, "`moves`"),
            (Some(_), Some(seconds)) => {
                self.mistake(seconds.at, "a level has `moves` or `seconds`, not both");
            }
            _ => {}
        }
        level.moves = self.get(root, "moves").unwrap_or(level.moves);
        level.seconds = self.get(root, "seconds");
        level.seed = self.get(root, "seed").map(|Seed(seed)| seed);
        level.name = self.get::<String>(root, "name").unwrap_or_default().trim().into();
        level.star_scores =
            self.get(root, "stars").map_or([0, 0], |Stars { two, three }| [two, three]);
        level.palette =
            root.get("colours").and_then(|entry| self.palette(entry)).unwrap_or(level.palette);
        level.boosters = root.get("boosters").map_or(Boosters::NONE, |entry| self.boosters(entry));
        level
    }

    fn palette(&mut self, entry: Entry<'a>) -> Option<Palette> {
        let palette = match self.value(entry.value)? {
            Colours::Count(count) => SetupError::check("the number of colours", count, 3..=8)
                .and_then(|()| Palette::new(count as u8)),
            Colours::Weights(given) => {
                let mut weights = [None; 8];
                for (letter, weight) in given {
                    let colour = self.colour(entry.at, &letter)?;
                    if weights[usize::from(colour.index())].replace(weight).is_some() {
                        self.mistake(entry.at, &format!("colour {colour} is given twice"));
                    }
                }
                Palette::weighted(&weights.map(|weight| weight.unwrap_or(0)))
            }
        };
        self.ok(entry.at, palette)
    }

    fn boosters(&mut self, entry: Entry<'a>) -> Boosters {
        let table = self.table(entry.value, "a [boosters] table");
        self.check_keys(
            &table,
            &["remove", "shuffle", "extra_moves"],
            &["free_swap", "row", "column"],
        );
        let mut count = |key| self.get(&table, key).unwrap_or(0);
        Boosters::NONE
            .with_removes(count("remove"))
            .with_shuffles(count("shuffle"))
            .with_extra_moves(count("extra_moves"))
            .with_free_swaps(count("free_swap"))
            .with_rows(count("row"))
            .with_columns(count("column"))
    }

    pub(super) fn features(&mut self, root: &Table<'a>, mut level: LevelBuilder) -> LevelBuilder {
        level.jelly = self.get(root, "jelly");
        level.furniture.gravity = self.get(root, "gravity");
        let terrain = &mut level.furniture.terrain;
        terrain.portals = self.each(root, "portals", clauses::two_cells).unwrap_or_default();
        terrain.walls = self.each(root, "walls", clauses::two_cells).unwrap_or_default();
        terrain.conveyors = self.each(root, "conveyors", clauses::cells).unwrap_or_default();
        terrain.sources = self.each(root, "sources", clauses::cells).map(|cells| cells.concat());

        let exit = |text: &str| match column(text) {
            Some(column) => Ok((Some(column), None)),
            None => (text.parse::<Cell>().map(|cell| (None, Some(cell)))).map_err(|_| {
                ParseBoardError::clause(
                    text,
                    "a column or a cell: use a letter from a on, or such as c5",
                )
            }),
        };
        if let Some(exits) = self.each(root, "exits", exit) {
            level = level
                .exits(exits.iter().filter_map(|exit| exit.0))
                .exit_cells(exits.iter().filter_map(|exit| exit.1));
        }
        level
    }

    /// Each text of a list, as `read` reads it. `None` if the list is not given, or has a mistake
    /// and nothing else.
    fn each<T>(
        &mut self,
        table: &Table<'a>,
        key: &str,
        read: impl Fn(&str) -> Result<T, ParseBoardError>,
    ) -> Option<Vec<T>> {
        let before = self.count();
        let list = self.list(table.get(key)?.value, "a list in [ ]");
        let items: Vec<T> = (list.iter())
            .filter_map(|item| {
                self.value::<String>(item).and_then(|text| self.ok(item.span().start, read(&text)))
            })
            .collect();
        (self.count() == before || !items.is_empty()).then_some(items)
    }

    pub(super) fn supply(
        &mut self,
        root: &Table<'a>,
        mut level: LevelBuilder,
        places: &mut Places<'a>,
    ) -> LevelBuilder {
        let refill = root.get("refill").map(|entry| self.table(entry.value, "a [refill] table"));
        for entry in refill.unwrap_or_default().0 {
            let letters = self.value::<String>(entry.value).unwrap_or_default();
            let letters = letters.chars().filter(|letter| !letter.is_whitespace());
            let gems: Option<Vec<Colour>> =
                letters.map(|it| self.colour(entry.at, &it.to_string())).collect();
            match column(entry.key) {
                Some(column) => {
                    level = level.refill(column, gems.unwrap_or_default());
                    places.refills.push(entry.at);
                }
                None => self.mistake(
                    entry.at,
                    &format!("{:?} is not a column: use a letter from a on", excerpt(entry.key)),
                ),
            }
        }
        let drops = root
            .get("drops")
            .map(|entry| self.list(entry.value, "tables that each begin with [[drops]]"));
        for value in drops.unwrap_or_default() {
            let table = self.table(value, "a table that begins with [[drops]]");
            if let Some(rule) = self.drop_rule(&table, value.span().start) {
                level = level.drop(rule);
                places.drops.push(table);
            }
        }
        level
    }

    fn drop_rule(&mut self, table: &Table<'a>, at: usize) -> Option<DropRule> {
        self.check_keys(table, &["what", "total", "at_most", "every", "sources"], &[]);
        let (total, at_most) = (self.get(table, "total"), self.get(table, "at_most"));
        let every = self.get(table, "every").unwrap_or(1);
        let sources = self.each(table, "sources", clauses::cells);
        let Some(what) = table.get("what") else {
            self.miss(at, "`what`: a drop says what it drops");
            return None;
        };
        let name = self.value::<String>(what.value)?;
        let rule = DropRule {
            total,
            at_most,
            every,
            ..DropRule::new(self.ok(what.at, Name::read(&name))?)
        };
        Some(sources.into_iter().fold(rule, |rule, cells| rule.with_sources(cells.concat())))
    }

    pub(super) fn colour(&mut self, at: usize, letter: &str) -> Option<Colour> {
        let colour = letter.parse().ok().and_then(Colour::from_letter);
        if colour.is_none() {
            self.mistake(
                at,
                &format!("{:?} is not a colour: use a letter from A to H", excerpt(letter)),
            );
        }
        colour
    }
}

fn column(letter: &str) -> Option<u8> {
    match letter.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(letter.to_ascii_lowercase() - b'a'),
        _ => None,
    }
}

/// What the board of a level has that format version 1 lacks.
fn what_is_new(level: &Level) -> String {
    let board = level.board();
    match board.elements().first().and_then(|element| Some((element.symbol?, element.name))) {
        Some((symbol, name)) => format!("the element `{name}`, drawn as {symbol},"),
        None if board.width().min(board.height()) < crate::Board::MIN_SIDE => {
            "a board of two rows or columns".into()
        }
        None => "this board, with its exits,".into(),
    }
}
