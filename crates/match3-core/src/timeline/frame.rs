//! All that is seen at one moment.

use alloc::vec::Vec;

use super::actor::Actor;
use super::beat::{Beat, Fate, Role};
use super::ease::smooth;
use super::motion::{Moment, Poses, Route};
use super::scene::Scene;
use super::timing::Phase;
use crate::Board;
use crate::order::Order;

/// One moment of a [`Timeline`](super::Timeline).
#[derive(Debug, Clone)]
pub struct Frame<'a> {
    actors: Vec<Actor>,
    board: &'a Board,
    phase: Option<Phase>,
    progress: f32,
    conveyed: f32,
}

impl<'a> Frame<'a> {
    /// Every piece and element that can be seen, in the order to draw them: back to front.
    pub fn actors(&self) -> &[Actor] {
        &self.actors
    }

    /// The actors, to keep.
    pub fn into_actors(self) -> Vec<Actor> {
        self.actors
    }

    /// The board as the beat in progress found it, for its cells, walls, portals and definitions.
    pub const fn board(&self) -> &'a Board {
        self.board
    }

    /// What the beat in progress shows, or `None` at rest.
    pub const fn phase(&self) -> Option<Phase> {
        self.phase
    }

    /// The share of that beat's time that has gone, from 0 to 1. At rest it is 0.
    pub const fn progress(&self) -> f32 {
        self.progress
    }

    /// The share of a step that the [conveyors](super::conveyor_cells) have gone, from 0 to 1.
    pub const fn conveyed(&self) -> f32 {
        self.conveyed
    }

    pub(super) fn at_rest(scene: &'a Scene) -> Self {
        Self::of(&scene.board, scene.members().map(|member| member.at_rest()))
    }

    pub(super) fn moving(beat: &Beat, moment: Moment<'a>) -> Self {
        let frame = Self::during(beat, moment, |role| match role.route {
            // A dragged swap is already on its way as it begins.
            Route::Slide { .. } => pose(role, beat, moment),
            _ if moment.progress == 0.0 => opening(role),
            _ => pose(role, beat, moment),
        });
        let conveyed = if beat.phase == Phase::Conveying { smooth(moment.progress) } else { 0.0 };
        Self { conveyed, ..frame }
    }

    pub(super) fn faded(beat: &Beat, moment: Moment<'a>) -> Self {
        let time = moment.progress;
        Self::during(beat, moment, |role| {
            let rest = role.member.at_rest();
            match role.fate {
                _ if time == 0.0 => opening(role),
                Fate::Arrives => [Some(rest.faded(time)), None],
                Fate::Leaves => [Some(rest.faded(1.0 - time)), None],
                Fate::Stays(new) if new.cell == role.member.cell => [Some(new.at_rest()), None],
                Fate::Stays(new) => {
                    [Some(rest.double().faded(1.0 - time)), Some(new.at_rest().faded(time))]
                }
                Fate::Passes => [None; 2],
            }
        })
    }

    pub(super) fn dragged(scene: &'a Scene, refusal: &Beat, share: f32) -> Self {
        let moment = Moment { before: &scene.board, progress: 0.0, swapped: share };
        Self { phase: None, ..Self::moving(refusal, moment) }
    }

    fn during(beat: &Beat, moment: Moment<'a>, pose: impl Fn(&Role) -> Poses) -> Self {
        let mut busy: Vec<u32> = beat.roles.iter().map(|role| role.member.id).collect();
        busy.order();
        let still = beat
            .after
            .members()
            .filter(|it| busy.binary_search(&it.id).is_err())
            .map(|it| it.at_rest());
        let actors = still.chain(beat.roles.iter().flat_map(pose).flatten());
        Self {
            phase: Some(beat.phase),
            progress: moment.progress,
            ..Self::of(moment.before, actors)
        }
    }

    fn of(board: &'a Board, actors: impl Iterator<Item = Actor>) -> Self {
        let mut actors: Vec<_> = actors.filter(|actor| actor.presence > 0.0).collect();
        actors.order_by(|actor| actor.place as u8);
        Self { actors, board, phase: None, progress: 0.0, conveyed: 0.0 }
    }
}

fn opening(role: &Role) -> Poses {
    let is_there = matches!(role.fate, Fate::Leaves | Fate::Stays(_));
    [is_there.then(|| role.member.at_rest()), None]
}

/// A thing shows its new layers or count as soon as its beat is under way.
fn pose(role: &Role, beat: &Beat, moment: Moment<'_>) -> Poses {
    let mut rest = role.member.at_rest();
    if let Fate::Stays(new) = role.fate {
        rest.thing = new.thing;
    }
    role.route.pose(rest, role.member.cell, beat, moment)
}
