//! A playtest that is played a few games at a time.

use core::ops::Range;

use crate::{Level, MergeError, PlaytestError, Report, TuneError};

/// Plays a level for some seeds, on whatever threads its caller has.
pub(crate) type Play<'a> = dyn FnMut(&Level, Range<u64>) -> Result<Report, PlaytestError> + 'a;

#[derive(Debug, Clone)]
pub(crate) struct Batches {
    level: Level,
    seeds: Range<u64>,
    so_far: Option<Report>,
}

impl Batches {
    pub fn new(level: Level, seeds: Range<u64>) -> Self {
        Self { level, seeds, so_far: None }
    }

    fn played(&self) -> u64 {
        self.so_far.as_ref().map_or(0, Report::games)
    }

    pub fn share_done(&self) -> f64 {
        self.played() as f64 / (self.seeds.end - self.seeds.start) as f64
    }

    /// Plays at least one game and at most so many. Gives the report once that is whole.
    pub fn step(&mut self, games: u64, play: &mut Play<'_>) -> Result<Option<Report>, TuneError> {
        let start = self.seeds.start + self.played();
        let seeds = start..start.saturating_add(games.max(1)).min(self.seeds.end);
        let report = play(&self.level, seeds.clone())?;
        if report.seeds() != core::slice::from_ref(&seeds) || *report.level() != self.level {
            return Err(TuneError::OtherGames);
        }
        match &mut self.so_far {
            Some(all) => all.merge(&report).map_err(|_: MergeError| TuneError::OtherGames)?,
            None => self.so_far = Some(report),
        }
        Ok(self.so_far.take_if(|_| seeds.end == self.seeds.end))
    }
}
