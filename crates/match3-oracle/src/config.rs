//! A game's settings as plain data, from which both the oracle and `match3-core` start.

use std::error::Error;
use std::rc::Rc;

use match3_core::{
    Boosters, Colour, Curve, DropRule, Goal, GoalKind, Level, Mode, Palette, Scoring, Setup,
    SetupError, Stage,
};

use crate::{Content, Grid, Kit, Match, Rule};

/// Everything that a game starts from, but its seed.
#[derive(Debug, Clone)]
pub struct Config {
    /// The mode.
    pub mode: Mode,
    /// The first board.
    pub opening: Opening,
    /// How often each colour comes. Normal and Time Trial follow their stages if there are none.
    pub weights: Vec<u32>,
    /// Whether runs earn special gems.
    pub specials: bool,
    /// The first level.
    pub level: u32,
    /// What things are worth.
    pub rates: Rates,
    /// The player's boosters.
    pub boosters: Boosters,
    /// Whether the host can change the game.
    pub effects: bool,
    /// The stages of Normal and Time Trial.
    pub curve: Curve,
    /// The settings of Puzzle mode.
    pub puzzle: Puzzle,
}

/// A first board.
#[derive(Debug, Clone)]
pub enum Opening {
    /// A rectangle of this width and height, with these definitions.
    Dealt(u8, u8, Rc<Kit>),
    /// This board. In a puzzle, its unpainted gems are the random ones.
    Drawn(Grid),
}

/// What a puzzle runs out of.
#[derive(Debug, Clone, Copy)]
#[allow(missing_docs)]
pub enum Limit {
    Moves(u32),
    Seconds(u32),
}

/// What a puzzle asks for.
#[derive(Debug, Clone, Default)]
pub struct Puzzle {
    /// Its moves or its time.
    pub limit: Option<Limit>,
    /// The goals and their targets. One without a target asks for all of an element.
    pub goals: Vec<(GoalKind, Option<u32>)>,
    /// The scores for the second and the third star.
    pub stars: [u64; 2],
    /// The first gems to enter each column, from the left.
    pub script: Vec<Vec<Colour>>,
    /// What enters besides gems.
    pub drops: Vec<Rule>,
    /// The seed that it is always played with.
    pub seed: Option<u64>,
}

/// The table of scores. Each field has the meaning of the like-named method of `Scoring`.
#[derive(Debug, Clone)]
#[allow(missing_docs)]
pub struct Rates {
    pub base: u32,
    pub base_per_level: u32,
    pub runs: [u32; 3],
    pub extra_run: u32,
    pub wave_step: u32,
    pub colour_percents: [u32; 8],
    pub blast_percent: u32,
    pub spare_move: u32,
    pub hint_cost: u32,
}

impl Default for Rates {
    fn default() -> Self {
        Self {
            base: 100,
            base_per_level: 50,
            runs: [1, 3, 5],
            extra_run: 1,
            wave_step: 1,
            colour_percents: [100; 8],
            blast_percent: 20,
            spare_move: 5,
            hint_cost: 2,
        }
    }
}

impl Rates {
    /// The points of the numbered wave, given its matches and how many gems only a blast hit.
    pub(crate) fn wave(&self, base: u64, number: u64, runs: &[Match], blasted: u64) -> u64 {
        let share = |percent: u32| base * u64::from(percent) / 100;
        let run = |run: &Match| {
            let percent = self.colour_percents[usize::from(run.colour.index())];
            share(percent) * u64::from(self.runs[run.cells.len().min(5) - 3])
        };
        let extra_runs = runs.len().saturating_sub(1) as u64;
        let points = runs.iter().map(run).sum::<u64>()
            + extra_runs * base * u64::from(self.extra_run)
            + blasted * share(self.blast_percent);
        points * (1 + u64::from(self.wave_step) * (number - 1))
    }

    fn scoring(&self) -> Result<Scoring, SetupError> {
        let [three, four, five] = self.runs;
        let scoring = Scoring::default()
            .with_base(self.base, self.base_per_level)?
            .with_runs(three, four, five)?
            .with_extra_run(self.extra_run)?
            .with_wave_step(self.wave_step)?
            .with_blast_percent(self.blast_percent)?
            .with_spare_move(self.spare_move)?
            .with_hint_cost(self.hint_cost)?;
        Colour::all().zip(self.colour_percents).try_fold(scoring, |scoring, (colour, percent)| {
            scoring.with_colour_percent(colour, percent)
        })
    }
}

impl Config {
    /// An endless game by the classic rules.
    pub fn classic(width: u8, height: u8, colours: u8) -> Self {
        Self {
            mode: Mode::Endless,
            opening: Opening::Dealt(width, height, Rc::default()),
            weights: vec![1; colours.into()],
            specials: false,
            level: 1,
            rates: Rates::default(),
            boosters: Boosters::default(),
            effects: false,
            curve: Curve::normal(),
            puzzle: Puzzle::default(),
        }
    }

