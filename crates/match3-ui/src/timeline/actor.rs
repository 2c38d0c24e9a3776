//! The things that are seen on a board, and how each stands at one moment.

use match3_core::{Board, Cell, Piece, Placed, Tile};

use super::spot::{Spot, spot, xy};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Thing {
    /// Any piece but an element that falls, which is known better as an element.
    Piece(Piece),
    Element(Placed),
}

/// From the bottom up.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Under,
    In,
    Over,
}

impl Layer {
    pub const ALL: [Self; 3] = [Self::Under, Self::In, Self::Over];

    /// What a tile has here. A large element is in its top left cell alone.
    pub fn of(self, tile: Tile) -> Option<Thing> {
        match (self, tile.inside()) {
            (Self::Under, _) => tile.under().map(Thing::Element),
            (Self::In, Some(inside)) => (inside.part() == (0, 0)).then_some(Thing::Element(inside)),
            (Self::In, None) => tile.piece().map(Thing::Piece),
            (Self::Over, _) => tile.over().map(Thing::Element),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Pose {
    pub at: Spot,
    pub stretch: Spot,
    /// Clockwise, in radians.
    pub angle: f32,
    pub opacity: f32,
    /// The cell that it is coming into or going out of, outside which it is not seen.
    pub doorway: Option<Cell>,
}

impl Pose {
    pub fn at(at: Spot) -> Self {
        Self { at, stretch: xy(1.0, 1.0), angle: 0.0, opacity: 1.0, doorway: None }
    }

    pub fn scaled(self, scale: f32) -> Self {
        Self { stretch: self.stretch * scale, ..self }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Actor {
    pub thing: Thing,
    pub layer: Layer,
    pub pose: Pose,
}

fn posed(tile: Option<Tile>, layers: &[Layer], pose: Pose) -> impl Iterator<Item = Actor> {
    layers.iter().filter_map(move |&layer| Some(Actor { thing: layer.of(tile?)?, layer, pose }))
}

/// What is in a cell and over it, which travel together.
pub fn carried(board: &Board, cell: Cell, pose: Pose) -> impl Iterator<Item = Actor> + use<> {
    posed(board.tile(cell), &[Layer::In, Layer::Over], pose)
}

/// All that is on a board, but for what is carried in the cells that it has `left`.
pub fn at_rest(board: &Board, left: impl Fn(Cell) -> bool) -> Vec<Actor> {
    let actors = |(cell, tile)| {
        let layers: &[Layer] = if left(cell) { &[Layer::Under] } else { &Layer::ALL };
        posed(Some(tile), layers, Pose::at(spot(cell)))
    };
    board.tiles().flat_map(actors).collect()
}
