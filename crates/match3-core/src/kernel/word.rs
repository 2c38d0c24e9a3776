//! A set of cells as the bits of one word.
//!
//! A cell's bit is `column * SIDE + row`, with row 0 at the top. With a side of 8:
//!
//! ```text
//!      a   b   c
//! 1    0   8  16  …
//! 2    1   9  17
//! 3    2  10  18
//! ```
//!
//! So ascending bits are in cell order, and falling is a shift toward the high end.

use core::array;
use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not, Range};

use crate::Cell;

pub(crate) trait Word:
    'static
    + Copy
    + Eq
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + BitAndAssign
    + BitOrAssign
{
    /// The most rows, and the most columns, that the word holds.
    const SIDE: u32;
    const NONE: Self;
    /// An array with a place for each bit.
    type PerCell<T: Copy>: Copy + AsRef<[T]> + AsMut<[T]>;

    fn per_cell<T: Copy>(value: T) -> Self::PerCell<T>;

    /// The same pattern of rows in every column.
    fn in_every_column(rows: u16) -> Self;
    fn bit(index: u32) -> Self;
    /// This set or the empty one, without a branch.
    fn only_if(self, keep: bool) -> Self;
    fn has(self, index: u32) -> bool;
    fn shift_low(self, bits: u32) -> Self;
    fn shift_high(self, bits: u32) -> Self;
    /// Addition, where no carry leaves its column.
    fn carrying(self, other: Self) -> Self;
    fn count(self) -> u32;
    /// The lowest bit's index. The set must not be empty.
    fn first(self) -> u32;
    fn without_first(self) -> Self;

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::NONE
    }

    /// The cells that have a member of this set so many columns to the right and rows below.
    /// A look past the top or the bottom wraps into the next column; callers mask that off.
    #[inline(always)]
    fn at(self, right: i32, below: i32) -> Self {
        self.behind(right * Self::SIDE as i32 + below)
    }

    /// The cells whose index, with `offset` added, is that of a member.
    #[inline(always)]
    fn behind(self, offset: i32) -> Self {
        if offset < 0 {
            self.shift_high(offset.unsigned_abs())
        } else {
            self.shift_low(offset as u32)
        }
    }

    /// As [`at`](Self::at), with nothing found past the top or the bottom.
    #[inline(always)]
    fn beside(self, right: i32, below: i32) -> Self {
        let rows = (-below).max(0) as u32..(Self::SIDE as i32 - below.max(0)) as u32;
        self.at(right, below) & Self::rows(rows)
    }

    /// The cells that share an edge with one of these.
    #[inline]
    fn neighbours(self) -> Self {
        self.at(1, 0) | self.at(-1, 0) | self.beside(0, 1) | self.beside(0, -1)
    }

    #[inline(always)]
    fn rows(rows: Range<u32>) -> Self {
        let above = |row: u32| (1u32 << row.min(Self::SIDE)) - 1;
        Self::in_every_column((above(rows.end) & !above(rows.start)) as u16)
    }

    #[inline]
    fn columns(columns: Range<u32>) -> Self {
        let from = |column: u32| (!Self::NONE).shift_high(column * Self::SIDE);
        from(columns.start) & !from(columns.end)
    }

    /// The index of a cell, which must be within the word.
    #[inline(always)]
    fn index(cell: Cell) -> u32 {
        u32::from(cell.column()) * Self::SIDE + u32::from(cell.row())
    }

    #[inline(always)]
    fn cell(index: u32) -> Cell {
        Cell::new((index / Self::SIDE) as u8, (index % Self::SIDE) as u8)
    }

    #[inline]
    fn contains(self, cell: Cell) -> bool {
        u32::from(cell.column().max(cell.row())) < Self::SIDE && self.has(Self::index(cell))
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<u32> {
        self.any().then(|| core::mem::replace(self, self.without_first()).first())
    }

    #[inline(always)]
    fn indexes(mut self) -> impl Iterator<Item = u32> {
        core::iter::from_fn(move || self.pop())
    }

    #[inline]
    fn cells(self) -> impl Iterator<Item = Cell> {
        self.indexes().map(Self::cell)
    }
}

/// The places of the bits that are set in a set of kinds.
#[inline(always)]
pub(crate) fn members(kinds: u16) -> impl Iterator<Item = usize> {
    u64::from(kinds).indexes().map(|kind| kind as usize % 16)
}

