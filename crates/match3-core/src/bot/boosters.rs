//! Spending boosters.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use parlor_core::{Generator, Replayable};

use crate::{Booster, Boosters, Bot, Cell, Level, Move, Status, Step, Swap, View};

/// The imagined futures on which each booster is tried at each place.
const FUTURES: usize = 3;
/// A shuffle is of use only while there are moves to play on the new board.
const MOVES_AFTER_A_SHUFFLE: u32 = 3;

/// A bot that also spends the level's boosters, as a thrifty player would.
///
/// It takes extra moves when it has run out. It keeps the others for its last move, a shuffle for its
/// last three, or either for a countdown that is about to end. Then it aims each where it does most
/// on imagined futures, and spends none that does no good.
///
/// ```
/// use match3_core::{Boosters, GoalKind, GreedyBot, Level, WithBoosters};
///
/// let level = Level::builder("....../....../....../....../2....2").moves(8);
/// let level = level.goal_all(GoalKind::Crates).boosters(Boosters::NONE.with_removes(2)).build()?;
/// let without = level.playtest(&GreedyBot, 0..100)?.win_rate();
/// assert!(level.playtest(&WithBoosters::new(GreedyBot), 0..100)?.win_rate().wins() > without.wins());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct WithBoosters<B>(B);

impl<B> WithBoosters<B> {
    /// It makes the moves that `bot` makes.
    pub const fn new(bot: B) -> Self {
        Self(bot)
    }
}

impl<B: Bot> Bot for WithBoosters<B> {
    fn choose(&self, view: &View, generator: &mut Generator) -> Option<Swap> {
        self.0.choose(view, generator)
    }

    fn choose_move(&self, view: &View, generator: &mut Generator) -> Option<Move> {
        self.0.choose_move(view, generator)
    }

    fn choose_booster(&self, view: &View, generator: &mut Generator) -> Option<Booster> {
        if view.status() != Status::Playing {
            return view.can_be_revived().then_some(Booster::ExtraMoves);
        }
        let timely = timely(view);
        if timely.is_empty() {
            return None;
        }
        let futures = [(); FUTURES].map(|()| generator.next_u64());
        let worth = |booster| futures.iter().map(|&it| play_out(view, booster, it)).sum();
        let without: Option<i128> = worth(None);
        let tried = timely.into_iter().map(|booster| (worth(Some(booster)), booster));
        tried.max_by_key(|&(worth, _)| worth).filter(|&(worth, _)| worth > without).map(|it| it.1)
    }

    fn name(&self) -> String {
        format!("{} with boosters", self.0.name())
    }
}

/// Each booster whose time has come, aimed at each place.
fn timely(view: &View) -> Vec<Booster> {
    let (held, cells) = (view.boosters(), view.board().cells());
    if held == Boosters::NONE {
        return Vec::new();
    }
    let moves = if view.board().countdowns().any(|(_, left)| left == 1) { 1 } else { moves(view) };
    let mut timely = Vec::new();
    if moves <= MOVES_AFTER_A_SHUFFLE {
        timely.push(Booster::Shuffle);
    }
    for cell in cells.iter().filter(|_| moves == 1) {
        let (column, row) = (cell.column(), cell.row());
        let swaps = [Cell::new(column + 1, row), Cell::new(column, row + 1)]
            .map(|other| Booster::FreeSwap(Swap::new(cell, other)));
        timely.extend(swaps.into_iter().chain([Booster::Remove(cell)]));
        // One cell stands for its whole line.
        let is_first = |line: fn(Cell) -> u8| cells.iter().find(|&it| line(it) == line(cell));
        timely.extend((is_first(Cell::row) == Some(cell)).then_some(Booster::Row(cell)));
        timely.extend((is_first(Cell::column) == Some(cell)).then_some(Booster::Column(cell)));
    }
    timely.retain(|&booster| held.count(booster) > 0);
    timely
}

/// The moves that the bot can still make, with those that its boosters add.
fn moves(view: &View) -> u32 {
    let extra = u32::from(view.boosters().extra_moves()) * Boosters::MOVES_ADDED;
    let on_the_clock = || view.millis_left().map(|left| left.div_ceil(Level::MILLIS_PER_MOVE));
    view.moves_left().map(|left| left + extra).or_else(on_the_clock).unwrap_or(u32::MAX)
}

/// How the game stands after a booster and a greedy move, unless the booster is refused.
fn play_out(view: &View, booster: Option<Booster>, future: u64) -> Option<i128> {
    let mut game = view.playable(future);
    booster.map(|booster| game.replay_step(&Step::Boost(booster))).transpose().ok()?;
    if let Some(reply) = game.view().most_promising(true) {
        let _refused_if_the_game_is_over = game.play_quietly(reply);
    }
    // All wins are alike, so that none is bought for the points of a spare move.
    let won = game.status() == Status::Won;
    Some(if won { i32::MAX.into() } else { game.view().outlook().into() })
}
