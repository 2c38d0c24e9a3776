use std::ops::Range;

use match3_core as rules;
use parlor_js_match3_shared::{Bot, bad_option};
use parlor_js_shared::{Fault, Result};
use serde::Deserialize;
use tsify::Tsify;

const USUAL_GAMES: u32 = 1000;

/// Who plays which games of a level.
#[derive(Debug, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Trial {
    /// By default `greedy`.
    #[tsify(optional)]
    pub bot: Option<Bot>,
    /// Whether the bot spends the level's boosters. By default it does not.
    #[tsify(optional)]
    pub boosters: Option<bool>,
    /// By default 1,000.
    #[tsify(optional)]
    pub games: Option<u32>,
    /// The first game's seed, by default 0. Each further game takes the next.
    #[tsify(optional, type = "number | bigint | string | undefined")]
    pub seed: Option<u64>,
}

impl Trial {
    pub fn checked(self) -> Result<(Box<dyn rules::Bot>, Range<u64>)> {
        let (first, games) = (self.seed.unwrap_or(0), self.games.unwrap_or(USUAL_GAMES));
        if games == 0 {
            return Err(bad_option("games", &"a playtest needs at least one"));
        }
        let end = first
            .checked_add(games.into())
            .ok_or_else(|| bad_option("seed", &"the last game's would not fit in 64 bits"))?;
        Ok((Bot::make(self.bot, self.boosters.unwrap_or_default())?, first..end))
    }
}

/// A level comes from the game's module as the file that it wrote.
pub fn level(file: &str) -> Result<rules::Level> {
    rules::Level::from_toml(file).map_err(|error| Fault::new("other", error))
}
