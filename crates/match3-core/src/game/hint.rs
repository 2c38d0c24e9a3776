use alloc::vec::Vec;

use super::view::Course;
use crate::kernel::cascade::Tally;
use crate::kernel::observer::Observer;
use crate::kernel::word::Word;
use crate::kernel::{pairs, with_field};
use crate::order::Order;
use crate::{ActionError, Cell, Event, Match3, Move, Swap, View};

/// A good move, and the gems to highlight.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hint {
    pub(crate) swap: Swap,
    pub(crate) gems: Vec<Cell>,
    pub(crate) tap: Option<Cell>,
}

impl Hint {
    /// The best swap.
    pub fn swap(&self) -> Swap {
        self.swap
    }

    /// The special to tap, where that is better than any swap.
    pub fn tap(&self) -> Option<Cell> {
        self.tap
    }

    /// The move to make: the tap if there is one, and else the swap.
    pub fn best(&self) -> Move {
        self.tap.map_or(Move::Swap(self.swap), Move::Tap)
    }

    /// The gems that the swap would match or set off together, where they are now, in cell order.
    pub fn gems(&self) -> &[Cell] {
        &self.gems
    }
}

impl View {
    /// The hint that has been asked for on this board, if one has.
    pub fn hint(&self) -> Option<Hint> {
        self.hinted.map(|swap| self.describe(swap))
    }

    /// The points that a hint would take now: none if this board's hint is already paid for.
    pub fn hint_cost(&self) -> u64 {
        let scoring = &self.rules.scoring;
        let bases = if self.hinted.is_some() { 0 } else { scoring.hint_cost };
        scoring.base(self.rules.level) * u64::from(bases)
    }

    /// The swap to hint at, and any tap that beats it. The choice is free to improve, so replays
    /// record it.
    pub(super) fn best_move(&self) -> Result<(Swap, Option<Cell>), ActionError> {
        self.check_awaits_move()?;
        if let Some(swap) = self.hinted {
            return Ok((swap, self.hinted_tap));
        }
        let best = match self.most_promising(true) {
            Some(Move::Tap(cell)) => self.most_promising_swap().map(|swap| (swap, Some(cell))),
            best => best.and_then(Move::swap).map(|swap| (swap, None)),
        };
        best.ok_or(ActionError::GameOver)
    }

    fn describe(&self, swap: Swap) -> Hint {
        let (from, to) = (swap.from(), swap.to());
        let mut swapped = self.board.clone();
        swapped.apply(&Event::Swapped { swap });
        let before_swap = |cell| {
            if cell == from {
                to
            } else if cell == to {
                from
            } else {
                cell
            }
        };
        let mut gems: Vec<Cell> = swapped.cells_in_runs().iter().map(before_swap).collect();
        let fires = with_field!(&self.board.0, field => {
            pairs::swaps_that_fire(field)[usize::from(from.row() == to.row())].contains(from.min(to))
        });
        if fires {
            gems.extend([from, to]);
        }
        gems.order();
        gems.dedup();
        Hint { swap, gems, tap: self.hinted_tap }
    }
}

impl Match3 {
    pub(super) fn play_hint(
        &mut self,
        (swap, tap): (Swap, Option<Cell>),
        observer: &mut impl Observer,
    ) -> Result<Hint, ActionError> {
        let view = &mut self.view;
        view.check_awaits_move()?;
        view.check_legal(swap)?;
        tap.map(|cell| view.trigger(Move::Tap(cell))).transpose()?;
        let price = view.hint_cost();
        let cost = price.min(view.score);
        match &mut view.course {
            Course::Endless => {}
            Course::Climb(climb) => {
                let mut bar = climb.bar;
                bar.take(price);
                if bar.has_run_out() {
                    return Err(ActionError::HintWouldEndGame);
                }
                climb.bar = bar;
            }
            Course::Puzzle(puzzle) => {
                puzzle.advance(&Tally::default(), view.score - cost, &view.board);
            }
        }
        view.score -= cost;
        if view.hinted.is_none() {
            view.hinted_tap = tap;
        }
        let swap = *view.hinted.get_or_insert(swap);
        let hint = view.describe(swap);
        observer.event(|| Event::Hinted { hint: hint.clone(), cost });
        Ok(hint)
    }
}
