//! The board as it is drawn, and what is pointed out on it.

use egui::{Align2, Color32, FontId, Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use match3_core::{Cell, Gravity, Paint, Piece, Sketch};
use match3_ui::theme::{self, rgb};
use match3_ui::{Brush, Grid, Icon, Sprite, Stone};

use super::features;
use super::toolbox::Tool;
use crate::document::Reading;
use crate::look;
use crate::playtest::{Figures, Unfinished};

/// A gem that has yet to get its colour.
pub fn random_gem(brush: &Brush, centre: Pos2, width: f32) {
    let tint = rgb(0xa595f0).gamma_multiply(0.6);
    brush.posed(Sprite::Gem(Stone::Diamond), centre, width * 0.8, Vec2::splat(1.0), 0.0, tint);
}

pub fn arrow(brush: &Brush, way: Gravity, centre: Pos2, width: f32, colour: Color32) {
    let angle = vec2(way.step().0.into(), way.step().1.into()).angle();
    brush.posed(Sprite::Icon(Icon::Next), centre, width, Vec2::splat(1.0), angle, colour);
}

/// The `tool` in hand brings out what it works on.
pub fn board(ui: &Ui, grid: Grid, reading: &Reading, sketch: &Sketch, tool: Tool) {
    let (brush, board, pitch) = (Brush::new(ui.painter()), sketch.board(), grid.pitch());
    letters(ui, grid, sketch);
    brush.floor(grid, board);
    let mut fixed = board.clone();
    for (cell, tile) in board.tiles().filter(|&(cell, _)| sketch.random_cells().contains(cell)) {
        if matches!(tile.piece(), Some(Piece::Gem(_))) {
            let centre = grid.square(cell).center();
            fixed.clear([cell]);
            random_gem(&brush, centre, pitch);
            if let Some(cover) = tile.over() {
                brush.bare_element(board, cover, centre, pitch);
            }
        }
    }
    brush.contents(grid, &fixed);
    for cell in sketch.random_cells().iter().filter(|&cell| fixed.piece(cell).is_some()) {
        tag(ui, grid.square(cell).right_top(), Align2::RIGHT_TOP, "?", pitch, theme::VIOLET[1]);
    }

    if tool == Tool::Exit || reading.get(&["goals", "items"]).is_some() {
        brush.exits(grid, board);
    }
    for cell in board.cells() {
        let (way, centre) = (sketch.gravity(cell), grid.square(cell).center());
        if matches!(tool, Tool::Paint(Paint::Gravity(_))) || way != board.gravity(cell) {
            arrow(
                &brush,
                way,
                centre,
                pitch * 0.5,
                if way == Gravity::Down { theme::SOFT } else { theme::GOLD },
            );
        }
        let (is_source, is_exit) = (board.sources().contains(cell), board.exits().contains(cell));
        if tool == Tool::Source && is_source || tool == Tool::Exit && is_exit {
            brush.highlight(grid, cell, theme::MINT);
        }
    }
    if let Ok(level) = &reading.level {
        for source in board.sources() {
            let rules = level
                .drops()
                .iter()
                .filter(|it| it.sources().is_none_or(|own| own.contains(&source)));
            brush.drops(grid, board, source, &Vec::from_iter(rules.map(|rule| rule.what())));
        }
    }
    // A portal that the board has refused must still be seen, to be erased.
    for ends in reading.list(&["portals"]).iter().map(|it| features::cells(it)) {
        if !board.portals().iter().any(|&(from, to)| ends == [from, to]) {
            path(ui, grid, &ends, theme::ALARM);
        } else if tool == Tool::Portal {
            path(ui, grid, &ends, theme::MINT);
        }
    }
}

/// The columns' letters, the rows' numbers, and a trace of each hole.
fn letters(ui: &Ui, grid: Grid, sketch: &Sketch) {
    let (board, painter) = (sketch.board(), ui.painter());
    let away = super::margin(ui) - 7.0;
    let write = |at, text: String| {
        painter.text(at, Align2::CENTER_CENTER, text, FontId::proportional(12.0), theme::SOFT);
    };
    for row in 0..board.height() {
        write(
            grid.square(Cell::new(0, row)).left_center() - vec2(away - 2.0, 0.0),
            (row + 1).to_string(),
        );
        for cell in (0..board.width()).map(|column| Cell::new(column, row)) {
            let square = grid.square(cell);
            if row == 0 {
                write(square.center_top() - vec2(0.0, away), features::column_name(cell.column()));
            }
            if board.tile(cell).is_none() {
                let line = Stroke::new(1.0, theme::SOFT.gamma_multiply(0.2));
                painter.rect_stroke(square.shrink(3.0), 6.0, line, StrokeKind::Inside);
            }
        }
    }
}

/// An arrow through some cells.
pub fn path(ui: &Ui, grid: Grid, cells: &[Cell], colour: Color32) {
    let points: Vec<Pos2> = cells.iter().map(|&cell| grid.square(cell).center()).collect();
    let Some(&first) = points.first() else { return };
    ui.painter().circle_filled(first, 6.0, colour);
    if let [.., before, last] = points[..] {
        let head = (last - before).normalized() * 14.0;
        ui.painter().arrow(last - head * 4.0, head * 4.0, Stroke::new(3.0, colour));
    }
    ui.painter().line(points, Stroke::new(3.0, colour));
}

fn tag(ui: &Ui, at: Pos2, anchor: Align2, text: &str, pitch: f32, fill: Color32) {
    let font = FontId::proportional((pitch * 0.22).clamp(9.0, 14.0).round());
    let galley = ui.painter().layout_no_wrap(text.into(), font, theme::TEXT);
    let rect = anchor.anchor_size(at, galley.size() + vec2(10.0, 4.0)).shrink(2.0);
    ui.painter().rect_filled(rect, 6.0, fill);
    ui.painter().galley(rect.min + vec2(3.0, 0.0), galley, theme::TEXT);
}

/// Each cell glows with the lost games that left it unfinished, as a share of the worst cell's.
pub fn heat(ui: &Ui, grid: Grid, figures: &Figures) {
    let Some(worst) = figures.worst_cells.first().map(|it| it.left) else { return };
    for &Unfinished { cell, left: lost, .. } in &figures.worst_cells {
        let square = grid.square(cell).shrink(1.0);
        let heat = lost as f32 / worst as f32;
        let colour = theme::AMBER[0].lerp_to_gamma(rgb(0xff3d1f), heat);
        ui.painter().rect_filled(square, 6.0, colour.gamma_multiply(0.36 * heat));
        Brush::new(ui.painter()).outline(square, 6.0, 2.5, colour.gamma_multiply(heat.sqrt()));
        if heat >= 0.2 {
            let share = look::percent(lost as f64 / figures.losses as f64);
            let fill = theme::NIGHT.lerp_to_gamma(rgb(0xc2200a), heat * heat);
            tag(ui, square.center_top(), Align2::CENTER_TOP, &share, grid.pitch(), fill);
        }
    }
}

pub fn mistakes(ui: &Ui, grid: Grid, reading: &Reading) {
    let (brush, width) = (Brush::new(ui.painter()), grid.pitch() * 0.36);
    for cell in reading.mistakes().filter_map(|it| it.cell()) {
        let square = grid.square(cell);
        if grid.rect().contains(square.center()) {
            brush.highlight(grid, cell, theme::ALARM);
            let badge = Rect::from_center_size(square.center(), Vec2::splat(width));
            ui.painter().circle(badge.center(), width * 0.7, theme::RED[1], (1.5, theme::TEXT));
            brush.icon(Icon::Close, badge.center(), width, theme::TEXT);
            let mark = ui.interact(badge, ui.scope_id().with(cell), egui::Sense::hover());
            look::named(mark, egui::Role::Image, &format!("A mistake at {cell}"));
        }
    }
}

/// What there is to say about the cell under the pointer.
pub fn story(cell: Cell, reading: &Reading, heat: Option<&Figures>) -> Vec<String> {
    let here = reading.mistakes().filter(|it| it.cell() == Some(cell));
    let mut lines: Vec<String> = here.map(|it| look::sentence(&it.fault().to_string())).collect();
    let found =
        heat.and_then(|it| Some((it.worst_cells.iter().find(|it| it.cell == cell)?, it.losses)));
    if let Some((Unfinished { left, alone, .. }, losses)) = found {
        lines.push(format!("{cell} was unfinished in {left} of {losses} losses,"));
        lines.push(format!("and was all that was left in {alone}."));
    }
    lines
}
