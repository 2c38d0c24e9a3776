//! Where each moving piece is at a moment of a beat.

use match3_core::{Board, Cause, Cell, Event, Piece, Swap, Waypoint};

use super::beat::{BOUNCE, Beat, FIRST_CELL, Kind};
use super::ease::{overshoot, smooth, there_and_back};
use super::pose::Pose;
use super::spot::{extent, middle, spot, xy};

/// A piece in motion, and the cell of the old board that it has left, if any.
#[derive(Debug)]
pub struct Mover {
    pub left: Option<Cell>,
    pub piece: Piece,
    pub pose: Pose,
}

/// The pieces that move when `beat` has played for `seconds`, starting from `board`.
pub fn movers(beat: &Beat, board: &Board, seconds: f32) -> Vec<Mover> {
    let time = (seconds / beat.seconds).min(1.0);
    let events = beat.events.iter();
    match (beat.kind, beat.events.first()) {
        (Kind::Swap { swap, dragged }, _) => {
            exchange(board, swap, dragged + (1.0 - dragged) * smooth(time))
        }
        (Kind::Refusal { swap, dragged }, _) => {
            let turn = (1.0 - dragged) * 0.45;
            let out =
                if time < turn { dragged + (1.0 - dragged) * smooth(time / turn) } else { 1.0 };
            exchange(board, swap, out * (1.0 - smooth((time - turn) / (1.0 - turn))))
        }
        (Kind::Clear, _) => {
            events.flat_map(|event| pop(event, board, &beat.events, time)).collect()
        }
        (Kind::Fall, _) => events.filter_map(|event| fall(event, seconds)).collect(),
        (Kind::Shuffle, Some(Event::Shuffled { board: new, .. })) => shuffle(board, new, time),
        (Kind::Deal, Some(Event::Dealt { board: new, .. })) => deal(board, Some(new), time),
        (Kind::Deal, _) => deal(board, None, time),
        _ => Vec::new(),
    }
}

fn exchange(board: &Board, swap: Swap, share: f32) -> Vec<Mover> {
    let mover = |from, to, swell: f32| {
        let pose =
            Pose::at(spot(from).lerp(spot(to), share)).scaled(1.0 + swell * there_and_back(share));
        Some(Mover { left: Some(from), piece: board.piece(from)?, pose })
    };
    [mover(swap.to(), swap.from(), -0.12), mover(swap.from(), swap.to(), 0.16)]
        .into_iter()
        .flatten()
        .collect()
}

/// Shrinks a piece that is cleared or replaced, and grows one that is made.
fn pop(event: &Event, board: &Board, others: &[Event], time: f32) -> Vec<Mover> {
    let resized = |cell, piece, share| Mover {
        left: Some(cell),
        piece,
        pose: Pose::at(spot(cell)).scaled(overshoot(share)),
    };
    match *event {
        Event::Cleared { cell, piece, cause: Cause::Delivered, .. } => {
            let pose = Pose { opacity: 1.0 - time, ..Pose::at(spot(cell) + xy(0.0, time * 0.7)) };
            vec![Mover { left: Some(cell), piece, pose }]
        }
        Event::Cleared { cell, piece, .. } => vec![resized(cell, piece, 1.0 - time)],
        Event::Made { cell, piece, .. } => {
            let clears_it =
                |other: &Event| matches!(other, Event::Cleared { cell: at, .. } if *at == cell);
            let replaced = board.piece(cell).filter(|_| !others.iter().any(clears_it));
            let old = replaced.map(|old| resized(cell, old, 1.0 - time));
            old.into_iter().chain([resized(cell, piece, time)]).collect()
        }
        _ => Vec::new(),
    }
}

fn fall(event: &Event, seconds: f32) -> Option<Mover> {
    let (left, piece, path) = match event {
        Event::Fell { piece, from, path, .. } => (Some(*from), *piece, path),
        Event::Entered { piece, path, .. } => (None, *piece, path),
        _ => return None,
    };
    let (first, last) = (path.first()?, path.last()?);
    // All share one clock, which speeds up as gravity would, so that none overtakes another.
    let beats = (seconds / FIRST_CELL).powi(2);
    let share = |waypoint: &Waypoint| (beats + 1.0 - f32::from(waypoint.beat)).clamp(0.0, 1.0);
    let start = left.map_or(spot(first.cell) - xy(0.0, 1.0), spot);
    let at = path.iter().fold(start, |at, waypoint| at.lerp(spot(waypoint.cell), share(waypoint)));
    let squash =
        0.1 * there_and_back((seconds - FIRST_CELL * f32::from(last.beat).sqrt()) / BOUNCE);
    let pose = Pose {
        at: at + xy(0.0, squash * 0.6),
        stretch: xy(1.0 + squash * 0.6, 1.0 - squash),
        opacity: if left.is_some() { 1.0 } else { share(first) },
    };
    Some(Mover { left, piece, pose })
}

