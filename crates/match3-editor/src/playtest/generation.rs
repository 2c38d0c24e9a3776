//! The dialog that asks the generator for a level.

use egui::{Button, Ui};
use match3_core::{Board, Recipe};
use match3_ui::theme;

use super::order::{Wanted, Work};
use super::player::Player;
use super::search::Search;
use crate::desk::Desk;
use crate::forms::{row, stepper};
use crate::{Workers, look};

#[derive(Debug)]
pub struct Generation {
    wanted: Wanted,
    search: Option<Search>,
    error: Option<String>,
}

impl Default for Generation {
    fn default() -> Self {
        let ingredients = vec!["jelly".into(), "crates".into()];
        let wanted = Wanted { percent: 40, columns: 9, rows: 9, seed: 1, ingredients };
        Self { wanted, search: None, error: None }
    }
}

impl Generation {
    pub fn is_busy(&self) -> bool {
        self.search.is_some()
    }

    pub fn show(&mut self, ui: &Ui, desk: &mut Desk, player: Player, workers: &mut dyn Workers) {
        let mut is_closed = false;
        let is_escaped = look::dialog(ui, "Generate a level", |ui| {
            ui.add_enabled_ui(!self.is_busy(), |ui| self.form(ui, player));
            if let Some(error) = &self.error {
                ui.colored_label(theme::ALARM, look::sentence(error));
            }
            ui.add_space(6.0);
            if let Some(search) = &self.search {
                let is_stopped = search.show(ui);
                self.search.take_if(|_| is_stopped);
                return;
            }
            ui.horizontal(|ui| {
                if ui.add(look::main_button("Make it")).clicked() {
                    let work = Work::Generate { wanted: self.wanted.clone(), player };
                    (self.search, self.error) = (Some(Search::start(workers, work)), None);
                }
                is_closed = ui.button("Cancel").clicked();
            });
        });
        match self.search.as_mut().and_then(Search::outcome) {
            Some(Ok((level, _))) => {
                desk.take_generated(&level);
                desk.document.notice = Some(format!("Generated from seed {}.", self.wanted.seed));
                (self.wanted.seed, is_closed) = (self.wanted.seed + 1, true);
            }
            Some(Err(error)) => (self.error, self.search) = (Some(error), None),
            None => {}
        }
        if is_closed || is_escaped {
            (desk.wants_generator, self.search, self.error) = (false, None, None);
            ui.ctx().request_repaint();
        }
    }

    fn form(&mut self, ui: &mut Ui, player: Player) {
        let sides = Board::MIN_SIDE.into()..=Board::MAX_SIDE.into();
        for (label, value, range) in [
            ("Win rate, %", &mut self.wanted.percent, 1..=99),
            ("Width", &mut self.wanted.columns, sides.clone()),
            ("Height", &mut self.wanted.rows, sides),
            ("From seed", &mut self.wanted.seed, 0..=u32::MAX.into()),
        ] {
            *value = row(ui, label, |ui| stepper(ui, label, *value, range)).unwrap_or(*value);
        }
        look::heading(ui, "With");
        ui.horizontal_wrapped(|ui| {
            for name in Recipe::ingredients() {
                let name = name.to_string();
                let is_in = self.wanted.ingredients.contains(&name);
                if ui.add(Button::new(&name).selected(is_in)).clicked() {
                    self.wanted.ingredients.retain(|it| *it != name);
                    self.wanted.ingredients.extend((!is_in).then_some(name));
                }
            }
        });
        look::hint(ui, &format!("The win rate is that of the bot {}.", player.name()));
    }
}
