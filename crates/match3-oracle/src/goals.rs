//! A puzzle's goals.

use match3_core::{Count, GoalKind, Motion, Name, Place};

use crate::drops::Drops;
use crate::kit::can_go;
use crate::{Grid, Square};

#[derive(Debug, Clone)]
pub(crate) struct Goal {
    pub kind: GoalKind,
    /// It goes on past the target.
    pub done: u64,
    pub target: u64,
    follows_board: bool,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Goals(pub Vec<Goal>);

/// The goal that counts an element.
pub(crate) fn goal_for(name: Name) -> GoalKind {
    match name.as_str() {
        "crate" => GoalKind::Crates,
        "jelly" => GoalKind::Jelly,
        _ => GoalKind::Element(name),
    }
}

impl Goals {
    /// A goal without a target asks for all of an element.
    pub fn new(goals: &[(GoalKind, Option<u32>)]) -> Self {
        let goal = |&(kind, target): &(GoalKind, Option<u32>)| Goal {
            kind,
            done: 0,
            target: target.unwrap_or(1).into(),
            follows_board: target.is_none(),
        };
        Self(goals.iter().map(goal).collect())
    }

    pub fn unmet(&self) -> impl Iterator<Item = GoalKind> {
        self.0.iter().filter(|goal| goal.done < goal.target).map(|goal| goal.kind)
    }

    pub fn wants(&self, kind: GoalKind) -> bool {
        self.unmet().any(|unmet| unmet == kind)
    }

    /// Whether there are goals, and every one is met.
    pub fn are_met(&self) -> bool {
        !self.0.is_empty() && self.unmet().next().is_none()
    }

    pub fn advance(&mut self, by: impl Fn(GoalKind) -> u64) {
        self.0.iter_mut().for_each(|goal| goal.done = goal.done.saturating_add(by(goal.kind)));
    }

    pub fn set_score(&mut self, score: u64) {
        self.0.iter_mut().filter(|it| it.kind == GoalKind::Score).for_each(|it| it.done = score);
    }

    /// Brings the targets that follow the board up to date.
    pub fn follow(&mut self, grid: &Grid, drops: &Drops) {
        for goal in self.0.iter_mut().filter(|goal| goal.follows_board) {
            let GoalKind::Element(name) = goal.kind else { panic!("{goal:?} cannot follow") };
            goal.target = goal.done + left(grid, drops, name);
            if goal.target == 0 {
                (goal.done, goal.target) = (1, 1);
            }
        }
    }
}

fn left(grid: &Grid, drops: &Drops, name: Name) -> u64 {
    let on_board = grid.elements().into_iter().map(|(_, it)| it).filter(|it| it.name == name);
    let all = on_board.chain((0..drops.still_to_come(name)).map(|_| grid.kit.fresh(name)));
    let is_bare = |square: &Square| {
        let mut elements =
            [Place::Under, Place::In].into_iter().filter_map(|at| square.element(at));
        elements.all(|it| {
            it.name != name && (it.motion == Motion::Falls || can_go(grid.kit.element(it.name)))
        })
    };
    match grid.kit.element(name).counts() {
        Count::Gone => all.count() as u64,
        Count::Hits => all.map(|it| u64::from(it.layers.unwrap_or(1))).sum(),
        _ => grid.cells_where(is_bare).len() as u64,
    }
}
