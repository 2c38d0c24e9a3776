//! One game, with its undo and its replay.

use hangman_core::{Hangman, Replay, Rules, Setup, unbundled};
use parlor_js_shared::{Fault, Result, Session, Text, load, read, save, seed_or_random, write};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::action::{self, Action, Outcome};
use crate::language::alphabet;
use crate::pack::InnerPack;
use crate::puzzle::{Difficulty, Puzzle};
use crate::solver::Sight;
use crate::view::View;

/// A game of your own word or phrase. Any `Puzzle` is one.
#[derive(Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct AnswerOptions {
    answer: String,
    /// A player sees it from the start.
    #[tsify(optional, type = "string | null")]
    category: Option<String>,
    /// A player sees it on asking.
    #[tsify(optional, type = "string | null")]
    clue: Option<String>,
    /// A pack's label. It changes nothing in play.
    #[tsify(optional, type = "Difficulty | null")]
    difficulty: Option<Difficulty>,
    /// One of `languages()`, which says what counts as a letter. By default any script does.
    #[tsify(optional, type = "string | null")]
    language: Option<String>,
    /// The misses that lose the game: from 1 to 1,000, and 10 by default.
    #[tsify(optional)]
    lives: Option<u32>,
    /// The lives that a hint costs: 1 by default.
    #[tsify(optional)]
    hint_cost: Option<u32>,
    /// It picks the hints. By default it is random.
    #[tsify(optional, type = "number | bigint | string | undefined")]
    seed: Option<u64>,
}

/// A game drawn from a pack.
#[derive(Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct DrawOptions {
    /// A host who commits to no word of the pack, and dodges among those that look alike.
    #[tsify(optional)]
    pub evil: Option<bool>,
    /// The misses that lose a game: from 1 to 1,000, and 10 by default.
    #[tsify(optional)]
    lives: Option<u32>,
    /// The lives that a hint costs: 1 by default.
    #[tsify(optional)]
    hint_cost: Option<u32>,
    /// It picks the puzzles and the hints. By default it is random.
    #[tsify(optional, type = "number | bigint | string | undefined")]
    pub seed: Option<u64>,
}

impl DrawOptions {
    pub fn rules(&self) -> Result<Rules> {
        rules(self.lives, self.hint_cost)
    }
}

fn rules(lives: Option<u32>, hint_cost: Option<u32>) -> Result<Rules> {
    let usual = Rules::default();
    usual
        .with_hint_cost(hint_cost.unwrap_or(usual.hint_cost()))
        .with_lives(lives.unwrap_or(usual.lives()))
        .map_err(|error| Fault::argument("options.lives", error))
}

#[wasm_bindgen]
#[derive(Debug)]
pub struct InnerGame(Session<Hangman>);

#[wasm_bindgen]
impl InnerGame {
    #[wasm_bindgen(js_name = ofAnswer)]
    pub fn of_answer(options: Ts<AnswerOptions>) -> Result<Self> {
        let AnswerOptions { answer, category, clue, difficulty, language, lives, hint_cost, seed } =
            read("options", &options)?;
        let puzzle = Puzzle { answer, category, clue, difficulty };
        let setup = Setup::new(puzzle.check("options", &alphabet(language.as_deref())?)?);
        Ok(Self(Session::new(setup.with_rules(rules(lives, hint_cost)?), seed_or_random(seed))))
    }

    pub fn draw(pack: &InnerPack, options: Ts<DrawOptions>) -> Result<Self> {
        let options = read("options", &options)?;
        let seed = seed_or_random(options.seed);
        let setup = match options.evil {
            Some(true) => unbundled::evil(&pack.0, seed),
            _ => Setup::new(pack.0.choose(seed)),
        };
        Ok(Self(Session::new(setup.with_rules(options.rules()?), seed)))
    }

    pub fn load(text: &Text) -> Result<Self> {
        Session::load(&text.read("text")?).map(Self)
    }

    pub fn verify(replay: &Text) -> Result<Ts<View>> {
        let replay: Replay<Hangman> = load(&replay.read("replay")?)?;
        Ok(write(&View::from(&replay.run()?)))
    }

    pub fn save(&self) -> String {
        save(self.0.game())
    }

    pub fn replay(&self) -> Result<String> {
        self.0.replay().map(save)
    }

    pub fn view(&self) -> Ts<View> {
        write(&View::from(self.0.game()))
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

    pub fn undo(&mut self) -> bool {
        self.0.undo()
    }

    pub fn redo(&mut self) -> bool {
        self.0.redo()
    }

    #[wasm_bindgen(js_name = canUndo)]
    pub fn can_undo(&self) -> bool {
        self.0.can_undo()
    }

    #[wasm_bindgen(js_name = canRedo)]
    pub fn can_redo(&self) -> bool {
        self.0.can_redo()
    }

    pub fn seed(&self) -> u64 {
        self.0.game().seed()
    }

    pub fn park(self) -> String {
        self.0.park()
    }

    pub fn unpark(parked: &str) -> Result<Self> {
        Session::unpark(parked).map(Self)
    }
}
