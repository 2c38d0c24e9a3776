//! What a model can say of a game.

use cryptoquote_core as core;
use parlor_js_shared::{Result, write};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::action::{Outcome, answer};
use crate::game::InnerGame;
use crate::model::InnerModel;
use crate::view::Rating;

/// Another good way to read a puzzle, which a player could reach without a mistake.
#[derive(Debug, Serialize, Tsify)]
pub struct SecondReading {
    text: String,
    /// The plain letters that settle it, for `givenLetters`. None, if that would take them all.
    give: String,
    /// Such as `MIND could be FIND; give M to settle it`.
    sentence: String,
}

impl From<&core::SecondReading> for SecondReading {
    fn from(other: &core::SecondReading) -> Self {
        Self { text: other.text.clone(), give: other.give.clone(), sentence: other.to_string() }
    }
}

#[wasm_bindgen]
impl InnerGame {
    #[wasm_bindgen(js_name = hintWith)]
    pub fn hint_with(&mut self, model: &InnerModel) -> Result<Ts<Outcome>> {
        let result = self.attempt.hint_with(&model.0).map(core::Outcome::Hinted);
        answer(self.attempt.game(), result)
    }

    #[wasm_bindgen(js_name = ratingWith)]
    pub fn rating_with(&self, model: &InnerModel) -> Ts<Rating> {
        write(&Rating::from(self.attempt.game().rating_with(&model.0)))
    }

    #[wasm_bindgen(js_name = secondReading)]
    pub fn second_reading(&self, model: &InnerModel) -> Option<Ts<SecondReading>> {
        let other = self.attempt.game().second_reading(&model.0)?;
        Some(write(&SecondReading::from(&other)))
    }
}
