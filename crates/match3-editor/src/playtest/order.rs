//! The work that takes long, as data, so that a browser can hand it to a worker that shares no memory.

use std::error::Error;
use std::iter;

use match3_core::{Designer, Level, Recipe, Step, Tuned, Tuner};
use serde::{Deserialize, Serialize};

use super::player::Player;
use super::tally::{self, Figures};

/// Tuning plays other games than the survey, so that the figure after it is a fair check.
const FIRST_TUNING_SEED: u64 = 1 << 32;
/// About how long the games of a search are, whatever the level's own limit.
const TUNING_MOVES: u32 = 40;

/// Games that the editor wants played. Only the same build can read its serialized form.
#[derive(Debug, Serialize, Deserialize)]
pub struct Order(pub(crate) Work);

/// How far an [`Order`] has come. Each outdates those before it, so any but the last may be skipped.
#[derive(Debug, Serialize, Deserialize)]
pub struct Finding(pub(crate) Found);

/// Some of an [`Order`]'s work: each item takes a short step.
pub type Job = Box<dyn Iterator<Item = Finding> + Send>;

#[derive(Debug, Serialize, Deserialize)]
pub enum Work {
    Survey { level: Level, player: Player },
    Record { level: Level, player: Player, seed: u64 },
    Tune { level: Level, player: Player, percent: u8 },
    Generate { wanted: Wanted, player: Player },
}

/// What the generator is asked for.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Wanted {
    pub percent: i64,
    pub columns: i64,
    pub rows: i64,
    pub seed: i64,
    pub ingredients: Vec<String>,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Found {
    Figures(Box<Figures>),
    Game { seed: u64, steps: Vec<Step> },
    Progress(f64),
    Level { level: Box<Level>, share_won: f64 },
    Failure(String),
}

impl Order {
    /// Cuts the work into at most so many jobs. What it finds does not depend on how many.
    pub fn jobs(self, most: usize) -> Vec<Job> {
        let job = match self.0 {
            Work::Survey { level, player } => return tally::jobs(&level, player, most.max(1)),
            Work::Record { level, player, seed } => Ok(record(level, player, seed)),
            Work::Tune { level, player, percent } => tune(level, player, percent),
            Work::Generate { wanted, player } => generate(&wanted, player),
        };
        vec![job.unwrap_or_else(|error| Box::new(iter::once(Finding(failure(error)))))]
    }
}

fn failure(error: impl ToString) -> Found {
    Found::Failure(error.to_string())
}

fn record(level: Level, player: Player, seed: u64) -> Job {
    Box::new(iter::once_with(move || {
        let replay = level.record(&*player.bot(), seed);
        Finding(replay.map_or_else(failure, |it| Found::Game { seed, steps: it.steps().to_vec() }))
    }))
}

fn tune(level: Level, player: Player, percent: u8) -> Result<Job, Box<dyn Error>> {
    let seeds = FIRST_TUNING_SEED..FIRST_TUNING_SEED + player.games() / 2;
    let games = player.games_in_a_step(level.board().cells().len(), TUNING_MOVES);
    let (mut tuner, bot) = (Tuner::new(level, f64::from(percent) / 100.0, seeds)?, player.bot());
    Ok(search(move || (tuner.step(&*bot, games), tuner.progress())))
}

fn generate(wanted: &Wanted, player: Player) -> Result<Job, Box<dyn Error>> {
    let recipe = Recipe::new(wanted.percent as f64 / 100.0)?;
    let recipe = recipe.with_size(wanted.columns as u8, wanted.rows as u8)?;
    let recipe = wanted.ingredients.iter().try_fold(recipe, |recipe, name| recipe.with(name))?;
    let (mut designer, bot) = (Designer::new(&recipe, wanted.seed as u64), player.bot());
    let games = player.games_in_a_step((wanted.columns * wanted.rows) as usize, TUNING_MOVES);
    Ok(search(move || (designer.step(&*bot, games), designer.progress())))
}

/// Steps until there is a level, or a reason why there is none.
fn search<E: Error>(
    mut step: impl FnMut() -> (Result<Option<Tuned>, E>, f64) + Send + 'static,
) -> Job {
    let mut is_over = false;
    Box::new(iter::from_fn(move || {
        let (result, progress) = (!is_over).then(&mut step)?;
        is_over = !matches!(result, Ok(None));
        Some(Finding(match result {
            Ok(None) => Found::Progress(progress),
            Ok(Some(tuned)) => Found::Level {
                level: Box::new(tuned.level().clone()),
                share_won: tuned.win_rate().share(),
            },
            Err(error) => failure(error),
        }))
    }))
}
