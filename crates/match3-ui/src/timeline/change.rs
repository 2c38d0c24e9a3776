//! What happens in place: things are hit, vanish and appear.

use std::f32::consts::TAU;

use match3_core::{Board, Cause, Cell, Event, Name};

use super::actor::{Actor, Layer, Pose, Thing};
use super::beat::Beat;
use super::ease::{overshoot, smooth, there_and_back};
use super::spot::spot;
use super::ways::downhill;

/// Everything on the board at a share of the way through a beat in which nothing travels far.
pub fn change(beat: &Beat, before: &Board, time: f32) -> Vec<Actor> {
    let (mut actors, mut arriving) = (Vec::new(), Vec::new());
    for (cell, tile) in before.tiles() {
        let news = News::of(cell, &beat.events);
        let rest = Pose::at(spot(cell));
        for layer in Layer::ALL {
            let (old, new) = (layer.of(tile), beat.after.tile(cell).and_then(|it| layer.of(it)));
            let actor = |thing, pose| Actor { thing, layer, pose };
            let is_replaced = news.cleared.is_some() && layer != Layer::Under;
            if let (Some(old), Some(new)) = (old, new)
                && is_same(old, new)
                && !is_replaced
            {
                let pose = news.stir(new, old != new, rest, time);
                actors.push(actor(if time > 0.0 { new } else { old }, pose));
                continue;
            }
            let leaving = if news.cleared == Some(Cause::Delivered) && is_replaced {
                let at = rest.at + downhill(before, cell) * (time * 0.7);
                Pose { at, opacity: 1.0 - time, ..rest }
            } else if layer == Layer::In {
                rest.scaled(overshoot(1.0 - time))
            } else {
                Pose { opacity: 1.0 - time, ..rest.scaled(1.0 + 0.2 * time) }
            };
            let from = spot(news.source.unwrap_or(cell));
            let coming = Pose::at(from.lerp(rest.at, smooth(time))).scaled(overshoot(time));
            actors.extend(old.map(|old| actor(old, leaving)));
            arriving.extend(new.map(|new| actor(new, coming)));
        }
    }
    actors.extend(arriving);
    actors
}

/// Whether it is the same thing still, though perhaps with other layers or another count.
fn is_same(old: Thing, new: Thing) -> bool {
    match (old, new) {
        (Thing::Element(old), Thing::Element(new)) => old.name() == new.name(),
        _ => old == new,
    }
}

/// What a beat's events say of one cell.
#[derive(Default)]
struct News {
    cleared: Option<Cause>,
    hit: Vec<Name>,
    /// Where what appears in it has come from.
    source: Option<Cell>,
    /// Whether something has come from it, or it has been tapped, or has stopped a line.
    acts: bool,
}

impl News {
    fn of(at: Cell, events: &[Event]) -> Self {
        let mut news = Self::default();
        for event in events {
            match *event {
                Event::Cleared { cell, cause, .. } if cell == at => news.cleared = Some(cause),
                Event::ElementHit { cell, name, .. } if cell == at => news.hit.push(name),
                Event::Tapped { cell, .. } | Event::Stopped { cell, .. } => news.acts |= cell == at,
                Event::ElementPlaced { cell, source, .. }
                | Event::PiecePlaced { cell, source, .. } => {
                    news.source = source.filter(|_| cell == at).or(news.source);
                    news.acts |= source == Some(at);
                }
                _ => {}
            }
        }
        news
    }

    /// Shakes what is hit, and swells what acts or counts down.
    fn stir(&self, thing: Thing, has_changed: bool, rest: Pose, time: f32) -> Pose {
        let (is_hit, counts) = match thing {
            Thing::Element(it) => (self.hit.contains(&it.name()), it.counter().is_some()),
            Thing::Piece(_) => (false, false),
        };
        let swing = there_and_back(time);
        if is_hit || has_changed && !counts {
            Pose {
                angle: 0.16 * swing * (time * 2.0 * TAU).sin(),
                ..rest.scaled(1.0 - 0.1 * swing)
            }
        } else if self.acts || has_changed {
            rest.scaled(1.0 + 0.2 * swing)
        } else {
            rest
        }
    }
}
