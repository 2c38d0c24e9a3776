//! Cuts an action's events into the groups that are animated together.

use alloc::vec::Vec;

use super::timing::Phase;
use crate::{Award, Event};

/// Every event, in order, in groups. A group without a phase changes nothing and takes no time.
pub(super) fn cut(events: &[Event]) -> Vec<(Option<Phase>, &[Event])> {
    let (mut groups, mut start, mut current) = (Vec::new(), 0, None);
    let mut has_made = false;
    for (place, event) in events.iter().enumerate() {
        let (phase, starts_a_beat) = phase_of(event, current);
        // A gem that a pair has just made special must be seen before it is cleared.
        let clears_a_new_gem = has_made && matches!(event, Event::Cleared { .. });
        if phase != current || starts_a_beat || clears_a_new_gem {
            groups.extend((start < place).then(|| (current, &events[start..place])));
            (start, current, has_made) = (place, phase, false);
        }
        has_made |= matches!(event, Event::Made { .. });
    }
    groups.extend((start < events.len()).then(|| (current, &events[start..])));
    groups
}

/// The phase that shows an event, and whether it needs a new beat even after one of that phase.
fn phase_of(event: &Event, current: Option<Phase>) -> (Option<Phase>, bool) {
    let (starts, joins) = (|phase| (Some(phase), true), |phase| (Some(phase), false));
    match event {
        Event::Swapped { .. } => starts(Phase::Swap),
        // Each blast has a beat of its own, so that a chain of them can be followed.
        Event::WaveStarted { .. } | Event::Fired { .. } => starts(Phase::Clear),
        Event::Scored { award: Award::SpareMoves { .. }, .. } => starts(Phase::Bonus),
        Event::Tapped { .. }
        | Event::Matched { .. }
        | Event::MatchedSquare { .. }
        | Event::Stopped { .. }
        | Event::Cleared { .. }
        | Event::CrateHit { .. }
        | Event::JellyHit { .. }
        | Event::ElementHit { .. }
        | Event::Made { .. } => joins(Phase::Clear),
        Event::Flew { .. } => starts(Phase::Flight),
        // What rides on a new gem comes in with it.
        Event::ElementPlaced { source: None, .. } if current == Some(Phase::Fall) => {
            joins(Phase::Fall)
        }
        Event::ElementPlaced { .. }
        | Event::ElementRemoved { .. }
        | Event::PiecePlaced { .. }
        | Event::PieceRemoved { .. }
        | Event::CountedDown { .. } => joins(Phase::Growth),
        Event::Fell { .. } | Event::Entered { .. } => joins(Phase::Fall),
        Event::Conveyed { .. } => joins(Phase::Conveying),
        Event::Shuffled { .. } => starts(Phase::Shuffle),
        Event::Dealt { .. } => starts(Phase::Deal),
        Event::LevelledUp { .. } => starts(Phase::LevelUp),
        Event::Scored { .. } | Event::GoalAdvanced { .. } => (current, false),
        // These wait for what is in progress, so that a game ends when its last piece has landed.
        Event::Hinted { .. }
        | Event::MovesAdded { .. }
        | Event::EffectApplied { .. }
        | Event::Paused
        | Event::Resumed
        | Event::Ended { .. } => (None, false),
    }
}
