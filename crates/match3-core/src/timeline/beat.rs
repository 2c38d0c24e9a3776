//! One step from a scene to the next, with a role for each thing that does not stand still.

use alloc::vec::Vec;

use super::actor::Thing;
use super::motion::Route;
use super::plan::{Plan, is_loose};
use super::point::xy;
use super::scene::{Member, Scene, members};
use super::timing::{Phase, Timing};
use crate::order::Order;
use crate::{Board, Place};

#[derive(Debug, Clone)]
pub(super) struct Role {
    /// As the beat begins or, for one that arrives, as it ends.
    pub member: Member,
    pub fate: Fate,
    pub route: Route,
}

#[derive(Debug, Clone, Copy)]
pub(super) enum Fate {
    Arrives,
    Leaves,
    /// It is on both boards, and this on the second.
    Stays(Member),
    /// It is on neither.
    Passes,
}

#[derive(Debug, Clone)]
pub(super) struct Beat {
    pub phase: Phase,
    pub roles: Vec<Role>,
    pub after: Scene,
    /// How many times its phase's seconds it takes.
    pub length: f32,
    /// In seconds from the start of the timeline.
    pub end: f32,
}

impl Beat {
    /// The plan is believed only where the two boards bear it out. Whatever else differs vanishes
    /// or appears in its place, so that any events at all lead from the one board to the other.
    pub fn new(phase: Phase, before: &Scene, board: Board, mut plan: Plan) -> Self {
        let mut places: Vec<(Member, bool)> = members(&board).map(|it| (it, false)).collect();
        let (mut after, mut roles) = (before.turning_into(board), Vec::new());
        for member in before.members() {
            let (to, route) = match plan.departures.remove(&member.slot()) {
                Some((to, route)) => (to, Some(route)),
                None => (Some(member.cell), None),
            };
            let role = |fate, route| Role { member, fate, route };
            roles.extend(match to.map(|cell| claim(&mut places, Member { cell, ..member })) {
                Some(Some(new)) => {
                    let route = route.or_else(|| change(member.thing, new.thing));
                    route.map(|route| role(Fate::Stays(new), route))
                }
                Some(None) => Some(role(Fate::Leaves, Route::Vanish)),
                None => route.map(|route| role(Fate::Leaves, route)),
            });
        }
        roles.order_by(|role| matches!(role.route, Route::Slide { is_held: true, .. }));

        for (mut member, is_claimed) in places {
            if !is_claimed {
                member.id = after.new_id();
                let route = plan.arrivals.remove(&member.slot());
                let route = route.unwrap_or(Route::Appear { from: xy(0.0, 0.0) });
                roles.push(Role { member, fate: Fate::Arrives, route });
            }
            after.ids.push(member.id);
        }
        for (thing, cell, route) in plan.flyers {
            let id = after.new_id();
            let member = Member { id, cell, place: Place::Over, thing, size: (1, 1) };
            roles.push(Role { member, fate: Fate::Passes, route });
        }
        let length = if phase == Phase::Fall { plan.fall } else { 1.0 };
        Self { phase, roles, after, length, end: 0.0 }
    }

    /// All that is loose in a scene drops in.
    pub fn dealing(scene: &Scene) -> Self {
        let drops = |it: &Member| it.place != Place::Under && is_loose(&scene.board, it.cell);
        let role = |member| Role { member, fate: Fate::Arrives, route: Route::DropIn };
        let roles = scene.members().filter(drops).map(role).collect();
        Self { phase: Phase::Deal, roles, after: scene.clone(), length: 1.0, end: 0.0 }
    }

    pub fn seconds(&self, timing: &Timing, dragged: f32) -> f32 {
        let saved = match self.phase {
            Phase::Swap => 0.75 * dragged,
            Phase::Refusal => 0.45 * dragged,
            _ => 0.0,
        };
        timing.seconds(self.phase) * self.length * (1.0 - saved)
    }
}

/// Gives a member's id to what is in its slot on the new board, if that is the same thing still,
/// though perhaps with other layers or another count.
fn claim(places: &mut [(Member, bool)], old: Member) -> Option<Member> {
    let place = places.binary_search_by_key(&old.slot(), |(it, _)| it.slot()).ok()?;
    let (new, is_claimed) = &mut places[place];
    let is_same = match (old.thing, new.thing) {
        (Thing::Element(old), Thing::Element(new)) => old.name() == new.name(),
        (old, new) => old == new,
    };
    (is_same && !*is_claimed).then(|| {
        (new.id, *is_claimed) = (old.id, true);
        *new
    })
}

/// What counts down swells, and what changes in any other way shakes.
fn change(old: Thing, new: Thing) -> Option<Route> {
    match (old, new) {
        (Thing::Element(old), Thing::Element(new)) if old.counter() != new.counter() => {
            Some(Route::Swell)
        }
        _ => (old != new).then_some(Route::Shake),
    }
}

/// Shortens the links of a chain of blasts and flights, the more the longer it is.
pub(super) fn hurry(beats: &mut [Beat]) {
    let is_link = |beat: &Beat| matches!(beat.phase, Phase::Clear | Phase::Flight);
    for chain in beats.chunk_by_mut(|a, b| is_link(a) && is_link(b)) {
        if let [links @ .., _last] = chain {
            let blast = (5.0 / links.len() as f32).clamp(0.21, 0.625);
            for link in links {
                link.length = if link.phase == Phase::Clear { blast } else { blast * 1.6 };
            }
        }
    }
}
