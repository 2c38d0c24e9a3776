//! Plays a survey's games in batches, and sums them up.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{Arc, Mutex};

use match3_core::{Bot, Cell, Diagnosis, GoalKind, Level, WinRate};
use serde::{Deserialize, Serialize};

use super::order::{Finding, Found, Job};
use super::player::Player;

/// The limits at which a bot that minds its limit also plays, in tenths of the level's.
const OTHER_LIMITS: [u32; 4] = [5, 15, 8, 12];

/// What the editor shows of the games so far.
#[derive(Debug, Serialize, Deserialize)]
pub struct Figures {
    pub games: u64,
    pub rate: Rate,
    /// The win rate at each move limit that has been tried.
    pub curve: BTreeMap<u32, Rate>,
    pub losses: u64,
    /// With the games lost by each, from the commonest.
    pub causes: Vec<(String, u64)>,
    pub unmet_goals: Vec<(GoalKind, u64)>,
    /// From the cell that the most lost games left unfinished.
    pub worst_cells: Vec<Unfinished>,
    /// What the games show to be amiss with the level.
    pub warning: Option<String>,
    pub typical_loss: Option<u64>,
    pub typical_win: Option<u64>,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Rate {
    pub share: f64,
    pub interval: (f64, f64),
}

impl From<WinRate> for Rate {
    fn from(rate: WinRate) -> Self {
        Self { share: rate.share(), interval: rate.interval() }
    }
}

/// How many lost games left a cell unfinished, and how many left nothing else.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Unfinished {
    pub cell: Cell,
    pub left: u64,
    pub alone: u64,
}

/// Some games, and win rates at some move limits.
type Batch = (Diagnosis, Vec<(u32, WinRate)>);

#[derive(Default)]
struct Tally {
    games: Option<Diagnosis>,
    curve: BTreeMap<u32, WinRate>,
}

/// The jobs share one tally, so each finding has the games of them all.
pub fn jobs(level: &Level, player: Player, lanes: usize) -> Vec<Job> {
    let (games, tally) = (player.games(), Arc::new(Mutex::new(Tally::default())));
    let size = player.games_in_a_step(level.board().cells().len(), level.moves());
    let job = |lane| {
        let (level, bot, tally) = (level.clone(), player.bot(), Arc::clone(&tally));
        let batches = (lane..games.div_ceil(size)).step_by(lanes);
        Box::new(batches.filter_map(move |nth| {
            let batch = batch(&level, &*bot, nth, nth * size..games.min((nth + 1) * size))?;
            Some(Finding(Found::Figures(Box::new(tally.lock().ok()?.add(batch)))))
        })) as Job
    };
    (0..lanes as u64).map(job).collect()
}

impl Tally {
    fn add(&mut self, (more, rates): Batch) -> Figures {
        for (limit, rate) in rates {
            let all = self.curve.entry(limit).or_default();
            *all = [*all, rate].into_iter().sum();
        }
        if let Some(games) = &mut self.games {
            games.merge(&more).expect("batches share a level and a bot, but no seed");
        }
        let games = self.games.get_or_insert(more);
        let unmet = games.report().goals().iter().filter(|goal| goal.missed() > 0);
        let unfinished =
            |cell| Unfinished { cell, left: games.left_at(cell), alone: games.left_alone_at(cell) };
        Figures {
            games: games.report().games(),
            rate: games.report().win_rate().into(),
            curve: self.curve.iter().map(|(&limit, &rate)| (limit, rate.into())).collect(),
            losses: games.losses(),
            causes: games.causes().iter().map(|(cause, lost)| (cause.to_string(), *lost)).collect(),
            unmet_goals: unmet.map(|goal| (goal.kind(), goal.missed())).collect(),
            worst_cells: games.worst_cells().into_iter().map(unfinished).collect(),
            warning: games.report().warning().map(|it| it.to_string()),
            typical_loss: games.typical_loss(),
            typical_win: games.typical_win(),
        }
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
