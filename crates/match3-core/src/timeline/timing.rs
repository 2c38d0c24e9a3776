//! The kinds of beat, and how long each takes.

use super::ease::within;

/// The most seconds that a phase can be given.
const LONGEST: f32 = 60.0;

/// What one beat of a [`Timeline`](super::Timeline) shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Phase {
    /// Two pieces change places. It is shorter if they were dragged part of the way.
    Swap,
    /// Two pieces try to change places, and go back.
    Refusal,
    /// Things are hit or vanish, and specials appear. Each blast has a beat of its own, which is
    /// shorter in a chain of them.
    Clear,
    /// Something flies to its target.
    Flight,
    /// Things spread, or are made, released or removed, and counters change.
    Growth,
    /// Pieces fall and come in. Its seconds are those of the first cell: a fall gathers speed, so
    /// four cells take twice as long, and it ends in a bounce.
    Fall,
    /// The conveyors take a step.
    Conveying,
    /// The pieces swirl to other cells.
    Shuffle,
    /// New pieces drop in, as any old ones drop out.
    Deal,
    /// The board waits while a new level is announced.
    LevelUp,
    /// The board waits while the moves that a win has left over are paid for.
    Bonus,
}

impl Phase {
    /// Every phase. A later release may add more.
    pub const ALL: &'static [Self] = &[
        Self::Swap,
        Self::Refusal,
        Self::Clear,
        Self::Flight,
        Self::Growth,
        Self::Fall,
        Self::Conveying,
        Self::Shuffle,
        Self::Deal,
        Self::LevelUp,
        Self::Bonus,
    ];

    const fn usual_seconds(self) -> f32 {
        match self {
            Self::Swap => 0.17,
            Self::Refusal | Self::Growth => 0.36,
            Self::Clear => 0.24,
            Self::Flight => 0.55,
            Self::Fall => 0.15,
            Self::Conveying => 0.4,
            Self::Shuffle => 1.1,
            Self::Deal => 0.9,
            Self::LevelUp => 1.2,
            Self::Bonus => 0.5,
        }
    }
}

/// How many seconds each [`Phase`] takes, from 0 to 60. Any other number is taken as the nearest
/// of those, and NaN as 0.
///
/// ```
/// use match3_core::timeline::{Phase, Timing};
///
/// let brisk = Timing::default().scaled(0.5).with_seconds(Phase::Shuffle, 0.0);
/// assert_eq!(brisk.seconds(Phase::Swap), Timing::default().seconds(Phase::Swap) / 2.0);
/// ```
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Timing([f32; Phase::ALL.len()]);

impl Default for Timing {
    fn default() -> Self {
        let none = Self([0.0; Phase::ALL.len()]);
        Phase::ALL.iter().fold(none, |all, &phase| all.with_seconds(phase, phase.usual_seconds()))
    }
}

impl Timing {
    /// The seconds that a phase takes.
    pub const fn seconds(&self, phase: Phase) -> f32 {
        self.0[phase as usize]
    }

    /// With so many seconds for a phase.
    #[must_use]
    pub fn with_seconds(mut self, phase: Phase, seconds: f32) -> Self {
        self.0[phase as usize] = within(seconds, LONGEST);
        self
    }

    /// With every phase so many times as long. At 0, nothing is animated.
    #[must_use]
    pub fn scaled(self, factor: f32) -> Self {
        Self(self.0.map(|seconds| within(seconds * factor, LONGEST)))
    }
}
