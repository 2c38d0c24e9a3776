//! One function a promise. Each panics, naming the game's number, where a game breaks it.

use std::fmt::Debug;

use parlor_core::save::Stored;
use parlor_core::{Checked, Generator, History, LoadError, Replay};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::Subject;

const GAMES: u64 = 48;
const ACTIONS: usize = 70;
/// A secret of this many letters is not spelt by chance, so it is also sought as a list of them.
const LONG: usize = 12;

/// The seed of the numbered game: too large for JavaScript, and too long to turn up by chance.
pub(crate) fn seed(number: u64) -> u64 {
    Generator::new(number).next_u64() | 1 << 63
}

/// Plays every game at random. `visit` sees the game's number, the game and its next action.
fn play<G: Subject>(mut visit: impl FnMut(u64, &G, &G::Action)) {
    for number in 0..GAMES {
        let mut game = G::start(&G::sample_setup(number), seed(number));
        let mut player = Generator::with_stream(number, 1);
        for _ in 0..ACTIONS {
            let action = game.sample_action(&mut player);
            visit(number, &game, &action);
            let _refused = game.apply(action);
        }
    }
}

/// Rounds every number as JavaScript does. A `Value` also sorts its keys, as a database may.
fn through_javascript(value: &mut Value) {
    match value {
        Value::Number(number) => {
            if let Some(whole) = number.as_u64() {
                *value = (whole as f64 as u64).into();
            }
        }
        Value::Array(items) => items.iter_mut().for_each(through_javascript),
        Value::Object(fields) => fields.values_mut().for_each(through_javascript),
        _ => {}
    }
}

fn round_trips<T: Serialize + DeserializeOwned>(value: &T) -> [T; 2] {
    let mut json = serde_json::to_value(value).expect("it writes as JSON");
    through_javascript(&mut json);
    let bytes = postcard::to_allocvec(value).expect("it writes as postcard");
    [
        serde_json::from_str(&json.to_string()).expect("its JSON loads"),
        postcard::from_bytes(&bytes).expect("its postcard loads"),
    ]
}

pub fn the_same_seed_gives_the_same_game<G: Subject>() {
    let mut twin: Option<(u64, G)> = None;
    play::<G>(|number, game, action| {
        twin.take_if(|(twins, _)| *twins != number);
        let (_, twin) =
            twin.get_or_insert_with(|| (number, G::start(&G::sample_setup(number), seed(number))));
        assert_eq!(twin, game, "game {number}");
        assert_eq!(twin.apply(action.clone()), game.clone().apply(action.clone()), "game {number}");
    });
}

pub fn a_refused_action_changes_nothing<G: Subject>() {
    let (mut refused, mut accepted) = (0, 0);
    play::<G>(|number, game, action| {
        let mut after = game.clone();
        if after.apply(action.clone()).is_ok() {
            accepted += 1;
        } else {
            refused += 1;
            assert_eq!(&after, game, "game {number}, {action:?}");
            assert_eq!(postcard::to_allocvec(&after), postcard::to_allocvec(game), "game {number}");
        }
    });
    assert!(refused > GAMES && accepted > GAMES, "{refused} refused, {accepted} accepted");
}

pub fn saving_and_loading_changes_nothing_that_follows<G: Subject>() {
    play::<G>(|number, game, action| {
        let mut after = game.clone();
        let outcome = after.apply(action.clone());
        for mut loaded in round_trips(game) {
            assert_eq!(&loaded, game, "game {number}");
            assert_eq!(loaded.apply(action.clone()), outcome, "game {number}, {action:?}");
            assert_eq!(loaded, after, "game {number}, {action:?}");
        }
    });
}

/// The secrets of the numbered game that hold even once it is over, and then the others.
fn secrets<G: Subject>(number: u64) -> [Vec<Vec<String>>; 2] {
    let setup = G::sample_setup(number);
    let always = [seed(number).to_string(), "seed".into(), "generator".into()];
    [always.map(|secret| vec![secret]).into(), G::start(&setup, seed(number)).secrets(&setup)]
}

/// A test of whether a value's JSON or its debug text spells a secret.
fn spells(value: &(impl Serialize + Debug)) -> impl Fn(&Vec<String>) -> bool {
    let bare = |text: &str| text.replace(|c: char| !c.is_alphanumeric(), "");
    let json = serde_json::to_string(value).expect("it writes as JSON");
    let text = format!("{json} {value:?}").to_lowercase().replace("\\n", "\n");
    let bare_text = bare(&text);
    move |spellings| {
        spellings.iter().map(|spelling| spelling.to_lowercase()).any(|spelling| {
            let letters = bare(&spelling);
            text.contains(&spelling)
                || letters.chars().count() >= LONG && bare_text.contains(&letters)
        })
    }
}

pub fn a_view_leaks_no_secret<G: Subject>() {
    let secrets: Vec<_> = (0..GAMES).map(secrets::<G>).collect();
    play::<G>(|number, game, _| {
        let [always, in_play] = &secrets[number as usize];
        let view = game.view();
        let is_shown = spells(&view);
        for secret in always.iter().chain(in_play.iter().filter(|_| !game.is_over())) {
            assert!(!is_shown(secret), "game {number} shows {secret:?}");
        }
    });
}

