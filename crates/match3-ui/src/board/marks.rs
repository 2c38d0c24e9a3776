//! What points things out on a board.

use egui::{Color32, Vec2};
use match3_core::{Board, Cell, Swap};

use super::grid::Grid;
use super::spot::spot;
use crate::art::{Icon, Sprite};
use crate::{Brush, theme};

impl Brush {
    /// Lights a cell. It looks best between the [`floor`](Self::floor) and what lies on it.
    pub fn highlight(&self, grid: Grid, cell: Cell, colour: Color32) {
        let square = grid.square(cell).shrink(1.0);
        self.painter.rect_filled(square, grid.pitch / 7.0, colour.gamma_multiply(0.22).additive());
        self.outline(square, grid.pitch / 7.0, 3.0, colour);
    }

    /// Draws an arrow on the edge that a swap crosses.
    pub fn swap_arrow(&self, grid: Grid, swap: Swap) {
        let (from, to) = (grid.point(spot(swap.from())), grid.point(spot(swap.to())));
        let (centre, radius) = (from.lerp(to, 0.5), grid.pitch * 0.19);
        self.painter.circle(centre, radius, theme::GOLD, (2.0, theme::NIGHT));
        let (arrow, angle) = (Sprite::Icon(Icon::Next), (to - from).angle());
        self.posed(arrow, centre, radius * 1.5, Vec2::splat(1.0), angle, theme::NIGHT);
    }

    /// Draws a finger that points at a cell.
    pub fn tap_finger(&self, grid: Grid, cell: Cell) {
        let centre = grid.point(spot(cell)) + Vec2::new(0.24, 0.36) * grid.pitch;
        for (width, colour) in [(0.72, theme::NIGHT), (0.6, theme::GOLD)] {
            self.posed(
                Sprite::Icon(Icon::Finger),
                centre,
                grid.pitch * width,
                Vec2::splat(1.0),
                -0.4,
                colour,
            );
        }
    }

    /// Darkens every cell but those that are `lit`.
    pub fn spotlight(&self, grid: Grid, board: &Board, lit: impl Fn(Cell) -> bool) {
        for cell in board.cells().into_iter().filter(|&cell| !lit(cell)) {
            self.painter.rect_filled(grid.square(cell), 0.0, theme::NIGHT.gamma_multiply(0.35));
        }
    }
}
