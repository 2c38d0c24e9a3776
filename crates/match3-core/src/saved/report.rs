//! A playtest's report, so that machines can each take a range of seeds.

use alloc::string::String;
use alloc::vec::Vec;

use parlor_core::LoadError;
use serde::{Deserialize, Serialize};

use super::setup::{LevelForm, Wide};
use super::{require, stored};
use crate::playtest::report::joined;
use crate::{Boosters, Distribution, Goal, GoalReport, Level, MAX_SCORE, Report};

stored!(Report as "report" in ReportForm<V>);

impl Report {
    fn needs_version_2(&self) -> bool {
        let used_extra_moves = self.moves.percentile(100) > Some(self.level.moves().into());
        self.level.needs_version_2() || used_extra_moves
    }
}

#[derive(Serialize, Deserialize)]
struct ReportForm<const V: u32> {
    level: LevelForm<V>,
    bot: String,
    /// Each range's first seed, and the one after its last.
    seeds: Vec<(Wide, Wide)>,
    moves: DistributionV1,
    winning_moves: DistributionV1,
    scores: DistributionV1,
    winning_scores: DistributionV1,
    stars: [u64; 3],
    shuffles: u64,
    stuck: u64,
    /// For each of the level's goals.
    remaining: Vec<DistributionV1>,
}

#[derive(Serialize, Deserialize)]
struct DistributionV1 {
    counts: Vec<(u64, u64)>,
    total: Wide,
}

impl<const V: u32> ReportForm<V> {
    fn of(report: &Report) -> Self {
        Self {
            level: LevelForm::of(&report.level),
            bot: report.bot.clone(),
            seeds: report.seeds.iter().map(|seeds| (Wide(seeds.start), Wide(seeds.end))).collect(),
            moves: DistributionV1::of(&report.moves),
            winning_moves: DistributionV1::of(&report.winning_moves),
            scores: DistributionV1::of(&report.scores),
            winning_scores: DistributionV1::of(&report.winning_scores),
            stars: report.stars,
            shuffles: report.shuffles,
            stuck: report.stuck,
            remaining: report
                .goals
                .iter()
                .map(|goal| DistributionV1::of(&goal.remaining))
                .collect(),
        }
    }

    fn restore(self) -> Result<Report, LoadError> {
        let level = self.level.restore()?;
        require(Level::is_valid_name(&self.bot), "its bot's name is not one short line")?;
        let seeds = self.seeds.iter().map(|(start, end)| start.0..end.0).collect();
        let seeds = joined(seeds).map_err(|_| LoadError::invalid("a seed is counted twice"))?;
        let games: u64 = seeds.iter().map(|seeds| seeds.end - seeds.start).sum();
        let wins = self.stars.into_iter().try_fold(0, u64::checked_add);
        let losses = wins.and_then(|wins| games.checked_sub(wins));
        let losses = losses.ok_or_else(|| LoadError::invalid("it has more wins than games"))?;
        require(self.stuck <= losses, "it has more stuck games than losses")?;
        require(self.remaining.len() == level.goals().len(), "its goals are not its level's")?;

        let goal = |(&goal, remaining): (&Goal, DistributionV1)| -> Result<_, LoadError> {
            let most = if goal.follows_board() { u32::MAX } else { goal.target() };
            Ok(GoalReport { goal, remaining: remaining.restore(losses, most.into())? })
        };
        let extra_moves = if V == 1 { 0 } else { u32::from(level.boosters().extra_moves()) };
        let limit = (level.moves() + extra_moves * Boosters::MOVES_ADDED).into();
        let wins = games - losses;
        Ok(Report {
            bot: self.bot,
            seeds,
            moves: self.moves.restore(games, limit)?,
            winning_moves: self.winning_moves.restore(wins, limit)?,
            scores: self.scores.restore(games, MAX_SCORE)?,
            winning_scores: self.winning_scores.restore(wins, MAX_SCORE)?,
            stars: self.stars,
            shuffles: self.shuffles,
            stuck: self.stuck,
            goals: level.goals().iter().zip(self.remaining).map(goal).collect::<Result<_, _>>()?,
            level,
        })
    }
}

impl DistributionV1 {
    fn of(distribution: &Distribution) -> Self {
        Self { counts: distribution.iter().collect(), total: Wide(distribution.total) }
    }

    /// It must hold a value for each of so many games, and none above `most`.
    fn restore(self, games: u64, most: u64) -> Result<Distribution, LoadError> {
        let Self { counts, total: Wide(total) } = self;
        let can_be = |&(value, count): &(u64, u64)| {
            count > 0 && value <= most && value == Distribution::rounded(value)
        };
        let in_order = counts.is_sorted_by(|a, b| a.0 < b.0);
        require(in_order && counts.iter().all(can_be), "a distribution has a wrong value")?;
        let counted = counts.iter().try_fold(0, |sum: u64, &(_, count)| sum.checked_add(count));
        require(counted == Some(games), "a distribution does not count each game once")?;

        // Rounding takes less than a hundredth from a value.
        let rounded: u128 = counts.iter().map(|&(v, n)| u128::from(v) * u128::from(n)).sum();
        let highest = (rounded + rounded / 100).min(u128::from(games) * u128::from(most));
        let totals = rounded.min(u64::MAX.into())..=highest;
        require(totals.contains(&total.into()), "a distribution has a wrong total")?;
        Ok(Distribution { counts: counts.into_iter().collect(), total })
    }
}
