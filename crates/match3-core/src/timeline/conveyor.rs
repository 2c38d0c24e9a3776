//! Which way a conveyor runs through each of its cells.

use super::point::{Point, way, xy};
use crate::{Board, Cell};

/// One cell of a conveyor. Its steps are one cell long, to the right and down.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct ConveyorCell {
    /// Which cell.
    pub cell: Cell,
    /// The step by which its load comes in.
    pub inward: [f32; 2],
    /// The step by which its load goes out.
    pub outward: [f32; 2],
}

/// Each cell of a board's conveyors, so that they can be drawn to run as their loads do. Where the
/// next cell is not a neighbour, the load carries straight on out of sight.
pub fn conveyor_cells(board: &Board) -> impl Iterator<Item = ConveyorCell> {
    board.conveyors().flat_map(|cells| {
        cells.iter().enumerate().map(|(place, &cell)| {
            let [inward, outward] = steps(cells, place).map(Into::into);
            ConveyorCell { cell, inward, outward }
        })
    })
}

/// The steps into and out of a conveyor's cell.
pub(super) fn steps(cells: &[Cell], place: usize) -> [Point; 2] {
    let step = |from: usize| {
        let (from, to) = (cells[from % cells.len()], cells[(from + 1) % cells.len()]);
        from.is_adjacent_to(to).then(|| way(from, to))
    };
    let (inward, outward) = (step(place + cells.len() - 1), step(place));
    [inward.or(outward), outward.or(inward)].map(|step| step.unwrap_or(xy(1.0, 0.0)))
}
