use match3_core::{self as rules, GreedyBot, PlayerBot, RandomBot, SearchBot, WithBoosters};
use parlor_js_shared::Result;
use serde::Deserialize;
use tsify::Tsify;

use crate::set;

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
