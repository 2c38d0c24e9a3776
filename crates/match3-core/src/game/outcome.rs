use alloc::vec::Vec;
use core::fmt;

use crate::Event;

/// Whether a game is in play, won or lost.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Status {
    /// It goes on, though it may be paused.
    Playing,
    /// Every goal of the puzzle is met, or the host says so.
    Won,
    /// It is lost, for this reason.
    Lost(Loss),
}

/// Why a game is lost.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Loss {
    /// A puzzle's moves ran out.
    OutOfMoves,
    /// A Time Trial's bar or a puzzle's clock ran out.
    OutOfTime,
    /// A puzzle has no move, and no shuffle gives it one.
    Stuck,
    /// An element's counter reached zero.
    Countdown,
    /// The host ended it.
    ByHost,
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::OutOfMoves => "out of moves",
            Self::OutOfTime => "out of time",
            Self::Stuck => "no shuffle can give a move",
            Self::Countdown => "a countdown reached zero",
            Self::ByHost => "ended by the host",
        })
    }
}

/// A move in numbers. All are 0 for an action that clears nothing.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Summary {
    pub(crate) points: u64,
    pub(crate) waves: u32,
    pub(crate) gems: u32,
}

impl Summary {
    /// The points that it won.
    pub const fn points(&self) -> u64 {
        self.points
    }

    /// How many waves its cascade had.
    pub const fn waves(&self) -> u32 {
        self.waves
    }

    /// How many gems it cleared.
    pub const fn gems(&self) -> u32 {
        self.gems
    }
}

/// What an action did.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Outcome {
    pub(crate) summary: Summary,
    pub(crate) events: Vec<Event>,
}

impl Outcome {
    /// Its totals.
    pub const fn summary(&self) -> Summary {
        self.summary
    }

    /// Everything that happened, in order.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The events, to keep.
    pub fn into_events(self) -> Vec<Event> {
        self.events
    }

    /// The points of each wave, from the first.
    pub fn wave_points(&self) -> impl Iterator<Item = u64> {
        let points = |event: &Event| match *event {
            Event::Scored { award: crate::Award::SpareMoves { .. }, .. } => 0,
            Event::Scored { points, .. } => points,
            _ => 0,
        };
        let waves = self.events.split(|event| matches!(event, Event::WaveStarted { .. })).skip(1);
        waves.map(move |wave| wave.iter().map(points).fold(0, u64::saturating_add))
    }
}
