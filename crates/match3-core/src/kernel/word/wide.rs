//! The word of the largest boards.
//!
//! Its operations are forced inline only in a release build, since that makes a debug build slow to
//! compile.

use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not};

use super::Word;

/// 256 bits, as four limbs of four whole columns each.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Wide([u64; 4]);

impl Wide {
    /// The 64 bits that start at bit `from`, with zeros outside the word.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn window(self, from: i32) -> u64 {
        let limb = |index: i32| self.0.get(index as usize).copied().unwrap_or(0);
        let (index, bits) = (from >> 6, from as u32 & 63);
        limb(index) >> bits | limb(index + 1).unbounded_shl(64 - bits)
    }
}

/// Spells the four limbs out, which is far less for the compiler to get through than a closure.
macro_rules! limbs {
    ($limb:ident => $value:expr) => {
        Wide([
            {
                let $limb = 0;
                $value
            },
            {
                let $limb = 1;
                $value
            },
            {
                let $limb = 2;
                $value
            },
            {
                let $limb = 3;
                $value
            },
        ])
    };
}

impl Word for Wide {
    const SIDE: u32 = 16;
    const NONE: Self = Self([0; 4]);
    type PerCell<T: Copy> = [T; 256];

    fn per_cell<T: Copy>(value: T) -> Self::PerCell<T> {
        [value; 256]
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn in_every_column(rows: u16) -> Self {
        Self([0x0001_0001_0001_0001 * u64::from(rows); 4])
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn bit(index: u32) -> Self {
        limbs!(limb => u64::from(index / 64 == limb) << (index % 64))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn only_if(self, keep: bool) -> Self {
        limbs!(limb => self.0[limb].only_if(keep))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn has(self, index: u32) -> bool {
        self.0[index as usize / 64 % 4].has(index % 64)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn shift_low(self, bits: u32) -> Self {
        limbs!(limb => self.window(64 * limb + bits as i32))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn shift_high(self, bits: u32) -> Self {
        limbs!(limb => self.window(64 * limb - bits as i32))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn carrying(self, other: Self) -> Self {
        limbs!(limb => self.0[limb].wrapping_add(other.0[limb]))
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

    fn nth(self, skipped: u32) -> u32 {
        let (mut limb, mut skipped) = (0, skipped);
        while limb < 3 && skipped >= self.0[limb].count_ones() {
            skipped -= self.0[limb].count_ones();
            limb += 1;
        }
        64 * limb as u32 + self.0[limb].nth(skipped)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn any(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] != 0
    }
}

impl Not for Wide {
    type Output = Self;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn not(self) -> Self {
        limbs!(limb => !self.0[limb])
    }
}

macro_rules! limb_by_limb {
    ($($operator:ident $method:ident $(, $assigning:ident $assign:ident)?;)+) => {$(
        impl $operator for Wide {
            type Output = Self;

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn $method(self, other: Self) -> Self {
                limbs!(limb => self.0[limb].$method(other.0[limb]))
            }
        }

        $(impl $assigning for Wide {
            #[cfg_attr(not(debug_assertions), inline(always))]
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
