//! One game, with its undo and its replay.

use cryptoquote_core::{Attempt, Cryptoquote, Generator, LoadError, Replay, Step};
use parlor_js_shared::{Fault, Result, Text, Whole, load, open, read, save, seed_or_random, write};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::action::{Action, Outcome, answer};
use crate::quotations::{self, InnerQuotations, Quotation};
use crate::recipe::{PuzzleOptions, unmade};
use crate::view::{Rating, Row, Rows, View};

/// The terminal game's, so that a seed draws the same quotation there.
const PICKING_STREAM: u64 = 100;

#[wasm_bindgen]
#[derive(Debug)]
pub struct InnerGame {
    pub(crate) attempt: Attempt,
    /// If it was loaded from a save, how many steps only restate that. Undo stops at them.
    restated: Option<usize>,
}

impl From<Attempt> for InnerGame {
    fn from(attempt: Attempt) -> Self {
        Self { attempt, restated: None }
    }
}

#[wasm_bindgen]
impl InnerGame {
    #[wasm_bindgen(js_name = ofQuotation)]
    pub fn of_quotation(quotation: &JsValue, options: Ts<PuzzleOptions>) -> Result<Self> {
        let options = read("options", &options)?;
        let quotation = quotations::given("options.quotation", quotation)?;
        let seed = seed_or_random(options.seed);
        let setup = options.setup("options.quotation", &options.recipe(None)?, quotation, seed)?;
        Ok(Attempt::new(setup, seed).into())
    }

    /// With no index, the first that makes a puzzle, in the order that the seed gives them.
    pub fn draw(
        from: &InnerQuotations,
        index: &JsValue,
        options: Ts<PuzzleOptions>,
    ) -> Result<Self> {
        let options = read("options", &options)?;
        let (recipe, seed) =
            (options.recipe(from.alphabet.as_ref())?, seed_or_random(options.seed));
        let setup = |index: u32| {
            let number = (index as usize).saturating_add(1);
            let quotation = from.list.by_number(number).ok_or_else(|| {
                let last = from.list.count() - 1;
                Fault::argument("options.index", format_args!("it must be from 0 to {last}"))
            })?;
            let name = "options.quotations";
            let own = from.list.recipe_of(number).map_err(|error| unmade(name, error))?;
            options.setup(name, &own.or(&recipe), quotation.clone(), seed)
        };
        let setup = if index.is_undefined() {
            let mut order = Vec::from_iter(0..from.list.count() as u32);
            Generator::with_stream(seed, PICKING_STREAM).shuffle(&mut order);
            order.into_iter().find_map(|index| setup(index).ok()).map_or_else(|| setup(0), Ok)
        } else {
            setup(index.unchecked_ref::<Whole>().read("options.index")?)
        };
        Ok(Attempt::new(setup?, seed).into())
    }

    pub fn load(text: &Text) -> Result<Self> {
        let text = text.read("text")?;
        match open::<Cryptoquote>(&text) {
            Err(LoadError::OtherKind { found, .. }) if found == "attempt" => {
                Ok(load::<Attempt>(&text)?.into())
            }
            Err(LoadError::OtherKind { found, .. }) if found == "replay" => {
                Ok(Attempt::resume(load(&text)?)?.into())
            }
            game => {
                let attempt = Attempt::from(game?);
                Ok(Self { restated: Some(attempt.replay().steps().len()), attempt })
            }
        }
    }

    pub fn verify(replay: &Text) -> Result<Ts<View>> {
        let replay: Replay<Cryptoquote> = load(&replay.read("replay")?)?;
        Ok(write(&View::from(replay.run()?.view())))
    }

    pub fn save(&self) -> String {
        save(self.attempt.game())
    }

    pub fn attempt(&self) -> String {
        save(&self.attempt)
    }

    pub fn replay(&self) -> Result<String> {
        match self.restated {
            None => Ok(save(self.attempt.replay())),
            Some(_) => Err(Fault::new("noReplay", "a save holds no past moves; keep a replay")),
        }
    }

    pub fn view(&self) -> Ts<View> {
        write(&View::from(self.attempt.game().view()))
    }

    pub fn rows(&self, width: &Whole) -> Result<Ts<Rows>> {
        let rows = self.attempt.game().view().rows(width.read::<u32>("width")? as usize);
        let rows = rows.into_iter().map(|row| Row { cipher: row.cipher, guessed: row.guessed });
        Ok(write(&Rows(rows.collect())))
    }

    pub fn apply(&mut self, action: Ts<Action>) -> Result<Ts<Outcome>> {
        let result = self.attempt.apply(read("action", &action)?.into());
        answer(self.attempt.game(), result)
    }

    /// Goes on from this game's attempt, after the module that has the models gave a hint in it.
    pub fn adopt(&mut self, attempt: &str) -> Result<()> {
        self.attempt = load(attempt)?;
        Ok(())
    }

    pub fn undo(&mut self) -> bool {
        self.can_undo() && self.attempt.undo()
    }

    pub fn redo(&mut self) -> bool {
        self.attempt.redo()
    }

    #[wasm_bindgen(js_name = canUndo)]
    pub fn can_undo(&self) -> bool {
        let Some(restated) = self.restated else { return self.attempt.can_undo() };
        let steps =
            |attempt: &Attempt| attempt.replay().steps().get(..restated).map(<[Step]>::to_vec);
        let mut trial = self.attempt.clone();
        trial.undo() && steps(&trial) == steps(&self.attempt)
    }

    #[wasm_bindgen(js_name = canRedo)]
    pub fn can_redo(&self) -> bool {
        self.attempt.can_redo()
    }

    /// A save in format version 1 has no room for the seed, and loads with 0.
    pub fn seed(&self) -> Option<u64> {
        Some(self.attempt.game().seed()).filter(|&seed| seed != 0 || self.restated.is_none())
    }

    pub fn language(&self) -> Option<String> {
        self.attempt.game().key().alphabet().language().map(String::from)
    }

    pub fn quotation(&self) -> Ts<Quotation> {
        write(&Quotation::from(self.attempt.game().quotation()))
    }

    pub fn key(&self) -> String {
        self.attempt.game().key().to_string()
    }

    pub fn rating(&self) -> Ts<Rating> {
        write(&Rating::from(self.attempt.game().rating()))
    }

    pub fn park(self) -> String {
        format!("{}\n{}", save(&self.restated), self.attempt())
    }

    pub fn unpark(parked: &str) -> Result<Self> {
        let (restated, attempt) = parked.split_once('\n').unwrap_or_default();
        Ok(Self { attempt: load(attempt)?, restated: restated.parse().ok() })
    }
}
