use hangman_core::{
    Checked, Hangman, LoadError, Outcome, Pack, Puzzle, Rounds, Rules, Setup, View,
};
use serde_json::{Value, json};

use crate::{game, guess_all, words};

/// A save with one value changed.
fn edited(mut save: Value, path: &str, value: Value) -> Value {
    *save["state_v1"].pointer_mut(path).unwrap() = value;
    save
}

#[test]
fn a_save_of_a_game_that_could_not_be_is_refused() {
    let mut game = Hangman::new(Setup::evil(&words("cat bat hat"), 3).unwrap(), 0);
    guess_all(&mut game, "ax");
    let save = serde_json::to_value(&game).unwrap();
    for (path, value, fault) in [
        ("/lives_left", json!(10), "lives"),
        ("/setup/lives", json!(0), "lives"),
        ("/hints", json!(u32::MAX), "hints"),
        ("/tried", json!("aX"), "not a letter"),
        ("/tried", json!("aax"), "twice"),
        ("/setup/answers", json!("cat\ncot"), "one board"),
        ("/setup/answers", json!(""), "nothing to guess"),
        ("/setup/answers", json!("ca\u{1b}t"), "control"),
        ("/setup/evil", json!(false), "too many answers"),
        ("/wrong_guesses", json!(["hat"]), "is the answer"),
        ("/wrong_guesses", json!(["\u{1b}[2J"]), "could not have been made"),
        ("/solved", json!(true), "several answers"),
        ("/clue_shown", json!(true), "clue"),
    ] {
        let loaded: Checked<Hangman> =
            serde_json::from_value(edited(save.clone(), path, value)).unwrap();
        let error = loaded.into_result().unwrap_err();
        assert!(
            matches!(error, LoadError::Invalid { .. }) && error.to_string().contains(fault),
            "{path}: {error}"
        );
    }
}

#[test]
fn a_save_of_rounds_that_could_not_be_is_refused() {
    let save = serde_json::to_value(Rounds::new(words("cat dog"), Rules::default(), 0)).unwrap();
    for (path, value) in [
        ("/played", json!([0, 1])),
        ("/played", json!([2])),
        ("/answers", json!("cat\nCAT")),
        ("/answers", json!("hen\nfox")),
        ("/alphabet/letters", json!("acdgot")),
        ("/details", json!([{ "puzzle": 2 }])),
        ("/details", json!([{ "puzzle": 0, "category": 0 }])),
        ("/streak", json!(1)),
        ("/round", json!(0)),
    ] {
        assert!(
            serde_json::from_value::<Rounds>(edited(save.clone(), path, value)).is_err(),
            "{path}"
        );
    }
}

#[test]
fn an_evil_save_holds_only_the_words_that_are_still_possible() {
    let mut game = Hangman::new(Setup::evil(&Pack::english_words(), 12).unwrap(), 0);
    let size = |game: &Hangman| postcard::to_allocvec(game).unwrap().len();
    let at_first = size(&game);
    guess_all(&mut game, "eia");
    assert!(at_first < 40_000 && size(&game) < at_first / 10, "{at_first}, {}", size(&game));
}

#[test]
fn saved_rounds_name_a_shared_category_once() {
    let category = "x".repeat(Puzzle::MAX_LENGTH);
    let list = words("cat dog hen");
    let puzzles = list.puzzles().iter().map(|p| p.clone().with_category(&category).unwrap());
    let rounds = Rounds::new(Pack::new(puzzles, list.alphabet()).unwrap(), Rules::default(), 5);
    let save = serde_json::to_string(&rounds).unwrap();
    assert_eq!(save.matches(&category).count(), 2, "once in the game, and once in the pack");
    let loaded: Rounds = serde_json::from_str(&save).unwrap();
    assert_eq!((loaded.seed(), loaded), (5, rounds));
}

#[test]
fn a_view_that_no_game_could_show_is_refused() {
    let mut game = game("cat", "en");
    guess_all(&mut game, "ax");
    let view = serde_json::to_value(game.view()).unwrap();
    assert_eq!(serde_json::from_value::<View>(view.clone()).unwrap(), game.view());
    for (field, value) in [
        ("board", json!("_\u{1b}_")),
        ("hidden", json!([2, 0])),
        ("hidden", json!([0, 1])),
        ("hidden", json!([0, 9])),
        ("hidden", json!([])),
        ("clue", json!("It purrs")),
        ("lives_left", json!(11)),
        ("lives_left", json!(0)),
        ("hints_used", json!(u32::MAX)),
        ("misses", json!(["a"])),
        ("misses", json!(["я"])),
        ("status", json!("won")),
        ("answer", json!("cat")),
    ] {
        let mut view = view.clone();
        view[field] = value;
        assert!(serde_json::from_value::<View>(view).is_err(), "{field}");
    }
}

#[test]
fn an_outcome_that_no_action_could_have_is_refused() {
    let hit = game("cat", "en").guess('a').unwrap();
    let outcome = serde_json::to_value(&hit).unwrap();
    assert_eq!(serde_json::from_value::<Outcome>(outcome.clone()).unwrap(), hit);
    for (field, value) in [
        ("correct", json!(false)),
        ("letter", json!("7")),
        ("revealed", json!([{ "position": 1, "text": "at" }])),
        ("status", json!("lost")),
    ] {
        let mut outcome = outcome.clone();
        outcome[field] = value;
        assert!(serde_json::from_value::<Outcome>(outcome).is_err(), "{field}");
    }
}

#[test]
fn what_a_later_release_adds_to_an_outcome_is_passed_over() {
    let mut game = Hangman::new(hangman_core::Puzzle::new("cat").unwrap().into(), 0);
    let outcome = game.guess('a').unwrap();
    let mut sent = serde_json::json!(outcome);
    sent["events"] = serde_json::json!([{ "confetti": 3 }]);
    sent["revealed"][0]["sparkle"] = true.into();
    assert_eq!(serde_json::from_value::<hangman_core::Outcome>(sent).unwrap(), outcome);
}

#[test]
fn a_sent_view_says_what_would_be_accepted_and_opens_without_that() {
    use hangman_core::{Action, Hangman, Puzzle, Setup, View};

    let puzzle = Puzzle::new("a_b").unwrap().with_clue("Two letters").unwrap();
    let start = Hangman::new(Setup::new(puzzle).with_lives(2).unwrap(), 0);
    assert_eq!(json!(start.view())["tiles"], json!([null, "_", null]));
    let [a, b, miss] = ['a', 'b', 'z'].map(Action::Guess);
    for actions in [vec![], vec![miss], vec![Action::Clue], vec![a, b]] {
        let mut game = start.clone();
        actions.into_iter().for_each(|action| drop(game.apply(action).unwrap()));
        let mut sent = json!(game.view());
        let mut take = |field| sent.as_object_mut().unwrap().remove(field).unwrap();
        assert_eq!(take("can_hint"), game.clone().hint().is_ok());
        assert_eq!(take("can_show_clue"), game.clone().clue().is_ok());
        take("tiles");
        assert_eq!(serde_json::from_value::<View>(sent).unwrap(), game.view());
    }
}
