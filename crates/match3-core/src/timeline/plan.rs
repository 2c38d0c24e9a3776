//! Reads from a beat's events what each thing on the board is to do.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::actor::Thing;
use super::conveyor::steps;
use super::motion::Route;
use super::point::way;
use super::scene::{CARRIED, Member, PLACES, Slot, members, slot};
use super::travel::fall_length;
use crate::{Board, Cause, Cell, Event, Piece, Place, Strike, Swap};

/// How far a piece gets toward a cell that it cannot enter.
const GIVE: f32 = 0.16;

/// A thing that it does not mention stays where it is.
#[derive(Default)]
pub(super) struct Plan {
    /// For what was in a slot: the cell where it ends, unless it leaves the board, and how.
    pub departures: BTreeMap<Slot, (Option<Cell>, Route)>,
    /// How something new comes to a slot.
    pub arrivals: BTreeMap<Slot, Route>,
    /// What is seen only in the air, each with the cell that it takes off from.
    pub flyers: Vec<(Thing, Cell, Route)>,
    /// The length of its fall, if it has one, in the times that a fall of one cell takes.
    pub fall: f32,
}

impl Plan {
    pub fn of(events: &[Event], before: &Board, after: &Board, flights: &mut Flights) -> Self {
        let mut plan = Self { fall: fall_length(events), ..Self::default() };
        for event in events {
            flights.note(event);
            plan.read(event, before, after, flights);
        }
        plan
    }

    /// Whatever can move goes as far as it can, and ends where it began.
    pub fn refusal(swap: Swap, board: &Board) -> Self {
        let (mut plan, from, to) = (Self::default(), swap.from(), swap.to());
        if !from.is_adjacent_to(to) || !is_loose(board, from) {
            plan.stir(from, &CARRIED, &Route::Shake);
            return plan;
        }
        let reach = if board.check_movable(swap).is_ok() { 1.0 } else { GIVE };
        for (cell, route) in slides(swap, reach) {
            if is_loose(board, cell) {
                plan.send(cell, Some(cell), &route);
            }
        }
        plan
    }

    fn read(&mut self, event: &Event, before: &Board, after: &Board, flights: &Flights) {
        match *event {
            Event::Swapped { swap } if before.check_movable(swap).is_ok() => {
                for ((cell, route), to) in slides(swap, 1.0).iter().zip([swap.to(), swap.from()]) {
                    self.send(*cell, Some(to), route);
                }
            }
            Event::Cleared { cell, cause: Cause::Delivered, .. } => {
                self.send(cell, None, &Route::Deliver);
            }
            Event::Cleared { cell, .. } | Event::PieceRemoved { cell, .. } => {
                self.send(cell, None, &Route::Vanish);
            }
            Event::ElementHit { cell, name, .. } => {
                let place = before.find(cell, name).map(|(place, _)| place);
                self.stir(cell, place.as_slice(), &Route::Shake);
            }
            Event::Tapped { cell } | Event::Stopped { cell } => self.swell(cell, before),
            Event::ElementPlaced { cell, source: Some(source), .. }
            | Event::PiecePlaced { cell, source: Some(source), .. } => {
                self.swell(source, before);
                self.bring(cell, &PLACES, &Route::Appear { from: way(cell, source) });
            }
            Event::Fell { from, to, ref path, .. } => {
                self.send(from, Some(to), &Route::Fall { from: Some(from), path: path.clone() });
            }
            Event::Entered { to, ref path, .. } => {
                self.bring(to, &CARRIED, &Route::Fall { from: None, path: path.clone() });
            }
            Event::Conveyed { ref cells } if before.conveyors().any(|belt| belt == cells) => {
                for (place, &from) in cells.iter().enumerate() {
                    let (next, [_, outward]) = ((place + 1) % cells.len(), steps(cells, place));
                    let (to, [inward, _]) = (cells[next], steps(cells, next));
                    self.send(from, Some(to), &Route::Convey { to, outward, inward });
                }
            }
            Event::Flew { from, to } => {
                let (flyer, cargo) = flights.taking_off(from, before);
                let by = way(from, to);
                self.flyers.extend(cargo.map(|it| (it, from, Route::Fly { by, is_cargo: true })));
                self.flyers.push((flyer, from, Route::Fly { by, is_cargo: false }));
            }
            Event::Shuffled { .. } => self.shuffle(before, after),
            Event::Dealt { .. } => {
                loose(before).for_each(|cell| self.send(cell, None, &Route::DropOut));
                loose(after).for_each(|cell| self.bring(cell, &CARRIED, &Route::DropIn));
            }
            // Whatever else changes shows as the difference between the two boards.
            _ => {}
        }
    }

