//! Finding the move limit and the stars for a win rate.

use alloc::vec::Vec;
use core::ops::{Range, RangeInclusive};

use crate::playtest::batches::{Batches, Play};
use crate::{Bot, Level, PlaytestError, Report, WinRate};

/// The percentiles of the winning scores at which the second and the third star begin.
const STAR_PERCENTILES: [u8; 2] = [40, 75];

/// Searches for the move limit, or the seconds, at which a bot wins a given share of its games.
///
/// It works in [steps](Self::step) of any length, which change nothing in the result, so that a
/// window can draw between them.
///
/// ```
/// use match3_core::{GoalKind, GreedyBot, Level, Tuner};
///
/// let level = Level::builder("....../....../....../.1221.").goal_all(GoalKind::Crates).build()?;
/// let mut tuner = Tuner::new(level, 0.4, 0..500)?;
/// let tuned = loop {
///     match tuner.step(&GreedyBot, 100)? {
///         Some(tuned) => break tuned,
///         None => println!("{:.0}%", tuner.progress() * 100.0),
///     }
/// };
/// assert!((tuned.win_rate().share() - 0.4).abs() < 0.1);
/// assert_eq!(tuned.level().playtest(&GreedyBot, 0..500)?.win_rate(), tuned.win_rate());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct Tuner {
    level: Level,
    target: f64,
    seeds: Range<u64>,
    limits: RangeInclusive<u32>,
    /// A playtest at each limit that has been tried.
    reports: Vec<Report>,
    playing: Option<Batches>,
    progress: f64,
}

/// A level whose limit and stars are set for a win rate.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tuned {
    level: Level,
    win_rate: WinRate,
    neighbours: Vec<(u32, WinRate)>,
}

/// Why a level cannot be tuned.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TuneError {
    /// The win rate is not a share of the games.
    #[error("a win rate is a number above 0 and at most 1, such as 0.4 for 40%")]
    WinRate,
    /// The range of seeds is empty.
    #[error("there is no game to play")]
    NoGames,
    /// No limit is enough.
    #[error("the bot won no game, even in 1,000 moves")]
    NeverWon,
    /// One search was given two bots, or a report of other games than it asked for.
    #[error("a step played other games than it was asked to, or with another bot")]
    OtherGames,
    /// The bot broke a rule.
    #[error(transparent)]
    Playtest(#[from] PlaytestError),
}

/// Why a search has no answer yet.
#[derive(Debug, PartialEq)]
enum Halt {
    /// It needs a playtest at this limit.
    Wants(u32),
    NeverWon,
}

impl Tuner {
    /// Begins a search in which each playtest has these seeds.
    ///
    /// # Errors
    /// The win rate is above 0 and at most 1, and there must be a seed.
    pub fn new(level: Level, win_rate: f64, seeds: Range<u64>) -> Result<Self, TuneError> {
        check_win_rate(win_rate)?;
        if seeds.is_empty() {
            return Err(TuneError::NoGames);
        }
        let (limits, reports) = (1..=Level::MAX_MOVES, Vec::new());
        Ok(Self { level, target: win_rate, seeds, limits, reports, playing: None, progress: 0.0 })
    }

    /// Keeps to these limits, and begins with one of them.
    #[cfg(feature = "generator")]
    pub(crate) fn within(self, limits: RangeInclusive<u32>, first_guess: u32) -> Self {
        Self { level: self.at(first_guess), limits, ..self }
    }

    /// Plays at most so many games, but at least one, and gives the result once there is one.
    /// Give each step the same bot.
    ///
    /// # Errors
    /// The bot never wins, or it chooses a move that the game refuses.
    pub fn step(
        &mut self,
        bot: &(impl Bot + ?Sized),
        games: u64,
    ) -> Result<Option<Tuned>, TuneError> {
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
    ) -> Result<Option<Tuned>, TuneError> {
        self.advance(bot.ignores_move_limit(), games, &mut play)
    }

    /// An estimate of how much of the search is done, from 0 to 1. It never falls.
    pub fn progress(&self) -> f64 {
        self.progress
    }

    /// If `lower_are_free`, a playtest at one limit also gives the win rate at each lower one.
    pub(crate) fn advance(
        &mut self,
        lower_are_free: bool,
        games: u64,
        play: &mut Play<'_>,
    ) -> Result<Option<Tuned>, TuneError> {
        let moves = match self.conclude(lower_are_free) {
            Ok(tuned) => {
                self.progress = 1.0;
                return Ok(Some(tuned));
            }
            Err(Halt::NeverWon) => return Err(TuneError::NeverWon),
            Err(Halt::Wants(moves)) => moves,
        };
        let mut batches = match self.playing.take() {
            Some(batches) => batches,
            None => Batches::new(self.at(moves), self.seeds.clone()),
        };
        match batches.step(games, play)? {
            Some(report) if self.reports.iter().any(|it| it.bot() != report.bot()) => {
                return Err(TuneError::OtherGames);
            }
            Some(report) => self.reports.push(report),
            None => self.playing = Some(batches),
        }
        let done =
            self.reports.len() as f64 + self.playing.as_ref().map_or(0.0, Batches::share_done);
        let usual: f64 = if lower_are_free { 3.0 } else { 7.0 };
        self.progress = self.progress.max(done / usual.max(done + 0.5));
        Ok(None)
    }

