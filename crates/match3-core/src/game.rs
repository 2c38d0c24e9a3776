mod action;
pub(crate) mod bar;
mod drop_progress;
mod effect;
mod hint;
mod host;
mod outcome;
mod outlook;
mod play;
mod preview;
pub(crate) mod puzzle;
mod resolve;
mod start;
pub(crate) mod view;
mod work;

use alloc::string::String;

use parlor_core::{Game, Replayable};

use crate::kernel::observer::{Observer, Silent};
use crate::kernel::recorder::Recorder;
use crate::kernel::supply::Supply;
use crate::{Booster, Cell, Event, Setup, Swap};

pub use action::{Action, ActionError, Move, ParseMoveError, Step};
pub use bar::Bar;
pub use drop_progress::DropProgress;
pub use effect::Effect;
pub use hint::Hint;
pub use outcome::{Loss, Outcome, Status, Summary};
pub(crate) use outlook::Merit;
pub use preview::Preview;
pub use view::View;

/// A game of match-3, in any [`Mode`](crate::Mode).
///
/// ```
/// use match3_core::{Match3, Setup};
///
/// let setup = Setup::normal().with_board("AABA/CDAC/DCEB".parse()?)?;
/// let mut game = Match3::new(setup, 7);
/// let outcome = game.swap("c1 c2".parse()?)?;
/// assert!(outcome.summary().points() >= 300);
/// assert!(game.swap("a1 c3".parse()?).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Match3 {
    pub(crate) view: View,
    pub(crate) supply: Supply,
    /// Apart from the view, so that copying a view never allocates.
    pub(crate) level_name: String,
}

impl Match3 {
    /// Starts a game. The same set-up, seed and actions give the same game in every release.
    ///
    /// A first board without a move is shuffled before anyone sees it, so there is no event for
    /// that; [`View::shuffles`] counts it.
    pub fn new(setup: Setup, seed: u64) -> Self {
        Self::start(&setup, seed)
    }

    /// What the player sees: the board, the score and the rest, but not the gems that will fall.
    #[inline]
    pub fn view(&self) -> &View {
        &self.view
    }

    /// Whether the game is in play, won or lost.
    #[inline]
    pub fn status(&self) -> Status {
        self.view.status
    }

    /// Whether the game is won or lost.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.view.status != Status::Playing
    }

    /// The seed that the game started from, for a frontend to show. It is not in the view.
    ///
    /// ```
    /// use match3_core::{Match3, Setup};
    ///
    /// assert_eq!(Match3::new(Setup::normal(), 42).seed(), 42);
    /// ```
    pub fn seed(&self) -> u64 {
        self.supply.generator.seed()
    }

    /// The name of a puzzle's level, if it has one.
    pub fn level_name(&self) -> Option<&str> {
        Some(self.level_name.as_str()).filter(|name| !name.is_empty())
    }

    /// Plays any action, and returns what happened.
    ///
    /// # Errors
    /// A refused action leaves the game exactly as it was.
    pub fn apply(&mut self, action: Action) -> Result<Outcome, ActionError> {
        self.apply_step(&match action {
            Action::Swap(swap) => Step::Swap(swap),
            Action::Tap(cell) => Step::Tap(cell),
            Action::Hint => Step::hint(self.view.best_move()?),
            Action::Tick { millis } => Step::Tick { millis },
            Action::Pause => Step::Pause,
            Action::Resume => Step::Resume,
            Action::Boost(booster) => Step::Boost(booster),
        })
    }

    /// Swaps two pieces and resolves the cascade, with events to animate it by.
    ///
    /// # Errors
    /// The swap must be one of the [`legal_swaps`](View::legal_swaps), in a game that is in play
    /// and not paused.
    pub fn swap(&mut self, swap: Swap) -> Result<Outcome, ActionError> {
        self.apply(Action::Swap(swap))
    }

    /// The same move as [`swap`](Self::swap) without the events, for simulation.
    /// It does not allocate.
    ///
    /// ```
    /// use match3_core::{Generator, Match3, Setup};
    ///
    /// let (mut game, mut player) = (Match3::new(Setup::endless(), 1), Generator::new(2));
    /// for _ in 0..1000 {
    ///     let swap = game.view().legal_swaps().choose(&mut player).unwrap();
    ///     game.swap_quietly(swap)?;
    /// }
    /// assert!(game.view().score() >= 100_000);
    /// # Ok::<(), match3_core::ActionError>(())
    /// ```
    ///
    /// # Errors
    /// As for [`swap`](Self::swap).
    pub fn swap_quietly(&mut self, swap: Swap) -> Result<Summary, ActionError> {
        self.play_move(Move::Swap(swap), &mut Silent)
    }

    /// Fires a special where it is, for a move, and resolves the cascade.
    ///
    /// # Errors
    /// The cell must be one of the [`legal_taps`](View::legal_taps), in a game that is in play and
    /// not paused.
    pub fn tap(&mut self, cell: Cell) -> Result<Outcome, ActionError> {
        self.apply(Action::Tap(cell))
    }

    /// As [`swap_quietly`](Self::swap_quietly), for a swap or a tap.
    ///
    /// # Errors
    /// As for [`swap`](Self::swap) and [`tap`](Self::tap).
    pub fn play_quietly(&mut self, play: Move) -> Result<Summary, ActionError> {
        self.play_move(play, &mut Silent)
    }

    /// Names a good move, for [`View::hint_cost`] points from the score and from the bar.
    ///
    /// # Errors
    /// The game must be in play and not paused, and the cost must not end a Time Trial.
    pub fn hint(&mut self) -> Result<Hint, ActionError> {
        self.play_hint(self.view.best_move()?, &mut Silent)
    }

    /// Lets time pass. Unless the game is paused, it drains the bar of a Time Trial and runs a
    /// puzzle's clock down. How the time is divided into ticks makes no difference.
    ///
    /// # Errors
    /// The game must be in play.
    pub fn tick(&mut self, millis: u32) -> Result<Outcome, ActionError> {
        self.apply(Action::Tick { millis })
    }

    /// Stops the clock and refuses moves until [`resume`](Self::resume).
    ///
    /// # Errors
    /// The game must be in play.
    pub fn pause(&mut self) -> Result<Outcome, ActionError> {
        self.apply(Action::Pause)
    }

    /// Ends a pause.
    ///
    /// # Errors
    /// The game must be in play.
    pub fn resume(&mut self) -> Result<Outcome, ActionError> {
        self.apply(Action::Resume)
    }

    /// Spends a booster. It takes no move.
    ///
    /// # Errors
    /// The player must have one, and it must have something to do.
    pub fn boost(&mut self, booster: Booster) -> Result<Outcome, ActionError> {
        self.apply(Action::Boost(booster))
    }

    /// Lets the host change the game, and resolves the cascade that follows. To record it, give
    /// [`Step::Effect`] to [`History::apply_step`](crate::History::apply_step).
    ///
    /// ```
    /// use match3_core::{Blast, Effect, Match3, Setup};
    ///
    /// let mut game = Match3::new(Setup::endless().with_effects(true), 1);
    /// let outcome = game.apply_effect(Effect::fire("a4".parse()?, Blast::Row))?;
    /// assert!(outcome.summary().gems() >= 8);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The set-up must [allow effects](Setup::with_effects), and this one must fit the game.
    pub fn apply_effect(&mut self, effect: Effect) -> Result<Outcome, ActionError> {
        self.apply_step(&Step::Effect(effect))
    }

    fn play_step(
        &mut self,
        step: &Step,
        observer: &mut impl Observer,
    ) -> Result<Summary, ActionError> {
        let no_move = Summary::default();
        match *step {
            Step::Swap(swap) => self.play_move(Move::Swap(swap), observer),
            Step::Tap(cell) => self.play_move(Move::Tap(cell), observer),
            Step::Hint(swap) => self.play_hint((swap, None), observer).map(|_| no_move),
            Step::HintTap { swap, tap } => {
                self.play_hint((swap, Some(tap)), observer).map(|_| no_move)
            }
            Step::Tick { millis } => self.play_tick(millis, observer).map(|()| no_move),
            Step::Pause => self.set_paused(true, observer).map(|()| no_move),
            Step::Resume => self.set_paused(false, observer).map(|()| no_move),
            Step::Boost(booster) => self.play_booster(booster, observer),
            Step::Effect(effect) => self.play_effect(effect, observer),
        }
    }
}

