//! Games of one level by one bot, counted as they come.

use match3_core::Level;

use super::order::{Found, Work};
use super::player::Player;
use super::tally::Figures;
use crate::Workers;
use crate::workers::Task;

#[derive(Debug)]
pub struct Survey {
    level: Level,
    player: Player,
    task: Option<Task>,
    figures: Option<Box<Figures>>,
}

impl Survey {
    pub fn start(level: &Level, player: Player, workers: &mut dyn Workers) -> Self {
        let task = Some(Task::start(workers, Work::Survey { level: level.clone(), player }));
        Self { level: level.clone(), player, task, figures: None }
    }

    pub fn subject(&self) -> (&Level, Player) {
        (&self.level, self.player)
    }

    pub fn figures(&self) -> Option<&Figures> {
        self.figures.as_deref()
    }

    pub fn is_running(&self) -> bool {
        self.task.is_some()
    }

    /// What it has found so far, if anything.
    pub fn stopped(self) -> Option<Self> {
        self.figures.is_some().then_some(Self { task: None, ..self })
    }

    pub fn gather(&mut self) {
        while let Some(Found::Figures(figures)) = self.task.as_mut().and_then(Task::take) {
            // One thread's figures can overtake another's on the way here.
            if self.figures().is_none_or(|known| known.games < figures.games) {
                self.figures = Some(figures);
            }
        }
        self.task.take_if(|task| task.is_done());
    }
}