/// The check above can fail: it finds every secret in a view that holds the game and its generator.
pub fn each_secret_would_be_seen_if_it_leaked<G: Subject>() {
    let mut most = 0;
    for number in 0..GAMES {
        let game = G::start(&G::sample_setup(number), seed(number));
        let leak = (game.view(), game, Generator::new(seed(number)));
        let is_shown = spells(&leak);
        let secrets = secrets::<G>(number);
        most = most.max(secrets[1].len());
        for secret in secrets.iter().flatten() {
            assert!(is_shown(secret), "game {number} could leak {secret:?} unseen");
        }
    }
    assert!(most > 1, "no game has secrets of its own to look for");
}

pub fn a_game_starts_under_the_rules_that_this_release_has_and_no_others<G: Subject>() {
    for number in 0..GAMES {
        let (setup, seed) = (G::sample_setup(number), seed(number));
        let under = |version| G::start_under(version, &setup, seed);
        assert_eq!(under(G::RULES_VERSION), Some(G::start(&setup, seed)), "game {number}");
        assert!((1..G::RULES_VERSION).all(|version| under(version).is_some()), "game {number}");
        assert_eq!([under(0), under(G::RULES_VERSION + 1)], [None, None], "game {number}");
    }
}

pub fn a_view_reaches_a_client_whole<G: Subject>() {
    play::<G>(|number, game, _| {
        for received in round_trips(&game.view()) {
            assert_eq!(received, game.view(), "game {number}");
        }
    });
}

pub fn a_replay_gives_the_game_that_was_played<G: Subject>() {
    for number in 0..GAMES {
        let (history, _) = record::<G>(number);
        for replay in round_trips::<Replay<G>>(history.replay()) {
            assert_eq!(&replay, history.replay(), "game {number}");
            assert_eq!(&replay.run().expect("it runs"), history.game(), "game {number}");
        }
    }
}

pub fn undo_and_redo_retrace_the_game<G: Subject>() {
    for number in 0..GAMES {
        let (mut history, before_each_move) = record::<G>(number);
        let end = history.game().clone();
        for before in before_each_move.iter().rev() {
            assert!(history.undo(), "game {number}");
            assert_eq!(history.game(), before, "game {number}");
        }
        assert!(!history.undo(), "game {number}");
        while history.redo() {}
        assert_eq!(history.game(), &end, "game {number}");
    }
}

pub fn a_save_of_another_game_or_a_newer_version_is_refused_by_name<G: Subject>() {
    let save = serde_json::to_value(G::start(&G::sample_setup(0), 1)).expect("it writes as JSON");
    let load_with = |key: &str, value: Value| {
        let mut save = save.clone();
        save[key] = value;
        let checked: Checked<G> = serde_json::from_value(save).expect("it is well formed");
        checked.into_result().expect_err("it is refused")
    };
    let other = load_with("game", "chess".into());
    assert!(matches!(other, LoadError::OtherGame { .. }), "{other:?}");
    assert!(other.to_string().contains("chess") && other.to_string().contains(<G as Stored>::GAME));
    let newer = load_with("version", 99.into());
    assert!(matches!(newer, LoadError::NewerVersion { found: 99, .. }), "{newer:?}");
}

/// Plays the numbered game into a history, and also returns the game ahead of each move.
fn record<G: Subject>(number: u64) -> (History<G>, Vec<G>) {
    let mut history = History::<G>::new(G::sample_setup(number), seed(number));
    let mut player = Generator::with_stream(number, 1);
    let mut before_each_move = Vec::new();
    for _ in 0..ACTIONS {
        let before = history.game().clone();
        let action = before.sample_action(&mut player);
        if let Ok(outcome) = history.apply(action.clone())
            && !G::is_tick(&G::step(action, &outcome))
        {
            before_each_move.push(before);
        }
    }
    (history, before_each_move)
}

/// Declares a test for each check, and one for the golden playthrough.
#[macro_export]
macro_rules! conformance_tests {
    ($game:ty) => {
        $crate::conformance_tests!($game:
            the_same_seed_gives_the_same_game
            a_refused_action_changes_nothing
            saving_and_loading_changes_nothing_that_follows
            a_view_leaks_no_secret
            each_secret_would_be_seen_if_it_leaked
            a_game_starts_under_the_rules_that_this_release_has_and_no_others
            a_view_reaches_a_client_whole
            a_replay_gives_the_game_that_was_played
            undo_and_redo_retrace_the_game
            a_save_of_another_game_or_a_newer_version_is_refused_by_name
        );

        #[test]
        fn the_golden_playthrough_is_unchanged() {
            $crate::check_golden::<$game>();
        }
    };
    ($game:ty: $($check:ident)+) => {
        $(#[test]
        fn $check() {
            $crate::checks::$check::<$game>();
        })+
    };
}
