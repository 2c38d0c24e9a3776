//! The board while it is being drawn.

mod features;
mod marks;
mod mirror;
mod stroke;
mod toolbox;

use egui::{Button, Rect, Role, Sense, Ui, Vec2};
use match3_core::{Board, Sketch};
use match3_ui::{Brush, Grid, theme};

use self::mirror::Mirror;
use self::stroke::Stroke;
pub use self::toolbox::{Toolbox, element_picture};
use crate::document::Document;
use crate::forms::stepper;
use crate::playtest::Figures;
use crate::{layout, look};

#[derive(Debug, Default)]
pub struct Easel {
    pub toolbox: Toolbox,
    mirror: Mirror,
    /// A finger has no right button.
    is_erasing: bool,
    stroke: Option<Stroke>,
}

/// Where a board goes, under a row of controls and with room round it for its rim and letters.
pub fn grid_in(ui: &Ui, room: Rect, board: &Board) -> Grid {
    let mut room = room.shrink(margin(ui));
    if layout::is_compact(ui) {
        // Only two sides have letters.
        room.max += Vec2::splat(14.0);
    }
    Grid::fit(board, room, ui.pixels_per_point())
}

/// The room for the rim and the letters.
fn margin(ui: &Ui) -> f32 {
    if layout::is_compact(ui) { 24.0 } else { 32.0 }
}

impl Easel {
    /// `heat` has the games whose losses are shown on the cells.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        document: &mut Document,
        heat: Option<&Figures>,
        has_pointer: bool,
    ) {
        let reading = document.reading();
        let Some(sketch) = &reading.sketch else {
            let text = "This file has no board that can be drawn. Mend it under Text.";
            ui.centered_and_justified(|ui| ui.colored_label(theme::TEXT, text));
            return;
        };
        if !layout::is_compact(ui) {
            ui.horizontal_wrapped(|ui| {
                size(ui, document);
                ui.add_space(14.0);
                self.switches(ui);
            });
        }
        let room = ui.available_rect_before_wrap();
        let grid = grid_in(ui, room, sketch.board());
        let response = ui.allocate_rect(grid.rect(), Sense::click_and_drag());
        let response = look::named(response, Role::Grid, "Board");

        let (tool, mirror) = (self.toolbox.tool(&reading), self.mirror);
        for event in ui.input(|input| input.events.clone()).iter().filter(|_| has_pointer) {
            Stroke::follow(
                &mut self.stroke,
                event,
                grid,
                (tool, mirror, self.is_erasing),
                document,
            );
        }
        self.stroke.take_if(|_| !ui.input(|input| input.pointer.any_down()));

        let reading = document.reading();
        let Some(sketch) = &reading.sketch else { return };
        let grid = grid_in(ui, room, sketch.board());
        marks::board(ui, grid, &reading, sketch, tool);
        if let Some(heat) = heat {
            marks::heat(ui, grid, heat);
        }
        marks::mistakes(ui, grid, &reading);
        if let Some(stroke) = &self.stroke {
            marks::path(ui, grid, stroke.path(), theme::GOLD);
        }
        let Some(cell) = response.hover_pos().and_then(|at| grid.cell_at(at)) else { return };
        for image in mirror.images(sketch.board()) {
            Brush::new(ui.painter()).highlight(
                grid,
                image.cell(cell),
                theme::TEXT.gamma_multiply(0.5),
            );
        }
        let story = marks::story(cell, &reading, heat);
        if !story.is_empty() && self.stroke.is_none() {
            response.on_hover_text_at_pointer(story.join("\n"));
        }
    }

    /// The mirrors, and the switch that stands for the right button.
    pub fn switches(&mut self, ui: &mut Ui) {
        let erase = look::is_touched(ui).then_some(("Erase", &mut self.is_erasing));
        let mirrors =
            [("Mirror across", &mut self.mirror.across), ("Mirror down", &mut self.mirror.down)];
        for (text, is_on) in mirrors.into_iter().chain(erase) {
            *is_on ^= ui.add(Button::new(text).selected(*is_on)).clicked();
        }
        self.is_erasing &= look::is_touched(ui);
    }
}

/// The board's columns and rows.
pub fn size(ui: &mut Ui, document: &mut Document) {
    let reading = document.reading();
    let Some(board) = reading.sketch.as_ref().map(Sketch::board) else { return };
    let (width, height) = (board.width(), board.height());
    let sides = Board::MIN_SHORT_SIDE.into()..=Board::MAX_SIDE.into();
    let columns = stepper(ui, "Columns", width.into(), sides.clone());
    ui.label("×");
    let rows = stepper(ui, "Rows", height.into(), sides);
    // A drag would cut cells off on its way to a size that keeps them.
    if columns.or(rows).is_some() && !ui.input(|it| it.pointer.is_decidedly_dragging()) {
        let size = (columns.map_or(width, |it| it as u8), rows.map_or(height, |it| it as u8));
        document.edit(Some(ui.scope_id()), |file| features::resize(file, &reading, size));
    }
}
