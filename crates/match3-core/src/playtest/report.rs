use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use crate::order::Order;
use crate::printable::is_printable;
use crate::{Distribution, Goal, GoalKind, Level, Loss, Status, View, WinRate};

/// What came of a [playtest](Level::playtest).
///
/// It holds only whole numbers, so reports [merge](Self::merge) exactly and in any order, and its
/// size does not grow with the games.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Report {
    pub(crate) level: Level,
    pub(crate) bot: String,
    /// In order, none empty, and no two touching.
    pub(crate) seeds: Vec<Range<u64>>,
    pub(crate) moves: Distribution,
    pub(crate) winning_moves: Distribution,
    pub(crate) scores: Distribution,
    pub(crate) winning_scores: Distribution,
    pub(crate) stars: [u64; 3],
    pub(crate) shuffles: u64,
    pub(crate) stuck: u64,
    pub(crate) goals: Vec<GoalReport>,
}

/// How near the lost games came to one goal.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct GoalReport {
    pub(crate) goal: Goal,
    pub(crate) remaining: Distribution,
}

/// Why two reports do not merge.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MergeError {
    /// They are of different levels, or of one level with different move limits or star scores.
    #[error("the reports are of different levels")]
    OtherLevel,
    /// Their bots have different [names](crate::Bot::name).
    #[error("the reports are of different bots")]
    OtherBot,
    /// A game would be counted twice.
    #[error("both reports hold the game of seed {seed}")]
    #[non_exhaustive]
    SharedSeed {
        /// The first seed that both have.
        seed: u64,
    },
}

impl Report {
    pub(super) fn new(level: Level, bot: &str, seeds: Range<u64>) -> Self {
        let goal = |&goal| GoalReport { goal, remaining: Distribution::default() };
        Self {
            goals: level.goals().iter().map(goal).collect(),
            level,
            bot: bot.chars().filter(|&c| is_printable(c)).take(Level::MAX_NAME_CHARS).collect(),
            seeds: Some(seeds).into_iter().filter(|seeds| !seeds.is_empty()).collect(),
            moves: Distribution::default(),
            winning_moves: Distribution::default(),
            scores: Distribution::default(),
            winning_scores: Distribution::default(),
            stars: [0; 3],
            shuffles: 0,
            stuck: 0,
        }
    }

    pub(super) fn count(&mut self, end: &View) {
        self.moves.add(end.moves_played().into());
        self.scores.add(end.score());
        self.shuffles += u64::from(end.shuffles());
        self.stuck += u64::from(end.status() == Status::Lost(Loss::Stuck));
        if end.status() == Status::Won {
            self.winning_moves.add(end.moves_played().into());
            self.winning_scores.add(end.score());
            self.stars[usize::from(end.stars()) - 1] += 1;
        } else {
            for (report, goal) in self.goals.iter_mut().zip(end.goals()) {
                report.remaining.add(goal.remaining().into());
            }
        }
    }

    /// Adds the games of another report, which should come from the same release. The
    /// result equals the report of one playtest over the seeds of both.
    ///
    /// # Errors
    /// They must be of the same level and bot, and share no seed. If not, this one is left as it was.
    pub fn merge(&mut self, other: &Self) -> Result<(), MergeError> {
        if self.level != other.level {
            return Err(MergeError::OtherLevel);
        }
        if self.bot != other.bot {
            return Err(MergeError::OtherBot);
        }
        self.seeds = joined([self.seeds(), other.seeds()].concat())?;
        self.moves.merge(&other.moves);
        self.winning_moves.merge(&other.winning_moves);
        self.scores.merge(&other.scores);
        self.winning_scores.merge(&other.winning_scores);
        self.stars = core::array::from_fn(|place| self.stars[place] + other.stars[place]);
        self.shuffles = self.shuffles.saturating_add(other.shuffles);
        self.stuck += other.stuck;
        for (goal, other) in self.goals.iter_mut().zip(&other.goals) {
            goal.remaining.merge(&other.remaining);
        }
        Ok(())
    }

