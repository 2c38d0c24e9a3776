/// The shape that every Parlor game has.
///
/// A game is a value. It reads no clock and no file: everything that changes it is an action.
pub trait Game: Clone {
    /// The game's name in saves and replays, such as `"hangman"`.
    const NAME: &'static str;

    /// Something that a player, or the passing of time, does.
    type Action: Clone;
    /// What an accepted action did.
    type Outcome;
    /// Why an action was refused.
    type Error: core::error::Error;
    /// What a player may see.
    type View;

    /// Plays an action.
    ///
    /// # Errors
    /// A refused action leaves the game exactly as it was.
    fn apply(&mut self, action: Self::Action) -> Result<Self::Outcome, Self::Error>;

    /// What a player may see: no seed, no generator, and no answer until the game is over.
    fn view(&self) -> Self::View;

    /// Whether the game has ended.
    fn is_over(&self) -> bool;
}

/// A game that can be recorded, and so undone, redone and replayed.
///
/// A recording holds steps rather than actions. A step is an action together with whatever the
/// game chose in answer by a method that is free to improve, such as which hint to give.
pub trait Replayable: Game {
    /// The version of the rules that [`start`](Self::start) plays by.
    const RULES_VERSION: u32;

    /// The content and the resolved configuration that a game starts from. Always valid.
    type Setup: Clone;
    /// An accepted action, as it is recorded.
    type Step: Clone;

    /// Starts a game.
    fn start(setup: &Self::Setup, seed: u64) -> Self;

    /// Starts a game under the given version of the rules, if this release has that version.
    fn start_under(rules_version: u32, setup: &Self::Setup, seed: u64) -> Option<Self> {
        (rules_version == Self::RULES_VERSION).then(|| Self::start(setup, seed))
    }

    /// The step that records an accepted action.
    fn step(action: Self::Action, outcome: &Self::Outcome) -> Self::Step;

    /// Plays a recorded step again. The step may come from a stranger, so it is checked.
    ///
    /// # Errors
    /// A refused step leaves the game exactly as it was.
    fn apply_step(&mut self, step: &Self::Step) -> Result<Self::Outcome, Self::Error>;

    /// Like [`apply_step`](Self::apply_step), for a caller that has no use for the outcome.
    /// Returns the work that the step took, in the game's own units: by default 1.
    ///
    /// # Errors
    /// As for [`apply_step`](Self::apply_step).
    fn replay_step(&mut self, step: &Self::Step) -> Result<u64, Self::Error> {
        self.apply_step(step).map(|_| 1)
    }

    /// Whether a step is only the passing of time, which undo skips.
    fn is_tick(_step: &Self::Step) -> bool {
        false
    }

    /// The one tick that has the effect of two ticks in a row, if there is one.
    fn merge_ticks(_first: &Self::Step, _second: &Self::Step) -> Option<Self::Step> {
        None
    }
}