macro_rules! native_word {
    ($word:ty, side: $side:literal) => {
        impl Word for $word {
            const SIDE: u32 = $side;
            const NONE: Self = 0;
            type PerCell<T: Copy> = [T; $side * $side];

            fn per_cell<T: Copy>(value: T) -> Self::PerCell<T> {
                [value; $side * $side]
            }

            #[inline(always)]
            fn in_every_column(rows: u16) -> Self {
                const TOP_ROW: $word =
                    (<$word>::MAX >> (<$word>::BITS - $side * $side)) / ((1 << $side) - 1);
                TOP_ROW * Self::from(rows)
            }

            #[inline(always)]
            fn bit(index: u32) -> Self {
                1 << index
            }

            #[inline(always)]
            fn only_if(self, keep: bool) -> Self {
                self & Self::from(keep).wrapping_neg()
            }

            #[inline(always)]
            fn has(self, index: u32) -> bool {
                self >> index & 1 == 1
            }

            #[inline(always)]
            fn shift_low(self, bits: u32) -> Self {
                self.unbounded_shr(bits)
            }

            #[inline(always)]
            fn shift_high(self, bits: u32) -> Self {
                self.unbounded_shl(bits)
            }

            #[inline(always)]
            fn carrying(self, other: Self) -> Self {
                self.wrapping_add(other)
            }

            #[inline(always)]
            fn count(self) -> u32 {
                self.count_ones()
            }

            #[inline(always)]
            fn first(self) -> u32 {
                self.trailing_zeros()
            }

            #[inline(always)]
            fn without_first(self) -> Self {
                self & self.wrapping_sub(1)
            }
        }
    };
}

native_word!(u64, side: 8);
native_word!(u128, side: 11);

/// 256 bits, as four limbs of four whole columns each.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Wide([u64; 4]);

impl Wide {
    /// The 64 bits that start at bit `from`, with zeros outside the word.
    #[inline(always)]
    fn window(self, from: i32) -> u64 {
        let limb = |index: i32| self.0.get(index as usize).copied().unwrap_or(0);
        let (index, bits) = (from >> 6, from as u32 & 63);
        limb(index) >> bits | limb(index + 1).unbounded_shl(64 - bits)
    }

    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(array::from_fn(|limb| combine(self.0[limb], other.0[limb])))
    }
}

impl Word for Wide {
    const SIDE: u32 = 16;
    const NONE: Self = Self([0; 4]);
    type PerCell<T: Copy> = [T; 256];

    fn per_cell<T: Copy>(value: T) -> Self::PerCell<T> {
        [value; 256]
    }

    #[inline(always)]
    fn in_every_column(rows: u16) -> Self {
        Self([0x0001_0001_0001_0001 * u64::from(rows); 4])
    }

    #[inline(always)]
    fn bit(index: u32) -> Self {
        Self(array::from_fn(|limb| u64::from(index / 64 == limb as u32) << (index % 64)))
    }

    #[inline(always)]
    fn only_if(self, keep: bool) -> Self {
        Self(self.0.map(|limb| limb.only_if(keep)))
    }

    #[inline(always)]
    fn has(self, index: u32) -> bool {
        self.0[index as usize / 64 % 4].has(index % 64)
    }

    #[inline(always)]
    fn shift_low(self, bits: u32) -> Self {
        Self(array::from_fn(|limb| self.window(64 * limb as i32 + bits as i32)))
    }

    #[inline(always)]
    fn shift_high(self, bits: u32) -> Self {
        Self(array::from_fn(|limb| self.window(64 * limb as i32 - bits as i32)))
    }

    #[inline(always)]
    fn carrying(self, other: Self) -> Self {
        self.zip(other, u64::wrapping_add)
    }

    #[inline]
    fn count(self) -> u32 {
        self.0.iter().map(|limb| limb.count_ones()).sum()
    }

    #[inline]
    fn first(self) -> u32 {
        let limb = self.0.iter().position(|&limb| limb != 0).unwrap_or(3);
        64 * limb as u32 + self.0[limb].trailing_zeros()
    }

    #[inline]
    fn without_first(mut self) -> Self {
        if let Some(limb) = self.0.iter_mut().find(|limb| **limb != 0) {
            *limb = limb.without_first();
        }
        self
    }

    #[inline(always)]
    fn any(self) -> bool {
        self.0.iter().fold(0, |all, limb| all | limb) != 0
    }
}

impl Not for Wide {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(self.0.map(u64::not))
    }
}

macro_rules! limb_by_limb {
    ($($operator:ident $method:ident $(, $assigning:ident $assign:ident)?;)+) => {$(
        impl $operator for Wide {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.zip(other, u64::$method)
            }
        }

        $(impl $assigning for Wide {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        })?
    )+};
}

limb_by_limb! {
    BitAnd bitand, BitAndAssign bitand_assign;
    BitOr bitor, BitOrAssign bitor_assign;
    BitXor bitxor;
}
