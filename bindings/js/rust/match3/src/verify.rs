use match3_core::{self as rules, Replay};
use parlor_js_shared::{Fault, Result, Text, load, read, write};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::effect::Effect;
use crate::level::Level;
use crate::view::View;

/// As for `parlor match3 replay`: a few seconds of the costliest moves.
const BUDGET: u64 = 100_000_000;

/// How long a stranger's replay may take.
#[derive(Debug, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Budget {
    /// The most work to spend: by default 100,000,000. A usual move is about 100.
    #[tsify(optional)]
    budget: Option<u64>,
}

/// How a replay ends, and whose rules it brought.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Verified {
    #[serde(flatten)]
    view: View,
    origin: Origin,
    /// The `levelNumber` that it began at. The player chose it, and `origin` does not cover it.
    start_level: u32,
    /// In decimal. The player chose it too, unless you dealt it.
    seed: String,
    /// The host's effects that it used, in order.
    effects: Vec<Effect>,
}

/// Whose rules a game was played by. A replay brings its own, down to what a run is worth, so a
/// leaderboard must check this. `level` is the one that `verify` was given. With
/// `hasOtherBoosters`, the player began with other boosters than the level's own.
#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Origin {
    Standard { has_specials: bool },
    Shipped { number: u32, has_other_boosters: bool },
    Level { has_other_boosters: bool },
    Custom,
}

#[wasm_bindgen]
pub fn verify(replay: &Text, options: &Ts<Budget>) -> Result<Ts<Verified>> {
    let replay: Replay<rules::Match3> = load(&replay.read("replay")?)?;
    let origin = match replay.setup().origin() {
        rules::Origin::Standard => Origin::Standard { has_specials: false },
        rules::Origin::StandardWithSpecials => Origin::Standard { has_specials: true },
        rules::Origin::Shipped(number) => Origin::Shipped { number, has_other_boosters: false },
        rules::Origin::ShippedWithBoosters(number) => {
            Origin::Shipped { number, has_other_boosters: true }
        }
        _ => Origin::Custom,
    };
    run(&replay, options, origin)
}

#[wasm_bindgen(js_name = verifyPuzzle)]
pub fn verify_puzzle(replay: &Text, options: &Ts<Budget>, level: &Level) -> Result<Ts<Verified>> {
    let replay: Replay<rules::Match3> = load(&replay.read("replay")?)?;
    if !replay.setup().is_level(level.rules()) {
        let reason = "the replay is not of this level, with the usual scoring and no effects";
        return Err(Fault::new("otherLevel", reason));
    }
    let has_other_boosters = replay.setup().boosters() != level.rules().boosters();
    run(&replay, options, Origin::Level { has_other_boosters })
}

fn run(
    replay: &Replay<rules::Match3>,
    options: &Ts<Budget>,
    origin: Origin,
) -> Result<Ts<Verified>> {
    let game = replay.run_within(read("options", options)?.budget.unwrap_or(BUDGET))?;
    let effects = rules::Effect::used_in(replay).map(Effect::from).collect();
    let (start_level, seed) = (replay.setup().level(), replay.seed().to_string());
    Ok(write(&Verified { view: View::from(&game), origin, start_level, seed, effects }))
}
