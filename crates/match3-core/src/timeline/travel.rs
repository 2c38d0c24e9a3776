//! What goes from cell to cell: by gravity, through portals, on conveyors and in a deal.

use super::actor::Actor;
use super::ease::{arch, root, within};
use super::motion::Poses;
use super::point::{Point, downhill, middle, way};
use crate::{Board, Cell, Event, Waypoint};

/// The bounce of a piece that lands, in the times that a fall of one cell takes.
const BOUNCE: f32 = 0.8;

/// Where and when a falling piece comes to rest.
pub(super) fn landing(event: &Event) -> Option<Waypoint> {
    match event {
        Event::Fell { path, .. } | Event::Entered { path, .. } => path.last().copied(),
        _ => None,
    }
}

/// In the times that a fall of one cell takes.
pub(super) fn fall_length(events: &[Event]) -> f32 {
    root(events.iter().filter_map(landing).map(|last| last.beat).max().unwrap_or(0)) + BOUNCE
}

fn at(actor: Actor, cell: Cell) -> Actor {
    Actor { position: (Point::from(cell) + middle(actor.size)).into(), ..actor }
}

/// Part of the way out of one cell and, at the same time, into another that may be anywhere. Each
/// end is a cell and the step that crosses its edge.
fn hop(
    actor: Actor,
    from: Option<(Cell, Point)>,
    (to, inward): (Cell, Point),
    share: f32,
) -> Poses {
    let leaving = from.map(|(from, outward)| {
        at(actor, from).moved(outward * share).clipped(from, 1.0 - share).double()
    });
    [leaving, Some(at(actor, to).moved(inward * (share - 1.0)).clipped(to, share))]
}

pub(super) fn convey(actor: Actor, from: (Cell, Point), to: (Cell, Point), share: f32) -> Poses {
    if from.0.is_adjacent_to(to.0) {
        [Some(actor.moved(way(from.0, to.0) * share)), None]
    } else {
        hop(actor, Some(from), to, share)
    }
}

/// `time` is in the times that a fall of one cell takes.
pub(super) fn fall(
    actor: Actor,
    board: &Board,
    mut from: Option<Cell>,
    path: &[Waypoint],
    time: f32,
) -> Poses {
    // All share one clock, which speeds up as gravity would, so that none overtakes another.
    let steps = time * time;
    let end = |cell| (cell, downhill(board, cell));
    for &Waypoint { cell, beat } in path {
        let share = steps + 1.0 - f32::from(beat);
        match from {
            _ if share >= 1.0 => from = Some(cell),
            _ if share <= 0.0 => return [from.map(|from| at(actor, from)), None],
            Some(from) if is_in_sight(board, from, cell) => {
                return [Some(at(actor, from).moved(way(from, cell) * share)), None];
            }
            _ => return hop(actor, from.map(end), end(cell), share),
        }
    }
    let landed = |last: &Waypoint| {
        let squash = 0.1 * arch((time - root(last.beat)) / BOUNCE);
        let (wide, short, down) = (1.0 + squash * 0.6, 1.0 - squash, downhill(board, last.cell));
        let scale = if down.x == 0.0 { [wide, short] } else { [short, wide] };
        Actor { scale, ..at(actor, last.cell).moved(down * (squash * 0.6)) }
    };
    [Some(path.last().map_or(actor, landed)), None]
}

fn is_in_sight(board: &Board, from: Cell, to: Cell) -> bool {
    let touches = from.column().abs_diff(to.column()) <= 1 && from.row().abs_diff(to.row()) <= 1;
    touches && !board.portals().contains(&(from, to))
}

pub(super) fn drop_in(actor: Actor, board: &Board, cell: Cell, time: f32) -> Poses {
    [downstream(actor, board, cell, dropped(board, cell, time) - 1.0), None]
}

pub(super) fn drop_out(actor: Actor, board: &Board, cell: Cell, time: f32) -> Poses {
    let dropped = dropped(board, cell, time);
    [downstream(actor.faded(within(1.0 - dropped * 2.0, 1.0)), board, cell, dropped), None]
}

/// The share of a deal's drop that a cell's piece has made. They go line by line, the lowest first.
fn dropped(board: &Board, cell: Cell, time: f32) -> f32 {
    let aside = Point::from(cell) - middle((board.width(), board.height()));
    let (x, y) = (aside.x / f32::from(board.width()), aside.y / f32::from(board.height()));
    let step = downhill(board, cell);
    let (down, across) = (x * step.x + y * step.y, x * step.y + y * step.x);
    let delay = 0.25 * (0.5 + across) + 0.2 * (0.5 - down);
    let share = within((time - delay) / 0.55, 1.0);
    share * share
}

/// A share of the board's length from its cell, the way that it falls. Off the board, or over a
/// hole, there is nothing for it to be seen against.
fn downstream(actor: Actor, board: &Board, cell: Cell, share: f32) -> Option<Actor> {
    let step = downhill(board, cell);
    let far = share * f32::from(if step.x == 0.0 { board.height() } else { board.width() });
    let whole = f32::from(far as i8 - i8::from(far < f32::from(far as i8)));
    let over = |far| (Point::from(cell) + step * far).cell_on(board);
    let (actor, onward) = (actor.moved(step * far), far - whole);
    match (over(whole), over(whole + 1.0)) {
        (Some(_), ahead) if ahead.is_some() || onward == 0.0 => Some(actor),
        (Some(behind), _) => Some(actor.clipped(behind, 1.0 - onward)),
        (None, ahead) => Some(actor.clipped(ahead?, onward)),
    }
}
