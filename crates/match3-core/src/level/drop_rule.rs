use alloc::vec::Vec;

use crate::definition::kit::Thing;
use crate::order::Order;
use crate::{Board, Cell, LevelFault, Motion, Name, SetupError};

/// A rule by which something enters during play, in place of a new gem.
///
/// ```
/// use match3_core::{DropRule, GoalKind, Level};
///
/// let items = DropRule::new("item".parse()?).with_total(3).with_at_most(1).with_every(4);
/// let level = Level::builder("...../...../.....").drop(items).goal_all(GoalKind::Items).build()?;
/// assert_eq!(level.goals()[0].target(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct DropRule {
    pub(crate) what: Name,
    pub(crate) total: Option<u32>,
    pub(crate) at_most: Option<u32>,
    pub(crate) every: u32,
    pub(crate) sources: Option<Vec<Cell>>,
}

impl DropRule {
    /// The most rules that a level can have.
    pub const MAX_RULES: usize = 8;

    /// Drops an `item`, a special, or an element that falls or rides: one in each move, without
    /// end, at any source. A level checks the rule when it takes it.
    pub fn new(what: Name) -> Self {
        Self { what, total: None, at_most: None, every: 1, sources: None }
    }

    /// Drops so many in all, from 1 to 1,000.
    pub fn with_total(self, total: u32) -> Self {
        Self { total: Some(total), ..self }
    }

    /// Drops none while so many are on the board, from 1 to 256.
    pub fn with_at_most(self, at_most: u32) -> Self {
        Self { at_most: Some(at_most), ..self }
    }

    /// Lets so many moves go by from one drop to the next, from 1 to 1,000.
    pub fn with_every(self, moves: u32) -> Self {
        Self { every: moves, ..self }
    }

    /// Drops only at these of the board's sources.
    pub fn with_sources(self, sources: impl IntoIterator<Item = Cell>) -> Self {
        let mut sources: Vec<Cell> = sources.into_iter().collect();
        sources.order();
        sources.dedup();
        Self { sources: Some(sources), ..self }
    }

    /// What it drops.
    pub fn what(&self) -> Name {
        self.what
    }

    /// How many it drops in all, if it has an end.
    pub fn total(&self) -> Option<u32> {
        self.total
    }

    /// How many on the board hold it back, if any number does.
    pub fn at_most(&self) -> Option<u32> {
        self.at_most
    }

    /// The fewest moves from one drop to the next.
    pub fn every(&self) -> u32 {
        self.every
    }

    /// Where it drops, unless that is at any source.
    pub fn sources(&self) -> Option<&[Cell]> {
        self.sources.as_deref()
    }

    pub(crate) fn enters_at(&self, cell: Cell) -> bool {
        self.sources.as_ref().is_none_or(|sources| sources.contains(&cell))
    }

    /// Each thing that is wrong with it on this board, with its key in a level file.
    pub(crate) fn faults(&self, board: &Board) -> Vec<(&'static str, LevelFault)> {
        let can_drop = match board.kit().thing(self.what) {
            Some(Thing::Item | Thing::Special(_)) => true,
            Some(Thing::Element(kind)) => board.elements()[kind].motion != Motion::Fixed,
            Some(Thing::Gem(_) | Thing::Crate | Thing::Jelly | Thing::Lock) | None => false,
        };
        let range = |setting, value: Option<u32>, most| {
            SetupError::check(setting, value.unwrap_or(1), 1..=most).err().map(LevelFault::from)
        };
        let listed = self.sources.as_deref();
        let stray =
            listed.unwrap_or_default().iter().find(|&&cell| !board.sources().contains(cell));
        [
            ("what", (!can_drop).then_some(LevelFault::CannotDrop { name: self.what })),
            ("total", range("a drop's total", self.total, 1000)),
            ("at_most", range("the most of a drop on the board", self.at_most, 256)),
            ("every", range("the moves between drops", Some(self.every), 1000)),
            ("sources", stray.map(|&cell| LevelFault::NotASource { cell })),
            ("sources", listed.filter(|cells| cells.is_empty()).map(|_| LevelFault::NoSources)),
        ]
        .into_iter()
        .filter_map(|(key, fault)| Some((key, fault?)))
        .collect()
    }
}
