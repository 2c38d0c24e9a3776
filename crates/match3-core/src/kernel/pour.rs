//! The result of [settling](super::gravity) in one step, where nothing is in any piece's way and
//! nobody watches the beats.
//!
//! Each piece must drop by the number of gaps below it. It does so one binary digit at a time, the
//! lowest first, and never lands on another:
//!
//! ```text
//! column   gaps below   by 1   by 2
//!   A          3          .      .
//!   _                     A      .
//!   _                     .      .
//!   B          1          .      A
//!   _                     B      B
//! ```

use super::field::Field;
use super::planes::{COLOUR_PLANES, COLOURED, PIECE_PLANES};
use super::word::Word;
use crate::Colour;

/// Whether every column is whole, straight and free of obstacles, with its source at the top.
#[inline(always)]
pub(super) fn can_pour(field: &impl Field) -> bool {
    !field.planes().has_holes
        && !(field.pinned() | field.solid()).any()
        && field.extended().is_none_or(|it| it.book.falls_straight)
}

/// `PLAIN` says that there are only plain gems.
#[inline(always)]
pub(super) fn pour<F: Field, const PLAIN: bool>(field: &mut F, mut colour: impl FnMut() -> Colour) {
    let (cells, coloured) = (field.planes().cells, field.planes().coloured());
    let pieces = if PLAIN { coloured } else { field.planes().occupied() };
    let new_gems = (cells ^ pieces).count();
    let mut fall = Fall { pieces, uncounted: (cells ^ pieces).beside(0, 1) };
    fall.by::<F, PLAIN>(1, field);
    // Four gaps in a column are rare.
    if fall.by::<F, PLAIN>(2, field) && fall.by::<F, PLAIN>(4, field) && F::W::SIDE > 8 {
        fall.by::<F, PLAIN>(8, field);
    }
    let (planes, pieces) = (field.planes_mut(), fall.pieces);

    // Each column's lowest gap from the left to the right, and then round again.
    let (mut gaps, mut round) = (planes.cells ^ pieces, F::W::NONE);
    planes.pieces[COLOURED] = if PLAIN { planes.cells } else { planes.coloured() | gaps };
    let mut colours = [F::W::NONE; COLOUR_PLANES];
    for _ in 0..new_gems {
        // A branch here is hard to guess, and pays only where a word is dear.
        if F::W::SIDE < 16 || !round.any() {
            round |= (gaps & !gaps.beside(0, 1)).only_if(!round.any());
        }
        let cell = round ^ round.without_first();
        (round, gaps) = (round ^ cell, gaps ^ cell);
        let colour = colour().index();
        for (place, plane) in colours.iter_mut().enumerate() {
            *plane |= cell.only_if(colour >> place & 1 == 1);
        }
    }
    for (plane, new) in planes.pieces.iter_mut().zip(colours) {
        *plane |= new;
    }
}

struct Fall<W> {
    pieces: W,
    /// A mark above each gap, or above every second, fourth or eighth as the digits go by.
    uncounted: W,
}

impl<W: Word> Fall<W> {
    /// Drops the pieces that have this digit, and returns whether any may have a higher one.
    #[inline(always)]
    fn by<F: Field<W = W>, const PLAIN: bool>(&mut self, rows: u32, field: &mut F) -> bool {
        let odd = odd_below(self.uncounted);
        let moving = odd & self.pieces;
        let (planes, extras) = field.parts();
        if let Some((stock, book)) = extras {
            stock.carry(book, moving, planes.all_specials(), |cells| cells.shift_high(rows));
        }
        for plane in &mut planes.pieces[..if PLAIN { COLOUR_PLANES } else { PIECE_PLANES }] {
            *plane = *plane & !moving | (*plane & moving).shift_high(rows);
        }
        self.pieces = self.pieces & !moving | moving.shift_high(rows);
        self.uncounted &= !odd;
        self.uncounted.any()
    }
}

/// The cells that have an odd number of these in their column, from their own row down.
#[inline(always)]
fn odd_below<W: Word>(mut cells: W) -> W {
    cells = cells ^ cells.beside(0, 1);
    cells = cells ^ cells.beside(0, 2);
    cells = cells ^ cells.beside(0, 4);
    if W::SIDE > 8 { cells ^ cells.beside(0, 8) } else { cells }
}
