//! A playtest in words and numbers.

use egui::{RichText, Ui};
use match3_core::{Board, Level};
use match3_ui::theme;

use super::survey::Survey;
use super::tally::{Figures, Unfinished};
use crate::look;

/// So many moves, or the seconds that a bot takes for them if the level has a clock.
pub fn limit(level: &Level, moves: u32) -> String {
    match level.seconds() {
        Some(seconds) if moves == level.moves() => format!("{seconds} s"),
        Some(_) => format!("{} s", moves * Level::MILLIS_PER_MOVE / 1000),
        None if moves == 1 => "1 move".into(),
        None => format!("{moves} moves"),
    }
}

pub fn headline(ui: &mut Ui, survey: Option<&Survey>, is_valid: bool, is_stale: bool) {
    let figures = survey.and_then(Survey::figures);
    let (figure, detail) = match figures {
        Some(Figures { rate, games, .. }) => {
            let (low, high) = rate.interval;
            let detail = format!("{:.1}% to {:.1}%, from {games} games", low * 100.0, high * 100.0);
            (format!("{} won", look::percent(rate.share)), detail)
        }
        None if is_valid => ("…".into(), "Playing the first games".into()),
        None => ("No figure".into(), "Mend the mistakes under the board".into()),
    };
    ui.vertical_centered(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.label(RichText::new(figure).size(36.0).color(theme::GOLD));
        let detail =
            if is_stale && figures.is_some() { "Playing the first games" } else { &detail };
        ui.label(RichText::new(detail).small()).on_hover_text("The 95% interval of the win rate");
    });
}

pub fn reasons(ui: &mut Ui, board: &Board, figures: &Figures) {
    let losses = figures.losses;
    if losses == 0 {
        return;
    }
    let share = |count: u64| look::percent(count as f64 / losses as f64);
    look::heading(ui, "Why games are lost");
    look::well(ui, |ui| {
        for (cause, count) in &figures.causes {
            ui.colored_label(theme::TEXT, format!("{}: {}", look::sentence(cause), share(*count)));
        }
        for &(goal, missed) in &figures.unmet_goals {
            ui.horizontal(|ui| {
                look::picture(ui, 24.0, |brush, at, width| {
                    brush.goal(board, goal, at, width);
                });
                let name = look::title(&goal.to_string());
                ui.add(egui::Label::new(format!("{name} unmet in {}", share(missed))).wrap());
            });
        }
        for &Unfinished { cell, left, alone } in figures.worst_cells.iter().take(3) {
            let alone =
                if alone > 0 { format!(", alone in {}", share(alone)) } else { String::new() };
            ui.label(format!("{cell} left in {}{alone}", share(left)));
        }
    });
}
