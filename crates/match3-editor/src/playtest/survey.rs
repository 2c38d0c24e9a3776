//! Games of one level by one bot, counted as they come.

use std::collections::BTreeMap;
use std::ops::Range;

use match3_core::{Bot, Diagnosis, Level, WinRate};

use super::player::Player;
use crate::Workers;
use crate::workers::Task;

/// The limits at which a bot that minds its limit also plays, in tenths of the level's.
const OTHER_LIMITS: [u32; 4] = [5, 15, 8, 12];

/// Some games, and win rates at some move limits.
type Batch = (Diagnosis, Vec<(u32, WinRate)>);

#[derive(Debug)]
pub struct Survey {
    level: Level,
    player: Player,
    task: Option<Task<Option<Batch>>>,
    games: Option<Diagnosis>,
    curve: BTreeMap<u32, WinRate>,
}

impl Survey {
    /// Its last figures are the same however many workers there are.
    pub fn start(level: &Level, player: Player, workers: &mut dyn Workers) -> Self {
        let (lanes, games) = (workers.count().max(1), player.games());
        let size = player.games_in_a_step(level.board().cells().len(), level.moves());
        let jobs = (0..lanes as u64).map(|lane| {
            let (level, bot) = (level.clone(), player.bot());
            let batches = (lane..games.div_ceil(size)).step_by(lanes);
            batches
                .map(move |nth| batch(&level, &*bot, nth, nth * size..games.min((nth + 1) * size)))
        });
        let task = Some(Task::start(workers, jobs));
        Self { level: level.clone(), player, task, games: None, curve: BTreeMap::new() }
    }

    pub fn subject(&self) -> (&Level, Player) {
        (&self.level, self.player)
    }

    pub fn games(&self) -> Option<&Diagnosis> {
        self.games.as_ref()
    }

    /// The win rate at each move limit that has been tried, from the lowest.
    pub fn curve(&self) -> &BTreeMap<u32, WinRate> {
        &self.curve
    }

    pub fn is_running(&self) -> bool {
        self.task.is_some()
    }

    /// What it has found so far, if anything.
    pub fn stopped(self) -> Option<Self> {
        self.games.is_some().then_some(Self { task: None, ..self })
    }

    pub fn gather(&mut self) {
        while let Some(batch) = self.task.as_mut().and_then(Task::take) {
            let Some((games, rates)) = batch else { continue };
            match &mut self.games {
                Some(all) => {
                    all.merge(&games).expect("batches share a level and a bot, but no seed");
                }
                None => self.games = Some(games),
            }
            for (limit, rate) in rates {
                self.curve
                    .entry(limit)
                    .and_modify(|all| *all = [*all, rate].into_iter().sum())
                    .or_insert(rate);
            }
        }
        self.task.take_if(|task| task.is_done());
    }
}

/// `None` if the bot made a move that the game refused.
fn batch(level: &Level, bot: &dyn Bot, nth: u64, seeds: Range<u64>) -> Option<Batch> {
    let games = level.diagnose(bot, seeds.clone()).ok()?;
    let play_with = |moves: u32| level.clone().with_moves(moves).ok()?.playtest(bot, seeds).ok();
    let (moves, most) = (level.moves(), Level::MAX_MOVES);
    let rates = if bot.ignores_move_limit() {
        // Its game with more moves begins as its game with fewer, so one playtest gives every limit.
        let longest = (moves * 2).clamp(20, most);
        let report = play_with(longest)?;
        (1..=longest).map(|limit| (limit, report.won_within(limit))).collect()
    } else {
        let other = (moves * OTHER_LIMITS[nth as usize % OTHER_LIMITS.len()] / 10).clamp(1, most);
        let other = (other != moves).then(|| Some((other, play_with(other)?.win_rate())));
        other.flatten().into_iter().chain([(moves, games.report().win_rate())]).collect()
    };
    Some((games, rates))
}
