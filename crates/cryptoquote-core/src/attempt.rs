use alloc::vec::Vec;

use parlor_core::{History, Replay, ReplayError, Replayable};

use crate::{Action, ActionError, Cryptoquote, Hint, Model, Outcome, Setup, Step};

/// A save only counts its checks, while a record holds a step for each.
const MAX_RESTATED_CHECKS: u32 = 10_000;

/// A game with a player's undo and redo, which move guesses and leave help where it is.
///
/// A player cannot unsee a hint. So undo takes back the last guess or erasure, while later hints,
/// revealed letters and checks stay: they are not given again, and still count. A plain
/// [`History`] undoes those too, which suits an editor or a test.
///
/// With the feature `serde` it is stored whole, so undo and redo outlive a request or a restart.
/// Like the game, it holds the answer.
///
/// ```
/// # use cryptoquote_core::{Action, Attempt, Setup};
/// let mut attempt = Attempt::new(Setup::new("I came, I saw.".parse()?)?, 7);
/// let cipher = attempt.game().view().letters()[0].cipher;
/// attempt.apply(Action::Guess { cipher, plain: 'Z' })?;
/// attempt.apply(Action::Hint)?;
/// assert!(attempt.undo());
/// let view = attempt.game().view();
/// assert_eq!((view.guessed_text(), view.hints().len()), ("_ ____, _ ___.", 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct Attempt {
    history: History<Cryptoquote>,
    /// Guesses and erasures that were taken back, the latest undo last.
    pub(crate) undone: Vec<Step>,
}

impl Attempt {
    /// Starts a game, as [`Cryptoquote::new`] does.
    pub fn new(setup: Setup, seed: u64) -> Self {
        Self { history: History::new(setup, seed), undone: Vec::new() }
    }

    /// Carries on from a [`replay`](Self::replay), with its guesses open to undo.
    ///
    /// # Errors
    /// As for [`Replay::run`].
    pub fn resume(replay: Replay<Cryptoquote>) -> Result<Self, ReplayError<ActionError>> {
        Ok(Self { history: History::resume(replay)?, undone: Vec::new() })
    }

    /// The game as it stands.
    pub fn game(&self) -> &Cryptoquote {
        self.history.game()
    }

    /// The record of the game: every step that was not undone.
    pub fn replay(&self) -> &Replay<Cryptoquote> {
        self.history.replay()
    }

    /// Plays an action. A guess or an erasure that changes something leaves nothing to redo.
    ///
    /// # Errors
    /// A refused action changes nothing.
    pub fn apply(&mut self, action: Action) -> Result<Outcome, ActionError> {
        if let Action::Guess { .. } | Action::Erase { .. } = action {
            let mut after = self.game().clone();
            let outcome = after.apply(action)?;
            // Recording the same guess again would give undo nothing to show for itself.
            if after == *self.game() {
                return Ok(outcome);
            }
            self.undone.clear();
        }
        self.history.apply(action)
    }

    /// Gives the next hint, as [`Cryptoquote::hint_with`] does.
    ///
    /// # Errors
    /// The game is over.
    pub fn hint_with(&mut self, model: &Model) -> Result<Hint, ActionError> {
        let hint = self.game().next_hint_with(model)?;
        let outcome = self.history.apply_step(&Step::Hint(hint.clone()))?;
        Ok(hint.with_solved(outcome.is_solved()))
    }

    /// Whether [`undo`](Self::undo) would take something back.
    pub fn can_undo(&self) -> bool {
        self.replay().steps().iter().any(|step| self.is_open_mark(step))
    }

    /// Whether [`redo`](Self::redo) would do something again.
    pub fn can_redo(&self) -> bool {
        self.next_redo().is_some()
    }

    /// Takes back the last guess or erasure of a letter that can still change. Returns whether
    /// there was one. Nothing is undone once the game is over.
    pub fn undo(&mut self) -> bool {
        let steps = self.replay().steps();
        let Some(last) = steps.iter().rposition(|step| self.is_open_mark(step)) else {
            return false;
        };
        let (mark, later) = (steps[last].clone(), steps[last + 1..].to_vec());
        for _ in 0..=later.len() {
            self.history.undo();
        }
        for step in &later {
            // Only a win can refuse it, when the undone guess had spoiled the last open letter.
            let _already_won = self.history.apply_step(step);
        }
        self.undone.push(mark);
        true
    }

    /// Makes the last undone guess or erasure again. Returns whether there was one.
    pub fn redo(&mut self) -> bool {
        let Some(next) = self.next_redo() else { return false };
        let mark = self.undone.split_off(next).swap_remove(0);
        self.history.apply_step(&mark).is_ok()
    }

    /// Redo passes over the marks of letters that were revealed since the undo.
    fn next_redo(&self) -> Option<usize> {
        let is_playable = |mark| self.game().clone().apply_step(mark).is_ok();
        self.undone.iter().rposition(|mark| self.is_open_mark(mark) && is_playable(mark))
    }

    fn is_open_mark(&self, step: &Step) -> bool {
        matches!(*step, Step::Guess { cipher, .. } | Step::Erase { cipher }
            if self.game().changeable(cipher).is_ok())
    }
}

/// Carries on from a game that has no record, such as a loaded save. The record is then a shortest
/// way to where the game stands: up to 10,000 checks, its hints, and its guesses letter by letter.
impl From<Cryptoquote> for Attempt {
    fn from(game: Cryptoquote) -> Self {
        let mut wrong = Vec::from_iter(game.ruled_out.iter().copied());
        let checks = (0..game.checks.min(MAX_RESTATED_CHECKS))
            .map(|_| Step::Check { wrong: core::mem::take(&mut wrong) });
        let hints = game.hints.iter().cloned().map(Step::Hint);
        let guesses = (game.guesses.iter().filter(|&(&cipher, _)| !game.is_fixed(cipher)))
            .map(|(&cipher, &plain)| Step::Guess { cipher, plain });
        let mut attempt = Self::new(game.puzzle.setup(), game.seed);
        for step in checks.chain(hints).chain(guesses).chain(game.gave_up.then_some(Step::GiveUp)) {
            // Only a win can refuse it, when an edited save has hints after its last letter.
            let _already_won = attempt.history.apply_step(&step);
        }
        attempt
    }
}
