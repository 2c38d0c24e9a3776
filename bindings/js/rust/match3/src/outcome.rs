use base64::prelude::{BASE64_STANDARD, Engine};
use match3_core as rules;
use serde::Serialize;
use tsify::Tsify;

use crate::event::Event;
use crate::view::{Status, status_and_loss};

/// What an action did.
#[derive(Debug, Serialize, Tsify)]
pub struct Outcome {
    /// How the game stands after it.
    status: Status,
    /// The points that it won.
    points: u64,
    /// How many waves its cascade had.
    waves: u32,
    /// How many gems it cleared.
    gems: u32,
    /// Everything that happened, in order.
    events: Vec<Event>,
    /// The events and the board before them, packed for a `Timeline` of this release.
    animation: String,
}

impl Outcome {
    pub fn new(before: &rules::Board, outcome: &rules::Outcome, after: &rules::Match3) -> Self {
        let packed = postcard::to_allocvec(&(before, outcome.events()));
        Self {
            status: status_and_loss(after.status()).0,
            points: outcome.summary().points(),
            waves: outcome.summary().waves(),
            gems: outcome.summary().gems(),
            events: outcome.events().iter().map(Event::from).collect(),
            animation: BASE64_STANDARD.encode(packed.expect("boards and events are plain data")),
        }
    }
}

/// The board and the events of an outcome's `animation`.
pub fn unpack(animation: &str) -> Option<(rules::Board, Vec<rules::Event>)> {
    postcard::from_bytes(&BASE64_STANDARD.decode(animation).ok()?).ok()
}