fn loose(board: &Board) -> impl Iterator<Item = (Cell, Piece)> {
    board
        .tiles()
        .filter(|(_, tile)| tile.is_movable())
        .filter_map(|(cell, tile)| Some((cell, tile.piece()?)))
}

/// Swirls each piece to a cell that holds its like on the new board.
fn shuffle(old: &Board, new: &Board, time: f32) -> Vec<Mover> {
    let mut places: Vec<_> =
        loose(new).filter(|&(cell, piece)| old.piece(cell) != Some(piece)).collect();
    let mut mover = |(from, piece): (Cell, Piece)| {
        let to = if new.piece(from) == Some(piece) {
            from
        } else {
            places.remove(places.iter().rposition(|place| place.1 == piece)?).0
        };
        let straight = spot(from).lerp(spot(to), smooth(time));
        let swirl = (straight - middle(old)).turned() * 0.3 * there_and_back(time);
        let pose = Pose::at(straight + swirl).scaled(1.0 - 0.3 * there_and_back(time));
        Some(Mover { left: Some(from), piece, pose })
    };
    loose(old).filter_map(&mut mover).collect()
}

/// Drops the pieces in from above, column by column. If they are `new`, the old ones drop out.
fn deal(board: &Board, new: Option<&Board>, time: f32) -> Vec<Mover> {
    let size = extent(board);
    let dropped = |cell: Cell| {
        let delay = 0.25 * spot(cell).x / size.x + 0.2 * (1.0 - spot(cell).y / size.y);
        ((time - delay) / 0.55).clamp(0.0, 1.0).powi(2)
    };
    let leaving = loose(board).map(|(cell, piece)| {
        let opacity = if new.is_some() { (1.0 - dropped(cell) * 2.0).max(0.0) } else { 0.0 };
        let pose = Pose { opacity, ..Pose::at(spot(cell) + xy(0.0, size.y * dropped(cell))) };
        Mover { left: Some(cell), piece, pose }
    });
    let coming = loose(new.unwrap_or(board)).map(|(cell, piece)| {
        let pose = Pose::at(spot(cell) - xy(0.0, size.y * (1.0 - dropped(cell))));
        Mover { left: None, piece, pose }
    });
    leaving.chain(coming).collect()
}

#[cfg(test)]
mod tests {
    use match3_core::{Action, Booster, Boosters, Level, Match3, Setup};

    use super::*;
    use crate::timeline::cut;

    /// The pieces that can be seen at a moment of a beat, each with the cell that it is nearest.
    fn seen(beat: &Beat, board: &Board, seconds: f32) -> Vec<(Cell, Piece)> {
        let movers = movers(beat, board, seconds);
        let stays =
            |&(cell, _): &(Cell, Piece)| movers.iter().all(|mover| mover.left != Some(cell));
        let mut seen: Vec<_> = pieces(board).filter(stays).collect();
        for Mover { piece, pose, .. } in &movers {
            if pose.at.y > -0.5 && pose.opacity > 0.01 && pose.stretch.x > 0.01 {
                seen.push((Cell::new(pose.at.x.round() as u8, pose.at.y.round() as u8), *piece));
            }
        }
        seen.sort_by_key(|&(cell, _)| cell);
        seen
    }

    fn pieces(board: &Board) -> impl Iterator<Item = (Cell, Piece)> {
        board.tiles().filter_map(|(cell, tile)| Some((cell, tile.piece()?)))
    }

    #[test]
    fn no_piece_jumps_between_one_beat_and_the_next_on_any_level() {
        let puzzles = (1..).map_while(Level::built_in).map(Setup::puzzle);
        for setup in puzzles.chain([Setup::normal().with_specials(true)]) {
            let mut game =
                Match3::new(setup.with_boosters(Boosters::default().with_shuffles(1)), 3);
            let mut board = game.view().board().clone();
            let mut action = Action::Boost(Booster::Shuffle);
            for _ in 0..30 {
                let Ok(outcome) = game.apply(action) else { break };
                for beat in cut(outcome.events(), 0.0) {
                    assert_eq!(
                        seen(&beat, &board, 0.0),
                        Vec::from_iter(pieces(&board)),
                        "{beat:?}"
                    );
                    let at_the_end = seen(&beat, &board, beat.seconds);
                    beat.events.iter().for_each(|event| board.apply(event));
                    assert_eq!(at_the_end, Vec::from_iter(pieces(&board)), "{beat:?}");
                }
                assert_eq!(&board, game.view().board());
                action = game.hint().map_or(action, |hint| Action::Swap(hint.swap()));
            }
        }
    }
}
