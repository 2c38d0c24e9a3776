use alloc::vec::Vec;
use core::fmt;

use crate::{Replay, ReplayError, Replayable};

/// Undo goes back to a kept copy of the game and plays forward, so it costs at most this many
/// steps, and memory grows by one game in this many steps.
const STEPS_PER_SNAPSHOT: usize = 32;

/// A game that remembers how it was played, for undo, redo and replays.
///
/// Ticks of time that follow one another are kept as one. Undo takes back the last move together
/// with the time that has passed since.
#[derive(Clone)]
pub struct History<G: Replayable> {
    game: G,
    replay: Replay<G>,
    /// Snapshot `n` is the game ahead of step `n * STEPS_PER_SNAPSHOT`.
    snapshots: Vec<G>,
    /// Each undone move with the ticks that followed it, the latest undo last.
    undone: Vec<Vec<G::Step>>,
}

impl<G: Replayable> History<G> {
    /// Starts a game and its record.
    pub fn new(setup: G::Setup, seed: u64) -> Self {
        let game = G::start(&setup, seed);
        Self {
            game,
            replay: Replay::new(setup, seed, []),
            snapshots: Vec::new(),
            undone: Vec::new(),
        }
    }

    /// Carries on from the end of a replay, with all of its moves open to undo.
    ///
    /// # Errors
    /// As for [`Replay::run`].
    pub fn resume(replay: Replay<G>) -> Result<Self, ReplayError<G::Error>> {
        let mut snapshots = Vec::new();
        let game = replay.run_with(u64::MAX, |index, game| {
            if index.is_multiple_of(STEPS_PER_SNAPSHOT) {
                snapshots.push(game.clone());
            }
        })?;
        Ok(Self { game, replay, snapshots, undone: Vec::new() })
    }

    /// The game as it stands.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The record of the game so far, without the moves that were undone.
    pub fn replay(&self) -> &Replay<G> {
        &self.replay
    }

    /// Plays an action and records it. Any action but a tick drops the moves that were undone.
    ///
    /// # Errors
    /// A refused action is not recorded and changes nothing.
    pub fn apply(&mut self, action: G::Action) -> Result<G::Outcome, G::Error> {
        let snapshot = self.snapshot_if_due();
        let outcome = self.game.apply(action.clone())?;
        self.record_new(G::step(action, &outcome), snapshot);
        Ok(outcome)
    }

    /// Like [`apply`](Self::apply), for a step that is already chosen, such as a hint that a
    /// language model picked.
    ///
    /// # Errors
    /// A refused step is not recorded and changes nothing.
    pub fn apply_step(&mut self, step: &G::Step) -> Result<G::Outcome, G::Error> {
        let snapshot = self.snapshot_if_due();
        let outcome = self.game.apply_step(step)?;
        self.record_new(step.clone(), snapshot);
        Ok(outcome)
    }

    /// Whether there is a move to take back.
    pub fn can_undo(&self) -> bool {
        self.last_move().is_some()
    }

    /// Whether a move has been taken back, and none played since.
    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Takes back the last move. Returns whether there was one.
    pub fn undo(&mut self) -> bool {
        let Some(last) = self.last_move() else { return false };
        let nearest = last / STEPS_PER_SNAPSHOT;
        let mut game = self.snapshots[nearest].clone();
        let steps = &self.replay.steps[nearest * STEPS_PER_SNAPSHOT..last];
        if steps.iter().any(|step| game.apply_step(step).is_err()) {
            return false;
        }
        self.game = game;
        self.snapshots.truncate(last.div_ceil(STEPS_PER_SNAPSHOT));
        self.undone.push(self.replay.steps.split_off(last));
        true
    }

    /// Plays the last undone move again. Returns whether it did: there may be none, or time may
    /// have run out since the undo.
    pub fn redo(&mut self) -> bool {
        let mut redone = false;
        for step in self.undone.pop().unwrap_or_default() {
            let snapshot = self.snapshot_if_due();
            if self.game.apply_step(&step).is_err() {
                self.undone.clear();
                break;
            }
            self.record(step, snapshot);
            redone = true;
        }
        redone
    }

    fn last_move(&self) -> Option<usize> {
        self.replay.steps.iter().rposition(|step| !G::is_tick(step))
    }

    fn snapshot_if_due(&self) -> Option<G> {
        self.replay.steps.len().is_multiple_of(STEPS_PER_SNAPSHOT).then(|| self.game.clone())
    }

    fn record_new(&mut self, step: G::Step, snapshot: Option<G>) {
        if !G::is_tick(&step) {
            self.undone.clear();
        }
        self.record(step, snapshot);
    }

    fn record(&mut self, step: G::Step, snapshot: Option<G>) {
        if let Some(last) = self.replay.steps.last_mut()
            && let Some(merged) = G::merge_ticks(last, &step)
        {
            *last = merged;
        } else {
            self.snapshots.extend(snapshot);
            self.replay.steps.push(step);
        }
    }
}

impl<G: Replayable + fmt::Debug> fmt::Debug for History<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("History")
            .field("game", &self.game)
            .field("replay", &self.replay)
            .finish_non_exhaustive()
    }
}
