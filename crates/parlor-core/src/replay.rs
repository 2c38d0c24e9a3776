use alloc::vec::Vec;
use core::fmt;

use crate::Replayable;

/// A whole game as a set-up, a seed and the steps that were played.
///
/// A [`History`](crate::History) records one. Nothing in a replay is trusted:
/// [`run`](Self::run) checks every step, so a server can verify a score with it.
pub struct Replay<G: Replayable> {
    pub(crate) rules_version: u32,
    pub(crate) setup: G::Setup,
    pub(crate) seed: u64,
    pub(crate) steps: Vec<G::Step>,
}

/// Why a replay does not run.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError<E> {
    /// It was recorded under rules that this release does not have.
    #[error("the replay needs version {version} of the rules, which this release does not have")]
    #[non_exhaustive]
    UnknownRules {
        /// The version that it needs.
        version: u32,
    },
    /// The game refused one of its actions.
    #[error("action {position} is refused: {error}")]
    #[non_exhaustive]
    Refused {
        /// The action's place in the replay, counted from 1.
        position: usize,
        /// Why the game refused it.
        error: E,
    },
    /// It takes more work than [`Replay::run_within`] allowed.
    #[error("the replay is over its budget of work ({budget}) at action {position}")]
    #[non_exhaustive]
    OverBudget {
        /// The action that went over, counted from 1.
        position: usize,
        /// The budget.
        budget: u64,
    },
}

impl<G: Replayable> Replay<G> {
    /// A replay of the given steps under the current rules.
    pub fn new(setup: G::Setup, seed: u64, steps: impl IntoIterator<Item = G::Step>) -> Self {
        Self { rules_version: G::RULES_VERSION, setup, seed, steps: steps.into_iter().collect() }
    }

    /// The version of the rules that it runs under.
    pub fn rules_version(&self) -> u32 {
        self.rules_version
    }

    /// What the game started from.
    pub fn setup(&self) -> &G::Setup {
        &self.setup
    }

    /// The game's seed.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The steps, in order.
    pub fn steps(&self) -> &[G::Step] {
        &self.steps
    }

    /// Plays every step and returns the game as it then stands.
    ///
    /// # Errors
    /// The first step that the game refuses, or rules that this release does not have.
    pub fn run(&self) -> Result<G, ReplayError<G::Error>> {
        self.run_within(u64::MAX)
    }

    /// Like [`run`](Self::run), but gives up once the steps have taken more than so much
    /// [work](Replayable::replay_step). It bounds the time that a stranger's replay can take, and
    /// gives the same answer on every machine.
    ///
    /// # Errors
    /// As for [`run`](Self::run), or [`ReplayError::OverBudget`].
    pub fn run_within(&self, budget: u64) -> Result<G, ReplayError<G::Error>> {
        self.run_with(budget, |_, _| {})
    }

    /// Runs the replay, showing `before_step` the game ahead of each step, with the step's index.
    pub(crate) fn run_with(
        &self,
        budget: u64,
        mut before_step: impl FnMut(usize, &G),
    ) -> Result<G, ReplayError<G::Error>> {
        let mut game = G::start_under(self.rules_version, &self.setup, self.seed)
            .ok_or(ReplayError::UnknownRules { version: self.rules_version })?;
        let mut spent: u64 = 0;
        for (index, step) in self.steps.iter().enumerate() {
            before_step(index, &game);
            let position = index + 1;
            let work =
                game.replay_step(step).map_err(|error| ReplayError::Refused { position, error })?;
            spent = spent.saturating_add(work);
            if spent > budget {
                return Err(ReplayError::OverBudget { position, budget });
            }
        }
        Ok(game)
    }
}

impl<G: Replayable> Clone for Replay<G> {
    fn clone(&self) -> Self {
        Self { setup: self.setup.clone(), steps: self.steps.clone(), ..*self }
    }
}

impl<G: Replayable<Setup: PartialEq, Step: PartialEq>> PartialEq for Replay<G> {
    fn eq(&self, other: &Self) -> bool {
        (self.rules_version, self.seed) == (other.rules_version, other.seed)
            && self.setup == other.setup
            && self.steps == other.steps
    }
}

impl<G: Replayable> fmt::Debug for Replay<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Replay")
            .field("game", &G::NAME)
            .field("rules_version", &self.rules_version)
            .field("steps", &self.steps.len())
            .finish_non_exhaustive()
    }
}

#[cfg(feature = "serde")]
mod saved {
    use alloc::vec::Vec;

    use serde::de::DeserializeOwned;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::{Replay, Replayable};
    use crate::save::{self, LoadError, Stored, wide};

    #[derive(Serialize, Deserialize)]
    struct ReplayV1<Setup, Steps> {
        rules_version: u32,
        #[serde(with = "wide")]
        seed: u64,
        setup: Setup,
        steps: Steps,
    }

    impl<G> Stored for Replay<G>
    where
        G: Replayable<Setup: Stored, Step: Serialize + DeserializeOwned>,
    {
        const GAME: &'static str = G::NAME;
        const KIND: &'static str = "replay";
        const STATE_KEYS: &'static [&'static str] = <G::Setup as Stored>::STATE_KEYS;

        /// A step that an older release lacks is played only under a set-up that it lacks too.
        fn version(&self) -> u32 {
            self.setup.version()
        }

        fn state(&self) -> impl Serialize {
            let Self { rules_version, seed, .. } = *self;
            ReplayV1 { rules_version, seed, setup: save::Envelope(&self.setup), steps: &self.steps }
        }

        fn read_state<'de, D: Deserializer<'de>>(
            _version: u32,
            state: D,
        ) -> Result<Result<Self, LoadError>, D::Error> {
            let ReplayV1 { rules_version, seed, setup, steps } =
                ReplayV1::<save::Checked<G::Setup>, Vec<G::Step>>::deserialize(state)?;
            Ok(setup.into_result().map(|setup| Self { rules_version, setup, seed, steps }))
        }
    }

    impl<G: Replayable> Serialize for Replay<G>
    where
        Self: Stored,
    {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            save::serialize(self, serializer)
        }
    }

    impl<'de, G: Replayable> Deserialize<'de> for Replay<G>
    where
        Self: Stored,
    {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            save::deserialize(deserializer)
        }
    }
}
