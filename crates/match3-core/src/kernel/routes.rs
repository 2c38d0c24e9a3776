//! Where pieces fall and slide on a board with features.
//!
//! Cells whose pieces all move by the same difference of index form a lane, and a lane moves in one
//! shift. With a side of 8, and portals from `a3` to `a7` and from `b3` to `b7`:
//!
//! ```text
//! lane +1    every cell that falls straight down
//! lane +4    a3 and b3
//! ```

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::gravity::{Lane, Shafts};
use super::planes::Planes;
use super::word::Word;
use crate::board::terrain::Terrain;
use crate::order::Order;
use crate::{Cell, Gravity};

/// An item falls for free, but it takes a lucky swap to move it any other way.
pub(crate) const STEPS_IN_A_SWAP: u16 = 4;

pub(crate) struct Routes<W: Word> {
    next: W::PerCell<Option<u8>>,
    /// The cells that fall to the cell below, which no other cell falls to.
    pub straight: W,
    /// The other cells that fall. Where two lead to one cell, the first in cell order comes first.
    lanes: Vec<Lane<W>>,
    /// The corners that cells prefer, and then the others.
    pub slides: Vec<Lane<W>>,
    /// The cells with a wall below them, and those with one to their right.
    pub walls: [W; 2],
    pub usual_sources: W,
    pub usual_exits: W,
    /// How many falls an item is from an exit, if it can reach one.
    steps_out: W::PerCell<Option<u16>>,
}

impl<W: Word> Routes<W> {
    /// The terrain must fit the board. The error is a cell from which a piece would fall for ever.
    pub fn new(planes: &Planes<W>, terrain: &Terrain) -> Result<Self, Cell> {
        let walls = |step: fn(&&(Cell, Cell)) -> bool| {
            planes.set_of(terrain.walls.iter().filter(step).map(|wall| wall.0))
        };
        let far_ends = planes.set_of(terrain.portals.iter().map(|portal| portal.1));
        let mut routes = Self {
            next: W::per_cell(None),
            straight: W::NONE,
            lanes: Vec::new(),
            slides: Vec::new(),
            walls: [walls(|(a, b)| a.column() == b.column()), walls(|(a, b)| a.row() == b.row())],
            usual_sources: planes.cells & !far_ends,
            usual_exits: W::NONE,
            steps_out: W::per_cell(None),
        };
        for cell in planes.cells.cells() {
            let mut ahead =
                core::iter::successors(Some(cell), |&at| step(at, terrain.gravity(cell).step()));
            let natural = ahead.by_ref().skip(1).find(|&at| planes.cells.contains(at));
            let portal = terrain.portals.iter().find(|portal| portal.0 == cell);
            let is_open = |&to: &Cell| !routes.has_wall(cell, to) && !far_ends.contains(to);
            let next = portal.map(|portal| portal.1).or(natural.filter(is_open));
            routes.next.as_mut()[W::index(cell) as usize] = next.map(|to| W::index(to) as u8);
            routes.usual_sources &= !planes.set_of(natural);
            routes.usual_exits |=
                W::bit(W::index(cell)).only_if(natural.is_none() && next.is_none());
        }
        if let Some(index) =
            planes.cells.indexes().find(|&index| routes.path(index).nth(256).is_some())
        {
            return Err(W::cell(routes.path(index).nth(256).unwrap_or(index)));
        }
        routes.lay_lanes(planes.cells);
        routes.lay_slides(planes.cells, terrain);
        let exits = terrain.exits.as_ref().map(|exits| planes.set_of(exits.iter().copied()));
        routes.measure(planes.cells, exits.unwrap_or(routes.usual_exits));
        Ok(routes)
    }

    #[inline]
    pub fn next(&self, index: u32) -> Option<u32> {
        self.next.as_ref()[index as usize].map(u32::from)
    }

    /// A cell, and each that a piece there would fall through.
    pub fn path(&self, index: u32) -> impl Iterator<Item = u32> {
        core::iter::successors(Some(index), |&at| self.next(at))
    }

    pub fn steps_out(&self, index: u32) -> Option<u16> {
        self.steps_out.as_ref()[index as usize]
    }

    pub fn has_way_out(&self, cell: Cell) -> bool {
        self.steps_out(W::index(cell)).is_some()
    }

    pub fn has_wall(&self, a: Cell, b: Cell) -> bool {
        a.is_adjacent_to(b) && self.walls[usize::from(a.row() == b.row())].contains(a.min(b))
    }

    fn lay_lanes(&mut self, cells: W) {
        let (mut fed, mut fed_twice) = (W::NONE, W::NONE);
        for to in cells.indexes().filter_map(|index| self.next(index)) {
            fed_twice |= fed & W::bit(to);
            fed |= W::bit(to);
        }
        for from in cells.indexes() {
            match self.next(from) {
                Some(to) if to == from + 1 && to % W::SIDE > 0 && !fed_twice.has(to) => {
                    self.straight |= W::bit(from);
                }
                Some(to) => join(&mut self.lanes, from, to),
                None => {}
            }
        }
        self.lanes.order_by(|lane| Reverse(lane.offset));
    }

