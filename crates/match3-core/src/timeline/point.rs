//! Places and distances on a board.

use core::ops::{Add, Mul, Sub};

use crate::{Board, Cell};

/// A place, in cells from the middle of the top left one, or the way from one place to another.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Point {
    pub x: f32,
    pub y: f32,
}

pub(super) const fn xy(x: f32, y: f32) -> Point {
    Point { x, y }
}

/// The way from one cell to another.
pub(super) fn way(from: Cell, to: Cell) -> Point {
    Point::from(to) - from.into()
}

/// One step the way that a cell's gravity points.
pub(super) fn downhill(board: &Board, cell: Cell) -> Point {
    let (x, y) = board.gravity(cell).step();
    xy(x.into(), y.into())
}

/// The middle of a rectangle of so many columns and rows, from the middle of its top left cell.
pub(super) fn middle((columns, rows): (u8, u8)) -> Point {
    xy(f32::from(columns) - 1.0, f32::from(rows) - 1.0) * 0.5
}

impl Point {
    /// Turned a quarter of the way round, against the clock.
    pub fn turned(self) -> Self {
        xy(self.y, -self.x)
    }

    /// The cell of a board whose middle this is.
    pub fn cell_on(self, board: &Board) -> Option<Cell> {
        let cell = Cell::new(self.x as u8, self.y as u8);
        (self == cell.into() && board.tile(cell).is_some()).then_some(cell)
    }
}

impl From<Cell> for Point {
    fn from(cell: Cell) -> Self {
        xy(cell.column().into(), cell.row().into())
    }
}

impl From<Point> for [f32; 2] {
    fn from(point: Point) -> Self {
        [point.x, point.y]
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        xy(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        xy(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        xy(self.x * factor, self.y * factor)
    }
}
