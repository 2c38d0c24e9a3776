//! A game, and its view.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use parlor_core::{Generator, LoadError};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::settings::{BoostersForm, CurveV1, DropRuleV2, PaletteV1, ScoringV1, ScriptV1};
use super::{Added, require, stored};
use crate::game::bar::Climb;
use crate::game::puzzle::{Limit, MOST_MILLIS_LEFT, MOST_MOVES_LEFT, Puzzle};
use crate::game::view::Course;
use crate::kernel::cascade::Rules;
use crate::kernel::drops::{Drops, Progress};
use crate::kernel::supply::{Meter, Supply};
use crate::{
    Bar, Board, Cell, CellSet, DropProgress, DropRule, Goal, GoalKind, Level, Loss, MAX_LEVEL,
    MAX_SCORE, Match3, Move, Status, Swap, View,
};

stored!(Match3 as "save" in GameForm<V>);

#[derive(Serialize, Deserialize)]
pub(super) struct GameForm<const V: u32> {
    view: ViewForm<V>,
    level_name: String,
    generator: Generator,
    /// Each column's next gem comes last.
    script: ScriptV1,
}

impl<const V: u32> GameForm<V> {
    pub fn of(game: &Match3) -> Self {
        Self {
            view: ViewForm::of(&game.view),
            level_name: game.level_name.clone(),
            generator: game.supply.generator.clone(),
            script: ScriptV1::of(&game.supply.script),
        }
    }

    pub fn restore(self) -> Result<Match3, LoadError> {
        require(Level::is_valid_name(&self.level_name), "its level's name is not one short line")?;
        let supply = Supply {
            generator: self.generator,
            script: self.script.restore()?,
            work: Meter::default(),
        };
        Ok(Match3 { view: self.view.restore()?, supply, level_name: self.level_name })
    }
}

impl Match3 {
    pub(super) fn needs_version_2(&self) -> bool {
        self.view.needs_version_2()
    }
}

impl View {
    fn needs_version_2(&self) -> bool {
        let is_new = |puzzle: &Puzzle| {
            puzzle.aims().named
                || puzzle.drops.is_some()
                || matches!(puzzle.limit, Limit::Millis(_))
        };
        self.board.needs_version_2()
            || self.takes_effects
            || self.boosters.needs_version_2()
            || self.puzzle().is_some_and(is_new)
    }
}

/// A view is a message, with no version. Text can leave out what it does not use; bytes cannot.
/// Text also says what follows from the rules, as its reader may not have them.
impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if !serializer.is_human_readable() {
            ViewForm::<2>::of(self).serialize(serializer)
        } else if self.needs_version_2() {
            ViewForm::<2>::for_a_client(self).serialize(serializer)
        } else {
            ViewForm::<1>::for_a_client(self).serialize(serializer)
        }
    }
}

