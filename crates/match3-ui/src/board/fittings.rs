//! Draws what is built into a board: conveyors, gravity, walls, portals, sources and exits.

use std::f32::consts::{FRAC_PI_2, PI};

use egui::{Color32, Pos2, Vec2};
use match3_core::timeline::{Actor, conveyor_cells};
use match3_core::{Board, Cell, Gravity, Name};

use super::feature::Feature;
use super::grid::Grid;
use super::spot::{between, downhill, spot};
use crate::art::{Figure, Sprite};
use crate::{Brush, theme};

/// How far a picture that is drawn for pieces that go down must be turned for them to go this way.
fn turn(way: Vec2) -> f32 {
    way.y.atan2(way.x) - FRAC_PI_2
}

/// The point that is `far` cells from a cell's middle, the way that its gravity points.
fn downstream(grid: Grid, board: &Board, cell: Cell, far: f32) -> Pos2 {
    grid.point(spot(cell) + downhill(board, cell) * far)
}

impl Brush {
    /// Draws the conveyors' belts, when they have gone `share` of a step.
    pub(super) fn belts(&self, grid: Grid, board: &Board, share: f32) {
        for belt in conveyor_cells(board) {
            let (brush, way) = (self.within(grid.square(belt.cell), 1.0), Vec2::from(belt.outward));
            for far in [share - 1.0, share] {
                let centre = grid.point(spot(belt.cell) + way * far);
                brush.turned(Figure::Belt, centre, grid.pitch, turn(way));
            }
        }
    }

    /// Draws what stands on the edges of cells. A portal or a source shines as an actor passes.
    pub(super) fn fittings(&self, grid: Grid, board: &Board, actors: &[Actor]) {
        let arrow = |cell, way: Vec2, far: f32, size: f32, tint| {
            let centre = grid.point(spot(cell) + way * far);
            self.figure(Figure::Flow, centre, grid.pitch * size, Vec2::splat(1.0), turn(way), tint);
        };
        for cell in board.cells().into_iter().filter(|&cell| board.gravity(cell) != Gravity::Down) {
            arrow(cell, downhill(board, cell), 0.47, 0.24, theme::AZURE[0]);
        }
        for belt in conveyor_cells(board) {
            arrow(belt.cell, belt.inward.into(), -0.5, 0.24, theme::GOLD);
            arrow(belt.cell, belt.outward.into(), 0.5, 0.24, theme::GOLD);
        }
        for &(a, b) in board.walls() {
            let centre = grid.point(between(a, b));
            let angle = if a.row() == b.row() { -FRAC_PI_2 } else { 0.0 };
            self.turned(Figure::Wall, centre, grid.pitch, angle);
        }

        let door = |figure, cell, far: f32| {
            let (centre, way) = (downstream(grid, board, cell, far), downhill(board, cell));
            let passing = actors.iter().filter(|actor| actor.clip == Some(cell));
            let out = passing.map(|actor| (Vec2::from(actor.position) - spot(cell)).dot(way));
            let light = out.map(|out| (out * far.signum() * PI).sin()).fold(0.0, f32::max);
            if light > 0.0 {
                self.glow(
                    centre,
                    Vec2::splat(grid.pitch * 1.5),
                    Color32::WHITE.gamma_multiply(light * 0.6),
                );
            }
            self.figure(
                figure,
                centre,
                grid.pitch,
                Vec2::splat(1.0 + 0.12 * light),
                turn(way),
                Color32::WHITE,
            );
        };
        if Feature::Sources.is_on(board) {
            board.sources().into_iter().for_each(|cell| door(Figure::Source, cell, -0.52));
        }
        for (place, &(from, to)) in board.portals().iter().enumerate() {
            let kind = place as u8;
            door(Figure::Portal { kind, way_in: true }, from, 0.48);
            door(Figure::Portal { kind, way_in: false }, to, -0.48);
        }
    }

    /// Marks the cells where an item leaves the board. Every board has them, so draw them only if
    /// a goal asks for items.
    pub fn exits(&self, grid: Grid, board: &Board) {
        for (cell, _) in board.tiles().filter(|(_, tile)| tile.is_exit()) {
            let (centre, way) = (downstream(grid, board, cell, 0.54), downhill(board, cell));
            self.turned(Sprite::Exit.into(), centre, grid.pitch * 0.34, turn(way));
        }
    }

    /// Shows at a source the [things](Self::named) that can drop from it.
    pub fn drops(&self, grid: Grid, board: &Board, source: Cell, names: &[Name]) {
        let (way, size) = (downhill(board, source), (0.9 / names.len() as f32).min(0.34));
        for (&name, place) in names.iter().zip(0_u8..) {
            let aside = (f32::from(place) - (names.len() - 1) as f32 / 2.0) * size;
            let centre = grid.point(spot(source) - way * 0.56 + way.rot90() * aside);
            self.badge(centre, grid.pitch * size * 0.5, "", theme::GOLD);
            self.named(board, name, centre, grid.pitch * size * 0.84);
        }
    }
}
