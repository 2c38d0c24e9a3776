//! Places on a board as the timeline gives them: in cells from the middle of the top left one.

use egui::{Vec2, vec2};
use match3_core::{Board, Cell};

/// The middle of a cell.
pub fn spot(cell: Cell) -> Vec2 {
    vec2(cell.column().into(), cell.row().into())
}

pub fn between(a: Cell, b: Cell) -> Vec2 {
    (spot(a) + spot(b)) / 2.0
}

/// The number of columns and rows.
pub fn extent(board: &Board) -> Vec2 {
    vec2(board.width().into(), board.height().into())
}

/// One step the way that a cell's gravity points.
pub fn downhill(board: &Board, cell: Cell) -> Vec2 {
    let (x, y) = board.gravity(cell).step();
    vec2(x.into(), y.into())
}