impl<'de> Deserialize<'de> for View {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        ViewForm::<2>::deserialize(deserializer)?.restore().map_err(D::Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
struct ViewForm<const V: u32> {
    board: String,
    score: u64,
    level: u32,
    status: Status,
    paused: bool,
    mode: ModeV1,
    hint: Option<Swap>,
    boosters: BoostersForm<V>,
    moves_played: u32,
    shuffles: u32,
    specials: bool,
    palette: PaletteV1,
    scoring: ScoringV1,
    #[serde(default, skip_serializing_if = "Added::is_absent")]
    added: Added<ViewV2, V>,
    // The rest follow from the above. No save has them, and they are never read.
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    legal_swaps: Option<Vec<Swap>>,
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    legal_taps: Option<CellSet>,
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    stars: Option<u8>,
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    hint_cost: Option<u64>,
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    hint_gems: Option<Vec<Cell>>,
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    millis_left: Option<Option<u32>>,
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    can_be_revived: Option<bool>,
}

#[derive(Default, Serialize, Deserialize)]
struct ViewV2 {
    hint_tap: Option<Cell>,
    takes_effects: bool,
    /// A puzzle's clock. Its `moves_left` is then 0.
    millis_left: Option<u32>,
    /// The goals that follow the board.
    goals_of_all: Vec<GoalKind>,
    drops: Vec<DropV2>,
}

#[derive(Serialize, Deserialize)]
struct DropV2 {
    rule: DropRuleV2,
    dropped: u32,
    wait: u32,
}

impl ViewV2 {
    fn of(view: &View) -> Self {
        let drop = |it: DropProgress<'_>| DropV2 {
            rule: DropRuleV2::of(it.rule()),
            dropped: it.dropped(),
            wait: it.wait(),
        };
        Self {
            hint_tap: view.hinted_tap,
            takes_effects: view.takes_effects,
            millis_left: view.puzzle().and(view.millis_left()),
            goals_of_all: view.goals().iter().filter(|goal| goal.all).map(Goal::kind).collect(),
            drops: view.drops().map(drop).collect(),
        }
    }
}

fn restore_drops(saved: Vec<DropV2>, board: &Board) -> Result<Option<Drops>, LoadError> {
    require(saved.len() <= DropRule::MAX_RULES, "it has too many drop rules")?;
    let (mut rules, mut progress) = (Vec::new(), [Progress::default(); DropRule::MAX_RULES]);
    for (DropV2 { rule, dropped, wait }, progress) in saved.into_iter().zip(&mut progress) {
        let rule = rule.restore();
        require(
            rule.faults(board).is_empty() && wait <= rule.every,
            "a drop rule does not fit its board",
        )?;
        *progress = Progress { dropped, wait };
        rules.push(rule);
    }
    Ok(Drops::new(rules.into(), board.kit()).map(|mut drops| {
        drops.progress = progress;
        drops
    }))
}

impl<const V: u32> ViewForm<V> {
    fn of(view: &View) -> Self {
        Self {
            board: view.board.to_string(),
            score: view.score,
            level: view.rules.level,
            status: view.status,
            paused: view.paused,
            mode: ModeV1::of(&view.course),
            hint: view.hinted,
            boosters: BoostersForm::of(view.boosters),
            moves_played: view.moves_played,
            shuffles: view.shuffles,
            specials: view.rules.specials,
            palette: PaletteV1::of(&view.rules.palette),
            scoring: ScoringV1::of(&view.rules.scoring),
            added: Added(ViewV2::of(view)),
            legal_swaps: None,
            legal_taps: None,
            stars: None,
            hint_cost: None,
            hint_gems: None,
            millis_left: None,
            can_be_revived: None,
        }
    }

    fn for_a_client(view: &View) -> Self {
        Self {
            legal_swaps: Some(view.legal_swaps().iter().collect()),
            legal_taps: Some(view.legal_taps()),
            stars: Some(view.stars()),
            hint_cost: Some(view.hint_cost()),
            hint_gems: Some(view.hint().map(|hint| hint.gems).unwrap_or_default()),
            millis_left: Some(view.millis_left()),
            can_be_revived: Some(view.can_be_revived()),
            ..Self::of(view)
        }
    }

