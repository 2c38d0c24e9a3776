use std::collections::BTreeMap;

use match3_core::{self as rules, Colour, Curve, Palette, Setup, SetupError, SpecialSet};
use parlor_js_match3_shared::{bad_option, set};
use parlor_js_shared::Result;
use serde::Deserialize;
use tsify::Tsify;

use crate::action::Boosters;
use crate::view::Mode;

const SIDE: u8 = 8;

/// How a game starts, but for its level.
#[derive(Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Settings {
    /// The same seed and actions give the same game, here and in Rust. By default it is random.
    #[tsify(optional, type = "number | bigint | string | undefined")]
    pub seed: Option<u64>,
    /// By default `puzzle` if there is a `level`, and else `normal`.
    #[tsify(optional)]
    mode: Option<Mode>,
    /// The level to start at, or a puzzle's place in your list: from 1 to 999.
    #[tsify(optional)]
    level_number: Option<u32>,
    /// Up to 16. By default 8.
    #[tsify(optional)]
    width: Option<u8>,
    /// Up to 16. By default 8.
    #[tsify(optional)]
    height: Option<u8>,
    /// The board to start on, as text: `AABA/CDAC/DCEB`.
    #[tsify(optional, type = "string")]
    board: Option<rules::Board>,
    /// From 3 to 8.
    #[tsify(optional)]
    colours: Option<u8>,
    /// How often each colour comes, from `A` on, in place of `colours`.
    #[tsify(optional, type = "readonly number[]")]
    weights: Option<Vec<u32>>,
    /// The set of special gems. By default a game without a level has none.
    #[tsify(optional)]
    specials: Option<Specials>,
    /// The presets, such as `moss`, that effects may place.
    #[tsify(optional, type = "readonly string[]")]
    elements: Option<Vec<String>>,
    /// What each level of Normal or Time Trial asks for.
    #[tsify(optional, type = "readonly Stage[]")]
    curve: Option<Vec<Stage>>,
    #[tsify(optional)]
    scoring: Option<Scoring>,
    /// The player's boosters, in place of the level's.
    #[tsify(optional)]
    boosters: Option<Boosters>,
    /// Whether `applyEffect` is allowed. By default it is not.
    #[tsify(optional)]
    effects: Option<bool>,
}

/// A set of special gems.
#[derive(Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Specials {
    None,
    Classic,
    Sweet,
    Tap,
}

/// One level of Normal or Time Trial.
#[derive(Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Stage {
    /// The points that fill the bar.
    target: u64,
    colours: u8,
    /// The time in which a Time Trial's full bar drains.
    drain_millis: u32,
}

/// What things are worth. Most are counted in bases: the points for a run of three.
#[derive(Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Scoring {
    /// The base at level 1, and what each further level adds: by default 100 and 50.
    #[tsify(optional, type = "readonly [number, number]")]
    base: Option<(u32, u32)>,
    /// The bases for a run of three, of four, and of five or more: by default 1, 3 and 5.
    #[tsify(optional, type = "readonly [number, number, number]")]
    runs: Option<(u32, u32, u32)>,
    /// The bases for each run after the first in one wave: by default 1.
    #[tsify(optional)]
    extra_run: Option<u32>,
    /// What each wave adds to the multiplier: by default 1.
    #[tsify(optional)]
    wave_step: Option<u32>,
    /// The percentage of the base for runs of a colour: by default 100.
    #[tsify(optional, type = "Partial<Record<Colour, number>>")]
    colour_percent: Option<BTreeMap<Colour, u32>>,
    /// The percentage of the base for each gem that a blast clears: by default 20.
    #[tsify(optional)]
    blast_percent: Option<u32>,
    /// The bases for each move that is left when a puzzle is won: by default 5.
    #[tsify(optional)]
    spare_move: Option<u32>,
    /// The bases that a hint costs: by default 2.
    #[tsify(optional)]
    hint_cost: Option<u32>,
}

