//! The progress bar of Normal and Time Trial.

use crate::{Curve, Stage};

/// The progress bar of a Normal or Time Trial game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Bar {
    pub(crate) stage: Stage,
    pub(crate) timed: bool,
    /// How full it is, in units of which a point is `drain_millis` and a millisecond is `target`.
    /// Both are whole, so nothing is ever rounded and ticks add up exactly.
    units: u128,
}

impl Bar {
    pub(crate) fn new(stage: Stage, timed: bool) -> Self {
        let mut bar = Self { stage, timed, units: 0 };
        if timed {
            bar.units = bar.units_of(stage.target) / 2;
        }
        bar
    }

    fn units_of(&self, points: u64) -> u128 {
        u128::from(points) * u128::from(self.stage.drain_millis)
    }

    /// The whole points that it holds.
    pub fn points(&self) -> u64 {
        (self.units / self.units_of(1)) as u64
    }

    /// The points that fill it.
    pub fn target(&self) -> u64 {
        self.stage.target
    }

    /// How full it is, from 0 to 1, for drawing.
    pub fn fraction(&self) -> f32 {
        self.units as f32 / self.units_of(self.stage.target) as f32
    }

    /// In a Time Trial, the milliseconds until it is empty if nothing is scored.
    pub fn millis_left(&self) -> Option<u32> {
        self.timed.then(|| self.units.div_ceil(self.stage.target.into()) as u32)
    }

    /// Returns whether it is now full.
    pub(crate) fn fill(&mut self, points: u64) -> bool {
        self.units += self.units_of(points);
        self.units >= self.units_of(self.stage.target)
    }

    pub(crate) fn take(&mut self, points: u64) {
        self.units = self.units.saturating_sub(self.units_of(points));
    }

    pub(crate) fn drain(&mut self, millis: u32) {
        if self.timed {
            self.units =
                self.units.saturating_sub(u128::from(millis) * u128::from(self.stage.target));
        }
    }

    /// Time alone never fills it.
    pub(crate) fn add_time(&mut self, millis: i32) {
        let millisecond = u128::from(self.stage.target);
        let most = (self.units_of(self.stage.target) - millisecond).max(self.units);
        self.units =
            self.units.saturating_add_signed(i128::from(millis) * millisecond as i128).min(most);
    }

    #[inline]
    pub(crate) fn has_run_out(&self) -> bool {
        self.timed && self.units == 0
    }
}

#[cfg(feature = "serde")]
impl Bar {
    /// The part of a point that it holds beyond [`points`](Self::points), out of `drain_millis`.
    pub(crate) fn remainder(&self) -> u32 {
        (self.units % self.units_of(1)) as u32
    }

    pub(crate) fn from_parts(
        stage: Stage,
        timed: bool,
        points: u64,
        remainder: u32,
    ) -> Option<Self> {
        let mut bar = Self { stage, timed, units: remainder.into() };
        (remainder < stage.drain_millis && !bar.fill(points)).then_some(bar)
    }
}

/// The state of a game that goes from level to level.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Climb {
    pub curve: Curve,
    /// Whether the colours stay as they are, rather than following the curve.
    pub keeps_palette: bool,
    pub bar: Bar,
}
