//! One game after another, with a streak.

use hangman_core::Rounds;
use parlor_js_shared::{Result, Text, load, read, save, seed_or_random, write};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::action::{self, Action, Outcome};
use crate::game::DrawOptions;
use crate::pack::InnerPack;
use crate::solver::Sight;
use crate::view::View;

/// The view of this round's game, and the count so far.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RoundsView {
    #[serde(flatten)]
    game: View,
    /// The number of this round, from 1.
    round: u32,
    wins: u32,
    /// The games won since the last one that was not.
    streak: u32,
    best_streak: u32,
}

#[wasm_bindgen]
#[derive(Debug)]
pub struct InnerRounds(Rounds);

#[wasm_bindgen]
impl InnerRounds {
    pub fn start(pack: &InnerPack, options: Ts<DrawOptions>) -> Result<Self> {
        let options = read("options", &options)?;
        let start = if options.evil == Some(true) { Rounds::evil } else { Rounds::new };
        Ok(Self(start(pack.0.clone(), options.rules()?, seed_or_random(options.seed))))
    }

    pub fn after(self, earlier: &Self) -> Self {
        Self(self.0.after(&earlier.0))
    }

    pub fn load(text: &Text) -> Result<Self> {
        load(&text.read("text")?).map(Self)
    }

    pub fn save(&self) -> String {
        save(&self.0)
    }

    pub fn view(&self) -> Ts<RoundsView> {
        write(&RoundsView {
            game: self.0.game().into(),
            round: self.0.round(),
            wins: self.0.wins(),
            streak: self.0.streak(),
            best_streak: self.0.best_streak(),
        })
    }

    pub fn sight(&self) -> Option<Sight> {
        Sight::of(self.0.game())
    }

    pub fn apply(&mut self, action: Ts<Action>) -> Result<Ts<Outcome>> {
        action::answer(self.0.apply(action::given(&action)?))
    }

    pub fn guess(&mut self, text: &Text) -> Result<Ts<Outcome>> {
        action::answer(self.0.apply(action::typed(text)?))
    }

    #[wasm_bindgen(js_name = nextRound)]
    pub fn next_round(&mut self) {
        self.0.next_round();
    }

    pub fn pack(&self) -> InnerPack {
        InnerPack(self.0.pack().clone())
    }

    pub fn seed(&self) -> u64 {
        self.0.seed()
    }

    pub fn park(self) -> String {
        self.save()
    }

    pub fn unpark(parked: &str) -> Result<Self> {
        load(parked).map(Self)
    }
}
