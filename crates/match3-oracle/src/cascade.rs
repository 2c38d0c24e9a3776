//! The waves of an action, and the settling between them.

use std::rc::Rc;

use match3_core::{Cell, GoalKind, MAX_SCORE, Piece};

use crate::drops::Drops;
use crate::goals::Goals;
use crate::wave::Trigger;
use crate::{Content, Grid, Rates, Routes, Square, Supply, Wave};

pub(crate) const LAST_FREE_WAVE: usize = 20;
const LAST_WAVE: usize = 100;

/// The board, and all that a cascade reads and changes along with it.
#[derive(Debug, Clone)]
pub(crate) struct Table {
    pub grid: Grid,
    pub routes: Rc<Routes>,
    pub supply: Supply,
    pub drops: Drops,
    pub goals: Goals,
    pub score: u64,
    pub rates: Rates,
    /// The points of a run of three at this level.
    pub base: u64,
    /// Whether matches earn specials.
    pub earns: bool,
    /// The waves of the action that is being played.
    pub waves: Vec<Wave>,
}

impl Table {
    /// A move, a booster or an effect begins.
    pub fn begin(&mut self, is_move: bool) {
        self.drops.begin(is_move, &self.grid, &self.goals);
    }

    pub fn set_score(&mut self, score: u64) {
        self.score = score.min(MAX_SCORE);
        self.goals.set_score(self.score);
    }

    /// Plays waves until one would have nothing to clear.
    pub fn cascade(&mut self, mut trigger: Trigger) {
        let goals_at_first = self.goals.clone();
        if trigger == Trigger::Falling {
            self.settle_and_deliver();
        }
        for number in self.waves.len() + 1..=LAST_WAVE {
            let matches = self.grid.matches();
            if matches.is_empty() && trigger == Trigger::Falling && self.grid.primed().is_empty() {
                break;
            }
            let can = (self.earns, number < LAST_WAVE);
            let mut wave = Wave::play(&mut self.grid, &goals_at_first, &trigger, matches, can);
            let is_blasted = |cell: &Cell| {
                !matches!(&trigger, Trigger::Hit(cells) if cells.contains(cell))
                    && !wave.matches.iter().any(|it| it.cells.contains(cell))
            };
            let blasted = wave.cleared.iter().filter(|(cell, _)| is_blasted(cell)).count() as u64;
            wave.points = self.rates.wave(self.base, number as u64, &wave.matches, blasted);
            self.goals.advance(|kind| wave.toward(kind, &self.grid.kit));
            self.set_score(self.score.saturating_add(wave.points));
            self.waves.push(wave);
            self.settle_and_deliver();
            trigger = Trigger::Falling;
        }
        self.goals.follow(&self.grid, &self.drops);
    }

    fn settle_and_deliver(&mut self) {
        let is_calm = self.waves.len() > LAST_FREE_WAVE;
        loop {
            self.grid.settle(&self.routes, |grid, source| match is_calm {
                true => Some(Square::of(Content::Unpainted(None))),
                false => Some(self.drops.next_piece(grid, source, &mut self.supply)),
            });
            self.grid.paint(&mut self.supply);
            let items = self.grid.items_at_exits();
            if items.is_empty() {
                return;
            }
            self.goals.advance(|kind| if kind == GoalKind::Items { items.len() as u64 } else { 0 });
            items.into_iter().for_each(|cell| self.grid.clear(cell));
        }
    }
}

impl Grid {
    /// The items that can be delivered.
    pub(crate) fn items_at_exits(&self) -> Vec<Cell> {
        self.cells_where(|it| it.exit && it.over.is_none() && it.piece() == Some(Piece::Item))
    }
}
