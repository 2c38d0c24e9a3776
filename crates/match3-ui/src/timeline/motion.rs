//! Where everything is at a moment of a beat.

use std::f32::consts::TAU;

use match3_core::{Board, Cell, Piece, Swap};

use super::actor::{Actor, Layer, Pose, Thing, at_rest, carried};
use super::beat::{Beat, Kind};
use super::change::change;
use super::ease::{smooth, there_and_back};
use super::spot::{extent, middle, spot, xy};
use super::travel::{convey, fall};
use super::ways::{downhill, is_walled};

/// How far two pieces get towards each other with a wall between them, as a share of a cell.
pub const TO_A_WALL: f32 = 0.16;

/// All that is seen when `beat` has played for `seconds`, starting from `before`, in the order in
/// which it is drawn.
pub fn actors(beat: &Beat, before: &Board, seconds: f32) -> Vec<Actor> {
    let time = (seconds / beat.seconds).min(1.0);
    match beat.kind {
        Kind::Swap { swap, dragged } => {
            exchange(before, swap, dragged + (1.0 - dragged) * smooth(time))
        }
        Kind::Refusal { swap, dragged } => {
            let turn = (1.0 - dragged) * 0.45;
            let out =
                if time < turn { dragged + (1.0 - dragged) * smooth(time / turn) } else { 1.0 };
            let reach = if is_walled(before, swap) { TO_A_WALL } else { 1.0 };
            exchange(before, swap, reach * out * (1.0 - smooth((time - turn) / (1.0 - turn))))
        }
        Kind::Clear | Kind::Growth | Kind::Fanfare => change(beat, before, time),
        Kind::Flight { from, to, flyer, cargo } => {
            [change(beat, before, time), fly([from, to], flyer, cargo, time)].concat()
        }
        Kind::Fall => fall(beat, before, seconds),
        Kind::Conveying => convey(beat, before, time),
        Kind::Shuffle => shuffle(before, &beat.after, time),
        Kind::Deal => deal(before, &beat.after, !beat.events.is_empty(), time),
    }
}

fn exchange(board: &Board, swap: Swap, share: f32) -> Vec<Actor> {
    let mut actors = at_rest(board, |cell| cell == swap.from() || cell == swap.to());
    for (from, to, swell) in [(swap.to(), swap.from(), -0.12), (swap.from(), swap.to(), 0.16)] {
        let pose = Pose::at(spot(from).lerp(spot(to), share));
        actors.extend(carried(board, from, pose.scaled(1.0 + swell * there_and_back(share))));
    }
    actors
}

/// Rises, swings out to one side, and comes down on the target.
fn fly([from, to]: [Cell; 2], flyer: Option<Piece>, cargo: Option<Piece>, time: f32) -> Vec<Actor> {
    let (from, to, height) = (spot(from), spot(to), there_and_back(time));
    let at = from.lerp(to, smooth(time)) + ((to - from).turned() * 0.18 - xy(0.0, 0.6)) * height;
    let opacity = (time.min(1.0 - time) * 14.0).min(1.0);
    let pose = Pose { opacity, ..Pose::at(at).scaled(0.85 + 0.6 * height) };
    let aloft = |piece, pose| Actor { thing: Thing::Piece(piece), layer: Layer::Over, pose };
    let cargo =
        cargo.map(|it| aloft(it, Pose { at: at + xy(0.0, 0.55 * height), ..pose.scaled(0.7) }));
    // One with a colour has wings, and beats them. One without spins.
    let flyer = flyer.map(|it| match it.colour() {
        Some(_) => {
            let beat = xy(1.0 - 0.16 * (time * 4.0 * TAU).sin().abs(), 1.0);
            aloft(it, Pose { stretch: beat * pose.stretch.x, ..pose })
        }
        None => aloft(it, Pose { angle: time * 3.0 * TAU, ..pose }),
    });
    cargo.into_iter().chain(flyer).collect()
}

fn is_loose(board: &Board, cell: Cell) -> bool {
    board.tile(cell).is_some_and(|tile| tile.is_movable())
}

fn loose(board: &Board) -> impl Iterator<Item = Cell> {
    board.cells().into_iter().filter(|&cell| is_loose(board, cell))
}

/// Swirls each piece to a cell that holds its like on the new board.
fn shuffle(old: &Board, new: &Board, time: f32) -> Vec<Actor> {
    let mut places: Vec<_> =
        loose(new).filter(|&cell| old.piece(cell) != new.piece(cell)).collect();
    let mut actors = at_rest(old, |cell| is_loose(old, cell));
    for from in loose(old) {
        let is_like = |&cell: &Cell| new.piece(cell) == old.piece(from);
        let place = places.iter().rposition(is_like).filter(|_| !is_like(&from));
        let to = place.map_or(from, |place| places.remove(place));
        let straight = spot(from).lerp(spot(to), smooth(time));
        let swirl = (straight - middle(old)).turned() * 0.3 * there_and_back(time);
        let pose = Pose::at(straight + swirl).scaled(1.0 - 0.3 * there_and_back(time));
        actors.extend(carried(old, from, pose));
    }
    actors
}

/// Drops the pieces in, line by line. If they `replace` others, those drop out.
fn deal(old: &Board, new: &Board, replace: bool, time: f32) -> Vec<Actor> {
    let size = extent(old);
    let dropped = |cell: Cell| {
        let (at, way) = (spot(cell), downhill(old, cell));
        let share = xy((at.x + 0.5) / size.x, (at.y + 0.5) / size.y) - xy(0.5, 0.5);
        let (down, across) = (share.x * way.x + share.y * way.y, share.x * way.y + share.y * way.x);
        let delay = 0.25 * (0.5 + across) + 0.2 * (0.5 - down);
        ((time - delay) / 0.55).clamp(0.0, 1.0).powi(2)
    };
    let away = |cell, share: f32| {
        let way = downhill(old, cell);
        Pose::at(spot(cell) + xy(way.x * size.x, way.y * size.y) * share)
    };
    let fixed = if time < 0.5 { old } else { new };
    let mut actors = at_rest(fixed, |cell| is_loose(fixed, cell));
    for cell in loose(old).filter(|_| replace) {
        let opacity = (1.0 - dropped(cell) * 2.0).max(0.0);
        actors.extend(carried(old, cell, Pose { opacity, ..away(cell, dropped(cell)) }));
    }
    actors.extend(loose(new).flat_map(|cell| carried(new, cell, away(cell, dropped(cell) - 1.0))));
    actors
}
