//! Runs and squares.

use match3_core::{Cell, Colour, Direction};

use crate::Grid;

pub(crate) const RIGHT: (i8, i8) = (1, 0);
pub(crate) const DOWN: (i8, i8) = (0, 1);

/// A run or a square.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Match {
    /// The colour of its gems.
    pub colour: Colour,
    /// Which way it lies, if it is a run.
    pub direction: Option<Direction>,
    /// Its cells, in cell order.
    pub cells: Vec<Cell>,
}

impl From<match3_core::Run> for Match {
    fn from(run: match3_core::Run) -> Self {
        let (colour, direction) = (run.colour(), Some(run.direction()));
        Self { colour, direction, cells: run.cells().collect() }
    }
}

impl Match {
    /// The square with this top left cell.
    pub(crate) fn square(cell: Cell, colour: Colour) -> Self {
        let part = |(right, down)| Cell::new(cell.column() + right, cell.row() + down);
        Self { colour, direction: None, cells: [(0, 0), (0, 1), (1, 0), (1, 1)].map(part).into() }
    }
}

impl Grid {
    /// The colour that a cell matches by: none under a cover that keeps its gem from matching.
    pub(crate) fn matching_colour(&self, cell: Cell) -> Option<Colour> {
        let square = &self[cell];
        let shows = square.over.is_none_or(|cover| self.kit.element(cover.name).gem_matches());
        square.colour().filter(|_| shows)
    }

    /// The runs across in cell order, then the runs down, and then the squares.
    pub fn matches(&self) -> Vec<Match> {
        let colours: Vec<_> = self.cells().map(|cell| self.matching_colour(cell)).collect();
        let colour_at = |cell| colours[self.place(cell)];
        let mut found = Vec::new();
        for (direction, (right, down)) in [(Direction::Across, RIGHT), (Direction::Down, DOWN)] {
            for cell in self.cells() {
                let Some(colour) = colour_at(cell) else { continue };
                let alike =
                    |way| self.ray(cell, way).take_while(|&it| colour_at(it) == Some(colour));
                if alike((right, down)).count() >= 2 && alike((-right, -down)).count() == 0 {
                    let cells = [cell].into_iter().chain(alike((right, down))).collect();
                    found.push(Match { colour, direction: Some(direction), cells });
                }
            }
        }
        if self.kit.has_squares() {
            for cell in self.cells() {
                let Some(colour) = colour_at(cell) else { continue };
                let is_alike = |way| self.step(cell, way).and_then(colour_at) == Some(colour);
                if [RIGHT, DOWN, (1, 1)].into_iter().all(is_alike) {
                    found.push(Match::square(cell, colour));
                }
            }
        }
        found
    }

    /// Whether a gem here would be in a match with the other cells that pass a test.
    pub(crate) fn completes_match(&self, cell: Cell, is_alike: impl Fn(Cell) -> bool) -> bool {
        let count = |way| self.ray(cell, way).take_while(|&cell| is_alike(cell)).count();
        let in_run = |(right, down): (i8, i8)| count((right, down)) + count((-right, -down)) >= 2;
        let in_square = |(right, down)| {
            let others = [(right, 0), (0, down), (right, down)];
            others.into_iter().all(|way| self.step(cell, way).is_some_and(&is_alike))
        };
        [RIGHT, DOWN].into_iter().any(in_run)
            || [(-1, -1), (-1, 1), (1, -1), (1, 1)].into_iter().any(in_square)
                && self.kit.has_squares()
    }
}
