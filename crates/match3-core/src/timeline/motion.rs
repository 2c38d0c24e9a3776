//! How a thing stands at a moment of its route.

use alloc::vec::Vec;
use core::f32::consts::TAU;

use super::actor::{Actor, Thing};
use super::beat::Beat;
use super::ease::{arch, overshoot, smooth, wobble};
use super::point::{Point, downhill, middle, xy};
use super::timing::Phase;
use super::travel;
use crate::{Board, Cell, Place, Waypoint};

/// What a thing does during a beat. Each `by` is the whole way that it goes.
#[derive(Debug, Clone)]
pub(super) enum Route {
    /// It grows as it comes from so far away.
    Appear {
        from: Point,
    },
    Vanish,
    Deliver,
    Shake,
    Swell,
    /// One half of a swap.
    Slide {
        by: Point,
        is_held: bool,
    },
    /// Without `from`, it is new.
    Fall {
        from: Option<Cell>,
        path: Vec<Waypoint>,
    },
    /// With the steps by which it leaves its cell and enters the next.
    Convey {
        to: Cell,
        outward: Point,
        inward: Point,
    },
    Swirl {
        by: Point,
    },
    DropIn,
    DropOut,
    Fly {
        by: Point,
        is_cargo: bool,
    },
}

/// A moment of a beat.
#[derive(Clone, Copy)]
pub(super) struct Moment<'a> {
    pub before: &'a Board,
    /// The share of the beat's time that has gone.
    pub progress: f32,
    /// The share of its way that a swap has gone.
    pub swapped: f32,
}

impl<'a> Moment<'a> {
    pub fn new(beat: &Beat, before: &'a Board, progress: f32, dragged: f32) -> Self {
        let onward = |time| dragged + (1.0 - dragged) * smooth(time);
        let turn = (1.0 - dragged) * 0.45;
        let swapped = match beat.phase {
            Phase::Refusal if progress < turn => onward(progress / turn),
            Phase::Refusal => 1.0 - smooth((progress - turn) / (1.0 - turn)),
            _ => onward(progress),
        };
        Self { before, progress, swapped }
    }
}

impl Route {
    /// Poses an actor that is at rest in `cell`. It can be in two places, or in none.
    pub fn pose(&self, rest: Actor, cell: Cell, beat: &Beat, moment: Moment<'_>) -> Poses {
        let (board, time) = (moment.before, moment.progress);
        let swing = arch(time);
        let actor = match *self {
            Self::Appear { from } => {
                let actor = rest.moved(from * (1.0 - smooth(time))).scaled(overshoot(time));
                Actor { presence: time, ..actor }
            }
            Self::Vanish if rest.place == Place::In => {
                Actor { presence: 1.0 - time, ..rest.scaled(overshoot(1.0 - time)) }
            }
            Self::Vanish => rest.scaled(1.0 + 0.2 * time).faded(1.0 - time),
            Self::Deliver => rest.moved(downhill(board, cell) * (time * 0.7)).faded(1.0 - time),
            Self::Shake => {
                Actor { angle: 0.16 * swing * wobble(time, 4), ..rest.scaled(1.0 - 0.1 * swing) }
            }
            Self::Swell => rest.scaled(1.0 + 0.2 * swing),
            Self::Slide { by, is_held } => {
                let swell = if is_held { 0.16 } else { -0.12 };
                rest.moved(by * moment.swapped).scaled(1.0 + swell * arch(moment.swapped))
            }
            Self::Fall { from, ref path } => {
                return travel::fall(rest, board, from, path, time * beat.length);
            }
            Self::Convey { to, outward, inward } => {
                return travel::convey(rest, (cell, outward), (to, inward), smooth(time));
            }
            Self::Swirl { by } => {
                let gone = by * smooth(time);
                let arm = Point::from(cell) + gone - middle((board.width(), board.height()));
                rest.moved(gone + arm.turned() * (0.3 * swing)).scaled(1.0 - 0.3 * swing)
            }
            Self::DropIn => return travel::drop_in(rest, &beat.after.board, cell, time),
            Self::DropOut => return travel::drop_out(rest, board, cell, time),
            Self::Fly { by, is_cargo } => fly(rest, by, is_cargo, time),
        };
        [Some(actor), None]
    }
}

pub(super) type Poses = [Option<Actor>; 2];

/// Rises, swings out to one side, and comes down on the target.
fn fly(rest: Actor, by: Point, is_cargo: bool, time: f32) -> Actor {
    let height = arch(time);
    let actor = rest
        .moved(by * smooth(time) + (by.turned() * 0.18 - xy(0.0, 0.6)) * height)
        .scaled(0.85 + 0.6 * height)
        .faded((time.min(1.0 - time) * 14.0).min(1.0));
    match rest.thing {
        _ if is_cargo => actor.moved(xy(0.0, 0.55 * height)).scaled(0.7),
        // One with a colour has wings, and beats them. One without spins.
        Thing::Piece(piece) if piece.colour().is_some() => {
            let [across, down] = actor.scale;
            Actor { scale: [across * (1.0 - 0.16 * wobble(time, 8).abs()), down], ..actor }
        }
        _ => Actor { angle: time * 3.0 * TAU, ..actor },
    }
}