    /// The event has only the new board, so each piece goes to some cell that has gained its like.
    fn shuffle(&mut self, before: &Board, after: &Board) {
        let movers = |board| {
            let moves = |it: &Member| it.place != Place::Under && is_loose(board, it.cell);
            let mut movers = BTreeMap::new();
            movers.extend(members(board).filter(moves).map(|it| (it.slot(), it.thing)));
            movers
        };
        let (old, new) = (movers(before), movers(after));
        let mut free: Vec<_> = new.iter().filter(|&(at, it)| old.get(at) != Some(it)).collect();
        for (from, thing) in &old {
            let to = if new.get(from) == Some(thing) {
                from
            } else {
                let Some(like) = free.iter().rposition(|it| it.1 == thing) else { continue };
                free.remove(like).0
            };
            self.departures.insert(*from, (Some(to.0), Route::Swirl { by: way(from.0, to.0) }));
        }
    }

    fn send(&mut self, from: Cell, to: Option<Cell>, route: &Route) {
        self.departures.extend(CARRIED.map(|place| (slot(from, place), (to, route.clone()))));
    }

    fn bring(&mut self, to: Cell, places: &[Place], route: &Route) {
        self.arrivals.extend(places.iter().map(|&place| (slot(to, place), route.clone())));
    }

    /// Moves things on the spot, unless they have more to do than to swell.
    fn stir(&mut self, cell: Cell, places: &[Place], route: &Route) {
        for &place in places {
            let slot = slot(cell, place);
            if matches!(self.departures.get(&slot), None | Some((_, Route::Swell))) {
                self.departures.insert(slot, (Some(cell), route.clone()));
            }
        }
    }

    /// Any cell of a large element stands for all of it.
    fn swell(&mut self, cell: Cell, board: &Board) {
        let inside = board.tile(cell).and_then(|tile| tile.inside());
        self.stir(inside.map_or(cell, |it| it.own_cell(cell)), &PLACES, &Route::Swell);
    }
}

/// The piece that was picked up, and then its partner.
fn slides(swap: Swap, reach: f32) -> [(Cell, Route); 2] {
    let by = way(swap.from(), swap.to()) * reach;
    [
        (swap.from(), Route::Slide { by, is_held: true }),
        (swap.to(), Route::Slide { by: by * -1.0, is_held: false }),
    ]
}

pub(super) fn is_loose(board: &Board, cell: Cell) -> bool {
    board.tile(cell).is_some_and(|tile| tile.is_movable())
}

fn loose(board: &Board) -> impl Iterator<Item = Cell> {
    board.cells().into_iter().filter(|&cell| is_loose(board, cell))
}

/// Remembers what could take off, since a flyer has been cleared by the time that it flies.
#[derive(Default)]
pub(super) struct Flights {
    /// The specials that this wave has cleared.
    cleared: BTreeMap<Cell, Piece>,
    /// The swap that set this wave off.
    swap: Option<Swap>,
}

impl Flights {
    fn note(&mut self, event: &Event) {
        match *event {
            Event::Swapped { swap } => self.swap = Some(swap),
            Event::WaveStarted { wave } => {
                self.cleared.clear();
                self.swap.take_if(|_| wave > 1);
            }
            Event::Cleared { cell, piece, .. } if piece.special().is_some() => {
                self.cleared.insert(cell, piece);
            }
            _ => {}
        }
    }

    /// What flies from a cell, and what it carries: the special from there or, in a pair, its partner.
    fn taking_off(&self, from: Cell, board: &Board) -> (Thing, Option<Thing>) {
        let partner = self.swap.filter(|swap| swap.to() == from).map(Swap::from);
        let pieces = [Some(from), partner].map(|cell| self.cleared.get(&cell?).copied());
        let flies = |piece: &Piece| {
            let kind = piece.special().and_then(|name| board.specials().kind(name));
            kind.is_some_and(|kind| matches!(kind.blast(), Strike::Flight { .. }))
        };
        let flyer = pieces.into_iter().flatten().find(flies);
        let cargo = pieces.into_iter().flatten().find(|it| flyer.is_some() && !flies(it));
        (flyer.map_or(Thing::Missile, Thing::Piece), cargo.map(Thing::Piece))
    }
}
