//! Random gravity, portals, walls, conveyors, sources and exits.

use std::rc::Rc;

use match3_core::{Cell, Generator, Gravity};

use super::Dice;
use crate::{Features, Grid};

const WAYS: [Gravity; 4] = [Gravity::Down, Gravity::Up, Gravity::Left, Gravity::Right];

impl Grid {
    /// Gives it some features that fit its holes, and lead round no loop.
    pub(super) fn add_features(&mut self, dice: &mut Generator) {
        let cells = self.cells_where(|_| true);
        match dice.below(8) {
            0 | 1 => self.turn(&cells, dice.one_of(&WAYS)),
            2 | 3 => {
                for _ in 0..1 + dice.below(5) {
                    self.turn(&patch(&cells, dice), dice.one_of(&WAYS));
                }
            }
            4 if cells.len() < 50 => {
                cells.iter().for_each(|&it| self.turn(&[it], dice.one_of(&WAYS)));
            }
            _ => {}
        }
        for _ in 0..dice.one_of(&[0, 0, 0, 1, 3, 8]) {
            let (near, far) = (dice.one_of(&cells), dice.one_of(&cells));
            if self.features.portals.iter().all(|it| it.0 != near && it.1 != far) {
                self.change(|features| features.portals.push((near, far)));
            }
        }
        for _ in 0..dice.one_of(&[0, 0, 0, 2, cells.len() / 4, cells.len()]) {
            let cell = dice.one_of(&cells);
            let other = dice.choose(&Vec::from_iter(self.neighbours(cell))).copied();
            Rc::make_mut(&mut self.features).walls.extend(other.map(|other| (cell, other)));
        }
        for _ in 0..dice.one_of(&[0, 0, 0, 1, 3]) {
            self.add_conveyor(dice.one_of(&cells), dice);
        }
        if dice.chance(25) {
            let sources = [dice.some_of(self.sources(), 70), dice.some_of(cells, 4)].concat();
            Rc::make_mut(&mut self.features).sources = Some(sources).filter(|it| !it.is_empty());
        }
    }

    /// Keeps a change unless it makes a loop.
    fn change(&mut self, change: impl FnOnce(&mut Features)) {
        let before = self.features.clone();
        change(Rc::make_mut(&mut self.features));
        if self.has_loop() {
            self.features = before;
        }
    }

    fn turn(&mut self, cells: &[Cell], way: Gravity) {
        self.change(|features| features.gravity.extend(cells.iter().map(|&cell| (cell, way))));
    }

    fn add_conveyor(&mut self, start: Cell, dice: &mut Generator) {
        let taken = self.features.conveyors.concat();
        let mut belt = vec![start];
        for _ in 0..1 + dice.below(14) {
            let onward = self.neighbours(belt[belt.len() - 1]);
            let open =
                Vec::from_iter(onward.filter(|it| !belt.contains(it) && !taken.contains(it)));
            belt.extend(dice.choose(&open));
        }
        if belt.len() > 1 && !taken.contains(&start) {
            Rc::make_mut(&mut self.features).conveyors.push(belt);
        }
    }
}

/// Those of the cells that are in a random rectangle.
fn patch(cells: &[Cell], dice: &mut Generator) -> Vec<Cell> {
    let (one, other) = (dice.one_of(cells), dice.one_of(cells));
    let is_between = |at: u8, one: u8, other: u8| (one.min(other)..=one.max(other)).contains(&at);
    let is_inside = |cell: &Cell| {
        is_between(cell.column(), one.column(), other.column())
            && is_between(cell.row(), one.row(), other.row())
    };
    cells.iter().copied().filter(is_inside).collect()
}
