//! The panel that says how hard the level is, and why.

mod chart;
mod figures;
mod generation;
mod order;
mod player;
mod search;
mod survey;
mod tally;

use egui::{Button, Role, ScrollArea, Slider, Ui};
use match3_core::Level;

use self::figures::{headline, limit, reasons};
pub use self::generation::Generation;
pub use self::order::{Finding, Found, Job, Order, Work};
use self::player::Player;
use self::search::Search;
use self::survey::Survey;
pub use self::tally::{Figures, Unfinished};
use crate::document::Document;
use crate::theatre::Theatre;
use crate::workers::Task;
use crate::{Workers, layout, look};

#[derive(Debug)]
pub struct Playtest {
    player: Player,
    /// Of the level as it is now. There is none while that has mistakes.
    survey: Option<Survey>,
    /// The one before, which stays on the panel, faded, until the new one has a figure.
    stale: Option<Survey>,
    shows_heat: bool,
    /// In percent.
    target: u8,
    tuning: Option<Search>,
    recording: Option<Task>,
    deals: u64,
}

impl Default for Playtest {
    fn default() -> Self {
        let (player, survey, stale, tuning, recording) = Default::default();
        Self { player, survey, stale, shows_heat: true, target: 40, tuning, recording, deals: 0 }
    }
}

impl Playtest {
    pub fn player(&self) -> Player {
        self.player
    }

    /// Of the level as it is now.
    pub fn figures(&self) -> Option<&Figures> {
        self.survey.as_ref()?.figures()
    }

    pub fn heat(&self) -> Option<&Figures> {
        self.figures().filter(|_| self.shows_heat)
    }

    pub fn is_busy(&self) -> bool {
        self.tuning.is_some()
            || self.recording.is_some()
            || self.survey.as_ref().is_some_and(Survey::is_running)
    }

    /// Takes in what the workers have found, and starts them afresh if the level has changed.
    pub fn follow(&mut self, document: &mut Document, workers: &mut dyn Workers) {
        let reading = document.reading();
        let wanted = reading.level.as_ref().ok().map(|level| (level, self.player));
        if self.survey.as_ref().map(Survey::subject) != wanted {
            let old = self.survey.take().and_then(Survey::stopped);
            self.stale = old.or(self.stale.take()).filter(|_| wanted.is_some());
            self.survey = wanted.map(|(level, player)| Survey::start(level, player, workers));
            self.recording = None;
            if self.tuning.take().is_some() {
                document.notice =
                    Some("Tuning stopped, since the level or the bot changed.".into());
            }
        }
        self.survey.iter_mut().for_each(Survey::gather);
        let Some(outcome) = self.tuning.as_mut().and_then(Search::outcome) else { return };
        self.tuning = None;
        match outcome {
            Ok((level, share_won)) if document.edit(None, |file| file.set_tuning(&level)) => {
                let [two, three] = level.star_scores();
                document.notice = Some(format!(
                    "Tuned to {}, which won {} of its games. Stars at {two} and {three}.",
                    limit(&level, level.moves()),
                    look::percent(share_won),
                ));
                self.follow(document, workers);
            }
            Ok(_) => {}
            Err(error) => document.notice = Some(format!("Not tuned: {error}")),
        }
    }

    /// Returns a game that is to begin.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        document: &Document,
        workers: &mut dyn Workers,
    ) -> Option<Theatre> {
        let (reading, before) = (document.reading(), self.player);
        let level = reading.level.as_ref().ok();
        let scroll = ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            self.player.show(ui);
            // On a small screen the chart would push the buttons out of sight.
            let is_compact = layout::is_compact(ui);
            self.summary(ui, level.is_some(), true, !is_compact);
            ui.add_enabled_ui(level.is_some(), |ui| self.tune(ui, level, workers));
            let begun = self.watch(ui, level, workers);
            if is_compact {
                self.summary(ui, level.is_some(), false, true);
            }
            ui.checkbox(&mut self.shows_heat, "Heat map of losses");
            if let Some((level, figures)) = level.zip(self.figures()) {
                reasons(ui, level.board(), figures);
            }
            begun
        });
        if self.player != before {
            ui.ctx().request_repaint();
        }
        scroll.inner
    }

    /// The win rate and its curve, faded while they are of the level before.
    fn summary(&self, ui: &mut Ui, is_valid: bool, has_headline: bool, has_chart: bool) {
        let [now, before] =
            [&self.survey, &self.stale].map(|it| it.as_ref().filter(|it| it.figures().is_some()));
        ui.scope(|ui| {
            ui.multiply_opacity(if now.is_none() && is_valid { 0.45 } else { 1.0 });
            if has_headline {
                headline(ui, now.or(before), is_valid, now.is_none());
            }
            if has_chart {
                chart::show(ui, now.or(before), f32::from(self.target) / 100.0);
            }
        });
    }

    fn tune(&mut self, ui: &mut Ui, level: Option<&Level>, workers: &mut dyn Workers) {
        if let Some(tuning) = &self.tuning {
            let is_stopped = tuning.show(ui);
            self.tuning.take_if(|_| is_stopped);
            return;
        }
        ui.horizontal(|ui| {
            let button = look::main_button(&format!("Tune to {}%", self.target));
            let is_clicked = ui.add(button.min_size(egui::vec2(112.0, 0.0))).clicked();
            ui.spacing_mut().slider_width = ui.available_width() - 4.0;
            let slider = Slider::new(&mut self.target, 5..=95).step_by(5.0).show_value(false);
            look::named(ui.add(slider), Role::Slider, "Win rate to tune to");
            let Some(level) = level.filter(|_| is_clicked) else { return };
            let work =
                Work::Tune { level: level.clone(), player: self.player, percent: self.target };
            self.tuning = Some(Search::start(workers, work));
        });
    }

    fn watch(
        &mut self,
        ui: &mut Ui,
        level: Option<&Level>,
        workers: &mut dyn Workers,
    ) -> Option<Theatre> {
        let seeds = self.figures().map_or([None; 2], |it| [it.typical_loss, it.typical_win]);
        ui.columns_const(|columns: &mut [Ui; 2]| {
            for ((ui, text), seed) in
                columns.iter_mut().zip(["Watch a loss", "Watch a win"]).zip(seeds)
            {
                let is_clicked = wide_button(ui, text, seed.is_some());
                if let Some((level, seed)) = level.cloned().zip(seed).filter(|_| is_clicked) {
                    let work = Work::Record { level, player: self.player, seed };
                    self.recording = Some(Task::start(workers, work));
                }
            }
        });
        if wide_button(ui, "Play it yourself", level.is_some()) {
            self.deals += 1;
            return Some(Theatre::playing(level?.clone(), self.deals));
        }
        let found = self.recording.as_mut()?.take();
        self.recording.take_if(|task| task.is_done() || found.is_some());
        let Found::Game { seed, steps } = found? else { return None };
        Some(Theatre::watching(level?.clone(), seed, steps))
    }
}

fn wide_button(ui: &mut Ui, text: &str, is_enabled: bool) -> bool {
    let add = |ui: &mut Ui| ui.add_enabled(is_enabled, Button::new(text)).clicked();
    ui.vertical_centered_justified(add).inner
}
