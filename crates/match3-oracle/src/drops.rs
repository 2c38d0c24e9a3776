//! What enters in place of a new gem.

use match3_core::{Cell, GoalKind, Motion, Name, Piece};

use crate::goals::Goals;
use crate::kit::{Thing, answers_to};
use crate::{Content, Grid, Square, Supply};

/// A drop rule. Each field has the meaning of its key in a level file.
#[derive(Debug, Clone)]
#[allow(missing_docs)]
pub struct Rule {
    pub what: Name,
    pub total: Option<u32>,
    pub at_most: Option<u32>,
    pub every: u32,
    pub sources: Option<Vec<Cell>>,
}

#[derive(Debug, Clone)]
struct Progress {
    rule: Rule,
    wait: u32,
    dropped: u32,
    is_due: bool,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Drops(Vec<Progress>);

impl Drops {
    pub fn new(rules: &[Rule]) -> Self {
        let start =
            |rule: &Rule| Progress { rule: rule.clone(), wait: 0, dropped: 0, is_due: false };
        Self(rules.iter().map(start).collect())
    }

    /// A move, a booster or an effect begins.
    pub fn begin(&mut self, is_move: bool, grid: &Grid, goals: &Goals) {
        for Progress { rule, wait, dropped, is_due } in &mut self.0 {
            *wait = wait.saturating_sub(is_move.into());
            let counts = |goal| match (goal, grid.kit.specials().kind(rule.what)) {
                (GoalKind::Items, _) => rule.what == "item",
                (GoalKind::Element(name), _) => rule.what == name,
                (GoalKind::Fired(name), Some(kind)) => answers_to(kind, name),
                _ => false,
            };
            *is_due = *wait == 0 && rule.total.is_none_or(|total| *dropped < total)
                || on_board(grid, rule.what) == 0 && goals.unmet().any(counts);
        }
    }

    /// What is in and over a source when it gets a new piece.
    pub fn next_piece(&mut self, grid: &Grid, source: Cell, supply: &mut Supply) -> Square {
        let gives = |Progress { rule, is_due, .. }: &&mut Progress| {
            *is_due
                && rule.sources.as_ref().is_none_or(|sources| sources.contains(&source))
                && rule.at_most.is_none_or(|most| on_board(grid, rule.what) < most)
        };
        let thing = self.0.iter_mut().find(gives).map(|it| {
            (it.is_due, it.wait, it.dropped) = (false, it.rule.every, it.dropped + 1);
            grid.kit.thing(it.rule.what)
        });
        let mut gem = |kind| Content::Piece(grid.kit.gem(kind, supply.new_colour(source.column())));
        match thing {
            None => Square::of(gem(None)),
            Some(Thing::Piece(piece)) => Square::of(Content::Piece(piece)),
            Some(Thing::ColouredSpecial(kind)) => Square::of(gem(Some(kind.name()))),
            Some(Thing::Element(it)) if it.motion == Motion::Falls => {
                Square::of(Content::Element(it))
            }
            Some(Thing::Element(rider)) => Square { over: Some(rider), ..Square::of(gem(None)) },
        }
    }

    /// How many of a thing the rules that have a total have yet to drop.
    pub fn still_to_come(&self, name: Name) -> u32 {
        let own = self.0.iter().filter(|it| it.rule.what == name);
        own.filter_map(|it| Some(it.rule.total?.saturating_sub(it.dropped))).sum()
    }

    pub fn dropped(&self) -> impl Iterator<Item = u32> {
        self.0.iter().map(|it| it.dropped)
    }

    /// Whether a rule has dropped more than its total, for the sake of a goal.
    pub fn has_passed_a_total(&self) -> bool {
        self.0.iter().any(|it| it.rule.total.is_some_and(|total| it.dropped > total))
    }
}

fn on_board(grid: &Grid, name: Name) -> u32 {
    let holds = |square: &Square| {
        square.special() == Some(name)
            || square.piece() == Some(Piece::Item) && name == "item"
            || square.elements().any(|it| it.name == name)
    };
    grid.cells_where(holds).len() as u32
}
