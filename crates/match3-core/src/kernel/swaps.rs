//! Listing the legal swaps.
//!
//! A gem `g` that steps east to `.` makes a match with two or three of its like, `x`:
//!
//! ```text
//!                 x                   x                         x x
//! g . x x         x       g .       g .       g . x           g . x
//!               g .         x         x         x x
//!                           x
//! ahead        to one     to the    between   a square below, or above
//!              side       other     two
//! ```
//!
//! The other three directions are the same, turned.

use core::hint::select_unpredictable;

use super::field::Field;
use super::word::Word;
use crate::{Cell, Swap};

/// The cells that may swap with the cell below, and those that may swap with the one to the right.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct SwapSet<W> {
    down: W,
    right: W,
}

impl<W: Word> SwapSet<W> {
    /// Every colour is handled at once: it asks which gems are alike, never what they are.
    #[inline(never)]
    pub fn find(field: &impl Field<W = W>) -> Self {
        let colours = field.colours();
        let (row, column) = (colours.alike(1, 0), colours.alike(0, 1));
        let (row_gap, column_gap) = (colours.alike(2, 0), colours.alike(0, 2));
        // The gems that have their like at each corner.
        let (se, ne) = (colours.alike(1, 1), colours.alike(1, -1));
        let (nw, sw) = (se.at(-1, -1), ne.at(-1, 1));

        let east = row_gap & row.at(2, 0) | se & column.at(1, 1) | ne & (column.at(1, -2) | se);
        let west = row_gap.at(-2, 0) & row.at(-3, 0)
            | sw & column.at(-1, 1)
            | nw & (column.at(-1, -2) | sw);
        let south = column_gap & column.at(0, 2) | se & row.at(1, 1) | sw & (row.at(-2, 1) | se);
        let north = column_gap.at(0, -2) & column.at(0, -3)
            | ne & row.at(1, -1)
            | nw & (row.at(-2, -1) | ne);
        let (mut down, mut right) = (south | north.at(0, 1), east | west.at(1, 0));

        if field.table().squares {
            let east = row_gap & (ne & row.at(1, -1) | se & row.at(1, 1));
            let west = row_gap.at(-2, 0) & (nw & row.at(-2, -1) | sw & row.at(-2, 1));
            let south = column_gap & (se & column.at(1, 1) | sw & column.at(-1, 1));
            let north = column_gap.at(0, -2) & (ne & column.at(1, -2) | nw & column.at(-1, -2));
            down |= south | north.at(0, 1);
            right |= east | west.at(1, 0);
        }
        if field.planes().all_specials().any() {
            let firing = super::pairs::swaps_that_fire(field);
            down |= firing[0];
            right |= firing[1];
        }

        let loose = field.planes().occupied() & !field.pinned();
        let [wall_below, wall_right] = field.walls();
        Self {
            down: down & loose & loose.beside(0, 1) & !wall_below,
            right: right & loose & loose.at(1, 0) & !wall_right,
        }
    }

    #[inline]
    pub fn any(&self) -> bool {
        (self.down | self.right).any()
    }

    #[inline]
    pub fn count(&self) -> u32 {
        self.down.count() + self.right.count()
    }

    #[inline]
    pub fn contains(&self, swap: Swap) -> bool {
        let (from, to) = (swap.from(), swap.to());
        let corner = Cell::new(from.column().min(to.column()), from.row().min(to.row()));
        let set = if from.column() == to.column() { self.down } else { self.right };
        from.is_adjacent_to(to) && set.contains(corner)
    }

    #[inline(always)]
    pub fn get(&self, place: u32) -> Option<Swap> {
        let downward = self.down.count();
        let is_down = place < downward;
        let rightward = (self.right, place.wrapping_sub(downward));
        let (set, skipped) = select_unpredictable(is_down, (self.down, place), rightward);
        (place < self.count()).then(|| Self::swap(set.nth(skipped), is_down))
    }

    #[inline]
    pub fn pop(&mut self) -> Option<Swap> {
        match self.down.pop() {
            Some(index) => Some(Self::swap(index, true)),
            None => self.right.pop().map(|index| Self::swap(index, false)),
        }
    }

    #[inline(always)]
    fn swap(index: u32, is_down: bool) -> Swap {
        let from = W::cell(index);
        Swap::new(
            from,
            Cell::new(from.column() + u8::from(!is_down), from.row() + u8::from(is_down)),
        )
    }
}
