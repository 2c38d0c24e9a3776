//! The cells that a blast covers.

use std::collections::BTreeSet;

use match3_core::{Blast, Cell};

use crate::Grid;

/// Where a blast reaches.
#[derive(Debug, Default)]
pub(crate) struct Area {
    pub cells: BTreeSet<Cell>,
    /// The elements that ended its lines.
    pub stops: BTreeSet<Cell>,
}

impl Area {
    pub fn of(grid: &Grid, middle: Cell, blast: Blast) -> Self {
        let mut area = Self::default();
        match blast {
            Blast::Spot => area.block(grid, middle, 0),
            Blast::Bomb => area.block(grid, middle, 1),
            Blast::BigBomb => area.block(grid, middle, 2),
            Blast::Board => area.cells.extend(grid.cells()),
            Blast::Row => area.band(grid, middle, (1, 0), 0),
            Blast::Column => area.band(grid, middle, (0, 1), 0),
            Blast::Cross | Blast::WideCross => {
                let reach = (blast == Blast::WideCross).into();
                area.band(grid, middle, (1, 0), reach);
                area.band(grid, middle, (0, 1), reach);
            }
            Blast::Colour(colour) => {
                area.cells.extend(grid.cells_where(|square| square.colour() == Some(colour)));
            }
            Blast::Pattern(pattern) => {
                area.cells.extend(pattern.cells().filter_map(|way| grid.step(middle, way)));
                pattern.lines().for_each(|way| area.line(grid, middle, way));
            }
            _ => panic!("the oracle does not know {blast:?}"),
        }
        area.cells.retain(|&cell| grid.has(cell));
        area
    }

    fn block(&mut self, grid: &Grid, middle: Cell, reach: i8) {
        let ways = (-reach..=reach).flat_map(|x| (-reach..=reach).map(move |y| (x, y)));
        self.cells.extend(ways.filter_map(|way| grid.step(middle, way)));
    }

    /// The rows or the columns that are within `reach` of the middle.
    fn band(&mut self, grid: &Grid, middle: Cell, (right, down): (i8, i8), reach: i8) {
        for start in (-reach..=reach).filter_map(|by| grid.step(middle, (down * by, right * by))) {
            self.cells.insert(start);
            self.line(grid, start, (right, down));
            self.line(grid, start, (-right, -down));
        }
    }

    fn line(&mut self, grid: &Grid, start: Cell, way: (i8, i8)) {
        for cell in grid.ray(start, way) {
            self.cells.insert(cell);
            if grid[cell].elements().any(|it| grid.kit.element(it.name).stops_lines()) {
                self.stops.insert(cell);
                return;
            }
        }
    }
}