    fn lay_slides(&mut self, cells: W, terrain: &Terrain) {
        // Where everything goes downward, nothing can lead back.
        let may_loop = !terrain.portals.is_empty() || !terrain.gravity.is_empty();
        let mut leads_to = W::per_cell(W::NONE);
        for from in cells.indexes().filter(|_| may_loop) {
            leads_to.as_mut()[from as usize] =
                self.path(from).fold(W::NONE, |all, at| all | W::bit(at));
        }
        let mut lanes = [Vec::new(), Vec::new()];
        for to in cells.cells() {
            for (lanes, corner) in lanes.iter_mut().zip(self.corners(to, cells, terrain)) {
                let Some(from) = corner.map(W::index) else { continue };
                let beyond = leads_to.as_ref()[W::index(to) as usize];
                if !beyond.has(from) {
                    join(lanes, from, W::index(to));
                    for reached in
                        leads_to.as_mut().iter_mut().filter(|it| may_loop && it.has(from))
                    {
                        *reached |= beyond;
                    }
                }
            }
        }
        self.slides = lanes.concat();
    }

    /// The two cells that could slide to a cell, in cell order.
    fn corners(&self, to: Cell, cells: W, terrain: &Terrain) -> [Option<Cell>; 2] {
        let gravity = terrain.gravity(to);
        let (right, below) = gravity.step();
        [-1, 1].map(|side| {
            let (across, down) = match gravity {
                Gravity::Down | Gravity::Up => (side, -below),
                Gravity::Left | Gravity::Right => (-right, side),
            };
            let from = step(to, (across, down)).filter(|&from| cells.contains(from))?;
            let is_walled = |by: Cell| self.has_wall(from, by) || self.has_wall(by, to);
            let ways = [Cell::new(from.column(), to.row()), Cell::new(to.column(), from.row())];
            (terrain.gravity(from) == gravity && !ways.into_iter().all(is_walled)).then_some(from)
        })
    }

    fn measure(&mut self, cells: W, exits: W) {
        let (mut steps_out, mut changed) = (W::per_cell(None), exits.any());
        for exit in exits.indexes() {
            steps_out.as_mut()[exit as usize] = Some(0);
        }
        let order: Vec<u32> = cells.indexes().collect();
        while core::mem::take(&mut changed) {
            for &from in order.iter().rev() {
                let by = |to: u32, cost: u16| Some(steps_out.as_ref()[to as usize]? + cost);
                let is_open = |&to: &u32| !self.has_wall(W::cell(from), W::cell(to));
                let swaps = (W::bit(from).neighbours() & cells).indexes().filter(is_open);
                let slides = self.slides.iter().filter(|lane| lane.from.has(from));
                let sideways =
                    swaps.chain(slides.map(|lane| from.wrapping_add_signed(lane.offset)));
                let best = sideways
                    .filter_map(|to| by(to, STEPS_IN_A_SWAP))
                    .chain(self.next(from).and_then(|to| by(to, 1)))
                    .chain(by(from, 0))
                    .min();
                changed |= core::mem::replace(&mut steps_out.as_mut()[from as usize], best) != best;
            }
        }
        self.steps_out = steps_out;
    }

    /// The pieces that move in a beat. `shafts` are those of the [`straight`](Self::straight) cells.
    #[inline(always)]
    pub fn falling(&self, shafts: &Shafts<W>, empty: W, loose: W) -> W {
        let (mut taking, mut served) = (shafts.above(empty), W::NONE);
        loop {
            let mut joining = W::NONE;
            for lane in &self.lanes {
                let moving = lane.from & loose & (taking & !served).behind(lane.offset);
                served |= lane.advance(moving);
                joining |= moving;
            }
            if !joining.any() {
                return taking & loose;
            }
            taking = shafts.above(taking | joining);
        }
    }

    /// The next cell of each of these.
    #[inline(always)]
    pub fn lower(&self, pieces: W) -> W {
        let straight = (pieces & self.straight).shift_high(1);
        self.lanes.iter().fold(straight, |all, lane| all | lane.advance(pieces & lane.from))
    }
}

/// The cell so many columns to the right and rows below, if a board could have it.
fn step(cell: Cell, (right, below): (i8, i8)) -> Option<Cell> {
    let (column, row) =
        (cell.column().checked_add_signed(right)?, cell.row().checked_add_signed(below)?);
    (column.max(row) < crate::Board::MAX_SIDE).then_some(Cell::new(column, row))
}

fn join<W: Word>(lanes: &mut Vec<Lane<W>>, from: u32, to: u32) {
    let offset = to as i32 - from as i32;
    match lanes.iter_mut().find(|lane| lane.offset == offset) {
        Some(lane) => lane.from |= W::bit(from),
        None => lanes.push(Lane { from: W::bit(from), offset }),
    }
}
