//! An outcome that was sent from elsewhere, perhaps by a later release.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use serde::de::{Error, IgnoredAny};
use serde::{Deserialize, Deserializer};

use crate::{Event, Outcome, Summary};

/// Events that hold nothing that can grow, so that one that does not parse is damaged.
const CLOSED: [&str; 6] =
    ["swapped", "wave_started", "matched", "crate_hit", "jelly_hit", "hinted"];

#[derive(Deserialize)]
#[serde(rename = "Outcome")]
struct Sent<E> {
    summary: Summary,
    events: Vec<E>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "an event")]
enum Any {
    Known(Event),
    Bare(String),
    WithFields(BTreeMap<String, IgnoredAny>),
}

impl Any {
    /// `None` for an event that this release lacks, or that holds something that it lacks.
    fn known<E: Error>(self) -> Option<Result<Event, E>> {
        let is_new = |name: &String| !CLOSED.contains(&name.as_str());
        match self {
            Self::Known(event) => Some(Ok(event)),
            Self::Bare(name) if is_new(&name) => None,
            Self::WithFields(names) if names.len() == 1 && names.keys().all(is_new) => None,
            Self::Bare(_) | Self::WithFields(_) => Some(Err(E::custom("an event is damaged"))),
        }
    }
}

/// Text is read without the events that this release does not know. A compact format does not say
/// how long an event is, so it cannot skip one.
impl<'de> Deserialize<'de> for Outcome {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if !deserializer.is_human_readable() {
            return Sent::deserialize(deserializer)
                .map(|Sent { summary, events }| Self { summary, events });
        }
        let Sent { summary, events } = Sent::deserialize(deserializer)?;
        let events = events.into_iter().filter_map(Any::known).collect::<Result<_, _>>()?;
        Ok(Self { summary, events })
    }
}