impl Settings {
    pub fn setup(self, level: Option<rules::Level>) -> Result<Setup> {
        let has_size = self.width.or(self.height).is_some();
        if has_size && self.board.is_some() {
            return Err(bad_option("board", &"it has its own size; give no `width` or `height`"));
        }
        if self.colours.is_some() && self.weights.is_some() {
            return Err(bad_option("weights", &"give these or `colours`, and not both"));
        }
        let mut it = match (self.mode, level) {
            (None | Some(Mode::Puzzle), Some(level)) => Setup::puzzle(level),
            (Some(Mode::Puzzle), None) => return Err(bad_option("level", &"a puzzle needs one")),
            (Some(_), Some(_)) => return Err(bad_option("level", &"only a puzzle has one")),
            (None | Some(Mode::Normal), None) => Setup::normal(),
            (Some(Mode::Endless), None) => Setup::endless(),
            (Some(Mode::TimeTrial), None) => Setup::time_trial(),
        };
        it = set(it, "curve", self.curve, |it, stages| it.with_curve(curve(&stages)?))?;
        it = set(it, "levelNumber", self.level_number, Setup::with_level)?;
        it = set(it, "width", self.width, |it, width| it.with_size(width, SIDE))?;
        let width = self.width.unwrap_or(SIDE);
        it = set(it, "height", self.height, |it, height| it.with_size(width, height))?;
        it = set(it, "board", self.board, Setup::with_board)?;
        it = set(it, "colours", self.colours, Setup::with_colours)?;
        it = set(it, "weights", self.weights, |it, all| it.with_palette(Palette::weighted(&all)?))?;
        it = set(it, "specials", self.specials, |it, specials| match specials {
            Specials::None => Ok(it.with_specials(false)),
            Specials::Classic => it.with_special_set(SpecialSet::classic()),
            Specials::Sweet => it.with_special_set(SpecialSet::sweet()),
            Specials::Tap => it.with_special_set(SpecialSet::tap()),
        })?;
        it = set(it, "elements", self.elements.map(presets).transpose()?, Setup::with_elements)?;
        if let Some(scoring) = self.scoring {
            it = it.with_scoring(scoring.checked()?);
        }
        if let Some(boosters) = self.boosters {
            it = it.with_boosters(boosters.into());
        }
        Ok(it.with_effects(self.effects.unwrap_or_default()))
    }
}

fn curve(stages: &[Stage]) -> Result<Curve, SetupError> {
    let stages = stages.iter().map(|it| rules::Stage::new(it.target, it.colours, it.drain_millis));
    Curve::new(&stages.collect::<Result<Vec<_>, _>>()?)
}

fn presets(names: Vec<String>) -> Result<Vec<rules::Element>> {
    let unknown = |name: &str| {
        let all: Vec<_> = rules::Element::presets().map(|it| it.name().to_string()).collect();
        bad_option("elements", &format_args!("`{name:.40}` is none of {}", all.join(", ")))
    };
    names.iter().map(|name| rules::Element::preset(name).ok_or_else(|| unknown(name))).collect()
}

impl Scoring {
    fn checked(self) -> Result<rules::Scoring> {
        use rules::Scoring as S;
        let mut it = S::default();
        it = set(it, "scoring.base", self.base, |it, (first, more)| it.with_base(first, more))?;
        it = set(it, "scoring.runs", self.runs, |it, runs| it.with_runs(runs.0, runs.1, runs.2))?;
        it = set(it, "scoring.extraRun", self.extra_run, S::with_extra_run)?;
        it = set(it, "scoring.waveStep", self.wave_step, S::with_wave_step)?;
        it = set(it, "scoring.colourPercent", self.colour_percent, |it, all| {
            all.into_iter()
                .try_fold(it, |it, (colour, share)| it.with_colour_percent(colour, share))
        })?;
        it = set(it, "scoring.blastPercent", self.blast_percent, S::with_blast_percent)?;
        it = set(it, "scoring.spareMove", self.spare_move, S::with_spare_move)?;
        set(it, "scoring.hintCost", self.hint_cost, S::with_hint_cost)
    }
}
