//! Reads presses, drags and clicks as what the player means to do.

use egui::{Event, PointerButton, Pos2, Vec2};
use match3_core::{Board, Cell, Swap};

use super::grid::Grid;
use crate::timeline::{Pose, TO_A_WALL, is_walled, spot, xy};

/// How far a gem must be dragged to swap, as a share of a cell.
const SWAP_REACH: f32 = 0.35;

/// What the player means to do.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Intent {
    /// A swap, by a drag or by two clicks.
    Swap {
        /// From the piece that was taken up.
        swap: Swap,
        /// The share of the way that it has already been dragged.
        dragged: f32,
    },
    /// A click on one cell.
    Pick(Cell),
}

#[derive(Debug, Clone, Copy)]
struct Hold {
    cell: Cell,
    grabbed_at: Pos2,
    /// How far the pointer has gone since, in cells.
    pull: Vec2,
}

impl Hold {
    /// The swap towards which it is pulled, and the share of the way there.
    fn leaning(self, board: &Board) -> Option<(Swap, f32)> {
        let Self { cell, pull, .. } = self;
        let step = |at: u8, way: f32| at.checked_add_signed(way.signum() as i8);
        let to = if pull.x.abs() > pull.y.abs() {
            Cell::new(step(cell.column(), pull.x)?, cell.row())
        } else {
            Cell::new(cell.column(), step(cell.row(), pull.y)?)
        };
        (can_move(board, cell) && can_move(board, to))
            .then(|| (Swap::new(cell, to), pull.abs().max_elem().min(1.0)))
    }
}

fn can_move(board: &Board, cell: Cell) -> bool {
    board.tile(cell).is_some_and(|tile| tile.is_movable())
}

/// What the pointer has begun. It belongs to one still board, and is dropped when that changes.
#[derive(Debug, Clone, Copy, Default)]
pub struct Gesture {
    hold: Option<Hold>,
    selected: Option<Cell>,
}

impl Gesture {
    /// The cell whose piece has been clicked, and awaits a second click.
    pub fn selected(&self) -> Option<Cell> {
        self.selected
    }

    /// Follows one event. Events are taken one by one, since a quick drag fits within a frame.
    pub fn follow(&mut self, event: &Event, grid: Grid, board: &Board) -> Option<Intent> {
        let (&Event::PointerMoved(pos) | &Event::PointerButton { pos, .. }) = event else {
            return None;
        };
        if let Some(hold) = &mut self.hold {
            hold.pull = (pos - hold.grabbed_at) / grid.pitch;
        }
        let &Event::PointerButton { button: PointerButton::Primary, pressed, .. } = event else {
            return None;
        };
        if pressed {
            self.hold =
                grid.cell_at(pos).map(|cell| Hold { cell, grabbed_at: pos, pull: Vec2::ZERO });
            self.selected = self.selected.filter(|_| self.hold.is_some());
            return None;
        }
        let (hold, selected) = (self.hold.take()?, self.selected.take());
        if hold.pull.abs().max_elem() >= SWAP_REACH {
            return hold.leaning(board).map(|(swap, dragged)| Intent::Swap { swap, dragged });
        }
        let movable = can_move(board, hold.cell);
        match selected {
            Some(first) if movable && first.is_adjacent_to(hold.cell) => {
                Some(Intent::Swap { swap: Swap::new(first, hold.cell), dragged: 0.0 })
            }
            _ => {
                self.selected = Some(hold.cell).filter(|&cell| movable && selected != Some(cell));
                Some(Intent::Pick(hold.cell))
            }
        }
    }

    /// The pieces that the drag has moved off their cells, the held one last.
    pub(super) fn lifted(&self, board: &Board) -> Vec<(Cell, Pose)> {
        let Some(hold) = self.hold.filter(|hold| can_move(board, hold.cell)) else {
            return Vec::new();
        };
        let held = |at| (hold.cell, Pose::at(at).scaled(1.12));
        match hold.leaning(board) {
            Some((swap, share)) => {
                let share = if is_walled(board, swap) { share * TO_A_WALL } else { share };
                let (from, to) = (spot(swap.from()), spot(swap.to()));
                vec![(swap.to(), Pose::at(to.lerp(from, share))), held(from.lerp(to, share))]
            }
            // Against an edge or an obstacle it gives only a little.
            None => {
                let give = hold.pull.normalized() * hold.pull.length().min(0.1);
                vec![held(spot(hold.cell) + xy(give.x, give.y))]
            }
        }
    }
}
