//! What goes from cell to cell: by gravity, through portals and on conveyors.

use match3_core::{Board, Cell, Event, Waypoint};

use super::actor::{Actor, Pose, at_rest, carried};
use super::beat::{BOUNCE, Beat, FIRST_CELL};
use super::ease::{smooth, there_and_back};
use super::spot::{Spot, spot, xy};
use super::ways::{belt_ways, downhill};

/// Part of the way out of one cell and, at the same time, into another that may be anywhere. Each
/// end is a cell and the step that crosses its edge.
fn hop(from: Option<(Cell, Spot)>, to: (Cell, Spot), share: f32) -> Vec<Pose> {
    let part = |(cell, way): (Cell, Spot), far: f32| Pose {
        doorway: Some(cell),
        ..Pose::at(spot(cell) + way * far)
    };
    from.map(|from| part(from, share)).into_iter().chain([part(to, share - 1.0)]).collect()
}

pub fn fall(beat: &Beat, before: &Board, seconds: f32) -> Vec<Actor> {
    let (mut left, mut falling) = (Vec::new(), Vec::new());
    for event in &beat.events {
        let (from, to, path) = match event {
            Event::Fell { from, to, path, .. } => (Some(*from), *to, path),
            Event::Entered { to, path, .. } => (None, *to, path),
            _ => continue,
        };
        left.extend(from);
        let poses = along(before, from, path, seconds);
        falling.extend(poses.into_iter().flat_map(|pose| carried(&beat.after, to, pose)));
    }
    [at_rest(before, |cell| left.contains(&cell)), falling].concat()
}

/// Where a piece is on its path: in two places while it passes through a portal or behind a hole.
fn along(board: &Board, mut from: Option<Cell>, path: &[Waypoint], seconds: f32) -> Vec<Pose> {
    // All share one clock, which speeds up as gravity would, so that none overtakes another.
    let beats = (seconds / FIRST_CELL).powi(2);
    let end = |cell| (cell, downhill(board, cell));
    for &Waypoint { cell, beat, .. } in path {
        let share = beats + 1.0 - f32::from(beat);
        if share <= 0.0 {
            return Vec::from_iter(from.map(|from| Pose::at(spot(from))));
        }
        if share < 1.0 {
            return match from {
                Some(from) if is_in_sight(board, from, cell) => {
                    vec![Pose::at(spot(from).lerp(spot(cell), share))]
                }
                _ => hop(from.map(end), end(cell), share),
            };
        }
        from = Some(cell);
    }
    let landed = |last: &Waypoint| {
        let since = seconds - FIRST_CELL * f32::from(last.beat).sqrt();
        let (squash, way) = (0.1 * there_and_back(since / BOUNCE), downhill(board, last.cell));
        let (wide, short) = (1.0 + squash * 0.6, 1.0 - squash);
        let stretch = if way.x == 0.0 { xy(wide, short) } else { xy(short, wide) };
        Pose { stretch, ..Pose::at(spot(last.cell) + way * (squash * 0.6)) }
    };
    Vec::from_iter(path.last().map(landed))
}

fn is_in_sight(board: &Board, from: Cell, to: Cell) -> bool {
    let touches = from.column().abs_diff(to.column()) <= 1 && from.row().abs_diff(to.row()) <= 1;
    touches && !board.portals().contains(&(from, to))
}

pub fn convey(beat: &Beat, before: &Board, time: f32) -> Vec<Actor> {
    let (mut left, mut riding, share) = (Vec::new(), Vec::new(), smooth(time));
    for event in &beat.events {
        let Event::Conveyed { cells, .. } = event else { continue };
        let ways = belt_ways(cells);
        for (place, &from) in cells.iter().enumerate() {
            let next = (place + 1) % cells.len();
            let ([_, going], [coming, _], to) = (ways[place], ways[next], cells[next]);
            let poses = if from.is_adjacent_to(to) {
                vec![Pose::at(spot(from).lerp(spot(to), share))]
            } else {
                hop(Some((from, going)), (to, coming), share)
            };
            riding.extend(poses.into_iter().flat_map(|pose| carried(before, from, pose)));
            left.push(from);
        }
    }
    [at_rest(before, |cell| left.contains(&cell)), riding].concat()
}
