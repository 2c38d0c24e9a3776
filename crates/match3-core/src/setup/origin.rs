//! Whose rules a set-up has.

use super::Plan;
use crate::{Level, Setup};

/// Whose rules a game is played by. A replay brings its own, down to what a run is worth.
#[cfg(feature = "levels")]
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Origin {
    /// Endless, Normal or Time Trial as they come, from any level.
    Standard,
    /// The same with the classic specials.
    StandardWithSpecials,
    /// The [shipped](Level::shipped) level of this number.
    Shipped(u32),
    /// The shipped level of this number, with other boosters than its own.
    ShippedWithBoosters(u32),
    /// Anything else, and any set-up that allows effects.
    Custom,
}

impl Setup {
    /// Whether it is this level as [`puzzle`](Self::puzzle) sets it up, whatever its number and its
    /// boosters.
    pub fn is_level(&self, level: &Level) -> bool {
        matches!(&self.plan, Plan::Puzzle(own) if **own == *level)
            && self.is_but_for_its_level(Self::puzzle(level.clone()).with_boosters(self.boosters))
    }

    fn is_but_for_its_level(&self, usual: Self) -> bool {
        *self == Self { level: self.level, ..usual }
    }
}

#[cfg(feature = "levels")]
impl Setup {
    /// The [shipped](Level::shipped) level of this number, as that level.
    ///
    /// ```
    /// assert_eq!(match3_core::Setup::shipped(30).unwrap().level(), 30);
    /// ```
    pub fn shipped(number: u32) -> Option<Self> {
        Self::puzzle(Level::shipped(number)?).with_level(number).ok()
    }

    /// Whose rules it has.
    ///
    /// ```
    /// use match3_core::{Origin, Setup};
    ///
    /// assert_eq!(Setup::shipped(7).unwrap().origin(), Origin::Shipped(7));
    /// assert_eq!(Setup::normal().with_effects(true).origin(), Origin::Custom);
    /// ```
    pub fn origin(&self) -> Origin {
        let is_standard = |specials| {
            let usual = [Self::endless(), Self::normal(), Self::time_trial()];
            usual.into_iter().any(|usual| self.is_but_for_its_level(usual.with_specials(specials)))
        };
        let shipped = |number| {
            let level = Level::shipped(number).filter(|level| self.is_level(level))?;
            let has_its_own = level.boosters() == self.boosters;
            Some(if has_its_own {
                Origin::Shipped(number)
            } else {
                Origin::ShippedWithBoosters(number)
            })
        };
        match self.plan {
            Plan::Puzzle(_) => {
                (1..=Level::shipped_count()).find_map(shipped).unwrap_or(Origin::Custom)
            }
            _ if is_standard(false) => Origin::Standard,
            _ if is_standard(true) => Origin::StandardWithSpecials,
            _ => Origin::Custom,
        }
    }
}
