//! What follows a move's cascade: conveyors, spreading, making and countdowns.

use match3_core::{AfterMove, Cell, Count, Name, Swap};

use crate::cascade::Table;
use crate::goals::goal_for;
use crate::wave::Trigger;
use crate::{Content, Grid, Obstacle};

impl Table {
    /// Plays the steps after a move, but for those that a win leaves out.
    pub fn after_move(&mut self) {
        if !self.goals.are_met() && !self.grid.features.conveyors.is_empty() {
            self.grid.features.clone().conveyors.iter().for_each(|cells| self.grid.convey(cells));
            self.cascade(Trigger::Falling);
        }
        if !self.goals.are_met() {
            self.spread();
            self.make();
            self.count_down();
            self.goals.follow(&self.grid, &self.drops);
        }
    }

    fn spread(&mut self) {
        for name in self.grid.kinds_that(|act| act == AfterMove::Spreads) {
            if !self.waves.iter().flat_map(|wave| &wave.hit).any(|hit| hit.0 == name) {
                let cells = self.grid.cells_where(|it| it.elements().any(|it| it.name == name));
                self.put_beside(&cells, name);
            }
        }
    }

    fn make(&mut self) {
        for name in self.grid.kinds_that(|act| matches!(act, AfterMove::Makes(_))) {
            let fresh = self.grid.kit.fresh(name);
            let Some(AfterMove::Makes(product)) = self.grid.kit.element(name).after_move() else {
                unreachable!("it makes something")
            };
            for (cell, maker) in self.grid.elements().into_iter().filter(|it| it.1.name == name) {
                let waiting = maker.counter.filter(|&it| it > 1).map(|it| it - 1);
                self.grid.put(cell, Obstacle { counter: waiting.or(fresh.counter), ..maker });
                if waiting.is_none() {
                    self.put_beside(&Vec::from_iter(self.grid.footprint(cell, name)), product);
                }
            }
        }
    }

    fn count_down(&mut self) {
        for (cell, element) in self.grid.countdowns() {
            let counter = element.counter.map(|counter| counter.saturating_sub(1));
            self.grid.put(cell, Obstacle { counter, ..element });
        }
    }

    /// Puts a thing in a random cell that shares an edge with one of these.
    fn put_beside(&mut self, cells: &[Cell], name: Name) {
        let mut room = self.grid.room_for(name);
        room.retain(|&cell| {
            self.grid[cell].content != Content::Empty
                && self.grid.neighbours(cell).any(|it| cells.contains(&it))
        });
        if room.is_empty() {
            return;
        }
        self.grid.bring(room[self.supply.generator.below(room.len() as u32) as usize], name);
        if self.grid.kit.find(name).is_some_and(|element| element.counts() == Count::Cells) {
            self.goals.advance(|kind| (kind == goal_for(name)).into());
        }
    }
}

impl Grid {
    /// One step of a conveyor.
    pub(crate) fn convey(&mut self, cells: &[Cell]) {
        cells.windows(2).rev().for_each(|two| self.exchange(Swap::new(two[0], two[1])));
    }

    fn kinds_that(&self, test: impl Fn(AfterMove) -> bool) -> Vec<Name> {
        let acting = self.kit.own_elements().filter(|it| it.after_move().is_some_and(&test));
        acting.map(|element| element.name()).collect()
    }

    /// The elements that count down to a loss.
    pub(crate) fn countdowns(&self) -> Vec<(Cell, Obstacle)> {
        let kinds = self.kinds_that(|act| act == AfterMove::CountsDown);
        self.elements().into_iter().filter(|(_, it)| kinds.contains(&it.name)).collect()
    }
}
