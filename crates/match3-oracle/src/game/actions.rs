//! What a player can do. `None` means that it is refused, and nothing has changed.

use match3_core::{Action, Blast, Booster, Cell, Hurt, Loss, Mode, Place, Spark, Status};

use crate::Oracle;
use crate::wave::Trigger;

impl Oracle {
    pub(super) fn act(&mut self, action: Action) -> Option<()> {
        let revives = action == Action::Boost(Booster::ExtraMoves)
            && self.status == Status::Lost(Loss::OutOfMoves);
        if self.status != Status::Playing && !revives {
            return None;
        }
        match action {
            Action::Pause => self.paused = true,
            Action::Resume => self.paused = false,
            Action::Tick { .. } if self.paused => {}
            Action::Tick { millis } => {
                self.take_time(millis);
                self.check_time();
            }
            _ if self.paused => return None,
            Action::Hint => self.hint()?,
            Action::Boost(booster) => self.boost(booster)?,
            Action::Swap(swap) if self.grid().is_legal(swap) => {
                self.table.grid.exchange(swap);
                self.play_move(Trigger::Swap(swap));
            }
            Action::Tap(cell) if self.grid().is_fired_by(cell, Spark::Tap) => {
                self.play_move(Trigger::Tap(cell));
            }
            _ => return None,
        }
        Some(())
    }

    fn play_move(&mut self, trigger: Trigger) {
        self.moves_played += 1;
        self.moves_left = self.moves_left.map(|moves| moves - 1);
        self.table.begin(true);
        self.table.cascade(trigger);
        self.table.after_move();
        self.hint_paid = false;
        self.judge();
    }

    /// Plays a cascade that takes no move.
    pub(super) fn play_free(&mut self, trigger: Trigger) {
        self.table.begin(false);
        self.table.cascade(trigger);
        self.hint_paid = false;
        self.judge();
    }

    pub(super) fn take_time(&mut self, millis: u32) {
        self.clock = self.clock.map(|left| left.saturating_sub(millis));
        if let Some((target, _)) = self.bar_size().filter(|_| self.config.mode == Mode::TimeTrial) {
            self.bar = self.bar.saturating_sub(target * u128::from(millis));
        }
    }

    fn hint(&mut self) -> Option<()> {
        let bases = if self.hint_paid { 0 } else { self.config.rates.hint_cost };
        let cost = self.table.base * u64::from(bases);
        if self.bar_without(cost) == 0 && self.config.mode == Mode::TimeTrial {
            return None;
        }
        self.take_points(cost);
        self.hint_paid = true;
        Some(())
    }

    fn boost(&mut self, booster: Booster) -> Option<()> {
        let had = self.boosters;
        let left = had.count(booster).checked_sub(1)?;
        self.boosters = match booster {
            Booster::Remove(cell) if self.can_remove(cell) => {
                self.play_free(Trigger::Hit(vec![cell]));
                had.with_removes(left)
            }
            Booster::Row(cell) if self.grid().has(cell) => {
                self.play_free(Trigger::Blast(cell, Blast::Row));
                had.with_rows(left)
            }
            Booster::Column(cell) if self.grid().has(cell) => {
                self.play_free(Trigger::Blast(cell, Blast::Column));
                had.with_columns(left)
            }
            Booster::FreeSwap(swap) if self.grid().can_exchange(swap) => {
                let is_legal = self.grid().is_legal(swap);
                self.table.grid.exchange(swap);
                self.play_free(if is_legal { Trigger::Swap(swap) } else { Trigger::Falling });
                had.with_free_swaps(left)
            }
            Booster::Shuffle => {
                self.table.grid = self.table.grid.shuffled(&mut self.table.supply)?;
                self.hint_paid = false;
                had.with_shuffles(left)
            }
            Booster::ExtraMoves => {
                self.add_moves(5)?;
                self.status = Status::Playing;
                self.ensure_move();
                had.with_extra_moves(left)
            }
            _ => return None,
        };
        Some(())
    }

    fn can_remove(&self, cell: Cell) -> bool {
        let grid = self.grid();
        grid.has(cell)
            && match grid[cell].over.or(grid[cell].element(Place::In)) {
                Some(element) => grid.kit.element(element.name).is_hurt_by(Hurt::Blast),
                None => grid[cell].gem().is_some(),
            }
    }
}
