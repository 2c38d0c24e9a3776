//! A playtest, in steps between which JavaScript can run.

use std::fmt;
use std::ops::Range;

use match3_core as rules;
use parlor_js_shared::{Fault, Result, read, save, write};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::report::{Diagnosis, Report};
use crate::trial::{Trial, level};

enum Found {
    Report(rules::Report),
    Diagnosis(rules::Diagnosis),
}

#[wasm_bindgen]
pub struct Playtest {
    level: rules::Level,
    bot: Box<dyn rules::Bot>,
    games: u64,
    unplayed: Range<u64>,
    found: Found,
}

#[wasm_bindgen]
impl Playtest {
    pub fn start(file: &str, options: &Ts<Trial>, diagnoses: bool) -> Result<Self> {
        let (bot, unplayed) = read("options", options)?.checked()?;
        let (level, none) = (level(file)?, unplayed.start..unplayed.start);
        let found = if diagnoses {
            Found::Diagnosis(level.diagnose(&*bot, none).map_err(fault)?)
        } else {
            Found::Report(level.playtest(&*bot, none).map_err(fault)?)
        };
        Ok(Self { level, bot, games: unplayed.end - unplayed.start, unplayed, found })
    }

    /// Plays at most so many games, and says whether all are played.
    pub fn step(&mut self, games: u32) -> Result<bool> {
        let Range { start, end } = self.unplayed;
        self.unplayed.start = end.min(start.saturating_add(games.into()));
        let (level, bot, seeds) = (&self.level, &*self.bot, start..self.unplayed.start);
        let merged = match &mut self.found {
            Found::Report(all) => all.merge(&level.playtest(bot, seeds).map_err(fault)?),
            Found::Diagnosis(all) => all.merge(&level.diagnose(bot, seeds).map_err(fault)?),
        };
        merged.map_err(fault)?;
        Ok(self.unplayed.is_empty())
    }

    pub fn progress(&self) -> f64 {
        1.0 - (self.unplayed.end - self.unplayed.start) as f64 / self.games as f64
    }

    pub fn report(&self) -> Ts<Report> {
        write(&Report::from(match &self.found {
            Found::Report(report) => report,
            Found::Diagnosis(diagnosis) => diagnosis.report(),
        }))
    }

    pub fn diagnosis(&self) -> Result<Ts<Diagnosis>> {
        let Found::Diagnosis(found) = &self.found else {
            return Err(fault("this playtest makes no diagnosis"));
        };
        let replay = |seed| self.level.record(&*self.bot, seed).map(|replay| save(&replay));
        Ok(write(&Diagnosis::new(found, replay).map_err(fault)?))
    }
}

/// The bots that ship break no rule, and one playtest's steps merge, so this needs no code.
fn fault(error: impl fmt::Display) -> Fault {
    Fault::new("other", error)
}

impl fmt::Debug for Playtest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Playtest").field("unplayed", &self.unplayed).finish_non_exhaustive()
    }
}
