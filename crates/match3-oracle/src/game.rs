//! A game, and what its mode makes of each change.

mod actions;
mod effects;
mod state;

use std::rc::Rc;

use match3_core::{Action, Boosters, Effect, GoalKind, Loss, MAX_LEVEL, Mode, Status};

use crate::cascade::Table;
use crate::drops::Drops;
use crate::goals::Goals;
use crate::{Config, Grid, Limit, Opening, Routes, Supply, Wave};

pub use state::State;

/// The time that a bot takes for a move.
const MOVE_MILLIS: u32 = 3000;

/// Something that changes a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Input {
    /// The player's.
    Action(Action),
    /// The host's.
    Effect(Effect),
}

/// A game on an array.
#[derive(Debug, Clone)]
pub struct Oracle {
    config: Rc<Config>,
    pub(crate) table: Table,
    level: u32,
    /// The points in the bar, times the milliseconds in which a full one drains.
    bar: u128,
    status: Status,
    paused: bool,
    hint_paid: bool,
    boosters: Boosters,
    moves_played: u32,
    moves_left: Option<u32>,
    /// The milliseconds on a puzzle's clock.
    clock: Option<u32>,
    shuffles: u32,
}

impl Oracle {
    /// Starts a game, from settings that [`Config::setup`] accepts.
    pub fn new(config: &Config, seed: u64) -> Self {
        let puzzle = &config.puzzle;
        let mut supply = Supply::new(puzzle.seed.unwrap_or(seed), &config.weights_at(config.level));
        supply.script = puzzle.script.iter().map(|gems| gems.clone().into()).collect();
        let grid = match &config.opening {
            Opening::Dealt(width, height, kit) => {
                Grid::rectangle(*width, *height, kit, &mut supply)
            }
            Opening::Drawn(grid) => grid
                .deal(&mut supply)
                .or_else(|| grid.deal(&mut Supply::new(0, &config.weights)))
                .expect("a valid level can be dealt from seed 0"),
        };
        let (drops, mut goals) = (Drops::new(&puzzle.drops), Goals::new(&puzzle.goals));
        goals.follow(&grid, &drops);
        let (moves_left, clock) = match puzzle.limit {
            Some(Limit::Moves(moves)) => (Some(moves), None),
            Some(Limit::Seconds(seconds)) => (None, Some(seconds * 1000)),
            None => (None, None),
        };
        let mut game = Self {
            config: Rc::new(config.clone()),
            table: Table {
                routes: Rc::new(Routes::of(&grid)),
                grid,
                supply,
                drops,
                goals,
                score: 0,
                rates: config.rates.clone(),
                base: 0,
                earns: config.specials,
                waves: Vec::new(),
            },
            level: config.level,
            bar: 0,
            status: Status::Playing,
            paused: false,
            hint_paid: false,
            boosters: config.boosters,
            moves_played: 0,
            moves_left,
            clock,
            shuffles: 0,
        };
        game.start_level();
        game.ensure_move();
        game
    }

    /// The board.
    pub fn grid(&self) -> &Grid {
        &self.table.grid
    }

    /// Plays an action or an effect and returns its waves. `None` means that it is refused.
    pub fn apply(&mut self, input: Input) -> Option<Vec<Wave>> {
        match input {
            Input::Action(action) => self.act(action)?,
            Input::Effect(effect) => self.take_effect(effect)?,
        }
        self.paused &= self.status == Status::Playing;
        Some(std::mem::take(&mut self.table.waves))
    }

    /// The mode has its say, after the board or the limits have changed.
    fn judge(&mut self) {
        self.fill_bar(self.table.waves.iter().map(|wave| wave.points).sum());
        if self.table.goals.are_met() {
            self.win();
        } else if self.grid().countdowns().iter().any(|(_, it)| it.counter == Some(0)) {
            self.status = Status::Lost(Loss::Countdown);
        } else if self.moves_left == Some(0) {
            self.status = Status::Lost(Loss::OutOfMoves);
        } else {
            self.check_time();
        }
        if self.status == Status::Playing || !self.grid().matches().is_empty() {
            self.ensure_move();
        }
    }

    fn check_time(&mut self) {
        if self.clock == Some(0) || self.config.mode == Mode::TimeTrial && self.bar == 0 {
            self.status = Status::Lost(Loss::OutOfTime);
        }
    }

    fn win(&mut self) {
        self.status = Status::Won;
        let spare = self.moves_left.or(self.clock.map(|it| it.saturating_sub(1) / MOVE_MILLIS));
        let bases = spare.unwrap_or(0) * self.config.rates.spare_move;
        self.table.set_score(self.table.score + self.table.base * u64::from(bases));
    }

    /// The points that fill the bar, and the milliseconds in which it drains.
    fn bar_size(&self) -> Option<(u128, u128)> {
        let stage = self.config.stage(self.level)?;
        Some((stage.target().into(), stage.drain_millis().into()))
    }

    fn start_level(&mut self) {
        let rates = &self.config.rates;
        let levels_up = if self.config.mode == Mode::Puzzle { 0 } else { self.level - 1 };
        self.table.base =
            u64::from(rates.base) + u64::from(rates.base_per_level) * u64::from(levels_up);
        self.table.supply.weights = self.config.weights_at(self.level);
        self.bar = match self.bar_size() {
            Some((target, millis)) if self.config.mode == Mode::TimeTrial => target * millis / 2,
            _ => 0,
        };
    }

    fn fill_bar(&mut self, points: u64) {
        let Some((target, millis)) = self.bar_size() else { return };
        self.bar += u128::from(points) * millis;
        if self.bar >= target * millis {
            self.level = MAX_LEVEL.min(self.level + 1);
            self.start_level();
            self.deal_rectangle();
        }
    }

    /// The bar as it would be with so many points less.
    fn bar_without(&self, points: u64) -> u128 {
        let millis = self.bar_size().map_or(0, |(_, millis)| millis);
        self.bar.saturating_sub(u128::from(points) * millis)
    }

    fn take_points(&mut self, points: u64) {
        self.bar = self.bar_without(points);
        self.table.set_score(self.table.score.saturating_sub(points));
    }

    fn ensure_move(&mut self) {
        if self.grid().is_playable() {
            return;
        }
        match self.table.grid.shuffled(&mut self.table.supply) {
            Some(grid) => self.table.grid = grid,
            None if self.status != Status::Playing => return,
            None if self.config.mode == Mode::Puzzle => {
                self.status = Status::Lost(Loss::Stuck);
                return;
            }
            None => self.deal_rectangle(),
        }
        self.shuffles += 1;
    }

    fn deal_rectangle(&mut self) {
        self.hint_paid = false;
        let Table { grid, routes, supply, .. } = &mut self.table;
        *grid = Grid::rectangle(grid.width(), grid.height(), &grid.kit, supply);
        *routes = Rc::new(Routes::of(grid));
    }

    /// How much has been done toward a goal, past its target too.
    pub(crate) fn done(&self, kind: GoalKind) -> u64 {
        self.table.goals.0.iter().filter(|goal| goal.kind == kind).map(|goal| goal.done).sum()
    }
}
