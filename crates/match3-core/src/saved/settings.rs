//! The settings that both a game and its set-up hold.

use alloc::string::String;
use alloc::vec::Vec;

use parlor_core::LoadError;
use serde::{Deserialize, Serialize};

use super::{Added, require};
use crate::{
    Board, Boosters, Cell, Colour, Curve, DropRule, Level, Name, Palette, Scoring, SetupError,
    Stage,
};

impl From<SetupError> for LoadError {
    fn from(error: SetupError) -> Self {
        Self::invalid(error)
    }
}

/// Each colour's weight.
#[derive(Serialize, Deserialize)]
pub(super) struct PaletteV1(Vec<u32>);

impl PaletteV1 {
    pub fn of(palette: &Palette) -> Self {
        Self(Colour::all().map(|colour| palette.weight(colour)).collect())
    }

    pub fn restore(self) -> Result<Palette, SetupError> {
        Palette::weighted(&self.0)
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct ScoringV1 {
    base: u32,
    base_per_level: u32,
    runs: [u32; 3],
    extra_run: u32,
    wave_step: u32,
    colour_percents: [u16; 8],
    blast_percent: u32,
    spare_move: u32,
    hint_cost: u32,
}

impl ScoringV1 {
    pub fn of(scoring: &Scoring) -> Self {
        Self {
            base: scoring.first_base,
            base_per_level: scoring.base_per_level,
            runs: scoring.runs,
            extra_run: scoring.extra_run,
            wave_step: scoring.wave_step,
            colour_percents: scoring.colour_percents,
            blast_percent: scoring.blast_percent,
            spare_move: scoring.spare_move,
            hint_cost: scoring.hint_cost,
        }
    }

    pub fn restore(self) -> Result<Scoring, SetupError> {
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
            scoring.with_colour_percent(colour, percent.into())
        })
    }
}

/// Each stage's target, colours and milliseconds to drain.
#[derive(Serialize, Deserialize)]
pub(super) struct CurveV1(Vec<(u64, u8, u32)>);

impl CurveV1 {
    pub fn of(curve: &Curve) -> Self {
        Self(
            curve.0.iter().map(|stage| (stage.target, stage.colours, stage.drain_millis)).collect(),
        )
    }

    pub fn restore(self) -> Result<Curve, SetupError> {
        let stages =
            self.0.into_iter().map(|(target, colours, millis)| Stage::new(target, colours, millis));
        Curve::new(&stages.collect::<Result<Vec<_>, _>>()?)
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct BoostersForm<const V: u32> {
    removes: u8,
    shuffles: u8,
    extra_moves: u8,
    #[serde(default, skip_serializing_if = "Added::is_absent")]
    added: Added<BoostersV2, V>,
}

#[derive(Default, Serialize, Deserialize)]
struct BoostersV2 {
    free_swaps: u8,
    rows: u8,
    columns: u8,
}

impl<const V: u32> BoostersForm<V> {
    pub fn of(boosters: Boosters) -> Self {
        let (free_swaps, rows, columns) =
            (boosters.free_swaps(), boosters.rows(), boosters.columns());
        Self {
            removes: boosters.removes(),
            shuffles: boosters.shuffles(),
            extra_moves: boosters.extra_moves(),
            added: Added(BoostersV2 { free_swaps, rows, columns }),
        }
    }

    pub fn restore(self) -> Boosters {
        Boosters::default()
            .with_removes(self.removes)
            .with_shuffles(self.shuffles)
            .with_extra_moves(self.extra_moves)
            .with_free_swaps(self.added.0.free_swaps)
            .with_rows(self.added.0.rows)
            .with_columns(self.added.0.columns)
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct DropRuleV2 {
    what: Name,
    total: Option<u32>,
    at_most: Option<u32>,
    every: u32,
    sources: Option<Vec<Cell>>,
}

impl DropRuleV2 {
    pub fn of(rule: &DropRule) -> Self {
        let DropRule { what, total, at_most, every, sources } = rule.clone();
        Self { what, total, at_most, every, sources }
    }

    /// It has yet to be checked against its board.
    pub fn restore(self) -> DropRule {
        let rule = DropRule {
            total: self.total,
            at_most: self.at_most,
            every: self.every,
            ..DropRule::new(self.what)
        };
        self.sources.into_iter().fold(rule, DropRule::with_sources)
    }
}

/// The letters of each column's scripted gems.
#[derive(Serialize, Deserialize)]
pub(super) struct ScriptV1(Vec<String>);

impl ScriptV1 {
    pub fn of(script: &[Vec<Colour>]) -> Self {
        Self(script.iter().map(|gems| gems.iter().map(|gem| gem.letter()).collect()).collect())
    }

    pub fn restore(self) -> Result<Vec<Vec<Colour>>, LoadError> {
        let fits = self.0.iter().all(|letters| letters.len() <= Level::MAX_SCRIPTED_GEMS);
        require(fits && self.0.len() <= Board::MAX_SIDE.into(), "its scripted refill is too long")?;
        let gems = |letters: &String| letters.chars().map(Colour::from_letter).collect();
        let script: Option<_> = self.0.iter().map(gems).collect();
        script.ok_or_else(|| LoadError::invalid("a scripted gem is not a letter from A to H"))
    }
}
