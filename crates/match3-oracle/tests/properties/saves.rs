//! Loading checks a save, and must let through whatever play can reach.

use std::fmt::Debug;

use match3_core::{Board, Effect, Generator, History, Match3, Step};
use match3_oracle::{Config, Input, Scope, Turn};
use proptest::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{MODES, cases, scope, size};

#[track_caller]
fn assert_round_trip<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    let json = serde_json::to_string(value).unwrap();
    let loaded: T =
        serde_json::from_str(&json).unwrap_or_else(|error| panic!("{error}, in {json}"));
    assert_eq!(&loaded, value);
    assert_eq!(postcard::from_bytes(&postcard::to_allocvec(value).unwrap()).as_ref(), Ok(value));
}

proptest! {
    #![proptest_config(cases(96))]

    #[test]
    fn all_that_play_can_reach_loads_as_it_was_saved_and_its_replay_verifies(
        scope in scope(),
        mode in prop::sample::select(&MODES[..]),
        size in size(),
        seed: u64,
    ) {
        let mut dice = Generator::with_stream(seed, 1);
        let setup = Config::sample(scope, mode, size, &mut dice).setup().unwrap();
        assert_round_trip(&setup);
        let (mut history, mut effects) = (History::<Match3>::new(setup, seed), Vec::new());
        assert_round_trip(history.game().view());
        for _ in 0..25 {
            let outcome = match Turn::sample(scope, size, &mut dice).input(history.game().view()) {
                Some(Input::Action(action)) => history.apply(action),
                Some(Input::Effect(effect)) => {
                    history.apply_step(&Step::Effect(effect)).inspect(|_| effects.push(effect))
                }
                None => continue,
            };
            let Ok(outcome) = outcome else { continue };
            assert_round_trip(&outcome);
            assert_round_trip(history.game());
            let board = history.game().view().board();
            assert_round_trip(board);
            prop_assert_eq!(board.to_string().parse::<Board>(), Ok(board.clone()));
        }
        assert_round_trip(history.game().view());
        assert_round_trip(history.replay());
        prop_assert_eq!(history.replay().run(), Ok(history.game().clone()));
        prop_assert!(Effect::used_in(history.replay()).eq(effects));
    }

    #[test]
    fn a_game_that_uses_nothing_new_says_version_1(
        mode in prop::sample::select(&MODES[..]), size in (3..=16u8, 3..=16u8), seed: u64,
    ) {
        let mut dice = Generator::with_stream(seed, 1);
        let setup = Config::sample(Scope::Basic, mode, size, &mut dice).setup().unwrap();
        let mut history = History::<Match3>::new(setup.clone(), seed);
        for _ in 0..10 {
            let input = Turn::sample(Scope::Basic, size, &mut dice).input(history.game().view());
            if let Some(Input::Action(action)) = input {
                let _refused = history.apply(action);
            }
        }
        for stored in [
            serde_json::to_value(setup)?,
            serde_json::to_value(history.game())?,
            serde_json::to_value(history.replay())?,
        ] {
            prop_assert_eq!(&stored["version"], 1, "{}", stored);
        }
    }
}
