//! Places and distances on a board.

use std::ops::{Add, Mul, Sub};

use match3_core::{Board, Cell};

/// A place, in cells from the middle of the top left one, or the way from one place to another.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Spot {
    pub x: f32,
    pub y: f32,
}

pub const fn xy(x: f32, y: f32) -> Spot {
    Spot { x, y }
}

/// The middle of a cell.
pub fn spot(cell: Cell) -> Spot {
    xy(cell.column().into(), cell.row().into())
}

/// The number of columns and rows.
pub fn extent(board: &Board) -> Spot {
    xy(board.width().into(), board.height().into())
}

/// The middle of the board.
pub fn middle(board: &Board) -> Spot {
    (extent(board) - xy(1.0, 1.0)) * 0.5
}

impl Spot {
    pub fn lerp(self, to: Self, share: f32) -> Self {
        self + (to - self) * share
    }

    /// Turned a quarter of the way round, against the clock.
    pub fn turned(self) -> Self {
        xy(self.y, -self.x)
    }
}

impl Add for Spot {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        xy(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Spot {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        xy(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Spot {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        xy(self.x * factor, self.y * factor)
    }
}
