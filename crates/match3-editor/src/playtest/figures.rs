//! A playtest in words and numbers.

use egui::{RichText, Ui};
use match3_core::{Diagnosis, Level};
use match3_ui::theme;

use super::survey::Survey;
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
    let rate = survey.and_then(Survey::games).map(|games| games.report().win_rate());
    let (figure, detail) = match rate {
        Some(rate) => {
            let (low, high) = rate.interval();
            let detail =
                format!("{:.1}% to {:.1}%, from {} games", low * 100.0, high * 100.0, rate.games());
            (format!("{} won", look::percent(rate.share())), detail)
        }
        None if is_valid => ("…".into(), "Playing the first games".into()),
        None => ("No figure".into(), "Mend the mistakes under the board".into()),
    };
    ui.vertical_centered(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.label(RichText::new(figure).size(36.0).color(theme::GOLD));
        let detail = if is_stale && rate.is_some() { "Playing the first games" } else { &detail };
        ui.label(RichText::new(detail).small()).on_hover_text("The 95% interval of the win rate");
    });
}

pub fn reasons(ui: &mut Ui, games: &Diagnosis) {
    let (report, losses) = (games.report(), games.losses());
    if losses == 0 {
        return;
    }
    let share = |count: u64| look::percent(count as f64 / losses as f64);
    look::heading(ui, "Why games are lost");
    look::well(ui, |ui| {
        for (cause, count) in games.causes() {
            ui.colored_label(
                theme::TEXT,
                format!("{}: {}", look::sentence(&cause.to_string()), share(count)),
            );
        }
        for goal in report.goals().iter().filter(|goal| goal.missed() > 0) {
            ui.horizontal(|ui| {
                let board = report.level().board();
                look::picture(ui, 24.0, |brush, at, width| {
                    brush.goal(board, goal.kind(), at, width);
                });
                let name = look::title(&goal.kind().to_string());
                ui.add(
                    egui::Label::new(format!("{name} unmet in {}", share(goal.missed()))).wrap(),
                );
            });
        }
        for cell in games.worst_cells().into_iter().take(3) {
            let (left, alone) = (games.left_at(cell), games.left_alone_at(cell));
            let alone =
                if alone > 0 { format!(", alone in {}", share(alone)) } else { String::new() };
            ui.label(format!("{cell} left in {}{alone}", share(left)));
        }
    });
}
