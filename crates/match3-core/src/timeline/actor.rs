//! The things that are seen on a board, and how each stands at one moment.

use super::point::{Point, xy};
use crate::{Cell, Piece, Place, Placed};

/// What an [`Actor`] is a picture of.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Thing {
    /// Any piece but an element that falls, which is an [`Element`](Self::Element) here.
    Piece(Piece),
    /// An element, a crate, jelly or a lock, with its layers and counter as they now are.
    Element(Placed),
    /// What flies to a target when no special does, such as an element's shot.
    Missile,
}

/// One picture to draw in a [`Frame`](super::Frame).
///
/// [`scale`](Self::scale), [`angle`](Self::angle), [`opacity`](Self::opacity) and
/// [`clip`](Self::clip) are a finished look. For a look of your own, ignore them and go by
/// [`presence`](Self::presence). The curves that they follow are free to improve.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Actor {
    /// No other actor in the frame has it. A thing keeps it for as long as it is on the board, in
    /// this timeline and those that [follow](super::Timeline::followed_by). While a thing is in two
    /// places, as in a portal, the part that it leaves behind has another.
    /// Any other timeline numbers its actors afresh.
    pub id: u32,
    /// What it is.
    pub thing: Thing,
    /// Its layer. What flies is [`Over`](Place::Over).
    pub place: Place,
    /// The columns and rows that it fills.
    pub size: (u8, u8),
    /// Its middle, in cells to the right and down. The middle of a cell is at `[column, row]`.
    pub position: [f32; 2],
    /// How much of it is there, up to 1: less while it appears, vanishes, or goes in or out of
    /// sight. At 0 it is left out of the frame.
    pub presence: f32,
    /// How many times its size to draw it, across and down.
    pub scale: [f32; 2],
    /// How far it is turned, clockwise, in radians.
    pub angle: f32,
    /// From 0 to 1.
    pub opacity: f32,
    /// The cell that it is coming into or going out of, outside which it is not seen.
    pub clip: Option<Cell>,
}

impl Actor {
    pub(super) fn moved(self, by: Point) -> Self {
        Self { position: (xy(self.position[0], self.position[1]) + by).into(), ..self }
    }

    pub(super) fn scaled(self, factor: f32) -> Self {
        Self { scale: self.scale.map(|scale| scale * factor), ..self }
    }

    pub(super) fn faded(self, share: f32) -> Self {
        Self { presence: self.presence * share, opacity: self.opacity * share, ..self }
    }

    /// With only a share of it inside a cell, and the rest hidden.
    pub(super) fn clipped(self, cell: Cell, share: f32) -> Self {
        Self { clip: Some(cell), presence: self.presence * share, ..self }
    }

    /// What a thing leaves behind while it is in two places. Things' own ids are even.
    pub(super) fn double(self) -> Self {
        Self { id: self.id | 1, ..self }
    }
}