    /// The level that was played.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The [name](crate::Bot::name) of the bot that played, without control characters and cut to
    /// [`Level::MAX_NAME_CHARS`].
    pub fn bot(&self) -> &str {
        &self.bot
    }

    /// The seeds that were played, in order, in as few ranges as hold them.
    pub fn seeds(&self) -> &[Range<u64>] {
        &self.seeds
    }

    /// How many games were played.
    pub fn games(&self) -> u64 {
        self.seeds.iter().map(|seeds| seeds.end - seeds.start).sum()
    }

    /// How many of them were won.
    pub fn win_rate(&self) -> WinRate {
        WinRate { wins: self.winning_moves.count(), games: self.games() }
    }

    /// How many were won in so many moves or fewer. This is the win rate at that move limit only
    /// if the limit is no higher than the level's and the bot
    /// [ignores it](crate::Bot::ignores_move_limit); otherwise, playtest at that limit.
    pub fn won_within(&self, moves: u32) -> WinRate {
        let in_time = self.winning_moves.iter().take_while(|&(used, _)| used <= moves.into());
        WinRate { wins: in_time.map(|(_, wins)| wins).sum(), games: self.games() }
    }

    /// The moves that each game used. With boosters, they can pass the level's limit.
    pub fn moves(&self) -> &Distribution {
        &self.moves
    }

    /// The moves that each won game used.
    pub fn winning_moves(&self) -> &Distribution {
        &self.winning_moves
    }

    /// The score of each game.
    pub fn scores(&self) -> &Distribution {
        &self.scores
    }

    /// The score of each won game, with the points for its spare moves.
    pub fn winning_scores(&self) -> &Distribution {
        &self.winning_scores
    }

    /// How many wins earned one star, two and three.
    pub fn stars(&self) -> [u64; 3] {
        self.stars
    }

    /// How often a board was shuffled for want of a move, over all the games.
    pub fn shuffles(&self) -> u64 {
        self.shuffles
    }

    /// The shuffles in an average game.
    pub fn shuffles_per_game(&self) -> f64 {
        self.shuffles as f64 / self.games().max(1) as f64
    }

    /// How many games were lost because no shuffle could give a move.
    pub fn stuck(&self) -> u64 {
        self.stuck
    }

    /// How near the lost games came to each of the level's goals.
    pub fn goals(&self) -> &[GoalReport] {
        &self.goals
    }
}

impl GoalReport {
    /// What the goal counts.
    pub fn kind(&self) -> GoalKind {
        self.goal.kind()
    }

    /// How many it asks for.
    pub fn target(&self) -> u32 {
        self.goal.target()
    }

    /// How many each lost game still had to do: 0 where another goal lost it.
    pub fn remaining(&self) -> &Distribution {
        &self.remaining
    }

    /// How many games ended with this goal unmet.
    pub fn missed(&self) -> u64 {
        self.remaining.iter().filter(|&(left, _)| left > 0).map(|(_, games)| games).sum()
    }

    /// The share of the target that an average lost game did, if any game was lost.
    pub fn share_done(&self) -> Option<f64> {
        self.remaining.mean().map(|left| (1.0 - left / f64::from(self.target())).max(0.0))
    }
}

/// The same seeds in order, in as few ranges as hold them.
pub(crate) fn joined(mut ranges: Vec<Range<u64>>) -> Result<Vec<Range<u64>>, MergeError> {
    ranges.order_by(|range| range.start);
    let mut joined: Vec<Range<u64>> = Vec::new();
    for range in ranges.into_iter().filter(|range| !range.is_empty()) {
        match joined.last_mut() {
            Some(last) if range.start < last.end => {
                return Err(MergeError::SharedSeed { seed: range.start });
            }
            Some(last) if range.start == last.end => last.end = range.end,
            _ => joined.push(range),
        }
    }
    Ok(joined)
}
