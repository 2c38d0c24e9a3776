//! What can be built into a board that a player would not expect.

use match3_core::{Board, Cell, Gravity};

/// Something that is drawn on a board besides its cells and what they hold.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Feature {
    /// New pieces come in elsewhere than at the top of every column.
    Sources,
    /// Pieces leave one cell and arrive in another.
    Portals,
    /// Some edges cannot be crossed.
    Walls,
    /// Somewhere, pieces fall another way than down.
    Gravity,
    /// Some cells pass on what they hold after each move.
    Conveyors,
}

impl Feature {
    /// Those that a board has.
    pub fn of(board: &Board) -> impl Iterator<Item = Self> {
        let all = [Self::Gravity, Self::Sources, Self::Portals, Self::Walls, Self::Conveyors];
        all.into_iter().filter(|feature| feature.is_on(board))
    }

    pub(crate) fn is_on(self, board: &Board) -> bool {
        let mut cells = board.cells().into_iter();
        match self {
            Self::Sources => {
                let is_hole = |column, row| board.tile(Cell::new(column, row)).is_none();
                let is_top = |cell: Cell| (0..cell.row()).all(|row| is_hole(cell.column(), row));
                let sources = board.sources();
                cells.any(|cell| sources.contains(cell) != is_top(cell))
            }
            Self::Portals => !board.portals().is_empty(),
            Self::Walls => !board.walls().is_empty(),
            Self::Gravity => cells.any(|cell| board.gravity(cell) != Gravity::Down),
            Self::Conveyors => board.conveyors().next().is_some(),
        }
    }
}
