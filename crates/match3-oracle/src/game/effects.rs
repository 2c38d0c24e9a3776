//! What the host can do. `None` means that it is refused, and nothing has changed.

use match3_core::{Boosters, Effect, Loss, Mode, Status};

use crate::Obstacle;
use crate::wave::Trigger;
use crate::{Grid, Oracle};

const MOST_MOVES: u32 = 2275;
const MOST_MILLIS: u32 = 3_000_000;

impl Oracle {
    pub(super) fn take_effect(&mut self, effect: Effect) -> Option<()> {
        let is_taken = match (self.status, effect) {
            (Status::Playing, _) => true,
            _ if self.config.mode != Mode::Puzzle => false,
            (
                Status::Lost(Loss::OutOfMoves),
                Effect::AddMoves { moves: 1.., .. } | Effect::Grant { .. },
            )
            | (
                Status::Lost(Loss::Countdown),
                Effect::ExtendCountdowns { moves: 1.., .. } | Effect::Grant { .. },
            )
            | (
                Status::Lost(Loss::OutOfTime),
                Effect::AddTime { millis: 1.., .. } | Effect::Grant { .. },
            ) => true,
            _ => false,
        };
        (self.config.effects && is_taken).then_some(())?;
        match effect {
            Effect::Hit { cells, .. } if cells.iter().all(|cell| self.grid().has(cell)) => {
                self.play_free(Trigger::Hit(cells.iter().collect()));
            }
            Effect::Fire { cell, blast, .. } if self.grid().has(cell) => {
                self.play_free(Trigger::Blast(cell, blast));
            }
            Effect::Convert { cells, colour, .. } => {
                self.edit(|grid| grid.convert(&Vec::from_iter(cells), colour))?;
            }
            Effect::PlacePiece { cell, piece, .. } => {
                self.edit(|grid| grid.place_piece(cell, piece))?;
            }
            Effect::PlaceElement { cell, element: it, .. } => {
                self.edit(|grid| grid.place_element(cell, it))?;
            }
            Effect::RemovePiece { cell, .. } => self.edit(|grid| grid.remove_piece(cell))?,
            Effect::RemoveElement { cell, name, .. } => {
                self.edit(|grid| grid.remove_element(cell, name))?;
            }
            Effect::AddMoves { moves, .. } => {
                self.add_moves(moves)?;
                self.go_on();
            }
            Effect::AddTime { millis, .. } => {
                self.add_time(millis)?;
                self.go_on();
            }
            Effect::AddPoints { points, .. } => {
                let (won, lost) = (points.max(0) as u64, points.min(0).unsigned_abs().into());
                self.take_points(lost);
                self.table.set_score(self.table.score + won);
                self.fill_bar(won);
                self.go_on();
            }
            Effect::Grant { boosters: more, .. } => self.boosters = sum(self.boosters, more),
            Effect::ExtendCountdowns { moves, .. } => {
                for (cell, it) in self.grid().countdowns() {
                    let counter = it.counter.map(|left| left.saturating_add(moves).min(99));
                    self.table.grid.put(cell, Obstacle { counter, ..it });
                }
                match self.moves_left {
                    Some(0) => self.status = Status::Lost(Loss::OutOfMoves),
                    _ => self.go_on(),
                }
            }
            Effect::Win => self.status = Status::Won,
            Effect::Lose => self.status = Status::Lost(Loss::ByHost),
            _ => return None,
        }
        Some(())
    }

    fn edit(&mut self, change: impl FnOnce(&mut Grid) -> Option<()>) -> Option<()> {
        change(&mut self.table.grid)?;
        self.play_free(Trigger::Falling);
        Some(())
    }

    /// The limits or the score have changed, and the board has not.
    fn go_on(&mut self) {
        self.status = Status::Playing;
        self.judge();
    }

    pub(super) fn add_moves(&mut self, moves: i32) -> Option<()> {
        self.moves_left = Some(self.moves_left?.saturating_add_signed(moves).min(MOST_MOVES));
        Some(())
    }

    fn add_time(&mut self, millis: i32) -> Option<()> {
        let (added, taken) = (millis.max(0).unsigned_abs(), millis.min(0).unsigned_abs());
        if let Some(left) = self.clock {
            self.clock = Some(MOST_MILLIS.min(left + added));
        } else {
            let (target, full) = self.bar_size().filter(|_| self.config.mode == Mode::TimeTrial)?;
            self.bar =
                (self.bar + target * u128::from(added)).min(target * (full - 1)).max(self.bar);
        }
        self.take_time(taken);
        Some(())
    }
}

fn sum(had: Boosters, more: Boosters) -> Boosters {
    let both = |count: fn(&Boosters) -> u8| count(&had).saturating_add(count(&more));
    Boosters::NONE
        .with_removes(both(Boosters::removes))
        .with_shuffles(both(Boosters::shuffles))
        .with_extra_moves(both(Boosters::extra_moves))
        .with_free_swaps(both(Boosters::free_swaps))
        .with_rows(both(Boosters::rows))
        .with_columns(both(Boosters::columns))
}