    fn at(&self, moves: u32) -> Level {
        self.level.clone().with_moves(moves).unwrap_or_else(|_| self.level.clone())
    }

    /// Runs the search from its start, on the playtests that it has.
    fn conclude(&self, lower_are_free: bool) -> Result<Tuned, Halt> {
        let report = |moves| self.reports.iter().find(|it| it.level().moves() == moves);
        let win_rate = |moves| {
            let longer =
                self.reports.iter().find(|it| lower_are_free && it.level().moves() > moves);
            let known = report(moves).map(Report::win_rate);
            known.or_else(|| longer.map(|it| it.won_within(moves))).ok_or(Halt::Wants(moves))
        };
        let share = |moves| win_rate(moves).map(WinRate::share);
        let moves = nearest_limit(self.target, self.level.moves(), &self.limits, &share)?;
        let around = (moves - 1).max(*self.limits.start())..=(moves + 1).min(*self.limits.end());
        let neighbours =
            around.map(|moves| Ok((moves, win_rate(moves)?))).collect::<Result<_, _>>()?;

        let report = report(moves).ok_or(Halt::Wants(moves))?;
        let [two, three] =
            star_scores(|percent| report.winning_scores().percentile(percent).unwrap_or(0));
        let level = self.at(moves).with_star_scores(two, three).unwrap_or_else(|_| self.at(moves));
        Ok(Tuned { level, win_rate: report.win_rate(), neighbours })
    }
}

impl Tuned {
    /// The level, with the limit whose win rate is nearest the target. About 60% of the bot's wins
    /// earn two stars or more, and 25% earn three.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The level, to keep.
    pub fn into_level(self) -> Level {
        self.level
    }

    /// The bot's win rate at that limit. It can be far from the target, if no limit comes near.
    pub fn win_rate(&self) -> WinRate {
        self.win_rate
    }

    /// The win rates at that limit and the two next to it, each after its [`moves`](Level::moves).
    pub fn neighbours(&self) -> &[(u32, WinRate)] {
        &self.neighbours
    }
}

/// The scores for two stars and for three, which differ even where many wins have the same score.
fn star_scores(percentile: impl Fn(u8) -> u64) -> [u64; 2] {
    let [low, high] = STAR_PERCENTILES;
    let two = percentile(low);
    match (high..=100).map(&percentile).find(|&score| score > two) {
        Some(three) => [two, three],
        None => {
            let lower = (0..low).rev().map(&percentile).find(|&score| score < two);
            [lower.unwrap_or(two.saturating_sub(1)), two.max(1)]
        }
    }
}

pub(crate) fn check_win_rate(win_rate: f64) -> Result<(), TuneError> {
    (win_rate > 0.0 && win_rate <= 1.0).then_some(()).ok_or(TuneError::WinRate)
}

/// The move limit whose win rate is nearest the target, of those that can be won. It doubles the
/// limit until that is enough, and then bisects, as more moves do not make a level harder.
fn nearest_limit(
    target: f64,
    first_guess: u32,
    limits: &RangeInclusive<u32>,
    win_rate: &dyn Fn(u32) -> Result<f64, Halt>,
) -> Result<u32, Halt> {
    let mut enough = first_guess;
    while win_rate(enough)? < target && enough < *limits.end() {
        enough = (enough * 2).min(*limits.end());
    }
    let within_reach = target.min(win_rate(enough)?);
    if within_reach == 0.0 {
        return Err(Halt::NeverWon);
    }
    let (mut too_few, mut rate_below) = (limits.start() - 1, 0.0);
    while too_few + 1 < enough {
        let middle = too_few.midpoint(enough);
        match win_rate(middle)? {
            rate if rate < within_reach => (too_few, rate_below) = (middle, rate),
            _ => enough = middle,
        }
    }
    let below_is_nearer = target - rate_below < (win_rate(enough)? - target).abs();
    Ok(if below_is_nearer && rate_below > 0.0 { too_few } else { enough })
}

#[cfg(test)]
mod tests {
    use super::*;

    const ALL: RangeInclusive<u32> = 1..=Level::MAX_MOVES;

    #[test]
    fn the_third_star_needs_more_than_the_second_however_many_scores_are_equal() {
        let of = |scores: [u64; 11]| star_scores(|percent| scores[usize::from(percent / 10)]);
        assert_eq!(of([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]), [5, 8]);
        assert_eq!(of([1, 2, 3, 5, 5, 5, 5, 5, 5, 8, 9]), [5, 8]);
        assert_eq!(of([1, 2, 3, 5, 5, 5, 5, 5, 5, 5, 5]), [3, 5]);
        assert_eq!([of([5; 11]), of([0; 11])], [[4, 5], [0, 1]]);
    }

    #[test]
    fn the_limit_is_the_nearest_that_can_be_won_from_any_first_guess() {
        // None are won in 10 moves; each further move wins a tenth, up to eight tenths.
        let ramp = |moves: u32| Ok(f64::from(moves.clamp(10, 18) - 10) / 10.0);
        for guess in [1, 14, 15, 999, Level::MAX_MOVES] {
            let found = [0.01, 0.4, 0.44, 0.46, 0.8, 1.0]
                .map(|target| nearest_limit(target, guess, &ALL, &ramp).unwrap());
            assert_eq!(found, [11, 14, 14, 15, 18, 18], "from {guess}");
        }
        assert_eq!(nearest_limit(0.4, 20, &ALL, &|_| Ok(1.0)), Ok(1));
    }
}
