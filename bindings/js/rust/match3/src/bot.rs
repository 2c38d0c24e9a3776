use std::ops::Range;

use match3_core::{self as rules, GreedyBot, PlayerBot, RandomBot, SearchBot, WithBoosters};
use parlor_js_shared::Result;
use serde::Deserialize;
use tsify::Tsify;

use crate::options::{bad_option, set};

const USUAL_GAMES: u32 = 1000;

/// A player that is a program.
///
/// - `random` plays any legal move.
/// - `greedy` plays the move that a hint names.
/// - `player` overlooks moves as a person does, by a `skill` from 0 to 100: by default 50.
/// - `search` simulates `budget` moves for each real one: by default 200.
#[derive(Debug, Deserialize, Tsify)]
#[serde(tag = "type", rename_all = "camelCase", deny_unknown_fields)]
pub enum Bot {
    Random {},
    Greedy {},
    Player {
        #[tsify(optional)]
        skill: Option<u8>,
    },
    Search {
        #[tsify(optional)]
        budget: Option<u32>,
    },
}

impl Bot {
    pub fn make(bot: Option<Self>, boosters: bool) -> Result<Box<dyn rules::Bot>> {
        fn boxed(bot: impl rules::Bot + 'static, boosters: bool) -> Box<dyn rules::Bot> {
            if boosters { Box::new(WithBoosters::new(bot)) } else { Box::new(bot) }
        }
        Ok(match bot {
            Some(Self::Random {}) => boxed(RandomBot, boosters),
            Some(Self::Greedy {}) | None => boxed(GreedyBot, boosters),
            Some(Self::Player { skill }) => {
                let with_skill = |_, skill| PlayerBot::new(skill);
                boxed(set(PlayerBot::default(), "bot.skill", skill, with_skill)?, boosters)
            }
            Some(Self::Search { budget }) => {
                let bot = set(SearchBot::default(), "bot.budget", budget, SearchBot::with_budget);
                boxed(bot?, boosters)
            }
        })
    }
}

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
    #[tsify(optional, type = "number | bigint")]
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
