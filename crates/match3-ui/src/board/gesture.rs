//! Reads presses, drags and clicks as what the player means to do.

use egui::{Event, PointerButton, Pos2, Vec2};
use match3_core::timeline::{Actor, Timeline};
use match3_core::{Board, Cell, Place, Swap};

use super::grid::Grid;
use super::spot::spot;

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

    /// All that is on the board of a finished timeline, with the piece that is held lifted.
    pub(super) fn actors(&self, timeline: &Timeline) -> Vec<Actor> {
        let rest = timeline.frame(f32::INFINITY);
        let Some(hold) = self.hold.filter(|hold| can_move(rest.board(), hold.cell)) else {
            return rest.into_actors();
        };
        let is_held =
            |it: &&Actor| it.place != Place::Under && Vec2::from(it.position) == spot(hold.cell);
        let held: Vec<u32> = rest.actors().iter().filter(is_held).map(|it| it.id).collect();
        let (mut actors, give) = match hold.leaning(rest.board()) {
            Some((swap, share)) => (timeline.dragged_frame(swap, share).into_actors(), Vec2::ZERO),
            // Against an edge or an obstacle it gives only a little.
            None => (rest.into_actors(), hold.pull.normalized() * hold.pull.length().min(0.1)),
        };
        actors.sort_by_key(|actor| held.contains(&actor.id));
        for actor in actors.iter_mut().filter(|actor| held.contains(&actor.id)) {
            (actor.position, actor.scale) = ((Vec2::from(actor.position) + give).into(), [1.12; 2]);
        }
        actors
    }
}
