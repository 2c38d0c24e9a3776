//! Tuning and generating, in the background.

use egui::{ProgressBar, Ui};
use match3_core::Level;

use super::order::{Found, Work};
use crate::Workers;
use crate::workers::Task;

/// A search for a level.
#[derive(Debug)]
pub struct Search {
    task: Task,
    progress: f64,
}

impl Search {
    pub fn start(workers: &mut dyn Workers, work: Work) -> Self {
        Self { task: Task::start(workers, work), progress: 0.0 }
    }

    /// Once it is over: the level with the share of its games that was won, or why there is none.
    pub fn outcome(&mut self) -> Option<Result<(Level, f64), String>> {
        while let Some(found) = self.task.take() {
            match found {
                Found::Progress(progress) => self.progress = progress,
                Found::Level { level, share_won } => return Some(Ok((*level, share_won))),
                Found::Failure(why) => return Some(Err(why)),
                Found::Figures(_) | Found::Game { .. } => {}
            }
        }
        self.task.is_done().then(|| Err("the search stopped".into()))
    }

    /// Returns whether the designer has stopped it.
    pub fn show(&self, ui: &mut Ui) -> bool {
        let row = |ui: &mut Ui| {
            let is_stopped = ui.button("Stop").clicked();
            ui.add(ProgressBar::new(self.progress as f32).show_percentage());
            is_stopped
        };
        ui.horizontal(row).inner
    }
}
