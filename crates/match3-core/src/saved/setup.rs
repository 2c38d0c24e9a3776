//! A set-up, which is what a replay starts from, and a level.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use parlor_core::LoadError;
use parlor_core::save::wide;
use serde::{Deserialize, Serialize};

use super::settings::{BoostersForm, CurveV1, DropRuleV2, PaletteV1, ScoringV1, ScriptV1};
use super::{Added, stored};
use crate::setup::{Opening, Plan};
use crate::{Board, Goal, GoalKind, Level, Setup};

stored!(Setup as "setup" in SetupForm<V>);
stored!(Level as "level" in LevelForm<V>);

#[derive(Serialize, Deserialize)]
struct SetupForm<const V: u32> {
    mode: ModeForm<V>,
    level: u32,
    specials: bool,
    scoring: ScoringV1,
    boosters: BoostersForm<V>,
    #[serde(default, skip_serializing_if = "Added::is_absent")]
    added: Added<SetupV2, V>,
}

#[derive(Default, Serialize, Deserialize)]
struct SetupV2 {
    takes_effects: bool,
    /// For a board that is dealt: an empty one, which has its definitions.
    blank_board: Option<String>,
}

impl Setup {
    fn needs_version_2(&self) -> bool {
        let is_new = match &self.plan {
            Plan::Endless { opening, .. } | Plan::Climb { opening, .. } => match opening {
                Opening::Dealt { width, height, kit } => {
                    *width.min(height) < Board::MIN_SIDE || !kit.is_basic()
                }
                Opening::Given(board) => board.needs_version_2(),
            },
            Plan::Puzzle(level) => level.needs_version_2(),
        };
        is_new || self.effects || self.boosters.needs_version_2()
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum ModeForm<const V: u32> {
    Endless { opening: OpeningV1, palette: PaletteV1 },
    Normal(ClimbV1),
    TimeTrial(ClimbV1),
    Puzzle(LevelForm<V>),
}

impl<const V: u32> SetupForm<V> {
    fn of(setup: &Setup) -> Self {
        let mode = match &setup.plan {
            Plan::Endless { opening, palette } => ModeForm::Endless {
                opening: OpeningV1::of(opening),
                palette: PaletteV1::of(palette),
            },
            Plan::Climb { opening, palette, curve, timed } => {
                let (opening, palette) =
                    (OpeningV1::of(opening), palette.as_ref().map(PaletteV1::of));
                let climb = ClimbV1 { opening, palette, curve: CurveV1::of(curve) };
                if *timed { ModeForm::TimeTrial(climb) } else { ModeForm::Normal(climb) }
            }
            Plan::Puzzle(level) => ModeForm::Puzzle(LevelForm::of(level)),
        };
        let (scoring, boosters) = (ScoringV1::of(&setup.scoring), BoostersForm::of(setup.boosters));
        let blank_board = match &setup.plan {
            Plan::Endless { opening: Opening::Dealt { width, height, kit }, .. }
            | Plan::Climb { opening: Opening::Dealt { width, height, kit }, .. }
                if !kit.is_basic() =>
            {
                Some(Board::rectangle(*width, *height, kit).to_string())
            }
            _ => None,
        };
        let added = Added(SetupV2 { takes_effects: setup.effects, blank_board });
        Self { mode, level: setup.level, specials: setup.specials, scoring, boosters, added }
    }

    fn restore(self) -> Result<Setup, LoadError> {
        let mut setup = match self.mode {
            ModeForm::Endless { opening, palette } => {
                opening.restore(Setup::endless().with_palette(palette.restore()?)?)?
            }
            ModeForm::Normal(climb) => climb.restore(Setup::normal())?,
            ModeForm::TimeTrial(climb) => climb.restore(Setup::time_trial())?,
            ModeForm::Puzzle(level) => Setup::puzzle(level.restore()?),
        };
        if let Some(board) = self.added.0.blank_board {
            let board: Board = board.parse().map_err(LoadError::invalid)?;
            setup = setup
                .with_special_set(board.specials().clone())?
                .with_elements(board.elements().to_vec())?;
        }
        Ok(setup
            .with_effects(self.added.0.takes_effects)
            .with_level(self.level)?
            .with_specials(self.specials)
            .with_scoring(self.scoring.restore()?)
            .with_boosters(self.boosters.restore()))
    }
}

#[derive(Serialize, Deserialize)]
struct ClimbV1 {
    opening: OpeningV1,
    palette: Option<PaletteV1>,
    curve: CurveV1,
}

impl ClimbV1 {
    fn restore(self, setup: Setup) -> Result<Setup, LoadError> {
        let setup = self.opening.restore(setup.with_curve(self.curve.restore()?)?)?;
        match self.palette {
            Some(palette) => Ok(setup.with_palette(palette.restore()?)?),
            None => Ok(setup),
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum OpeningV1 {
    Dealt { width: u8, height: u8 },
    Given(String),
}

impl OpeningV1 {
    fn of(opening: &Opening) -> Self {
        match *opening {
            Opening::Dealt { width, height, .. } => Self::Dealt { width, height },
            Opening::Given(ref board) => Self::Given(board.to_string()),
        }
    }

    fn restore(self, setup: Setup) -> Result<Setup, LoadError> {
        Ok(match self {
            Self::Dealt { width, height } => setup.with_size(width, height)?,
            Self::Given(board) => setup.with_board(board.parse().map_err(LoadError::invalid)?)?,
        })
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct LevelForm<const V: u32> {
    name: String,
    board: String,
    palette: PaletteV1,
    specials: bool,
    moves: u32,
    goals: Vec<(GoalKind, u32)>,
    star_scores: [u64; 2],
    script: ScriptV1,
    boosters: BoostersForm<V>,
    #[serde(default, skip_serializing_if = "Added::is_absent")]
    added: Added<LevelV2, V>,
}

#[derive(Default, Serialize, Deserialize)]
struct LevelV2 {
    seconds: Option<u32>,
    seed: Option<Wide>,
    /// The goals that follow the board.
    goals_of_all: Vec<GoalKind>,
    drops: Vec<DropRuleV2>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Wide(#[serde(with = "wide")] pub u64);

impl<const V: u32> LevelForm<V> {
    pub(super) fn of(level: &Level) -> Self {
        Self {
            name: level.name().into(),
            board: level.layout.to_string(),
            palette: PaletteV1::of(level.palette()),
            specials: level.has_specials(),
            moves: level.moves(),
            goals: level.goals().iter().map(|goal| (goal.kind, goal.target)).collect(),
            star_scores: level.star_scores(),
            script: ScriptV1::of(&level.script),
            boosters: BoostersForm::of(level.boosters()),
            added: Added(LevelV2 {
                seconds: level.seconds(),
                seed: level.seed().map(Wide),
                goals_of_all: level
                    .goals()
                    .iter()
                    .filter(|goal| goal.all)
                    .map(Goal::kind)
                    .collect(),
                drops: level.drops().iter().map(DropRuleV2::of).collect(),
            }),
        }
    }

    pub(super) fn restore(self) -> Result<Level, LoadError> {
        let level = Level::builder(&self.board)
            .name(&self.name)
            .palette(self.palette.restore()?)
            .specials(self.specials)
            .moves(self.moves)
            .star_scores(self.star_scores[0], self.star_scores[1])
            .boosters(self.boosters.restore());
        let LevelV2 { seconds, seed, goals_of_all, drops } = self.added.0;
        let level = seconds.into_iter().fold(level, |level, seconds| level.seconds(seconds));
        let level = seed.into_iter().fold(level, |level, Wide(seed)| level.seed(seed));
        let level = drops.into_iter().fold(level, |level, rule| level.drop(rule.restore()));
        let level = self.goals.into_iter().fold(level, |level, (kind, target)| {
            if goals_of_all.contains(&kind) {
                level.goal_all(kind)
            } else {
                level.goal(kind, target)
            }
        });
        let scripted = (0..).zip(self.script.restore()?).filter(|(_, gems)| !gems.is_empty());
        let level = scripted.fold(level, |level, (column, gems)| level.refill(column, gems));
        level.build().map_err(LoadError::invalid)
    }
}
