//! The moments for sounds, sparks and counters.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::ease::root;
use super::travel::{fall_length, landing};
use crate::{Blast, Cause, Cell, Event, Swap};

/// A countdown that has come to this is warned of.
const URGENT: u8 = 3;

/// Something that happens at one moment of a [`Timeline`](super::Timeline).
#[derive(Debug, Clone, PartialEq)]
pub struct Cue {
    pub(super) seconds: f32,
    /// Its beat, and the share of that which comes before it.
    pub(super) anchor: (usize, f32),
    event: Option<Event>,
    sound: Option<Sound>,
    cell: Option<Cell>,
}

impl Cue {
    /// When it happens.
    pub const fn seconds(&self) -> f32 {
        self.seconds
    }

    /// The event that begins to be shown. Each of the action's events is the event of one cue, in
    /// the same order. A landing and a refusal have none.
    pub const fn event(&self) -> Option<&Event> {
        self.event.as_ref()
    }

    /// What to play. Of the events in one beat that sound alike, only the first has it.
    pub const fn sound(&self) -> Option<Sound> {
        self.sound
    }

    /// Where it happens, if that is in one place.
    pub const fn cell(&self) -> Option<Cell> {
        self.cell
    }

    pub(super) fn refusal(swap: Swap) -> Self {
        Self::sounding(Sound::Refusal, (0, 0.0), swap.from())
    }

    fn sounding(sound: Sound, anchor: (usize, f32), cell: Cell) -> Self {
        Self { seconds: 0.0, anchor, event: None, sound: Some(sound), cell: Some(cell) }
    }
}

/// The sort of sound that goes with a [`Cue`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Sound {
    /// Two pieces change places.
    Swap,
    /// A swap is refused.
    Refusal,
    /// A wave begins. Its event, [`WaveStarted`](Event::WaveStarted), has a number for the pitch.
    Match,
    /// A blast goes along lines, or takes a colour.
    Beam,
    /// Any other blast.
    Blast,
    /// An obstacle is hit, or a booster breaks a piece.
    Crack,
    /// An item leaves by an exit.
    Delivery,
    /// Something takes off.
    Flight,
    /// Something spreads, or is made or released.
    Growth,
    /// The conveyors take a step.
    Conveying,
    /// A counter has come to three, two or one.
    Warning,
    /// A special appears.
    Special,
    /// One or more falling pieces come to rest.
    Landing,
    /// The board is shuffled or dealt again.
    Shuffle,
    /// A new level begins.
    LevelUp,
}

impl Sound {
    /// Every sound. A later release may add more.
    pub const ALL: &'static [Self] = &[
        Self::Swap,
        Self::Refusal,
        Self::Match,
        Self::Beam,
        Self::Blast,
        Self::Crack,
        Self::Delivery,
        Self::Flight,
        Self::Growth,
        Self::Conveying,
        Self::Warning,
        Self::Special,
        Self::Landing,
        Self::Shuffle,
        Self::LevelUp,
    ];

    fn of(event: &Event) -> Option<Self> {
        Some(match *event {
            Event::Swapped { .. } => Self::Swap,
            Event::WaveStarted { .. } => Self::Match,
            Event::Fired {
                blast: Blast::Row | Blast::Column | Blast::Cross | Blast::Colour(_),
                ..
            } => Self::Beam,
            Event::Fired { .. } => Self::Blast,
            Event::CrateHit { .. }
            | Event::ElementHit { .. }
            | Event::Stopped { .. }
            | Event::Cleared { cause: Cause::Booster, .. } => Self::Crack,
            Event::Cleared { cause: Cause::Delivered, .. } => Self::Delivery,
            Event::Flew { .. } => Self::Flight,
            Event::ElementPlaced { source: Some(_), .. } | Event::PiecePlaced { .. } => {
                Self::Growth
            }
            Event::Conveyed { .. } => Self::Conveying,
            Event::CountedDown { counter: 1..=URGENT, .. } => Self::Warning,
            Event::Made { .. } => Self::Special,
            Event::Shuffled { .. } | Event::Dealt { .. } => Self::Shuffle,
            Event::LevelledUp { .. } => Self::LevelUp,
            _ => return None,
        })
    }
}

/// Adds the cues of a beat's events, and then those of its landings.
pub(super) fn add(cues: &mut Vec<Cue>, beat: usize, events: &[Event]) {
    let (mut heard, mut landings) = ([false; Sound::ALL.len()], BTreeMap::new());
    for event in events {
        let is_new = |&sound: &Sound| !core::mem::replace(&mut heard[sound as usize], true);
        let (sound, cell) = (Sound::of(event).filter(is_new), cell_of(event));
        let anchor = (beat, 0.0);
        cues.push(Cue { seconds: 0.0, anchor, event: Some(event.clone()), sound, cell });
        landings.extend(landing(event).map(|last| (last.beat, last.cell)));
    }
    let length = fall_length(events);
    let land = |(step, cell)| Cue::sounding(Sound::Landing, (beat, root(step) / length), cell);
    cues.extend(landings.into_iter().map(land));
}

fn cell_of(event: &Event) -> Option<Cell> {
    match *event {
        Event::Swapped { swap } => Some(swap.to()),
        Event::Matched { run } => Some(run.middle()),
        Event::Scored { cell, .. } => cell,
        Event::Fired { cell, .. }
        | Event::Cleared { cell, .. }
        | Event::CrateHit { cell, .. }
        | Event::JellyHit { cell, .. }
        | Event::Made { cell, .. }
        | Event::Fell { to: cell, .. }
        | Event::Entered { to: cell, .. }
        | Event::Tapped { cell }
        | Event::MatchedSquare { cell, .. }
        | Event::Stopped { cell }
        | Event::Flew { from: cell, .. }
        | Event::ElementHit { cell, .. }
        | Event::ElementPlaced { cell, .. }
        | Event::ElementRemoved { cell, .. }
        | Event::PiecePlaced { cell, .. }
        | Event::PieceRemoved { cell, .. }
        | Event::CountedDown { cell, .. }
        | Event::GoalAdvanced { cell, .. } => Some(cell),
        Event::WaveStarted { .. }
        | Event::Conveyed { .. }
        | Event::Shuffled { .. }
        | Event::Dealt { .. }
        | Event::LevelledUp { .. }
        | Event::Hinted { .. }
        | Event::MovesAdded { .. }
        | Event::EffectApplied { .. }
        | Event::Paused
        | Event::Resumed
        | Event::Ended { .. } => None,
    }
}
