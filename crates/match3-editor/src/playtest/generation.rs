//! The dialog that asks the generator for a level.

use std::error::Error;

use egui::{Button, Ui};
use match3_core::{Board, Designer, Recipe};
use match3_ui::theme;

use super::TUNING_MOVES;
use super::player::Player;
use super::search::Search;
use crate::desk::{Desk, file_of};
use crate::forms::{row, stepper};
use crate::{Workers, look};

#[derive(Debug)]
pub struct Generation {
    percent: i64,
    columns: i64,
    rows: i64,
    seed: i64,
    ingredients: Vec<String>,
    search: Option<Search>,
    error: Option<String>,
}

impl Default for Generation {
    fn default() -> Self {
        let ingredients = vec!["jelly".into(), "crates".into()];
        Self { percent: 40, columns: 9, rows: 9, seed: 1, ingredients, search: None, error: None }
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
                    self.error = self.start(player, workers).err().map(|it| it.to_string());
                }
                is_closed = ui.button("Cancel").clicked();
            });
        });
        match self.search.as_mut().and_then(Search::outcome) {
            Some(Ok(tuned)) => {
                desk.take_up(file_of(tuned.level()));
                desk.document.notice = Some(format!("Generated from seed {}.", self.seed));
                (self.seed, is_closed) = (self.seed + 1, true);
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
            ("Win rate, %", &mut self.percent, 1..=99),
            ("Width", &mut self.columns, sides.clone()),
            ("Height", &mut self.rows, sides),
            ("From seed", &mut self.seed, 0..=u32::MAX.into()),
        ] {
            *value = row(ui, label, |ui| stepper(ui, label, *value, range)).unwrap_or(*value);
        }
        look::heading(ui, "With");
        ui.horizontal_wrapped(|ui| {
            for name in Recipe::ingredients() {
                let name = name.to_string();
                let is_in = self.ingredients.contains(&name);
                if ui.add(Button::new(&name).selected(is_in)).clicked() {
                    self.ingredients.retain(|it| *it != name);
                    self.ingredients.extend((!is_in).then_some(name));
                }
            }
        });
        look::hint(ui, &format!("The win rate is that of the bot {}.", player.name()));
    }

    fn start(&mut self, player: Player, workers: &mut dyn Workers) -> Result<(), Box<dyn Error>> {
        let recipe = Recipe::new(self.percent as f64 / 100.0)?;
        let recipe = recipe.with_size(self.columns as u8, self.rows as u8)?;
        let recipe = self.ingredients.iter().try_fold(recipe, |recipe, name| recipe.with(name))?;
        let (mut designer, bot) = (Designer::new(&recipe, self.seed as u64), player.bot());
        let games = player.games_in_a_step((self.columns * self.rows) as usize, TUNING_MOVES);
        self.search = Some(Search::start(workers, move || {
            let result = designer.step(&*bot, games);
            (designer.progress(), result.map_err(|error| error.to_string()))
        }));
        Ok(())
    }
}
