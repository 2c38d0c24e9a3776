use parlor_core::save::Stored;
use parlor_core::{Game, History, LoadError, Replay, Replayable};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::stored::open;
use crate::{Fault, Result, load, save};

/// A game with undo and redo, whether it began from a seed, a replay or a save.
#[derive(Debug)]
pub struct Session<G: Replayable>(Record<G>);

#[derive(Debug)]
enum Record<G: Replayable> {
    Whole(History<G>),
    /// A save holds no past, so this goes back only as far as the save.
    SinceSave(History<Loaded<G>>),
}

macro_rules! either {
    ($record:expr, $history:ident => $body:expr) => {
        match $record {
            Record::Whole($history) => $body,
            Record::SinceSave($history) => $body,
        }
    };
}

impl<G: Replayable> Session<G> {
    /// Starts a game.
    pub fn new(setup: G::Setup, seed: u64) -> Self {
        Self(Record::Whole(History::new(setup, seed)))
    }

    /// Carries on from a game whose past is unknown.
    pub fn from_game(game: G) -> Self {
        Self(Record::SinceSave(History::new(game, 0)))
    }

    /// Carries on from the end of a replay.
    pub fn from_replay(replay: Replay<G>) -> Result<Self> {
        Ok(Self(Record::Whole(History::resume(replay)?)))
    }

    /// The game as it stands.
    pub fn game(&self) -> &G {
        match &self.0 {
            Record::Whole(history) => history.game(),
            Record::SinceSave(history) => &history.game().0,
        }
    }

    /// The whole game so far, unless it was loaded from a save.
    pub fn replay(&self) -> Result<&Replay<G>> {
        match &self.0 {
            Record::Whole(history) => Ok(history.replay()),
            Record::SinceSave(_) => Err(Fault::new(
                "noReplay",
                "this game was loaded from a save, which holds no past moves; keep its replay instead",
            )),
        }
    }

    /// See [`History::apply`].
    pub fn apply(&mut self, action: G::Action) -> Result<G::Outcome, G::Error> {
        either!(&mut self.0, history => history.apply(action))
    }

    /// See [`History::apply_step`].
    pub fn apply_step(&mut self, step: &G::Step) -> Result<G::Outcome, G::Error> {
        either!(&mut self.0, history => history.apply_step(step))
    }

    /// See [`History::can_undo`].
    pub fn can_undo(&self) -> bool {
        either!(&self.0, history => history.can_undo())
    }

    /// See [`History::can_redo`].
    pub fn can_redo(&self) -> bool {
        either!(&self.0, history => history.can_redo())
    }

    /// See [`History::undo`].
    pub fn undo(&mut self) -> bool {
        either!(&mut self.0, history => history.undo())
    }

    /// See [`History::redo`].
    pub fn redo(&mut self) -> bool {
        either!(&mut self.0, history => history.redo())
    }
}

impl<G> Session<G>
where
    G: Replayable<Setup: Stored, Step: Serialize + DeserializeOwned> + Stored + Serialize,
{
    /// Carries on from a save or from a replay, whichever the text is.
    pub fn load(text: &str) -> Result<Self> {
        match open::<G>(text) {
            Err(LoadError::OtherKind { found, .. }) if found == "replay" => {
                Self::from_replay(load(text)?)
            }
            game => Ok(Self::from_game(game?)),
        }
    }

    /// Everything that the session holds, for `src/shared/held.ts` to keep outside the module.
    /// It is three lines: how many moves are undone, a save or nothing, and a replay or steps.
    pub fn park(mut self) -> String {
        let undone = std::iter::from_fn(|| self.redo().then_some(())).count();
        match &self.0 {
            Record::Whole(history) => format!("{undone}\n\n{}", save(history.replay())),
            Record::SinceSave(history) => {
                let replay = history.replay();
                format!("{undone}\n{}\n{}", save(replay.setup()), save(&replay.steps()))
            }
        }
    }

    /// The session that [`park`](Self::park) wrote.
    pub fn unpark(parked: &str) -> Result<Self> {
        let mut lines = parked.split('\n');
        let [undone, start, steps] = std::array::from_fn(|_| lines.next().unwrap_or_default());
        let mut session = if start.is_empty() {
            Self::from_replay(load(steps)?)?
        } else {
            let steps: Vec<G::Step> = serde_json::from_str(steps).map_err(LoadError::invalid)?;
            Self(Record::SinceSave(History::resume(Replay::new(load::<G>(start)?, 0, steps))?))
        };
        for _ in 0..undone.parse::<usize>().map_err(LoadError::invalid)? {
            session.undo();
        }
        Ok(session)
    }
}

/// A game whose set-up is a game in play, so that a [`History`] can start from one.
#[derive(Debug, Clone)]
struct Loaded<G>(G);

impl<G: Game> Game for Loaded<G> {
    const NAME: &'static str = G::NAME;

    type Action = G::Action;
    type Outcome = G::Outcome;
    type Error = G::Error;
    type View = G::View;

    fn apply(&mut self, action: G::Action) -> Result<G::Outcome, G::Error> {
        self.0.apply(action)
    }

    fn view(&self) -> G::View {
        self.0.view()
    }

    fn is_over(&self) -> bool {
        self.0.is_over()
    }
}

impl<G: Replayable> Replayable for Loaded<G> {
    const RULES_VERSION: u32 = G::RULES_VERSION;

    type Setup = G;
    type Step = G::Step;

    fn start(game: &G, _seed: u64) -> Self {
        Self(game.clone())
    }

    fn step(action: G::Action, outcome: &G::Outcome) -> G::Step {
        G::step(action, outcome)
    }

    fn apply_step(&mut self, step: &G::Step) -> Result<G::Outcome, G::Error> {
        self.0.apply_step(step)
    }

    fn is_tick(step: &G::Step) -> bool {
        G::is_tick(step)
    }

    fn merge_ticks(first: &G::Step, second: &G::Step) -> Option<G::Step> {
        G::merge_ticks(first, second)
    }
}
