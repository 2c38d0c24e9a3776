//! Tuning a level and generating one, in steps between which JavaScript can run.

use std::fmt;

use match3_core::{self as rules, DesignError, Designer, Recipe, TuneError, Tuned, Tuner};
use parlor_js_match3_shared::{Bot, bad_option, set};
use parlor_js_shared::{Fault, Result, read, seed_or_random, write};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::report::WinRate;
use crate::trial::{Trial, level};

/// The win rate to tune a level for, and who plays which games of each trial.
#[derive(Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Target {
    /// The share of its games that the bot is to win, between 0 and 1.
    win_rate: f64,
    /// By default `greedy`.
    #[tsify(optional)]
    bot: Option<Bot>,
    /// Whether the bot spends the level's boosters. By default it does not.
    #[tsify(optional)]
    boosters: Option<bool>,
    /// By default 1,000.
    #[tsify(optional)]
    games: Option<u32>,
    /// The first game's seed, by default 0.
    #[tsify(optional, type = "number | bigint | string | undefined")]
    seed: Option<u64>,
}

/// The level to make.
#[derive(Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Order {
    /// The share of its games that the bot is to win, between 0 and 1.
    win_rate: f64,
    /// Any of `jelly`, `crates`, `locks`, `items`, `portals` and the presets, such as `moss`.
    #[tsify(optional, type = "readonly string[]")]
    ingredients: Option<Vec<String>>,
    /// By default 9.
    #[tsify(optional)]
    width: Option<u8>,
    /// By default 9.
    #[tsify(optional)]
    height: Option<u8>,
    /// By default `greedy`.
    #[tsify(optional)]
    bot: Option<Bot>,
    /// The games that measure the win rate: by default 2,400. Fewer are quicker and less exact.
    #[tsify(optional)]
    games: Option<u32>,
    /// The same options and seed give the same level. By default it is random.
    #[tsify(optional, type = "number | bigint | string | undefined")]
    seed: Option<u64>,
}

enum Work {
    Tuning(Box<Tuner>),
    Designing(Box<Designer>),
}

#[wasm_bindgen]
pub struct Search {
    work: Work,
    bot: Box<dyn rules::Bot>,
    found: Option<Tuned>,
}

#[wasm_bindgen]
impl Search {
    pub fn tune(file: &str, options: &Ts<Target>) -> Result<Self> {
        let Target { win_rate, bot, boosters, games, seed } = read("options", options)?;
        let (bot, seeds) = Trial { bot, boosters, games, seed }.checked()?;
        let tuner = Tuner::new(level(file)?, win_rate, seeds)
            .map_err(|error| bad_option("winRate", &error))?;
        Ok(Self { work: Work::Tuning(tuner.into()), bot, found: None })
    }

    pub fn generate(options: &Ts<Order>) -> Result<Self> {
        let order = read("options", options)?;
        let mut recipe = Recipe::new(order.win_rate).map_err(|it| bad_option("winRate", &it))?;
        recipe = set(recipe, "ingredients", order.ingredients, |recipe, names| {
            names.iter().try_fold(recipe, |recipe, name| recipe.with(name))
        })?;
        let width = order.width.unwrap_or(9);
        recipe = set(recipe, "width", order.width, |it, width| it.with_size(width, 9))?;
        recipe = set(recipe, "height", order.height, |it, height| it.with_size(width, height))?;
        recipe = set(recipe, "games", order.games.map(u64::from), Recipe::with_games)?;
        let designer = Designer::new(&recipe, seed_or_random(order.seed));
        let bot = Bot::make(order.bot, false)?;
        Ok(Self { work: Work::Designing(designer.into()), bot, found: None })
    }

    /// Plays at most so many games, and says whether there is a level.
    pub fn step(&mut self, games: u32) -> Result<bool> {
        let found = match &mut self.work {
            Work::Tuning(tuner) => tuner.step(&*self.bot, games.into()).map_err(Into::into),
            Work::Designing(designer) => designer.step(&*self.bot, games.into()),
        };
        self.found = found.map_err(|error| {
            let code = match error {
                DesignError::NoRoom { .. } => "noRoom",
                DesignError::TooEasy { .. } => "tooEasy",
                DesignError::TooHard { .. } | DesignError::Tune(TuneError::NeverWon) => "tooHard",
                _ => "other",
            };
            Fault::new(code, error)
        })?;
        Ok(self.found.is_some())
    }

    /// The level that was found, as a file.
    pub fn level(&self) -> Result<String> {
        let tuned = self.found.as_ref().ok_or_else(|| Fault::new("other", "it is not done"))?;
        Ok(tuned.level().to_toml())
    }

    pub fn progress(&self) -> f64 {
        match &self.work {
            Work::Tuning(tuner) => tuner.progress(),
            Work::Designing(designer) => designer.progress(),
        }
    }

    /// The win rate of that level.
    #[wasm_bindgen(js_name = winRate)]
    pub fn win_rate(&self) -> Ts<WinRate> {
        write(&self.found.iter().map(Tuned::win_rate).sum::<rules::WinRate>().into())
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").field("bot", &self.bot.name()).finish_non_exhaustive()
    }
}
