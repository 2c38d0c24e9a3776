//! Cuts a move's events into beats: the groups that are animated together.

use match3_core::{Board, Cell, Event, Piece, Strike, Swap};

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
    /// Things are hit or vanish, and specials appear.
    Clear,
    /// A flyer, if it was one that fired, goes to its target with any special that it carries.
    Flight {
        from: Cell,
        to: Cell,
        flyer: Option<Piece>,
        cargo: Option<Piece>,
    },
    /// Things spread, or are made or released, and counters change.
    Growth,
    Fall,
    Conveying,
    Shuffle,
    /// The pieces drop in. With an event, the old ones drop out.
    Deal,
    /// The board waits while a new level is announced.
    Fanfare,
}

#[derive(Debug)]
pub struct Beat {
    pub kind: Kind,
    pub events: Vec<Event>,
    /// The board when it is over.
    pub after: Board,
    pub seconds: f32,
}

impl Beat {
    pub fn new(kind: Kind, events: Vec<Event>, before: &Board) -> Self {
        let seconds = match kind {
            Kind::Swap { dragged, .. } => 0.04 + 0.13 * (1.0 - dragged),
            Kind::Refusal { dragged, .. } => 0.2 + 0.16 * (1.0 - dragged),
            Kind::Clear => 0.24,
            Kind::Flight { .. } => 0.55,
            Kind::Growth => 0.36,
            Kind::Fall => FIRST_CELL * f32::from(last_beat(&events)).sqrt() + BOUNCE,
            Kind::Conveying => 0.4,
            Kind::Shuffle => 1.1,
            Kind::Deal => 0.9,
            Kind::Fanfare => 1.2,
        };
        let mut after = before.clone();
        events.iter().for_each(|event| after.apply(event));
        Self { kind, events, after, seconds }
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
pub fn cut(board: &Board, events: &[Event], dragged: f32) -> Vec<Beat> {
    let mut groups: Vec<(Kind, Vec<Event>)> = Vec::new();
    for (place, event) in events.iter().enumerate() {
        let current = groups.last().map(|group| group.0);
        let (kind, starts_a_beat) = match *event {
            Event::Swapped { swap, .. } => (Kind::Swap { swap, dragged }, true),
            // Each blast has a beat of its own, so that a chain of them can be followed.
            Event::WaveStarted { .. } | Event::Fired { .. } => (Kind::Clear, true),
            Event::Tapped { .. }
            | Event::Matched { .. }
            | Event::MatchedSquare { .. }
            | Event::Stopped { .. }
            | Event::Scored { .. }
            | Event::Cleared { .. }
            | Event::CrateHit { .. }
            | Event::JellyHit { .. }
            | Event::ElementHit { .. }
            | Event::Made { .. } => (Kind::Clear, false),
            Event::Flew { from, to, .. } => (flight(board, events, place, from, to), true),
            // What rides on a new gem comes in with it.
            Event::ElementPlaced { source: None, .. } if current == Some(Kind::Fall) => {
                (Kind::Fall, false)
            }
            Event::ElementPlaced { .. }
            | Event::ElementRemoved { .. }
            | Event::PiecePlaced { .. }
            | Event::PieceRemoved { .. }
            | Event::CountedDown { .. } => (Kind::Growth, false),
            Event::Fell { .. } | Event::Entered { .. } => (Kind::Fall, false),
            Event::Conveyed { .. } => (Kind::Conveying, false),
            Event::Shuffled { .. } => (Kind::Shuffle, true),
            Event::Dealt { .. } => (Kind::Deal, true),
            Event::LevelledUp { .. } => (Kind::Fanfare, true),
            // The rest go with the beat in progress, so that none is lost to the board or a counter.
            _ => match current {
                Some(kind) => (kind, false),
                None => continue,
            },
        };
        // A gem that a colour bomb has just made special must be seen before it is cleared.
        let clears_a_new_gem = |group: &[Event]| {
            matches!(event, Event::Cleared { .. })
                && group.iter().any(|event| matches!(event, Event::Made { .. }))
        };
        match groups.last_mut() {
            Some((last, group)) if *last == kind && !starts_a_beat && !clears_a_new_gem(group) => {
                group.push(event.clone());
            }
            _ => groups.push((kind, vec![event.clone()])),
        }
    }
    let mut beats: Vec<Beat> = Vec::new();
    for (kind, events) in groups {
        let beat = Beat::new(kind, events, beats.last().map_or(board, |last| &last.after));
        beats.push(beat);
    }
    hurry(&mut beats);
    beats
}

/// Shortens the links of a long chain of blasts and flights.
fn hurry(beats: &mut [Beat]) {
    let is_link = |beat: &Beat| matches!(beat.kind, Kind::Clear | Kind::Flight { .. });
    for chain in beats.chunk_by_mut(|a, b| is_link(a) && is_link(b)) {
        if let [links @ .., _last] = chain {
            let blast = (1.2 / links.len() as f32).clamp(0.05, 0.15);
            for link in links {
                link.seconds =
                    if link.kind == Kind::Clear { blast } else { link.seconds.min(blast * 3.7) };
            }
        }
    }
}

/// Finds what took off in the flight at `place` among the events: the special that this wave cleared
/// from that cell or, in a pair, its partner.
fn flight(board: &Board, events: &[Event], place: usize, from: Cell, to: Cell) -> Kind {
    let starts_a_wave = |event: &Event| matches!(event, Event::WaveStarted { .. });
    let start = events[..place].iter().rposition(starts_a_wave).unwrap_or(0);
    let wave = events[start..].chunk_by(|_, next| !starts_a_wave(next)).next().unwrap_or_default();
    let special_at = |at: Cell| {
        let cleared = wave.iter().find_map(|event| match *event {
            Event::Cleared { cell, piece, .. } if cell == at => Some(piece),
            _ => None,
        });
        cleared.filter(|piece| piece.special().is_some())
    };
    let is_first_wave = !events[..start].iter().any(starts_a_wave);
    let partner = events[..start].iter().find_map(|event| match *event {
        Event::Swapped { swap, .. } if is_first_wave && swap.to() == from => {
            special_at(swap.from())
        }
        _ => None,
    });
    let flies = |piece: &Piece| {
        let kind = piece.special().and_then(|name| board.specials().kind(name));
        kind.is_some_and(|kind| matches!(kind.blast(), Strike::Flight { .. }))
    };
    let pieces = || special_at(from).into_iter().chain(partner);
    Kind::Flight { from, to, flyer: pieces().find(flies), cargo: pieces().find(|it| !flies(it)) }
}
