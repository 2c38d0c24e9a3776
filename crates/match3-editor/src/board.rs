//! The board while it is being drawn.

mod features;
mod marks;
mod mirror;
mod stroke;
mod toolbox;

use egui::{Button, Rect, Role, Sense, Ui, vec2};
use match3_core::{Board, Diagnosis, Sketch};
use match3_ui::{Brush, Grid, theme};

use self::mirror::Mirror;
use self::stroke::Stroke;
pub use self::toolbox::{Toolbox, element_picture};
use crate::document::Document;
use crate::forms::stepper;
use crate::look;

#[derive(Debug, Default)]
pub struct Easel {
    pub toolbox: Toolbox,
    mirror: Mirror,
    stroke: Option<Stroke>,
}

/// Where a board goes, under a row of controls and with room round it for its rim and letters.
pub fn grid_in(ui: &Ui, room: Rect, board: &Board) -> Grid {
    Grid::fit(board, room.shrink2(vec2(32.0, 32.0)), ui.pixels_per_point())
}

impl Easel {
    /// `heat` has the games whose losses are shown on the cells.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        document: &mut Document,
        heat: Option<&Diagnosis>,
        has_pointer: bool,
    ) {
        let reading = document.reading();
        let Some(sketch) = &reading.sketch else {
            let text = "This file has no board that can be drawn. Mend it under Text.";
            ui.centered_and_justified(|ui| ui.colored_label(theme::TEXT, text));
            return;
        };
        ui.horizontal_wrapped(|ui| self.controls(ui, document, sketch));
        let room = ui.available_rect_before_wrap();
        let grid = grid_in(ui, room, sketch.board());
        let response = ui.allocate_rect(grid.rect(), Sense::click_and_drag());
        let response = look::named(response, Role::Grid, "Board");

        let (tool, mirror) = (self.toolbox.tool(&reading), self.mirror);
        for event in ui.input(|input| input.events.clone()).iter().filter(|_| has_pointer) {
            Stroke::follow(&mut self.stroke, event, grid, (tool, mirror), document);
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

    fn controls(&mut self, ui: &mut Ui, document: &mut Document, sketch: &Sketch) {
        let (width, height) = (sketch.board().width(), sketch.board().height());
        let sides = Board::MIN_SHORT_SIDE.into()..=Board::MAX_SIDE.into();
        let columns = stepper(ui, "Columns", width.into(), sides.clone());
        ui.label("×");
        let rows = stepper(ui, "Rows", height.into(), sides);
        // A drag would cut cells off on its way to a size that keeps them.
        if columns.or(rows).is_some() && !ui.input(|it| it.pointer.is_decidedly_dragging()) {
            let size = (columns.map_or(width, |it| it as u8), rows.map_or(height, |it| it as u8));
            let reading = document.reading();
            document.edit(Some(ui.scope_id()), |file| features::resize(file, &reading, size));
        }
        ui.add_space(14.0);
        for (text, is_on) in
            [("Mirror across", &mut self.mirror.across), ("Mirror down", &mut self.mirror.down)]
        {
            *is_on ^= ui.add(Button::new(text).selected(*is_on)).clicked();
        }
    }
}
