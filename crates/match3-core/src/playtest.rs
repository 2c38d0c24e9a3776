pub(crate) mod batches;
mod diagnosis;
mod distribution;
pub(crate) mod report;
mod unfinished;
mod win_rate;

use alloc::vec::Vec;
use core::ops::Range;

use parlor_core::{Generator, Replay, Replayable};

use crate::{ActionError, Bot, Level, Match3, Move, Setup, Step};

pub use diagnosis::Diagnosis;
pub use distribution::Distribution;
pub use report::{GoalReport, MergeError, Report};
pub use win_rate::WinRate;

/// The game itself draws from stream 0 of its seed.
const BOT_STREAM: u64 = 1;

/// A bot chose a move or a booster that the game refused.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the bot's move {position} in the game of seed {seed} is refused: {error}")]
#[non_exhaustive]
pub struct PlaytestError {
    /// The game's seed.
    pub seed: u64,
    /// Which move it was, from 1.
    pub position: u32,
    /// Why the game refused it.
    pub error: ActionError,
}

impl Level {
    /// Lets a bot play one game for each seed, without hints, and without boosters unless it is
    /// [`WithBoosters`](crate::WithBoosters). Against a clock, it takes
    /// [`MILLIS_PER_MOVE`](Self::MILLIS_PER_MOVE) for each move.
    ///
    /// Threads or machines can each take a range, and [merge](Report::merge) their reports.
    ///
    /// ```
    /// use match3_core::{GoalKind, GreedyBot, Level};
    ///
    /// let board = "....../....../....../....../.1221.";
    /// let level = Level::builder(board).moves(10).goal_all(GoalKind::Crates).build()?;
    /// let mut report = level.playtest(&GreedyBot, 0..60)?;
    /// report.merge(&level.playtest(&GreedyBot, 60..100)?)?;
    /// assert_eq!(report, level.playtest(&GreedyBot, 0..100)?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The first move that the bot chooses and the game refuses. The built-in bots choose none.
    pub fn playtest(
        &self,
        bot: &(impl Bot + ?Sized),
        seeds: Range<u64>,
    ) -> Result<Report, PlaytestError> {
        let setup = Setup::puzzle(self.clone());
        let mut report = Report::new(self.clone(), &bot.name(), seeds.clone());
        for seed in seeds {
            report.count(play(&setup, bot, seed, |_| {})?.view());
        }
        Ok(report)
    }

    /// A [`playtest`](Self::playtest) that also says why and where its games were lost.
    ///
    /// # Errors
    /// As for a playtest.
    pub fn diagnose(
        &self,
        bot: &(impl Bot + ?Sized),
        seeds: Range<u64>,
    ) -> Result<Diagnosis, PlaytestError> {
        let setup = Setup::puzzle(self.clone());
        let mut diagnosis = Diagnosis::new(Report::new(self.clone(), &bot.name(), seeds.clone()));
        for seed in seeds {
            diagnosis.count(seed, play(&setup, bot, seed, |_| {})?.view());
        }
        Ok(diagnosis)
    }

    /// The game that a bot plays for this seed in a [`playtest`](Self::playtest), to watch.
    ///
    /// # Errors
    /// As for a playtest.
    pub fn record(
        &self,
        bot: &(impl Bot + ?Sized),
        seed: u64,
    ) -> Result<Replay<Match3>, PlaytestError> {
        let (setup, mut steps) = (Setup::puzzle(self.clone()), Vec::new());
        play(&setup, bot, seed, |step| steps.push(step))?;
        Ok(Replay::new(setup, seed, steps))
    }
}

fn play(
    setup: &Setup,
    bot: &(impl Bot + ?Sized),
    seed: u64,
    mut note: impl FnMut(Step),
) -> Result<Match3, PlaytestError> {
    let mut game = Match3::start(setup, seed);
    // A generator can be saved, which shows its seed, so the bot's must not be the game's.
    let mut generator = Generator::new(Generator::with_stream(seed, BOT_STREAM).next_u64());
    while !game.is_over() || game.view().can_be_revived() {
        let position = game.view().moves_played() + 1;
        let mut take = |game: &mut Match3, step| {
            note(step);
            game.replay_step(&step).map_err(|error| PlaytestError { seed, position, error })
        };
        if let Some(booster) = bot.choose_booster(game.view(), &mut generator) {
            take(&mut game, Step::Boost(booster))?;
            continue;
        }
        let view = Some(game.view()).filter(|_| !game.is_over());
        match view.and_then(|view| bot.choose_move(view, &mut generator)) {
            Some(Move::Swap(swap)) => take(&mut game, Step::Swap(swap))?,
            Some(Move::Tap(cell)) => take(&mut game, Step::Tap(cell))?,
            None => break,
        };
        if game.view().millis_left().is_some() && !game.is_over() {
            take(&mut game, Step::Tick { millis: Level::MILLIS_PER_MOVE })?;
        }
    }
    Ok(game)
}
