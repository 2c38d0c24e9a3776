//! What holds of every timeline, checked through its public API alone.

use std::collections::BTreeMap;

use match3_core::timeline::{Actor, Cue, Frame, Phase, Thing, Timeline};
use match3_core::{Board, Event, Generator, Place};

/// The most that a place, a size or a presence may change in [`INSTANT`] seconds.
const SLIGHT: f32 = 0.25;
const INSTANT: f32 = 0.0002;

/// Checks that a timeline of these events, whatever they are and however it is timed, goes from
/// this board to the one that they make, and passes each cue once.
///
/// # Panics
/// At the first fault.
pub fn check_timeline(timeline: &Timeline, board: &Board, events: &[Event], dice: &mut Generator) {
    let (duration, mut after) = (timeline.duration(), board.clone());
    events.iter().for_each(|event| after.apply(event));
    assert!(duration.is_finite() && duration >= 0.0, "it lasts {duration}");
    for frame in [Timeline::frame, Timeline::faded_frame] {
        for seconds in [0.0, -1.0, f32::NEG_INFINITY, f32::NAN] {
            check_shows(&frame(timeline, seconds), board);
        }
        for seconds in [duration, f32::INFINITY] {
            check_shows(&frame(timeline, seconds), &after);
        }
        for _ in 0..4 {
            check_frame(&frame(timeline, moment(duration, dice)));
        }
    }

    let all = timeline.cues(0.0, duration);
    assert!(all.iter().filter_map(Cue::event).eq(events), "the cues are not the events");
    assert!(all.is_sorted_by_key(Cue::seconds));
    let mut slices = vec![0.0, duration];
    slices.extend((0..dice.below(12)).map(|_| moment(duration, dice)));
    slices.extend(all.iter().map(Cue::seconds).filter(|_| dice.below(4) == 0));
    slices.sort_by(f32::total_cmp);
    slices.push(duration + 1.0);
    let passed = slices.windows(2).flat_map(|slice| {
        let cues = timeline.cues(slice[0], slice[1]);
        assert!(cues.iter().all(|cue| (slice[0]..=slice[1]).contains(&cue.seconds())));
        cues
    });
    assert!(passed.eq(all), "a cue did not pass once in {slices:?}");
}

/// Checks that nothing jumps, appears or vanishes at once in the timeline of a real action, at the
/// usual timing. Only what goes out of sight at a cell's edge may come into sight elsewhere.
///
/// # Panics
/// At the first fault.
pub fn check_continuity(timeline: &Timeline) {
    let at = |seconds| {
        let frame = timeline.frame(seconds);
        (seconds, check_frame(&frame), frame)
    };
    let (mut last, mut step) = (at(0.0), 0.05);
    while last.0 < timeline.duration() {
        let next = at(last.0 + step);
        let Some(jump) = jump(&last.1, &next.1).or_else(|| jump(&next.1, &last.1)) else {
            check_nothing_is_lost(&next.2);
            (last, step) = (next, (step * 1.5).min(0.05));
            continue;
        };
        assert!(step > INSTANT, "{jump:?} jumps at {} in {:?}", last.0, last.2.phase());
        step /= 2.0;
    }
}

fn moment(duration: f32, dice: &mut Generator) -> f32 {
    duration * (dice.below(1001) as f32 / 1000.0)
}

fn check_frame(frame: &Frame<'_>) -> BTreeMap<u32, Actor> {
    let is_share = |number: f32| (0.0..=1.0).contains(&number);
    assert!(is_share(frame.progress()) && is_share(frame.conveyed()));
    assert!(frame.actors().is_sorted_by_key(|actor| actor.place as u8));
    for actor in frame.actors() {
        let mut numbers = actor.position.iter().chain(&actor.scale).chain([&actor.angle]);
        assert!(numbers.all(|number| number.is_finite()), "{actor:?}");
        assert!(actor.presence > 0.0 && is_share(actor.presence) && is_share(actor.opacity));
    }
    let by_id = BTreeMap::from_iter(frame.actors().iter().map(|actor| (actor.id, *actor)));
    assert_eq!(by_id.len(), frame.actors().len(), "two actors share an id");
    by_id
}

/// Checks that a frame is a board at rest.
fn check_shows(frame: &Frame<'_>, board: &Board) {
    let mut expected = Vec::new();
    for (cell, tile) in board.tiles() {
        let [x, y] = [cell.column(), cell.row()].map(f32::from);
        let lying =
            [(Place::Under, tile.under()), (Place::In, tile.inside()), (Place::Over, tile.over())];
        for (place, placed) in lying {
            if let Some(placed) = placed.filter(|placed| placed.part() == (0, 0)) {
                let size = board.element(placed.name()).expect("it is defined").size();
                let [right, down] = [size.0, size.1].map(|side| f32::from(side - 1) / 2.0);
                expected.push((place, [x + right, y + down], size, Thing::Element(placed)));
            }
        }
        let piece = tile.piece().filter(|_| tile.inside().is_none());
        expected.extend(piece.map(|piece| (Place::In, [x, y], (1, 1), Thing::Piece(piece))));
    }
    let mut shown = Vec::new();
    for actor in check_frame(frame).values() {
        let look = (actor.presence, actor.scale, actor.angle, actor.opacity, actor.clip);
        assert_eq!(look, (1.0, [1.0; 2], 0.0, 1.0, None), "{actor:?} is not at rest");
        shown.push((actor.place, actor.position, actor.size, actor.thing));
    }
    for list in [&mut shown, &mut expected] {
        list.sort_by_key(|it| (it.0 as u8, it.1.map(f32::to_bits)));
    }
    assert_eq!(shown, expected, "the frame is not {board}");
    assert_eq!(frame.board(), board);
}

/// What travels arrives as itself, and does not vanish in one cell to appear in another.
fn check_nothing_is_lost(frame: &Frame<'_>) {
    use Phase::{Conveying, Fall, Refusal, Shuffle, Swap};
    if matches!(frame.phase(), Some(Swap | Refusal | Fall | Conveying | Shuffle)) {
        let fading = frame.actors().iter().find(|it| it.presence < 1.0 && it.clip.is_none());
        assert_eq!(fading, None, "in {:?} on {}", frame.phase(), frame.board());
    }
}

/// An actor of one frame that has no counterpart near it in another.
fn jump(frame: &BTreeMap<u32, Actor>, other: &BTreeMap<u32, Actor>) -> Option<Actor> {
    let is_near = |a: &Actor, b: &Actor| {
        let numbers = |it: &Actor| [it.position, it.scale, [it.presence, it.opacity]];
        let (a, b) = (numbers(a), numbers(b));
        a.as_flattened().iter().zip(b.as_flattened()).all(|(a, b)| (a - b).abs() <= SLIGHT)
    };
    let is_taken_over = |a: &Actor| {
        let takes_over = |b: &Actor| a.clip.or(b.clip).is_some() && a.thing == b.thing;
        other.values().any(|b| takes_over(b) && is_near(a, b))
    };
    let goes_on = |a: &Actor| match other.get(&a.id) {
        Some(b) if is_near(a, b) => true,
        Some(b) if a.clip.or(b.clip).is_none() => false,
        _ => a.presence <= SLIGHT || is_taken_over(a),
    };
    frame.values().find(|actor| !goes_on(actor)).copied()
}
