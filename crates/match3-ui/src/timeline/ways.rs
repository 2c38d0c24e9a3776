//! Which way things go on a board.

use match3_core::{Board, Cell, Swap};

use super::spot::{Spot, spot, xy};

/// One step the way that a cell's gravity points.
pub fn downhill(board: &Board, cell: Cell) -> Spot {
    let (x, y) = board.gravity(cell).step();
    xy(x.into(), y.into())
}

pub fn is_walled(board: &Board, swap: Swap) -> bool {
    let ends = (swap.from(), swap.to());
    board.walls().iter().any(|&(a, b)| (a, b) == ends || (b, a) == ends)
}

/// For each cell of a conveyor, the steps by which its load comes in and goes out. Where the next
/// cell is not a neighbour, the load carries straight on out of sight.
pub fn belt_ways(cells: &[Cell]) -> Vec<[Spot; 2]> {
    let step = |from: usize| {
        let (from, to) = (cells[from % cells.len()], cells[(from + 1) % cells.len()]);
        from.is_adjacent_to(to).then(|| spot(to) - spot(from))
    };
    let ways = |place| {
        let (coming, going) = (step(place + cells.len() - 1), step(place));
        [coming.or(going), going.or(coming)].map(|way| way.unwrap_or(xy(1.0, 0.0)))
    };
    (0..cells.len()).map(ways).collect()
}