impl Step {
    fn hint((swap, tap): (Swap, Option<Cell>)) -> Self {
        tap.map_or(Self::Hint(swap), |tap| Self::HintTap { swap, tap })
    }
}

impl Game for Match3 {
    const NAME: &'static str = "match3";

    type Action = Action;
    type Outcome = Outcome;
    type Error = ActionError;
    type View = View;

    fn apply(&mut self, action: Action) -> Result<Outcome, ActionError> {
        Self::apply(self, action)
    }

    fn view(&self) -> View {
        self.view.clone()
    }

    fn is_over(&self) -> bool {
        Self::is_over(self)
    }
}

impl Replayable for Match3 {
    const RULES_VERSION: u32 = 1;

    type Setup = Setup;
    type Step = Step;

    fn start(setup: &Setup, seed: u64) -> Self {
        start::start(setup, seed)
    }

    fn step(action: Action, outcome: &Outcome) -> Step {
        match (action, outcome.events()) {
            (Action::Swap(swap), _) => Step::Swap(swap),
            (Action::Hint, [Event::Hinted { hint, .. }, ..]) => Step::hint((hint.swap, hint.tap)),
            (Action::Tap(cell), _) => Step::Tap(cell),
            // No hint was given, so there is nothing to play again.
            (Action::Hint, _) => Step::Tick { millis: 0 },
            (Action::Tick { millis }, _) => Step::Tick { millis },
            (Action::Pause, _) => Step::Pause,
            (Action::Resume, _) => Step::Resume,
            (Action::Boost(booster), _) => Step::Boost(booster),
        }
    }

    fn apply_step(&mut self, step: &Step) -> Result<Outcome, ActionError> {
        let mut recorder = Recorder::default();
        let summary = self.play_step(step, &mut recorder)?;
        Ok(Outcome { summary, events: recorder.events })
    }

    /// The work is 1, plus the board's cells for each wave and for each try at a shuffle or a deal.
    fn replay_step(&mut self, step: &Step) -> Result<u64, ActionError> {
        self.supply.work.0 = 0;
        self.play_step(step, &mut Silent)?;
        Ok(1 + self.supply.work.0 * self.view.board.cells().len() as u64)
    }

    fn is_tick(step: &Step) -> bool {
        matches!(step, Step::Tick { .. })
    }

    fn merge_ticks(first: &Step, second: &Step) -> Option<Step> {
        let (&Step::Tick { millis: first }, &Step::Tick { millis: second }) = (first, second)
        else {
            return None;
        };
        first.checked_add(second).map(|millis| Step::Tick { millis })
    }
}
