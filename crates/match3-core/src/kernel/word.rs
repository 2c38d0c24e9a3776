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

use core::hint::select_unpredictable;
use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not, Range};

use crate::Cell;

mod wide;

pub(crate) use wide::Wide;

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
    /// The index of the bit that has so many before it. The set must have more than that.
    fn nth(self, skipped: u32) -> u32;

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
    ($word:ty, side: $side:literal, nth: $nth:ident) => {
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

            #[inline(always)]
            fn nth(self, skipped: u32) -> u32 {
                $nth(self, skipped)
            }
        }
    };
}

native_word!(u64, side: 8, nth: nth_of_64);
native_word!(u128, side: 11, nth: nth_of_128);

/// For each byte, the place of each of its set bits in turn.
static BITS_OF_BYTE: [[u8; 8]; 256] = {
    let (mut places, mut byte) = ([[0; 8]; 256], 0);
    while byte < 256 {
        let (mut rest, mut nth) = (byte as u8, 0);
        while rest != 0 {
            places[byte][nth] = rest.trailing_zeros() as u8;
            (rest, nth) = (rest & (rest - 1), nth + 1);
        }
        byte += 1;
    }
    places
};

/// Finds the byte from a running count in each, with no branch to guess.
#[inline]
fn nth_of_64(bits: u64, skipped: u32) -> u32 {
    const EACH: u64 = 0x0101_0101_0101_0101;
    const TOPS: u64 = EACH << 7;
    let pairs = bits - (bits >> 1 & (0x55 * EACH));
    let fours = (pairs & (0x33 * EACH)) + (pairs >> 2 & (0x33 * EACH));
    let running = ((fours + (fours >> 4)) & (0x0f * EACH)).wrapping_mul(EACH);
    let beyond = ((running | TOPS) - u64::from(skipped % 64 + 1) * EACH) & TOPS;
    let start = beyond.trailing_zeros() & 56;
    let (byte, before) = ((bits >> start) as u8, (running << 8 >> start) as u8);
    start
        + u32::from(
            BITS_OF_BYTE[usize::from(byte)][skipped.wrapping_sub(before.into()) as usize % 8],
        )
}

#[inline]
fn nth_of_128(bits: u128, skipped: u32) -> u32 {
    let (low, high) = (bits as u64, (bits >> 64) as u64);
    let in_high = (high, skipped.wrapping_sub(low.count()), 64);
    let (half, skipped, start) =
        select_unpredictable(skipped < low.count(), (low, skipped, 0), in_high);
    start + nth_of_64(half, skipped)
}
