//! Making levels to order: draw one, let a bot play it, and change it until it is as hard as asked.

mod canvas;
mod draft;
mod ingredient;
mod motif;
mod outline;
mod recipe;

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ops::{Range, RangeInclusive};

use parlor_core::Generator;

use crate::playtest::batches::{Batches, Play};
use crate::{Bot, Level, Match3, PlaytestError, Report, Setup, TuneError, Tuned, Tuner};
use draft::{Draft, Lean, MOST_WEIGHT};

pub use recipe::{DesignError, Recipe};

/// The move limits that a level can get.
const MOVES: RangeInclusive<u32> = 15..=40;
/// How far the measured win rate may be from the target. Chance adds about a point to it.
const TOLERANCE: f64 = 0.025;
/// The layouts that are drawn, and the playtests that are begun, before the search gives up.
const MOST_LAYOUTS: u32 = 3000;
const MOST_TRIALS: u32 = 150;
/// The search plays seeds from here on, so a playtest from seed 0 is a fair check of it.
const FIRST_SEED: u64 = 1 << 63;
/// So many of the levels that came before must look different.
const REMEMBERED: usize = 30;
/// After so many layouts that do not, the plain outlines are taken to be used up.
const PLAIN_REPEATS: u32 = 10;

/// Searches for a level that fits a [`Recipe`]: symmetric or plainly slanted, in one piece, with
/// goals for its ingredients, and 15 to 40 moves.
///
/// The recipe, the seed and the bot decide the level. It works in [steps](Self::step) of any length,
/// so that a window can draw between them.
///
/// ```
/// use match3_core::{Designer, GreedyBot, Recipe};
///
/// let recipe = Recipe::new(0.6)?.with_size(7, 7)?.with("crates")?.with_games(300)?;
/// let mut designer = Designer::new(&recipe, 1);
/// let tuned = loop {
///     if let Some(tuned) = designer.step(&GreedyBot, 100)? {
///         break tuned;
///     }
/// };
/// assert!((tuned.win_rate().share() - 0.6).abs() <= 0.025);
/// # Ok::<(), match3_core::DesignError>(())
/// ```
#[derive(Debug, Clone)]
pub struct Designer {
    recipe: Recipe,
    generator: Generator,
    others: Vec<Level>,
    draft: Draft,
    /// The weights at which the draft may yet be right.
    weights: Range<u32>,
    stage: Stage,
    layouts: u32,
    trials: u32,
    /// The layouts that were too like another level.
    repeats: u32,
    /// How many trials were too hard, less those that were too easy.
    hardness: i32,
    progress: f64,
}

#[derive(Debug, Clone)]
enum Stage {
    Drawing,
    /// A few games at the highest limit, to see if any limit will do.
    Trying(Box<Batches>),
    Tuning(Box<Tuner>),
}

impl Designer {
    /// Begins a search.
    pub fn new(recipe: &Recipe, seed: u64) -> Self {
        let mut generator = Generator::new(seed);
        Self {
            recipe: recipe.clone(),
            draft: Draft::new(generator.next_u64(), Lean::Even, false),
            weights: 0..MOST_WEIGHT + 1,
            generator,
            others: Vec::new(),
            stage: Stage::Drawing,
            layouts: 0,
            trials: 0,
            repeats: 0,
            hardness: 0,
            progress: 0.0,
        }
    }

    /// Makes its level unlike the last thirty of these in its layout, and if it can, in its name.
    #[must_use]
    pub fn unlike(mut self, levels: &[Level]) -> Self {
        self.others = levels[levels.len().saturating_sub(REMEMBERED)..].into();
        self
    }

    /// Plays at most so many games, and gives the level once there is one. Give each step the same bot.
    ///
    /// # Errors
    /// The recipe cannot be met, or the bot chooses a move that the game refuses.
    pub fn step(
        &mut self,
        bot: &(impl Bot + ?Sized),
        games: u64,
    ) -> Result<Option<Tuned>, DesignError> {
        self.step_with(bot, games, |level, seeds| level.playtest(bot, seeds))
    }

    /// As [`step`](Self::step), but `play` makes the bot's [playtest](Level::playtest), and so can
    /// share it among threads.
    ///
    /// # Errors
    /// Also, a report of other games than `play` was asked for.
    pub fn step_with(
        &mut self,
        bot: &(impl Bot + ?Sized),
        games: u64,
        mut play: impl FnMut(&Level, Range<u64>) -> Result<Report, PlaytestError>,
    ) -> Result<Option<Tuned>, DesignError> {
        self.advance(bot.ignores_move_limit(), games, &mut play)
    }

    /// An estimate of how much of the search is done, from 0 to 1. It never falls.
    pub fn progress(&self) -> f64 {
        self.progress
    }

