//! What a wave hits, and what is sheltered from it.

use std::collections::{BTreeMap, BTreeSet};

use match3_core::{Cell, Colour, Hurt, Place};

use crate::{Grid, Match, Obstacle};

/// The matched and the struck cells of one wave.
pub(crate) struct Hits {
    pub matched: BTreeMap<Cell, Colour>,
    pub struck: BTreeSet<Cell>,
}

impl Hits {
    pub fn new(matches: &[Match]) -> Self {
        let cells = matches.iter().flat_map(|it| it.cells.iter().map(|&cell| (cell, it.colour)));
        Self { matched: cells.collect(), struck: BTreeSet::new() }
    }

    pub fn reaches(&self, cell: Cell) -> bool {
        self.matched.contains_key(&cell) || self.struck.contains(&cell)
    }

    /// Whether a cell's cover keeps what is in and under the cell from being hit.
    pub fn is_sheltered(&self, grid: &Grid, cell: Cell) -> bool {
        grid[cell].cover().is_some_and(|cover| {
            let goes = cover.layers == Some(1) && self.hits_element(grid, cell, cover);
            !goes || grid.kit.element(cover.name).gem_survives()
        })
    }

    /// Whether the element that has this top left cell is hit.
    pub fn hits_element(&self, grid: &Grid, cell: Cell, element: Obstacle) -> bool {
        let kind = grid.kit.element(element.name);
        let is_matched = |cell| {
            let counts = |&colour| !kind.own_colour() || element.colour == Some(colour);
            self.matched.get(&cell).is_some_and(counts)
        };
        let is_hurt = grid.footprint(cell, element.name).any(|cell| {
            kind.is_hurt_by(Hurt::Run) && is_matched(cell)
                || kind.is_hurt_by(Hurt::Beside) && grid.neighbours(cell).any(is_matched)
                || kind.is_hurt_by(Hurt::Blast) && self.struck.contains(&cell)
        });
        is_hurt
            && match kind.lies() {
                Place::Over => true,
                Place::Under if grid[cell].gem().is_none() => false,
                _ => !self.is_sheltered(grid, cell),
            }
    }

    /// The elements that are hit, by kind and then by cell.
    pub fn elements(&self, grid: &Grid) -> Vec<(Cell, Obstacle)> {
        let mut elements = grid.elements();
        elements.retain(|&(cell, element)| self.hits_element(grid, cell, element));
        elements
    }

    /// The cells whose gems are hit, in cell order.
    pub fn gems(&self, grid: &Grid) -> Vec<Cell> {
        let reached: BTreeSet<Cell> = self.matched.keys().chain(&self.struck).copied().collect();
        let is_hit = |&cell: &Cell| grid[cell].gem().is_some() && !self.is_sheltered(grid, cell);
        reached.into_iter().filter(is_hit).collect()
    }
}
