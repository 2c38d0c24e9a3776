use match3_core::{self as rules, Generator, Step};
use parlor_js_match3_shared::{Bot, Cell, CellLike, SwapLike, cells};
use parlor_js_shared::{Fault, Result, Session, Text, Whole, read, save, seed_or_random, write};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::action::{Action, Booster, Move};
use crate::effect::Effect;
use crate::level::Level;
use crate::options::Settings;
use crate::outcome::Outcome;
use crate::refusal::refusal;
use crate::view::{Hint, View};

/// What a move is sure to do: its first wave, up to the moment that gems begin to fall.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Preview {
    points: u64,
    /// The cells whose gems it clears, once the swap is made.
    cleared: Vec<Cell>,
    specials_made: u32,
    /// How much it counts toward each of the view's goals.
    toward_goals: Vec<u64>,
}

/// Who chooses a move.
#[derive(Debug, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct SuggestOptions {
    /// By default `greedy`.
    #[tsify(optional)]
    bot: Option<Bot>,
    /// The seed of the bot's own choices. By default it is random.
    #[tsify(optional, type = "number | bigint | string | undefined")]
    seed: Option<u64>,
}

/// What asking for a hint did.
#[derive(Debug, Serialize, Tsify)]
pub struct HintOutcome {
    #[serde(flatten)]
    outcome: Outcome,
    hint: Hint,
}

#[derive(Debug, Serialize, Tsify)]
pub struct MaybeMove(Option<Move>);

#[wasm_bindgen]
#[derive(Debug)]
pub struct Game(Session<rules::Match3>);

#[wasm_bindgen]
impl Game {
    pub fn start(options: &Ts<Settings>) -> Result<Self> {
        Self::new(options, None)
    }

    #[wasm_bindgen(js_name = startPuzzle)]
    pub fn start_puzzle(options: &Ts<Settings>, level: &Level) -> Result<Self> {
        Self::new(options, Some(level.rules().clone()))
    }

    pub fn load(text: &Text) -> Result<Self> {
        Session::load(&text.read("text")?).map(Self)
    }

    pub fn park(self) -> String {
        self.0.park()
    }

    pub fn unpark(parked: &str) -> Result<Self> {
        Session::unpark(parked).map(Self)
    }

    pub fn save(&self) -> String {
        save(self.0.game())
    }

    pub fn replay(&self) -> Result<String> {
        self.0.replay().map(save)
    }

    pub fn seed(&self) -> u64 {
        self.0.game().seed()
    }

    pub fn view(&self) -> Ts<View> {
        write(&self.0.game().into())
    }

    pub fn apply(&mut self, action: &Ts<Action>) -> Result<Ts<Outcome>> {
        self.play(read("action", action)?.into())
    }

    pub fn swap(&mut self, swap: &Ts<SwapLike>) -> Result<Ts<Outcome>> {
        self.play(rules::Action::Swap(read("swap", swap)?.0))
    }

    pub fn tap(&mut self, cell: &Ts<CellLike>) -> Result<Ts<Outcome>> {
        self.play(rules::Action::Tap(read("cell", cell)?.into()))
    }

    pub fn boost(&mut self, booster: &Ts<Booster>) -> Result<Ts<Outcome>> {
        self.play(rules::Action::Boost(read("booster", booster)?.into()))
    }

    pub fn hint(&mut self) -> Result<Ts<HintOutcome>> {
        let outcome = self.0.apply(rules::Action::Hint).map_err(refusal)?;
        let hint = self.0.game().view().hint().expect("a hint that was given is in the view");
        let outcome = Outcome::new(self.board(), &outcome, self.0.game());
        Ok(write(&HintOutcome { outcome, hint: Hint::from(&hint) }))
    }

    pub fn tick(&mut self, millis: &Whole) -> Result<Ts<Outcome>> {
        self.play(rules::Action::Tick { millis: millis.read("millis")? })
    }

    #[wasm_bindgen(js_name = applyEffect)]
    pub fn apply_effect(&mut self, effect: &Ts<Effect>) -> Result<Ts<Outcome>> {
        let before = self.board().clone();
        let step = Step::Effect(read("effect", effect)?.on(&before)?);
        let outcome = self.0.apply_step(&step).map_err(refusal)?;
        Ok(write(&Outcome::new(&before, &outcome, self.0.game())))
    }

    pub fn preview(&self, play: &Ts<Action>) -> Result<Ts<Preview>> {
        let play = match read("move", play)?.into() {
            rules::Action::Swap(swap) => rules::Move::Swap(swap),
            rules::Action::Tap(cell) => rules::Move::Tap(cell),
            _ => return Err(Fault::argument("move.type", "expected `swap` or `tap`")),
        };
        self.preview_move(play)
    }

    #[wasm_bindgen(js_name = previewSwap)]
    pub fn preview_swap(&self, swap: &Ts<SwapLike>) -> Result<Ts<Preview>> {
        self.preview_move(rules::Move::Swap(read("move", swap)?.0))
    }

    pub fn suggest(&self, options: &Ts<SuggestOptions>) -> Result<Ts<MaybeMove>> {
        let SuggestOptions { bot, seed } = read("options", options)?;
        let (bot, game) = (Bot::make(bot, false)?, self.0.game());
        let mut generator = Generator::new(seed_or_random(seed));
        let awaits_move = !game.is_over() && !game.view().is_paused();
        let play = awaits_move.then(|| bot.choose_move(game.view(), &mut generator)).flatten();
        Ok(write(&MaybeMove(play.map(Into::into))))
    }

    #[wasm_bindgen(js_name = canUndo)]
    pub fn can_undo(&self) -> bool {
        self.0.can_undo()
    }

    #[wasm_bindgen(js_name = canRedo)]
    pub fn can_redo(&self) -> bool {
        self.0.can_redo()
    }

    pub fn undo(&mut self) -> bool {
        self.0.undo()
    }

    pub fn redo(&mut self) -> bool {
        self.0.redo()
    }
}

impl Game {
    fn new(options: &Ts<Settings>, level: Option<rules::Level>) -> Result<Self> {
        let settings = read("options", options)?;
        let seed = seed_or_random(settings.seed);
        Ok(Self(Session::new(settings.setup(level)?, seed)))
    }

    fn board(&self) -> &rules::Board {
        self.0.game().view().board()
    }

    fn preview_move(&self, play: rules::Move) -> Result<Ts<Preview>> {
        let view = self.0.game().view();
        let preview = view.preview_move(play).map_err(refusal)?;
        Ok(write(&Preview {
            points: preview.points(),
            cleared: cells(preview.cleared()),
            specials_made: preview.specials_made(),
            toward_goals: view.goals().iter().map(|goal| preview.toward(goal.kind())).collect(),
        }))
    }

    fn play(&mut self, action: rules::Action) -> Result<Ts<Outcome>> {
        let before = self.board().clone();
        let outcome = self.0.apply(action).map_err(refusal)?;
        Ok(write(&Outcome::new(&before, &outcome, self.0.game())))
    }
}
