//! The goals, limit, drops and stars of a puzzle in play.

use alloc::vec::Vec;

use crate::kernel::cascade::{Aims, Tally};
use crate::kernel::drops::Drops;
use crate::kernel::field::Field;
use crate::kernel::with_field;
use crate::kernel::word::{Word, members};
use crate::{Board, Boosters, Count, Goal, GoalKind, Level, Loss, Place};

/// The most moves that a puzzle can have left: its limit and every booster.
pub(crate) const MOST_MOVES_LEFT: u32 = Level::MAX_MOVES + u8::MAX as u32 * Boosters::MOVES_ADDED;
pub(crate) const MOST_MILLIS_LEFT: u32 = Level::MAX_SECONDS * 1000;

/// One goal of each kind that is not named, and so one for each colour.
const FEW: usize = 12;
const NO_GOAL: Goal = Goal { kind: GoalKind::Score, target: 1, done: 1, kinds: 0, all: false };

/// What a puzzle has left.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Limit {
    Moves(u32),
    Millis(u32),
}

impl Limit {
    /// The loss that it is, if it has run out.
    #[inline]
    pub fn loss(self) -> Option<Loss> {
        match self {
            Self::Moves(left) => (left == 0).then_some(Loss::OutOfMoves),
            Self::Millis(left) => (left == 0).then_some(Loss::OutOfTime),
        }
    }

    /// The moves that would still fit after this one.
    pub fn spare_moves(self) -> u32 {
        match self {
            Self::Moves(left) => left,
            Self::Millis(left) => left.saturating_sub(1) / Level::MILLIS_PER_MOVE,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
#[allow(clippy::large_enum_variant, reason = "a bot's copy of a game must not allocate")]
enum Goals {
    Few([Goal; FEW], u8),
    Many(Vec<Goal>),
}

impl Goals {
    #[inline]
    fn all(&self) -> &[Goal] {
        match self {
            Self::Few(goals, count) => &goals[..usize::from(*count)],
            Self::Many(goals) => goals,
        }
    }

    #[inline]
    fn all_mut(&mut self) -> &mut [Goal] {
        match self {
            Self::Few(goals, count) => &mut goals[..usize::from(*count)],
            Self::Many(goals) => goals,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Puzzle {
    goals: Goals,
    collected_colours: u8,
    has_named_goals: bool,
    pub limit: Limit,
    pub drops: Option<Drops>,
    pub star_scores: [u64; 2],
}

impl Puzzle {
    pub fn new(goals: &[Goal], limit: Limit, drops: Option<Drops>, star_scores: [u64; 2]) -> Self {
        let collected_colours = goals.iter().fold(0, |colours, goal| match goal.kind {
            GoalKind::Collect(colour) => colours | 1 << colour.index(),
            _ => colours,
        });
        let few = core::array::from_fn(|place| goals.get(place).copied().unwrap_or(NO_GOAL));
        Self {
            goals: if goals.len() <= FEW {
                Goals::Few(few, goals.len() as u8)
            } else {
                Goals::Many(goals.into())
            },
            collected_colours,
            has_named_goals: goals.iter().any(|goal| goal.kind.is_named()),
            limit,
            drops,
            star_scores,
        }
    }

    #[inline]
    pub fn goals(&self) -> &[Goal] {
        self.goals.all()
    }

    #[inline]
    pub fn aims(&self) -> Aims<'_> {
        Aims { goals: self.goals(), colours: self.collected_colours, named: self.has_named_goals }
    }

    #[inline]
    pub fn aims_and_drops(&mut self) -> (Aims<'_>, Option<&mut Drops>) {
        let (goals, colours, named) =
            (self.goals.all(), self.collected_colours, self.has_named_goals);
        (Aims { goals, colours, named }, self.drops.as_mut())
    }

    #[inline]
    pub fn is_solved(&self) -> bool {
        self.goals().iter().all(Goal::is_met)
    }

    /// Counts a cascade toward the goals. A score goal follows the score, which a hint can lower.
    #[inline]
    pub fn advance(&mut self, tally: &Tally, score: u64, board: &Board) {
        let mut named = tally.named.iter().copied();
        for goal in self.goals.all_mut() {
            let done = match goal.kind {
                GoalKind::Score => score,
                _ => u64::from(goal.done) + tally.toward(&goal.kind, &mut named),
            };
            if let (GoalKind::Element(name), true) = (goal.kind, goal.all) {
                let to_come = self.drops.as_ref().map_or(0, |drops| drops.to_come(name));
                let kind = goal.kinds.trailing_zeros() as usize;
                let left = with_field!(&board.0, field => left_on(field, kind, to_come));
                goal.target = (done + u64::from(left)).clamp(1, u32::MAX.into()) as u32;
                goal.done = goal.target - left;
            } else {
                goal.done = done.min(goal.target.into()) as u32;
            }
        }
    }
}

/// What is left to do of a goal for all of an element.
pub(crate) fn left_on<F: Field>(field: &F, kind: usize, to_come: u32) -> u32 {
    let Some(it) = field.extended() else { return 0 };
    let (stock, book, element) = (&it.stock, &*it.book, it.book.element(kind));
    match element.counts {
        Count::Gone => stock.each(book, kind).count() + to_come,
        Count::Hits => {
            stock.layers(book, kind) + to_come * u32::from(element.layers().unwrap_or(0))
        }
        Count::Cells => {
            let in_the_way = members(book.solid | book.lying(Place::Under));
            let for_good = in_the_way.filter(|&other| !book.element(other).can_go());
            let taken = for_good.fold(stock.kinds[kind], |cells, other| cells | stock.kinds[other]);
            (it.planes.cells & !taken).count()
        }
    }
}

impl Tally {
    /// How much it counts toward a goal. `named` gives the count of each named goal in turn.
    #[inline]
    pub fn toward(&self, kind: &GoalKind, named: &mut impl Iterator<Item = u16>) -> u64 {
        match *kind {
            GoalKind::Score => self.points,
            GoalKind::Collect(colour) => self.collected[usize::from(colour.index())].into(),
            GoalKind::Jelly => self.jelly_layers.into(),
            GoalKind::Crates => self.crates_broken.into(),
            GoalKind::Items => self.items.into(),
            GoalKind::Element(_) | GoalKind::Made(_) | GoalKind::Fired(_) | GoalKind::Pairs => {
                named.next().map_or(0, u64::from)
            }
        }
    }
}
