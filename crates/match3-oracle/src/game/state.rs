//! What both games show.

use match3_core::{Boosters, Mode, Status, View};

use crate::Oracle;

/// What a player sees besides the board, in a form that both games give. The fields are named as
/// on `View`.
#[derive(Debug, Clone, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct State {
    pub score: u64,
    pub level: u32,
    pub bar_points: Option<u64>,
    pub millis_left: Option<u32>,
    pub status: Status,
    pub paused: bool,
    pub boosters: Boosters,
    pub moves_played: u32,
    pub moves_left: Option<u32>,
    pub shuffles: u32,
    /// How much of each goal is done, and its target.
    pub goals: Vec<(u64, u64)>,
    /// How many each drop rule has dropped.
    pub dropped: Vec<u32>,
    pub stars: u8,
}

impl From<&View> for State {
    fn from(view: &View) -> Self {
        Self {
            score: view.score(),
            level: view.level(),
            bar_points: view.bar().map(|bar| bar.points()),
            millis_left: view.millis_left(),
            status: view.status(),
            paused: view.is_paused(),
            boosters: view.boosters(),
            moves_played: view.moves_played(),
            moves_left: view.moves_left(),
            shuffles: view.shuffles(),
            goals: view.goals().iter().map(|it| (it.done().into(), it.target().into())).collect(),
            dropped: view.drops().map(|it| it.dropped()).collect(),
            stars: view.stars(),
        }
    }
}

impl Oracle {
    /// What the player sees.
    pub fn state(&self) -> State {
        let (mode, bar, score) = (self.config.mode, self.bar_size(), self.table.score);
        let stars = self.config.puzzle.stars.iter().filter(|&&star| score >= star).count();
        let timed_bar = bar.filter(|_| mode == Mode::TimeTrial);
        State {
            score,
            level: self.level,
            bar_points: bar.map(|(_, millis)| (self.bar / millis) as u64),
            millis_left: self
                .clock
                .or(timed_bar.map(|(target, _)| self.bar.div_ceil(target) as u32)),
            status: self.status,
            paused: self.paused,
            boosters: self.boosters,
            moves_played: self.moves_played,
            moves_left: self.moves_left,
            shuffles: self.shuffles,
            goals: self
                .table
                .goals
                .0
                .iter()
                .map(|it| (it.done.min(it.target), it.target))
                .collect(),
            dropped: self.table.drops.dropped().collect(),
            stars: if (mode, self.status) == (Mode::Puzzle, Status::Won) {
                1 + stars as u8
            } else {
                0
            },
        }
    }
}
