//! The falls and entries that happen together.

use std::collections::BTreeSet;

use match3_core::{Cell, Event, Piece, Waypoint};

use crate::{Content, Grid, Routes, Square};

/// A piece on its way.
struct Fall<'a> {
    /// The piece, and what rides on it.
    load: Square,
    /// `None` until it enters.
    at: Option<Cell>,
    path: &'a [Waypoint],
}

/// How many of the first events happen together: falls, entries, and what rides on an entry.
pub(super) fn count(events: &[Event]) -> usize {
    let belongs = |(place, event): &(usize, &Event)| match event {
        Event::Fell { .. } | Event::Entered { .. } => true,
        Event::ElementPlaced { cell, source: None, .. } => {
            matches!(events[..*place].last(), Some(Event::Entered { to, .. }) if to == cell)
        }
        _ => false,
    };
    events.iter().enumerate().take_while(belongs).count()
}

/// Moves the pieces one beat at a time.
pub(super) fn follow(grid: &mut Grid, routes: &Routes, events: &[Event]) {
    let mut falls: Vec<Fall> = Vec::new();
    for event in events {
        match (event, falls.last_mut()) {
            (&Event::ElementPlaced { element, .. }, Some(entry)) => {
                entry.load.over = Some(grid.kit.completed(element));
            }
            _ => falls.push(start(grid, event)),
        }
    }
    let beats: BTreeSet<u16> =
        falls.iter().flat_map(|fall| fall.path).map(|waypoint| waypoint.beat).collect();
    assert!(beats.iter().copied().eq(1..=beats.len() as u16), "something moves in every beat");
    for beat in beats {
        let moves = |fall: &&mut Fall| fall.path.first().is_some_and(|next| next.beat == beat);
        let mut moving: Vec<&mut Fall> = falls.iter_mut().filter(moves).collect();
        moving.iter().filter_map(|fall| fall.at).for_each(|cell| grid.clear(cell));
        for fall in &mut moving {
            let next = fall.path[0].cell;
            let is_one_step = match fall.at {
                Some(cell) => routes.ways_in(grid, next).any(|way| way == cell),
                None => routes.sources.contains(&next),
            };
            assert!(is_one_step, "{:?} to {next} is a jump", fall.at);
            assert_eq!(grid[next].content, Content::Empty, "{next} is taken in beat {beat}");
            (grid[next].content, grid[next].over) = (fall.load.content, fall.load.over);
            (fall.at, fall.path) = (Some(next), &fall.path[1..]);
        }
    }
    assert!(falls.iter().all(|fall| fall.path.is_empty()), "the beats of a path rise");
}

fn start<'a>(grid: &Grid, event: &'a Event) -> Fall<'a> {
    let (fall, to) = match *event {
        Event::Fell { piece, from, to, ref path, .. } => {
            assert!(grid[from].is_loose() && grid[from].piece() == Some(piece), "{event:?}");
            (Fall { load: grid[from], at: Some(from), path }, to)
        }
        Event::Entered { piece, to, ref path, .. } => {
            let content = match piece {
                Piece::Element(name) => Content::Element(grid.kit.fresh(name)),
                _ => Content::Piece(piece),
            };
            (Fall { load: Square::of(content), at: None, path }, to)
        }
        _ => unreachable!("only falls and entries move a piece"),
    };
    assert_eq!(fall.path.last().map(|waypoint| waypoint.cell), Some(to), "{event:?}");
    fall
}
