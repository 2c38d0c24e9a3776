//! Random drawings.

use std::array;
use std::rc::Rc;

use match3_core::{Cell, Colour, Generator, Name, Piece, Place, Placed};

use super::{Dice, Scope};
use crate::{Content, Grid, Kit, Square, name};

impl Grid {
    /// A level's drawing, with its own mix of obstacles, items and specials.
    pub fn sample(scope: Scope, width: u8, height: u8, dice: &mut Generator) -> Self {
        let kit = Rc::new(if scope == Scope::Basic { Kit::default() } else { Kit::sample(dice) });
        let mut grid = Self::filled(width, height, Content::Unpainted(None), kit.clone());
        let holes = dice.one_of(&[0, 0, 4, 12, 30]);
        for cell in dice
            .some_of(grid.cells().skip(1), holes)
            .into_iter()
            .chain(dice.chance(holes).then_some(Cell::new(0, 0)))
        {
            if grid.cells_where(|_| true).len() > 1 {
                grid[cell] = Square::of(Content::Hole);
            }
        }
        if scope == Scope::Extended && dice.chance(70) {
            grid.add_features(dice);
        }
        grid.open_exits(scope, dice);
        grid.add_pieces(dice);

        // Covers come last, so that they have something to cover.
        let mut names: Vec<Name> = kit.names().collect();
        names.sort_by_key(|&name| kit.element(name).lies() == Place::Over);
        for &name in &names {
            let cells = u32::from(width) * u32::from(height);
            let crowd = if kit.element(name).lies() == Place::Under { 2 } else { 1 };
            let share = dice.one_of(&[0, 0, 1, 12, 36, 90]) * crowd;
            for _ in 0..(cells * share).div_ceil(100 * names.len() as u32) {
                let cell = Cell::new(dice.small(width), dice.small(height));
                grid.add_element(cell, placed(&kit, name, dice));
            }
        }
        grid
    }

    fn open_exits(&mut self, scope: Scope, dice: &mut Generator) {
        let usual = self.default_exits();
        let mut exits = dice.some_of(usual.clone(), 75);
        if scope == Scope::Extended && dice.chance(15) {
            exits.extend(dice.some_of(self.cells_where(|_| true), 8));
        }
        let exits = if exits.is_empty() || dice.chance(30) { usual } else { exits };
        self.cells().for_each(|cell| self[cell].exit = exits.contains(&cell));
    }

    fn add_pieces(&mut self, dice: &mut Generator) {
        let [items, coloured, colourless, fixed] =
            array::from_fn(|_| dice.one_of(&[0, 0, 4, 12, 30]));
        for cell in self.cells_where(|_| true) {
            let kind = dice.choose(self.kit.specials().kinds()).copied();
            self[cell].content = match kind {
                _ if dice.chance(items / 2) && !self[cell].exit => Content::Piece(Piece::Item),
                _ if dice.chance(fixed / 2) => Content::Piece(Piece::Gem(dice.colour(8))),
                Some(kind) if kind.is_coloured() && dice.chance(coloured * 2) => {
                    Content::Unpainted(Some(kind.name()))
                }
                Some(kind) if !kind.is_coloured() && dice.chance(colourless) => {
                    Content::Piece(kind.piece(Colour::A))
                }
                _ => Content::Unpainted(None),
            };
        }
    }

    /// Places an element if it fits.
    fn add_element(&mut self, cell: Cell, placed: Placed) {
        let is_random = self[cell].content == Content::Unpainted(None);
        if placed.name() == name("lock") && is_random {
            self.put(cell, self.kit.fresh(placed.name()));
        } else {
            self.place_element(cell, placed);
        }
    }
}

/// An element that may carry other values than its definition's, all of which fit it.
pub(super) fn placed(kit: &Kit, name: Name, dice: &mut Generator) -> Placed {
    let (kind, mut placed) = (kit.element(name), Placed::new(name));
    if kind.layers().is_some() && name != "lock" && dice.chance(35) {
        placed = placed.with_layers(1 + dice.small(7));
    }
    if kind.colour().is_some() && dice.chance(50) {
        placed = placed.with_colour(dice.colour(8));
    }
    if kind.counter().is_some() && dice.chance(20) {
        placed = placed.with_counter(dice.one_of(&[2, 9, 31, 64, 99]));
    }
    placed
}
