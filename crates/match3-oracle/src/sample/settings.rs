//! Random settings.

use std::array;
use std::rc::Rc;

use match3_core::{
    Boosters, Colour, Curve, Generator, GoalKind, MAX_LEVEL, Mode, Motion, Name, SpecialKind, Stage,
};

use super::definitions::special_names;
use super::{Dice, Scope};
use crate::{Config, Grid, Limit, Opening, Puzzle, Rates, Rule, Supply, name};

impl Config {
    /// Valid settings for a board of this size in this mode, with everything else at random.
    ///
    /// # Panics
    /// If `match3-core` refuses one sample after another.
    pub fn sample(
        scope: Scope,
        mode: Mode,
        (width, height): (u8, u8),
        dice: &mut Generator,
    ) -> Self {
        let mut refusal = String::new();
        for _ in 0..1000 {
            let colours = 3 + dice.small(6);
            let mut config = Self { mode, ..Self::classic(width, height, colours) };
            config.specials = dice.chance(80);
            config.level = dice.one_of(&[1, 1, 2, 7, MAX_LEVEL - 1]);
            config.boosters = boosters(scope, dice);
            config.effects = scope == Scope::Extended && dice.chance(85);
            if dice.chance(33) {
                config.weights.fill_with(|| dice.one_of(&[0, 1, 2, 3, 5, 8]));
            }
            if dice.chance(33) {
                config.rates = rates(dice);
            }
            let grid = Grid::sample(scope, width, height, dice);
            match mode {
                Mode::Puzzle => config.add_puzzle(scope, grid.clone(), dice),
                _ => config.add_course(grid.clone(), dice),
            }
            match config.setup() {
                Ok(_) if mode == Mode::Puzzle => return config.with_goals(scope, &grid, dice),
                Ok(_) => return config,
                Err(error) => refusal = format!("{error}, in {grid}"),
            }
        }
        panic!("no sample is valid: {refusal}")
    }

    fn add_course(&mut self, mut grid: Grid, dice: &mut Generator) {
        let mut target = 2;
        let stages: [Stage; 3] = array::from_fn(|_| {
            target += 1 + u64::from(dice.below(6000));
            Stage::new(target, 3 + dice.small(6), 1000 + dice.below(60_000))
                .expect("it is in range")
        });
        self.curve = Curve::new(&stages).expect("the targets rise");
        self.opening = if dice.chance(60) {
            grid.paint(&mut Supply::new(dice.next_u64(), &[1; 5]));
            Opening::Drawn(grid)
        } else {
            Opening::Dealt(grid.width(), grid.height(), Rc::clone(&grid.kit))
        };
        if self.mode != Mode::Endless && dice.chance(50) {
            self.weights.clear();
        }
    }

    fn add_puzzle(&mut self, scope: Scope, grid: Grid, dice: &mut Generator) {
        let script = |dice: &mut Generator| {
            (0..dice.one_of(&[0, 0, 0, 2, 12])).map(|_| dice.colour(8)).collect()
        };
        let two = dice.below(20_000).into();
        self.puzzle = Puzzle {
            limit: Some(Limit::Moves(1 + dice.below(30))),
            goals: vec![(GoalKind::Score, Some(1 + dice.one_of(&[0, 3000, 50_000, 5_000_000])))],
            stars: [two, two + u64::from(dice.below(20_000))],
            script: (0..grid.width()).map(|_| script(dice)).collect(),
            ..Puzzle::default()
        };
        if scope == Scope::Extended {
            if dice.chance(25) {
                self.puzzle.limit = Some(Limit::Seconds(dice.one_of(&[1, 8, 60, 3000])));
            }
            self.puzzle.seed = dice.chance(10).then(|| dice.next_u64());
            self.puzzle.drops =
                (0..dice.one_of(&[0, 0, 1, 3, 8])).map(|_| rule(&grid, dice)).collect();
        }
        self.opening = Opening::Drawn(grid);
    }

    /// With some more goals, of those that `match3-core` takes.
    fn with_goals(mut self, scope: Scope, grid: &Grid, dice: &mut Generator) -> Self {
        let mut kinds = vec![GoalKind::Jelly, GoalKind::Crates, GoalKind::Items];
        kinds.extend([Colour::A, Colour::C].map(GoalKind::Collect));
        if scope == Scope::Extended {
            let specials = special_names(grid.kit.specials());
            kinds.extend(grid.kit.own_elements().map(|element| GoalKind::Element(element.name())));
            kinds
                .extend([GoalKind::Made, GoalKind::Fired].map(|goal| goal(dice.one_of(&specials))));
            kinds.extend([GoalKind::Pairs, GoalKind::Fired(name("any"))]);
        }
        let percent = dice.one_of(&[15, 40, 70]);
        for kind in dice.some_of(kinds, percent) {
            let target = match kind {
                GoalKind::Element(_) if dice.chance(50) => None,
                GoalKind::Collect(_) => Some(1 + dice.below(60)),
                _ => Some(1 + dice.below(6)),
            };
            self.puzzle.goals.push((kind, target));
            if self.setup().is_err() {
                self.puzzle.goals.pop();
            }
        }
        self
    }
}

pub(super) fn boosters(scope: Scope, dice: &mut Generator) -> Boosters {
    let basic = Boosters::NONE
        .with_removes(dice.small(6))
        .with_shuffles(dice.small(3))
        .with_extra_moves(dice.small(3));
    match scope {
        Scope::Basic => basic,
        Scope::Extended => basic
            .with_free_swaps(dice.small(4))
            .with_rows(dice.small(3))
            .with_columns(dice.one_of(&[0, 2, 254])),
    }
}

fn rule(grid: &Grid, dice: &mut Generator) -> Rule {
    let moving = grid.kit.own_elements().filter(|element| element.moves() != Motion::Fixed);
    let mut things: Vec<Name> = vec![name("item"); 2];
    things.extend(grid.kit.specials().kinds().iter().map(SpecialKind::name).take(3));
    things.extend(moving.flat_map(|element| [element.name(); 2]));
    Rule {
        what: dice.one_of(&things),
        total: dice.one_of(&[None, Some(1), Some(3), Some(1000)]),
        at_most: dice.one_of(&[None, Some(1), Some(2), Some(6)]),
        every: dice.one_of(&[1, 1, 2, 5]),
        sources: Some(dice.some_of(grid.sources(), 50))
            .filter(|it| !it.is_empty() && dice.chance(40)),
    }
}

fn rates(dice: &mut Generator) -> Rates {
    let mut up_to = |most: u32| if dice.chance(25) { most } else { dice.below(most) };
    Rates {
        base: up_to(100_000),
        base_per_level: up_to(100_000),
        runs: array::from_fn(|_| up_to(100)),
        extra_run: up_to(100),
        wave_step: up_to(10),
        colour_percents: array::from_fn(|_| up_to(1000)),
        blast_percent: up_to(1000),
        spare_move: up_to(100),
        hint_cost: up_to(100),
    }
}
