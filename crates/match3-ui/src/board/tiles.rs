//! Draws a whole board, layer by layer.

use egui::Color32;
use match3_core::timeline::{Actor, Timeline};
use match3_core::{Board, Place};

use super::grid::Grid;
use crate::Brush;
use crate::theme::{self, rgb};

const CHEQUER: [Color32; 2] = [rgb(0x261a5e), rgb(0x1c124a)];

impl Brush {
    /// Draws a board at rest.
    pub fn board(&self, grid: Grid, board: &Board) {
        self.floor(grid, board);
        self.contents(grid, board);
    }

    /// Draws all that lies on a board's [`floor`](Self::floor).
    pub fn contents(&self, grid: Grid, board: &Board) {
        self.upper(grid, board, Timeline::new(board, &[]).frame(0.0).actors());
    }

    /// Draws the rim, the cells, the conveyors, and the elements that lie under gems.
    pub fn floor(&self, grid: Grid, board: &Board) {
        self.ground(grid, board, 0.0);
        self.lower(grid, board, Timeline::new(board, &[]).frame(0.0).actors());
    }

    /// `conveyed` is the share of a step that the conveyors have gone.
    pub(super) fn ground(&self, grid: Grid, board: &Board, conveyed: f32) {
        let thickness = (grid.pitch / 8.0).round().clamp(3.0, 9.0);
        self.rim(grid, board, thickness);
        for cell in board.cells() {
            let shade = CHEQUER[usize::from(cell.column() + cell.row()) % 2];
            self.painter.rect_filled(grid.square(cell).shrink(1.0), thickness * 0.8, shade);
        }
        self.belts(grid, board, conveyed);
    }

    pub(super) fn lower(&self, grid: Grid, board: &Board, actors: &[Actor]) {
        self.figures(grid, board, actors.iter().filter(|actor| actor.place == Place::Under));
    }

    pub(super) fn upper(&self, grid: Grid, board: &Board, actors: &[Actor]) {
        self.figures(grid, board, actors.iter().filter(|actor| actor.place != Place::Under));
        self.fittings(grid, board, actors);
        self.all_marks(grid, board, actors);
    }

    /// Layers of ever smaller slabs, one for each unbroken row of cells, leave a rim round any shape.
    fn rim(&self, grid: Grid, board: &Board, thickness: f32) {
        let mut cells: Vec<_> = board.cells().into_iter().collect();
        cells.sort_by_key(|cell| (cell.row(), cell.column()));
        let slabs: Vec<_> = cells
            .chunk_by(|left, right| left.row() == right.row() && left.is_adjacent_to(*right))
            .map(|row| grid.square(row[0]).union(grid.square(row[row.len() - 1])))
            .collect();
        let gold = |y: f32| {
            let down = ((y - grid.rect.top()) / grid.rect.height()).clamp(0.0, 1.0);
            theme::RIM[0].lerp_to_gamma(theme::RIM[1], down)
        };
        for rim in slabs.iter().map(|slab| slab.expand(thickness)) {
            self.gradient(rim, thickness * 1.25, [gold(rim.top()), gold(rim.bottom())]);
        }
        // Slabs that did not overlap would leave gold lines between the rows of a small board.
        let inner = (thickness - 3.0).max(1.0);
        for slab in slabs {
            self.painter.rect_filled(slab.expand(inner), inner * 1.25, theme::NIGHT);
        }
    }
}