    fn advance(
        &mut self,
        lower_are_free: bool,
        games: u64,
        play: &mut Play<'_>,
    ) -> Result<Option<Tuned>, DesignError> {
        match &mut self.stage {
            Stage::Drawing => self.draw()?,
            Stage::Trying(batches) => {
                if let Some(report) = batches.step(games, play)? {
                    self.judge(&report)?;
                }
            }
            Stage::Tuning(tuner) => {
                let before = tuner.progress();
                let step = tuner.advance(lower_are_free, games, play);
                // Most tunings end the search, but one that does not must leave room for the next.
                let share = (tuner.progress() - before) / (1.25 - before);
                self.progress += (1.0 - self.progress) * share;
                match step {
                    Ok(None) => {}
                    Ok(Some(tuned)) if self.is_near(tuned.win_rate().share()) => {
                        self.progress = 1.0;
                        return Ok(Some(tuned));
                    }
                    Ok(Some(_)) | Err(TuneError::NeverWon) => self.start_afresh(),
                    Err(error) => return Err(error.into()),
                }
            }
        }
        Ok(None)
    }

    fn is_near(&self, win_rate: f64) -> bool {
        (win_rate - self.recipe.win_rate).abs() <= TOLERANCE
    }

    fn seeds(&mut self, games: u64) -> Range<u64> {
        let start = FIRST_SEED + (self.generator.next_u64() >> 2);
        start..start + games
    }

    fn weight(&self) -> u32 {
        self.weights.start.midpoint(self.weights.end)
    }

    fn draw(&mut self) -> Result<(), DesignError> {
        if self.layouts == MOST_LAYOUTS || self.trials == MOST_TRIALS {
            return Err(self.failure());
        }
        self.layouts += 1;
        let level = self.draft.level(&self.recipe, self.weight(), &self.others);
        match level.filter(always_has_a_first_move) {
            Some(level) if self.others.iter().any(|other| draft::are_alike(&level, other)) => {
                self.repeats += 1;
                self.start_afresh();
            }
            Some(level) => {
                self.trials += 1;
                let seeds = self.seeds(self.recipe.games.div_ceil(12).max(40));
                self.stage = Stage::Trying(Box::new(Batches::new(level, seeds)));
            }
            None => self.narrow(self.weights.start..self.weight()),
        }
        Ok(())
    }

    fn failure(&self) -> DesignError {
        let (width, height) = self.recipe.size;
        match self.hardness {
            _ if self.repeats > self.trials => DesignError::NoVariety { width, height },
            _ if self.trials == 0 => DesignError::NoRoom { width, height },
            ..0 => DesignError::TooEasy { tried: self.trials },
            0.. => DesignError::TooHard { tried: self.trials },
        }
    }

    fn judge(&mut self, trial: &Report) -> Result<(), DesignError> {
        self.progress += (1.0 - self.progress) / 16.0;
        let target = self.recipe.win_rate.clamp(0.01, 0.99);
        let enough = (1..=*MOVES.end()).find(|&moves| trial.won_within(moves).share() >= target);
        let is_cramped = trial.stuck() > 0 || trial.shuffles_per_game() > 0.5;
        // A small trial can be a move or two out, so it must leave some room.
        match enough.filter(|&moves| !is_cramped && moves + 2 < *MOVES.end()) {
            None => {
                self.hardness += 1;
                self.narrow(self.weights.start..self.weight());
            }
            Some(moves) if moves <= *MOVES.start() + 1 => {
                self.hardness -= 1;
                self.narrow(self.weight() + 1..self.weights.end);
            }
            Some(moves) => {
                let seeds = self.seeds(self.recipe.games);
                let tuner = Tuner::new(trial.level().clone(), self.recipe.win_rate, seeds)?;
                self.stage = Stage::Tuning(Box::new(tuner.within(MOVES, moves + 2)));
            }
        }
        Ok(())
    }

    fn narrow(&mut self, weights: Range<u32>) {
        (self.weights, self.stage) = (weights, Stage::Drawing);
        if self.weights.is_empty() {
            self.start_afresh();
        }
    }

    fn start_afresh(&mut self) {
        let lean = match self.hardness {
            ..=-4 => Lean::Harder,
            -3..=5 => Lean::Even,
            6.. => Lean::Easier,
        };
        self.draft = Draft::new(self.generator.next_u64(), lean, self.repeats > PLAIN_REPEATS);
        (self.weights, self.stage) = (0..MOST_WEIGHT + 1, Stage::Drawing);
    }
}

fn always_has_a_first_move(level: &Level) -> bool {
    let setup = Setup::puzzle(level.clone());
    (0..20).all(|seed| !Match3::new(setup.clone(), seed).is_over())
}