    fn restore(self) -> Result<View, LoadError> {
        require((1..=MAX_LEVEL).contains(&self.level), "its level is out of range")?;
        require(self.score <= MAX_SCORE, "its score is out of range")?;
        let board: Board = self.board.parse().map_err(LoadError::invalid)?;
        let (palette, scoring) = (self.palette.restore()?, self.scoring.restore()?);
        let view = View {
            swaps: board.legal_swaps(),
            hinted_tap: self.added.0.hint_tap,
            takes_effects: self.added.0.takes_effects,
            course: self.mode.restore(self.level, &board, self.added.0)?,
            board,
            rules: Rules { palette, scoring, level: self.level, specials: self.specials },
            score: self.score,
            status: self.status,
            paused: self.paused,
            hinted: self.hint,
            boosters: self.boosters.restore(),
            moves_played: self.moves_played,
            shuffles: self.shuffles,
        };
        check(&view).map(|()| view)
    }
}

/// Checks that the parts of a view agree with one another.
fn check(view: &View) -> Result<(), LoadError> {
    let called_for = match (view.status, view.loss()) {
        (Status::Won | Status::Lost(Loss::ByHost), _) if view.takes_effects => view.status,
        _ if view.puzzle().is_some_and(Puzzle::is_solved) => Status::Won,
        (_, Some(loss)) => Status::Lost(loss),
        (Status::Lost(Loss::Stuck), None) if view.puzzle().is_some() => view.status,
        _ => Status::Playing,
    };
    require(view.status == called_for, "its status does not agree with its bar, goals or moves")?;
    require(view.board.is_at_rest(), "its board is not at rest")?;
    if view.status == Status::Playing {
        view.board.check_still()?;
        require(!view.swaps.is_empty(), "its board has no move")?;
    } else {
        require(!view.paused, "it is both over and paused")?;
    }
    let follows_score = |goal: &Goal| {
        goal.kind != GoalKind::Score || u64::from(goal.done) == view.score.min(goal.target.into())
    };
    require(
        view.goals().iter().all(follows_score),
        "its score goal does not agree with its score",
    )?;
    let is_a_tap = |cell| view.hinted.is_some() && view.trigger(Move::Tap(cell)).is_ok();
    require(view.hinted_tap.is_none_or(is_a_tap), "its hint is not a legal tap")?;
    require(
        view.hinted.is_none_or(|swap| view.swaps.contains(swap)),
        "its hint is not a legal swap",
    )
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum ModeV1 {
    Endless,
    Normal(ClimbV1),
    TimeTrial(ClimbV1),
    Puzzle { goals: Vec<GoalV1>, moves_left: u32, star_scores: [u64; 2] },
}

#[derive(Serialize, Deserialize)]
struct ClimbV1 {
    bar_points: u64,
    bar_remainder: u32,
    /// The curve decides it. It is here for a client that draws the bar.
    bar_target: u64,
    keeps_palette: bool,
    curve: CurveV1,
}

#[derive(Serialize, Deserialize)]
struct GoalV1 {
    kind: GoalKind,
    target: u32,
    done: u32,
}

impl ModeV1 {
    fn of(course: &Course) -> Self {
        match course {
            Course::Endless => Self::Endless,
            Course::Climb(Climb { curve, keeps_palette, bar }) => {
                let climb = ClimbV1 {
                    bar_points: bar.points(),
                    bar_remainder: bar.remainder(),
                    bar_target: bar.target(),
                    keeps_palette: *keeps_palette,
                    curve: CurveV1::of(curve),
                };
                if bar.timed { Self::TimeTrial(climb) } else { Self::Normal(climb) }
            }
            Course::Puzzle(puzzle) => Self::Puzzle {
                goals: puzzle
                    .goals()
                    .iter()
                    .map(|&Goal { kind, target, done, .. }| GoalV1 { kind, target, done })
                    .collect(),
                moves_left: if let Limit::Moves(left) = puzzle.limit { left } else { 0 },
                star_scores: puzzle.star_scores,
            },
        }
    }

    fn restore(self, level: u32, board: &Board, added: ViewV2) -> Result<Course, LoadError> {
        match self {
            Self::Endless => Ok(Course::Endless),
            Self::Normal(climb) => climb.restore(level, false),
            Self::TimeTrial(climb) => climb.restore(level, true),
            Self::Puzzle { goals: saved, moves_left, star_scores: [two, three] } => {
                let mut goals: Vec<Goal> = Vec::new();
                for GoalV1 { kind, target, done } in saved {
                    require(goals.iter().all(|goal| goal.kind != kind), "it has a goal twice")?;
                    require(target > 0 && done <= target, "a goal's numbers are out of range")?;
                    let all =
                        matches!(kind, GoalKind::Element(_)) && added.goals_of_all.contains(&kind);
                    let goal = Goal { done, ..Goal::new(kind, target, all, board.kit()) };
                    require(
                        !kind.is_named() || goal.kinds != 0,
                        "a goal names nothing on its board",
                    )?;
                    goals.push(goal);
                }
                let named = goals.iter().filter(|goal| goal.kind.is_named()).count();
                require(named <= Goal::MOST_NAMED, "it has too many goals")?;
                require(added.millis_left <= Some(MOST_MILLIS_LEFT), "it has too much time left")?;
                require(!goals.is_empty(), "its puzzle has no goal")?;
                require(moves_left <= MOST_MOVES_LEFT, "it has too many moves left")?;
                require(two <= three && three <= MAX_SCORE, "its star scores are out of range")?;
                let limit = added.millis_left.map_or(Limit::Moves(moves_left), Limit::Millis);
                let drops = restore_drops(added.drops, board)?;
                Ok(Course::Puzzle(Puzzle::new(&goals, limit, drops, [two, three])))
            }
        }
    }
}

impl ClimbV1 {
    fn restore(self, level: u32, timed: bool) -> Result<Course, LoadError> {
        let curve = self.curve.restore()?;
        let bar = Bar::from_parts(curve.stage(level), timed, self.bar_points, self.bar_remainder)
            .filter(|bar| bar.target() == self.bar_target)
            .ok_or_else(|| LoadError::invalid("its bar does not fit its level"))?;
        Ok(Course::Climb(Climb { curve, keeps_palette: self.keeps_palette, bar }))
    }
}
