//! Where each cell is on the screen.

use egui::emath::GuiRounding;
use egui::{Pos2, Rect, Vec2, vec2};
use match3_core::{Board, Cell};

use super::spot::spot;

/// The widest that a cell is drawn, in points, however few there are.
const WIDEST_CELL: f32 = 88.0;

/// Where a board's cells are on the screen.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Grid {
    pub(crate) rect: Rect,
    pub(crate) pitch: f32,
}

impl Grid {
    /// The largest grid that fits in `room` and has a whole number of pixels to a cell.
    /// `density` is the pixels to a point.
    pub fn fit(board: &Board, room: Rect, density: f32) -> Self {
        let extent = vec2(board.width().into(), board.height().into());
        let widest = (room.size() / extent).min_elem().min(WIDEST_CELL);
        let pitch = (widest * density).floor().max(1.0) / density;
        let size = extent * pitch;
        let corner = (room.center() - size / 2.0).round_to_pixels(density);
        Self { rect: Rect::from_min_size(corner, size), pitch }
    }

    /// All of it, holes included.
    pub fn rect(self) -> Rect {
        self.rect
    }

    /// The width of a cell.
    pub fn pitch(self) -> f32 {
        self.pitch
    }

    pub(crate) fn point(self, spot: Vec2) -> Pos2 {
        self.rect.min + vec2(spot.x + 0.5, spot.y + 0.5) * self.pitch
    }

    /// Where a cell is.
    pub fn square(self, cell: Cell) -> Rect {
        Rect::from_center_size(self.point(spot(cell)), Vec2::splat(self.pitch))
    }

    /// The cell at a point, which may be a hole.
    pub fn cell_at(self, point: Pos2) -> Option<Cell> {
        let far = (point - self.rect.min) / self.pitch;
        let inside =
            self.rect.contains(point) && point.x < self.rect.max.x && point.y < self.rect.max.y;
        inside.then(|| Cell::new(far.x as u8, far.y as u8))
    }
}
