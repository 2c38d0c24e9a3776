//! Tuning and generating, in the background.

use std::iter;

use egui::{ProgressBar, Ui};
use match3_core::Tuned;

use crate::Workers;
use crate::workers::Task;

/// A search for a level, which goes by steps.
#[derive(Debug)]
pub struct Search {
    task: Task<(f64, Result<Option<Tuned>, String>)>,
    progress: f64,
}

impl Search {
    /// `step` gives its progress, and at last a level or why there is none.
    pub fn start(
        workers: &mut dyn Workers,
        mut step: impl FnMut() -> (f64, Result<Option<Tuned>, String>) + Send + 'static,
    ) -> Self {
        let mut is_over = false;
        let steps = iter::from_fn(move || {
            let result = (!is_over).then(&mut step)?;
            is_over = !matches!(result.1, Ok(None));
            Some(result)
        });
        Self { task: Task::start(workers, [steps]), progress: 0.0 }
    }

    pub fn outcome(&mut self) -> Option<Result<Tuned, String>> {
        while let Some((progress, result)) = self.task.take() {
            self.progress = progress;
            if let Some(outcome) = result.transpose() {
                return Some(outcome);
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
