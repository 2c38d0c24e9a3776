mod distribution;
pub(crate) mod report;
mod win_rate;

use core::ops::Range;

use parlor_core::{Generator, Replayable};

use crate::{ActionError, Bot, Level, Match3, Setup};

pub use distribution::Distribution;
pub use report::{GoalReport, MergeError, Report};
pub use win_rate::WinRate;

/// The game itself draws from stream 0 of its seed.
const BOT_STREAM: u64 = 1;

/// A bot chose a move that the game refused.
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
    /// Lets a bot play one game for each seed, without hints or boosters. Against a clock, it takes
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
            report.count(play(&setup, bot, seed)?.view());
        }
        Ok(report)
    }
}

fn play(setup: &Setup, bot: &(impl Bot + ?Sized), seed: u64) -> Result<Match3, PlaytestError> {
    let mut game = Match3::start(setup, seed);
    // A generator can be saved, which shows its seed, so the bot's must not be the game's.
    let mut generator = Generator::new(Generator::with_stream(seed, BOT_STREAM).next_u64());
    while !game.is_over()
        && let Some(play) = bot.choose_move(game.view(), &mut generator)
    {
        let position = game.view().moves_played() + 1;
        let refused = |error| PlaytestError { seed, position, error };
        game.play_quietly(play).map_err(refused)?;
        if game.view().millis_left().is_some() && !game.is_over() {
            game.tick(Level::MILLIS_PER_MOVE).map_err(refused)?;
        }
    }
    Ok(game)
}
