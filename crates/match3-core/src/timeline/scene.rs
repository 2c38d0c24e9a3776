//! A board at rest, on which each thing has an identity.

use alloc::vec::Vec;

use super::actor::{Actor, Thing};
use super::point::{Point, middle};
use crate::{Board, Cell, Place, Tile};

/// One place in one cell, as a key.
pub(super) type Slot = (Cell, u8);

/// What travels together: a cell's piece, and what covers it.
pub(super) const CARRIED: [Place; 2] = [Place::In, Place::Over];
pub(super) const PLACES: [Place; 3] = [Place::Under, Place::In, Place::Over];

pub(super) fn slot(cell: Cell, place: Place) -> Slot {
    (cell, place as u8)
}

/// A thing on a board. A large element is in its top left cell alone.
#[derive(Debug, Clone, Copy)]
pub(super) struct Member {
    pub id: u32,
    pub cell: Cell,
    pub place: Place,
    pub thing: Thing,
    pub size: (u8, u8),
}

impl Member {
    pub fn slot(&self) -> Slot {
        slot(self.cell, self.place)
    }

    pub fn at_rest(&self) -> Actor {
        let Self { id, cell, place, thing, size } = *self;
        let position = (Point::from(cell) + middle(size)).into();
        let (presence, scale, angle, opacity, clip) = (1.0, [1.0; 2], 0.0, 1.0, None);
        Actor { id, thing, place, size, position, presence, scale, angle, opacity, clip }
    }
}

fn thing(tile: Tile, place: Place) -> Option<Thing> {
    match tile.lying(place) {
        Some(placed) => (placed.part() == (0, 0)).then_some(Thing::Element(placed)),
        None => tile.piece().filter(|_| place == Place::In).map(Thing::Piece),
    }
}

/// All that is on a board, in the order of the slots, and as yet without ids.
pub(super) fn members(board: &Board) -> impl Iterator<Item = Member> {
    let size = move |thing| match thing {
        Thing::Element(placed) => {
            let element = board.elements().iter().find(|it| it.name() == placed.name());
            element.map_or((1, 1), |element| element.size())
        }
        Thing::Piece(_) | Thing::Missile => (1, 1),
    };
    board.tiles().flat_map(move |(cell, tile)| {
        PLACES.into_iter().filter_map(move |place| {
            thing(tile, place).map(|thing| Member { id: 0, cell, place, thing, size: size(thing) })
        })
    })
}

#[derive(Debug, Clone)]
pub(super) struct Scene {
    pub board: Board,
    /// One for each of the board's [`members`].
    pub ids: Vec<u32>,
    next_id: u32,
}

impl Scene {
    pub fn of(board: &Board) -> Self {
        let mut scene = Self { board: board.clone(), ids: Vec::new(), next_id: 0 };
        scene.ids = members(board).map(|_| scene.new_id()).collect();
        scene
    }

    /// A later scene, whose ids are yet to be given.
    pub fn turning_into(&self, board: Board) -> Self {
        Self { board, ids: Vec::new(), next_id: self.next_id }
    }

    /// Each is even, which leaves the next for the thing's [double](Actor::double).
    pub fn new_id(&mut self) -> u32 {
        let id = self.next_id;
        self.next_id = id.wrapping_add(2);
        id
    }

    pub fn members(&self) -> impl Iterator<Item = Member> {
        members(&self.board).zip(&self.ids).map(|(member, &id)| Member { id, ..member })
    }
}
