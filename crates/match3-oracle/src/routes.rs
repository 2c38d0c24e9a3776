//! Where pieces can go: gravity, portals, walls and sources.

use std::collections::BTreeMap;

use match3_core::{Cell, Gravity};

use crate::Grid;

/// What a board has besides its cells. The default is a board that falls down, and nothing more.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Features {
    /// The gravity of the cells where it is not down.
    pub gravity: BTreeMap<Cell, Gravity>,
    /// Each portal's near end and far end.
    pub portals: Vec<(Cell, Cell)>,
    /// The two cells on either side of each wall.
    pub walls: Vec<(Cell, Cell)>,
    /// The cells of each conveyor, in order.
    pub conveyors: Vec<Vec<Cell>>,
    /// The sources, if they are not the default ones.
    pub sources: Option<Vec<Cell>>,
}

impl Features {
    /// A cell's gravity.
    pub fn gravity(&self, cell: Cell) -> Gravity {
        self.gravity.get(&cell).copied().unwrap_or(Gravity::Down)
    }

    /// Whether a wall is between two cells.
    pub fn has_wall(&self, one: Cell, other: Cell) -> bool {
        self.walls.contains(&(one, other)) || self.walls.contains(&(other, one))
    }

    fn portal_from(&self, cell: Cell) -> Option<Cell> {
        self.portals.iter().find(|&&(near, _)| near == cell).map(|&(_, far)| far)
    }

    fn is_far_end(&self, cell: Cell) -> bool {
        self.portals.iter().any(|&(_, far)| far == cell)
    }

    fn way(&self, cell: Cell) -> (i8, i8) {
        self.gravity(cell).step()
    }
}

impl Grid {
    fn natural_next(&self, cell: Cell) -> Option<Cell> {
        self.ray(cell, self.features.way(cell)).find(|&next| self.has(next))
    }

    /// Where a piece falls to from a cell.
    pub fn next(&self, cell: Cell) -> Option<Cell> {
        let features = &self.features;
        let is_open = |&next: &Cell| !features.has_wall(cell, next) && !features.is_far_end(next);
        features.portal_from(cell).or_else(|| self.natural_next(cell).filter(is_open))
    }

    /// Whether next cells lead round in a circle somewhere.
    pub fn has_loop(&self) -> bool {
        let cells = self.cells_where(|_| true);
        let path = |cell| std::iter::successors(Some(cell), |&cell| self.next(cell));
        cells.iter().any(|&cell| path(cell).nth(cells.len()).is_some())
    }

    /// Where new pieces enter, in cell order.
    pub fn sources(&self) -> Vec<Cell> {
        let mut cells = self.cells_where(|_| true);
        let fed: Vec<Cell> = cells.iter().filter_map(|&cell| self.natural_next(cell)).collect();
        cells.retain(|cell| match &self.features.sources {
            Some(sources) => sources.contains(cell),
            None => !fed.contains(cell) && !self.features.is_far_end(*cell),
        });
        cells
    }

    /// The exits of a board that marks none.
    pub fn default_exits(&self) -> Vec<Cell> {
        let mut cells = self.cells_where(|_| true);
        cells.retain(|&it| self.natural_next(it).or(self.features.portal_from(it)).is_none());
        cells
    }

    /// A cell's corners in cell order, but for those that gravity or walls leave out.
    fn corners(&self, cell: Cell) -> [Option<Cell>; 2] {
        let features = &self.features;
        let (right, down) = features.way(cell);
        [-1, 1].map(|side| {
            let way = if right == 0 { (side, -down) } else { (-right, side) };
            let corner = self.step(cell, way).filter(|&corner| self.has(corner))?;
            let is_walled = |by| features.has_wall(corner, by) || features.has_wall(by, cell);
            let between =
                [Cell::new(cell.column(), corner.row()), Cell::new(corner.column(), cell.row())];
            (features.way(corner) == (right, down) && !between.into_iter().all(is_walled))
                .then_some(corner)
        })
    }
}

/// The ways into each cell of a board, which play never changes. Each list is in cell order.
#[derive(Debug, Clone)]
pub struct Routes {
    pub(crate) sources: Vec<Cell>,
    /// For each cell, those that have it as their next.
    pub(crate) feeders: Vec<Vec<Cell>>,
    /// For each cell, its two corners, unless they are left out.
    pub(crate) corners: Vec<[Option<Cell>; 2]>,
    /// Whether a corner is left out only because it would close a loop.
    pub(crate) breaks_a_loop: bool,
}

impl Routes {
    /// Works out the routes of a board.
    pub fn of(grid: &Grid) -> Self {
        let (cells, count) = (grid.cells_where(|_| true), grid.cells().count());
        let mut routes = Self {
            sources: grid.sources(),
            feeders: vec![Vec::new(); count],
            corners: vec![[None; 2]; count],
            breaks_a_loop: false,
        };
        for &cell in &cells {
            if let Some(next) = grid.next(cell) {
                routes.feeders[grid.place(next)].push(cell);
            }
        }
        for &cell in &cells {
            for (side, corner) in grid.corners(cell).into_iter().enumerate() {
                let closes_a_loop = corner.is_some_and(|it| routes.leads(grid, cell, it));
                routes.breaks_a_loop |= closes_a_loop;
                routes.corners[grid.place(cell)][side] = corner.filter(|_| !closes_a_loop);
            }
        }
        routes
    }

    /// The cells from which a piece can reach this one in one beat.
    pub(crate) fn ways_in(&self, grid: &Grid, cell: Cell) -> impl Iterator<Item = Cell> {
        let place = grid.place(cell);
        self.feeders[place].iter().chain(self.corners[place].iter().flatten()).copied()
    }

    fn leads(&self, grid: &Grid, from: Cell, to: Cell) -> bool {
        let (mut seen, mut open) = (vec![false; self.feeders.len()], vec![to]);
        while let Some(cell) = open.pop() {
            if !std::mem::replace(&mut seen[grid.place(cell)], true) {
                open.extend(self.ways_in(grid, cell));
            }
        }
        seen[grid.place(from)]
    }
}
