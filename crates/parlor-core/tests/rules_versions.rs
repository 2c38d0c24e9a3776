//! A replay runs under the rules that it was recorded under.

use std::convert::Infallible;

use parlor_core::save::Stored;
use parlor_core::{Game, History, LoadError, Replay, Replayable};
use serde::{Deserialize, Deserializer, Serialize};

/// A move scores 1 under the first rules, and 2 under the second.
#[derive(Clone)]
struct Scoring {
    rules: u32,
    score: u32,
}

#[derive(Clone)]
struct Setup;

impl Game for Scoring {
    const NAME: &'static str = "scoring";
    type Action = ();
    type Outcome = ();
    type Error = Infallible;
    type View = u32;

    fn apply(&mut self, (): ()) -> Result<(), Infallible> {
        self.score += self.rules;
        Ok(())
    }

    fn view(&self) -> u32 {
        self.score
    }

    fn is_over(&self) -> bool {
        false
    }
}

impl Replayable for Scoring {
    const RULES_VERSION: u32 = 2;
    type Setup = Setup;
    type Step = ();

    fn start(_: &Setup, _: u64) -> Self {
        Self { rules: Self::RULES_VERSION, score: 0 }
    }

    fn start_under(rules: u32, _: &Setup, _: u64) -> Option<Self> {
        (1..=Self::RULES_VERSION).contains(&rules).then_some(Self { rules, score: 0 })
    }

    fn step((): (), (): &()) {}

    fn apply_step(&mut self, (): &()) -> Result<(), Infallible> {
        self.apply(())
    }
}

impl Stored for Setup {
    const GAME: &'static str = Scoring::NAME;
    const KIND: &'static str = "setup";
    const STATE_KEYS: &'static [&'static str] = &["state_v1"];

    fn state(&self) -> impl Serialize {}

    fn read_state<'de, D: Deserializer<'de>>(
        _: u32,
        state: D,
    ) -> Result<Result<Self, LoadError>, D::Error> {
        <()>::deserialize(state).map(|()| Ok(Self))
    }
}

#[test]
fn an_old_replay_runs_goes_on_and_is_undone_under_its_own_rules() {
    let new = Replay::<Scoring>::new(Setup, 0, [(); 3]);
    let json = serde_json::to_string(&new).unwrap();
    let old: Replay<Scoring> =
        serde_json::from_str(&json.replace(r#""rules_version":2"#, r#""rules_version":1"#))
            .unwrap();
    assert_eq!((new.run().unwrap().view(), old.run().unwrap().view()), (6, 3));

    let mut history = History::resume(old).unwrap();
    history.apply(()).unwrap();
    assert_eq!((history.game().view(), history.replay().rules_version()), (4, 1));
    assert!(history.undo() && history.undo());
    assert_eq!(history.game().view(), 2);
}