    /// The same settings for `match3-core`.
    ///
    /// # Errors
    /// Whatever that crate refuses.
    pub fn setup(&self) -> Result<Setup, Box<dyn Error>> {
        let mut setup = match self.mode {
            Mode::Puzzle => Setup::puzzle(self.puzzle_level()?),
            Mode::Normal => Setup::normal().with_curve(self.curve.clone())?,
            Mode::TimeTrial => Setup::time_trial().with_curve(self.curve.clone())?,
            _ => Setup::endless(),
        };
        if self.mode != Mode::Puzzle {
            setup = match &self.opening {
                Opening::Dealt(width, height, kit) => {
                    let setup = setup.with_size(*width, *height)?;
                    let setup = setup.with_special_set(kit.specials().clone())?;
                    setup.with_elements(kit.own_elements().cloned())?
                }
                Opening::Drawn(grid) => setup.with_board(grid.to_string().parse()?)?,
            };
            if self.stage(1).is_none() || !self.weights.is_empty() {
                setup = setup.with_palette(Palette::weighted(&self.weights)?)?;
            }
        }
        Ok(setup
            .with_level(self.level)?
            .with_specials(self.specials)
            .with_scoring(self.rates.scoring()?)
            .with_effects(self.effects)
            .with_boosters(self.boosters))
    }

    fn puzzle_level(&self) -> Result<Level, Box<dyn Error>> {
        let Opening::Drawn(grid) = &self.opening else {
            return Err("a puzzle's board is drawn".into());
        };
        let Puzzle { limit, goals, stars: [two, three], script, drops, seed } = &self.puzzle;
        let mut level = Level::builder(&grid.to_string())
            .palette(Palette::weighted(&self.weights)?)
            .specials(self.specials)
            .star_scores(*two, *three);
        for &(kind, target) in goals {
            level = match target {
                Some(target) => level.goal(kind, target),
                None => level.goal_all(kind),
            };
        }
        level = match limit.ok_or("a puzzle has a limit")? {
            Limit::Moves(moves) => level.moves(moves),
            Limit::Seconds(seconds) => level.seconds(seconds),
        };
        if let Some(seed) = *seed {
            level = level.seed(seed);
        }
        for rule in drops {
            level = level.drop(drop_rule(rule));
        }
        for (column, gems) in (0..).zip(script).filter(|(_, gems)| !gems.is_empty()) {
            level = level.refill(column, gems.iter().copied());
        }
        Ok(level.build()?)
    }

    /// A level's stage, in the modes that have a bar.
    pub(crate) fn stage(&self, level: u32) -> Option<Stage> {
        matches!(self.mode, Mode::Normal | Mode::TimeTrial).then(|| self.curve.stage(level))
    }

    pub(crate) fn weights_at(&self, level: u32) -> Vec<u32> {
        match self.stage(level) {
            Some(stage) if self.weights.is_empty() => vec![1; stage.colours().into()],
            _ => self.weights.clone(),
        }
    }
}

/// A puzzle on this level.
impl From<&Level> for Config {
    fn from(level: &Level) -> Self {
        let mut grid = Grid::from(level.board());
        for cell in level.random_cells() {
            grid[cell].content = Content::Unpainted(grid[cell].special());
        }
        let rule = |rule: &DropRule| Rule {
            what: rule.what(),
            total: rule.total(),
            at_most: rule.at_most(),
            every: rule.every(),
            sources: rule.sources().map(Vec::from),
        };
        let goal = |goal: &Goal| (goal.kind(), (!goal.follows_board()).then_some(goal.target()));
        let puzzle = Puzzle {
            limit: Some(level.seconds().map_or(Limit::Moves(level.moves()), Limit::Seconds)),
            goals: level.goals().iter().map(goal).collect(),
            stars: level.star_scores(),
            script: (0..grid.width()).map(|column| level.refill(column).into()).collect(),
            drops: level.drops().iter().map(rule).collect(),
            seed: level.seed(),
        };
        Self {
            mode: Mode::Puzzle,
            weights: Colour::all().map(|colour| level.palette().weight(colour)).collect(),
            specials: level.has_specials(),
            boosters: level.boosters(),
            puzzle,
            opening: Opening::Drawn(grid),
            ..Self::classic(3, 3, 3)
        }
    }
}

fn drop_rule(rule: &Rule) -> DropRule {
    let mut built = DropRule::new(rule.what).with_every(rule.every);
    built = rule.total.into_iter().fold(built, DropRule::with_total);
    built = rule.at_most.into_iter().fold(built, DropRule::with_at_most);
    rule.sources.clone().into_iter().fold(built, DropRule::with_sources)
}
