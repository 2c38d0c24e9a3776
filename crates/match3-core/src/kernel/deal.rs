//! Dealing and shuffling: arranging gems so that there is no run and there is a move.

use parlor_core::Generator;

use super::field::Field;
use super::planes::{COLOUR_PLANES, COLOURED};
use super::runs::Runs;
use super::swaps::SwapSet;
use super::word::Word;
use crate::{Colour, Palette};

/// Shuffles that are tried before the gems are dealt afresh.
const SHUFFLES: u32 = 50;
/// Deals that are tried before a board is held to have no move.
const DEALS: u32 = 1000;

/// Each cell's colour as a set of one, with two cells of margin so that no look leaves the grid.
struct ColourGrid {
    cells: [[u8; 20]; 20],
    squares: bool,
}

impl ColourGrid {
    fn new<F: Field>(field: &F) -> Self {
        let mut grid = Self { cells: [[0; 20]; 20], squares: field.table().squares };
        for index in field.planes().coloured().indexes() {
            grid.set::<F::W>(index, field.colours().colour(index));
        }
        grid
    }

    fn place<W: Word>(index: u32) -> (usize, usize) {
        ((index / W::SIDE) as usize + 2, (index % W::SIDE) as usize + 2)
    }

    fn set<W: Word>(&mut self, index: u32, colour: Colour) {
        let (x, y) = Self::place::<W>(index);
        self.cells[x][y] = 1 << colour.index();
    }

    /// The set of colours that would complete a match in this cell.
    #[inline]
    fn completing<W: Word>(&self, index: u32) -> u8 {
        let (grid, (x, y)) = (&self.cells, Self::place::<W>(index));
        let pairs = |[a, b, c, d]: [u8; 4]| a & b | b & c | c & d;
        let runs = pairs([grid[x - 2][y], grid[x - 1][y], grid[x + 1][y], grid[x + 2][y]])
            | pairs([grid[x][y - 2], grid[x][y - 1], grid[x][y + 1], grid[x][y + 2]]);
        if !self.squares {
            return runs;
        }
        let square = |side: usize, end: usize| grid[side][y] & grid[side][end] & grid[x][end];
        runs | square(x - 1, y - 1)
            | square(x - 1, y + 1)
            | square(x + 1, y - 1)
            | square(x + 1, y + 1)
    }
}

/// How near a deal came to a playable board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Dealt {
    Playable,
    /// The board is the first deal that had no run.
    WithoutMove,
    /// Every deal had a run. The board is as it was.
    Failed,
}

/// How a board was made playable.
#[derive(Clone, Copy)]
pub(crate) enum Renewal {
    Shuffled,
    Dealt,
}

pub(crate) struct Dealer<'a> {
    palette: &'a Palette,
    generator: &'a mut Generator,
    /// How many shuffles and deals it has tried, which is a measure of its work.
    pub tries: u32,
}

impl<'a> Dealer<'a> {
    pub fn new(palette: &'a Palette, generator: &'a mut Generator) -> Self {
        Self { palette, generator, tries: 0 }
    }

    /// Gives each of these cells in turn a colour that completes no match, where there is one.
    /// A special gem keeps its kind.
    pub fn paint<F: Field>(&mut self, field: &mut F, cells: F::W) {
        for plane in &mut field.planes_mut().pieces[..=COLOURED] {
            *plane &= !cells;
        }
        let mut grid = ColourGrid::new(field);
        for index in cells.indexes() {
            let colour = self.palette.draw_except(grid.completing::<F::W>(index), self.generator);
            grid.set::<F::W>(index, colour);
            field.planes_mut().add(index, colour.index(), COLOUR_PLANES);
        }
        field.planes_mut().pieces[COLOURED] |= cells;
    }

    /// Paints these cells until the board has no match and has a move.
    pub fn deal<F: Field>(&mut self, field: &mut F, cells: F::W) -> Dealt {
        let (mut trial, mut dealt) = (field.clone(), Dealt::Failed);
        for _ in 0..if cells.any() { DEALS } else { 1 } {
            self.tries = self.tries.saturating_add(1);
            self.paint(&mut trial, cells);
            if has_match(&trial) {
                continue;
            }
            if SwapSet::find(&trial).any() {
                field.restore(&trial);
                return Dealt::Playable;
            }
            if dealt == Dealt::Failed {
                field.restore(&trial);
                dealt = Dealt::WithoutMove;
            }
        }
        dealt
    }

    /// Shuffles the loose gems, or failing that gives them new colours. If neither makes the board
    /// playable, the board and the generator stay as they were.
    pub fn renew<F: Field>(&mut self, field: &mut F) -> Option<Renewal> {
        let (mut trial, undrawn) = (field.clone(), self.generator.clone());
        let loose = field.planes().gems() & !field.planes().locks & !field.covers();
        let renewal = if (0..SHUFFLES).any(|_| self.shuffle(field, loose, &mut trial)) {
            Renewal::Shuffled
        } else {
            trial.restore(field);
            if !has_room_for_a_move(field)
                || self.deal(&mut trial, loose & field.planes().coloured()) != Dealt::Playable
            {
                *self.generator = undrawn;
                return None;
            }
            Renewal::Dealt
        };
        field.restore(&trial);
        Some(renewal)
    }

    /// One try. A plain permutation of a large board nearly always holds a run, so each cell takes
    /// the first gem in the shuffled bag that completes none.
    fn shuffle<F: Field>(&mut self, field: &F, loose: F::W, shuffled: &mut F) -> bool {
        self.tries = self.tries.saturating_add(1);
        // Each gem's cell, and its colour as a set of one.
        let mut bag = [(0, 0); 256];
        let bag = &mut bag[..loose.count() as usize];
        for (gem, index) in bag.iter_mut().zip(loose.indexes()) {
            *gem = (index as u8, field.planes().colour(index).map_or(0, |it| 1 << it.index()));
        }
        self.generator.shuffle(bag);

        shuffled.remove(loose);
        let mut grid = ColourGrid::new(shuffled);
        for (taken, index) in loose.indexes().enumerate() {
            let completing = grid.completing::<F::W>(index);
            let Some(far) = bag[taken..].iter().position(|gem| gem.1 & completing == 0) else {
                return false;
            };
            bag.swap(taken, taken + far);
            shuffled.copy_gem(index, field, bag[taken].0.into());
            if let Some(colour) = shuffled.planes().colour(index) {
                grid.set::<F::W>(index, colour);
            }
        }
        !has_match(shuffled) && SwapSet::find(shuffled).any()
    }
}

/// Whether there would be a move if every gem had one colour. It spares a hopeless board its deals.
fn has_room_for_a_move<F: Field>(field: &F) -> bool {
    let mut one_colour = field.clone();
    one_colour.planes_mut().recolour(field.planes().coloured(), Colour::A);
    SwapSet::find(&one_colour).any()
}

#[inline(never)]
fn has_match(field: &impl Field) -> bool {
    Runs::find(field).any()
}
