//! Cuts a move's events into beats: the groups that are animated together.

use match3_core::{Event, Swap};

/// Seconds for a piece to fall one cell from rest.
pub const FIRST_CELL: f32 = 0.15;
/// Seconds for a piece to bounce when it lands.
pub const BOUNCE: f32 = 0.12;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Kind {
    /// Two pieces change places, starting from a share of the way.
    Swap {
        swap: Swap,
        dragged: f32,
    },
    /// Two pieces try to change places, and go back.
    Refusal {
        swap: Swap,
        dragged: f32,
    },
    /// Pieces vanish and special gems appear.
    Clear,
    Fall,
    Shuffle,
    Deal,
    /// The board waits while a new level is announced.
    Fanfare,
}

#[derive(Debug)]
pub struct Beat {
    pub kind: Kind,
    pub events: Vec<Event>,
    pub seconds: f32,
}

impl Beat {
    pub fn new(kind: Kind, events: Vec<Event>) -> Self {
        let seconds = match kind {
            Kind::Swap { dragged, .. } => 0.04 + 0.13 * (1.0 - dragged),
            Kind::Refusal { dragged, .. } => 0.2 + 0.16 * (1.0 - dragged),
            Kind::Clear => 0.24,
            Kind::Fall => FIRST_CELL * f32::from(last_beat(&events)).sqrt() + BOUNCE,
            Kind::Shuffle => 1.1,
            Kind::Deal => 0.9,
            Kind::Fanfare => 1.2,
        };
        Self { kind, events, seconds }
    }
}

/// The core's count of beats in a fall, in each of which a piece moves by one cell.
fn last_beat(events: &[Event]) -> u16 {
    let landing = |event: &Event| match event {
        Event::Fell { path, .. } | Event::Entered { path, .. } => path.last().map(|last| last.beat),
        _ => None,
    };
    events.iter().filter_map(landing).max().unwrap_or(0)
}

/// `dragged` is the share of the swap, if there is one, that the player has already made by hand.
pub fn cut(events: &[Event], dragged: f32) -> Vec<Beat> {
    let mut groups: Vec<(Kind, Vec<Event>)> = Vec::new();
    for event in events {
        let (kind, starts_a_beat) = match *event {
            Event::Swapped { swap, .. } => (Kind::Swap { swap, dragged }, true),
            // Each blast has a beat of its own, so that a chain of them can be followed.
            Event::WaveStarted { .. } | Event::Fired { .. } => (Kind::Clear, true),
            Event::Matched { .. }
            | Event::Scored { .. }
            | Event::Cleared { .. }
            | Event::CrateHit { .. }
            | Event::JellyHit { .. }
            | Event::Made { .. } => (Kind::Clear, false),
            Event::Fell { .. } | Event::Entered { .. } => (Kind::Fall, false),
            Event::Shuffled { .. } => (Kind::Shuffle, true),
            Event::Dealt { .. } => (Kind::Deal, true),
            Event::LevelledUp { .. } => (Kind::Fanfare, true),
            _ => continue,
        };
        // A gem that a colour bomb has just made special must be seen before it is cleared.
        let clears_a_new_gem = |group: &[Event]| {
            matches!(event, Event::Cleared { .. })
                && matches!(group.last(), Some(Event::Made { .. }))
        };
        match groups.last_mut() {
            Some((last, group)) if *last == kind && !starts_a_beat && !clears_a_new_gem(group) => {
                group.push(event.clone());
            }
            _ => groups.push((kind, vec![event.clone()])),
        }
    }
    let mut beats: Vec<_> =
        groups.into_iter().map(|(kind, events)| Beat::new(kind, events)).collect();
    for chain in beats.chunk_by_mut(|a, b| a.kind == Kind::Clear && b.kind == Kind::Clear) {
        if let [links @ .., _last] = chain {
            let seconds = (1.2 / links.len() as f32).clamp(0.05, 0.15);
            links.iter_mut().for_each(|link| link.seconds = seconds);
        }
    }
    beats
}
