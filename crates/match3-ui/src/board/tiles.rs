//! Draws what lies still: the board's shape, its obstacles, and pieces at rest.

use egui::{Align2, Color32, FontId, Pos2, Rect, Vec2, vec2};
use match3_core::{Board, Cell, Piece};

use super::grid::Grid;
use super::looks;
use crate::Brush;
use crate::art::Sprite;
use crate::theme::{self, rgb};
use crate::timeline::{Pose, spot};

const CHEQUER: [Color32; 2] = [rgb(0x261a5e), rgb(0x1c124a)];

impl Brush {
    /// Draws a board at rest.
    pub fn board(&self, grid: Grid, board: &Board) {
        self.floor(grid, board);
        self.contents(grid, board);
    }

    /// Draws all that lies on a board's [`floor`](Self::floor).
    pub fn contents(&self, grid: Grid, board: &Board) {
        self.still(grid, board, |_| false);
    }

    /// Draws one piece by itself, `width` points wide.
    pub fn piece(&self, piece: Piece, centre: Pos2, width: f32) {
        self.sprite(looks::sprite(piece), centre, width);
    }

    pub(super) fn piece_in(&self, pose: Pose, grid: Grid, piece: Piece) {
        let (stretch, tint) =
            (vec2(pose.stretch.x, pose.stretch.y), Color32::WHITE.gamma_multiply(pose.opacity));
        self.posed(looks::sprite(piece), grid.point(pose.at), grid.pitch, stretch, 0.0, tint);
    }

    /// Draws the rim, the cells and their jelly.
    pub fn floor(&self, grid: Grid, board: &Board) {
        let thickness = (grid.pitch / 8.0).round().min(9.0);
        self.rim(grid, board, thickness);
        for (cell, tile) in board.tiles() {
            let (square, shade) =
                (grid.square(cell), CHEQUER[usize::from(cell.column() + cell.row()) % 2]);
            self.painter.rect_filled(square.shrink(1.0), thickness * 0.8, shade);
            if tile.jelly_layers() > 0 {
                let jelly = Sprite::Jelly { layers: tile.jelly_layers().min(3) };
                self.sprite(jelly, square.center(), grid.pitch);
            }
        }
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
        let inner = thickness - 3.0;
        for slab in slabs {
            self.painter.rect_filled(slab.expand(inner), inner * 1.25, theme::NIGHT);
        }
    }

    /// Draws the pieces, but for those that are `moving`, and the obstacles over them.
    pub(super) fn still(&self, grid: Grid, board: &Board, moving: impl Fn(Cell) -> bool) {
        for (cell, tile) in board.tiles() {
            let square = grid.square(cell);
            if let Some(piece) = tile.piece().filter(|_| !moving(cell)) {
                self.piece_in(Pose::at(spot(cell)), grid, piece);
                if tile.is_locked() {
                    self.sprite(Sprite::Lock, square.center(), grid.pitch);
                }
            }
            if tile.crate_layers() > 0 {
                self.sprite(
                    Sprite::Crate { layers: tile.crate_layers().min(3) },
                    square.center(),
                    grid.pitch,
                );
                self.count_layers(square, tile.crate_layers(), theme::GOLD);
            } else {
                self.count_layers(square, tile.jelly_layers(), rgb(0xffc2e8));
            }
        }
    }

    /// Marks the cells where a crown leaves the board.
    pub fn exits(&self, grid: Grid, board: &Board) {
        for (cell, _) in board.tiles().filter(|(_, tile)| tile.is_exit()) {
            self.sprite(
                Sprite::Exit,
                grid.square(cell).center_bottom() + vec2(0.0, 3.0),
                grid.pitch * 0.34,
            );
        }
    }

    fn count_layers(&self, square: Rect, layers: u8, colour: Color32) {
        if layers > 1 {
            let radius = square.width() * 0.14;
            let centre = square.right_bottom() - Vec2::splat(radius * 1.25);
            self.painter.circle(centre, radius, theme::NIGHT, (1.2, colour));
            let font = FontId::proportional((radius * 1.5).round().max(1.0));
            self.painter.text(centre, Align2::CENTER_CENTER, layers, font, colour);
        }
    }
}
