use cryptoquote_core::{Action, Attempt, Checked, LoadError, Quotation, View};
use proptest::prelude::*;
use serde_json::{Value, json};

use super::*;

fn load(save: Value) -> Result<Cryptoquote, LoadError> {
    serde_json::from_value::<Checked<Cryptoquote>>(save).unwrap().into_result()
}

#[test]
fn a_save_that_play_could_not_reach_is_refused() {
    let game = Cryptoquote::new(setup(KITCHEN).with_given_letters("t").unwrap(), 0);
    let reveal = json!({"reveal": {"cipher": "Q", "plain": "H"}});
    for (place, value) in [
        ("/puzzle/cipher", json!({"substitution": "ABC"})),
        ("/puzzle/cipher", json!("random_substitution")),
        ("/puzzle/random_givens", json!(1)),
        ("/puzzle/quotation/text", json!("123")),
        ("/puzzle/given", json!("Z")),
        ("/guesses", json!([["W", "A"]])),
        ("/guesses", json!([["A", "B"]])),
        ("/guesses", json!([["Q", "\u{1b}"]])),
        ("/ruled_out", json!([["Q", "H"]])),
        ("/hints", json!([{"reveal": {"cipher": "Q", "plain": "A"}}])),
        ("/hints", json!([reveal, reveal])),
    ] {
        let mut save = serde_json::to_value(&game).unwrap();
        *save["state_v1"].pointer_mut(place).unwrap() = value.clone();
        assert!(matches!(load(save), Err(LoadError::Invalid { .. })), "{place}: {value}");
    }
}

#[test]
fn the_count_of_checks_does_not_overflow() {
    let mut save = serde_json::to_value(kitchen()).unwrap();
    save["state_v1"]["checks"] = u32::MAX.into();
    let mut game = load(save).unwrap();
    game.check().unwrap();
    assert_eq!(game.view().checks(), u32::MAX);
}

#[test]
fn a_stored_attempt_can_redo_guesses_and_erasures_but_nothing_else() {
    let mut attempt = Attempt::new(setup(KITCHEN), 0);
    attempt.apply(Action::Guess { cipher: 'R', plain: 'I' }).unwrap();
    let before_undo = attempt.game().clone();
    attempt.undo();
    let mut stored = serde_json::to_value(&attempt).unwrap();
    let mut loaded: Attempt = serde_json::from_value(stored.clone()).unwrap();
    assert!(loaded.redo() && *loaded.game() == before_undo);
    for step in [
        json!("give_up"),
        json!({"hint": {"reveal": {"cipher": "Q", "plain": "H"}}}),
        json!({"erase": {"cipher": "A"}}),
        json!({"guess": {"cipher": "R", "plain": "7"}}),
    ] {
        stored["state_v1"]["undone"] = json!([step]);
        let loaded = serde_json::from_value::<Checked<Attempt>>(stored.clone()).unwrap();
        assert!(matches!(loaded.into_result(), Err(LoadError::Invalid { .. })), "{step}");
    }
}

#[test]
fn a_view_whose_parts_disagree_is_refused() {
    let game = Cryptoquote::new(setup("The heat.").with_given_letters("t").unwrap(), 0);
    for (place, value) in [
        ("/guessed_text", json!("T__")),
        ("/cipher_text", json!("WQG QGPWW")),
        ("/letters/0/count", json!(9)),
        ("/letters/0/fixed", json!(true)),
        ("/letters", json!([])),
        ("/alphabet/0", json!("\u{1b}")),
        ("/unused", json!([])),
        ("/conflicts", json!([{"plain": "T", "ciphers": ["G", "W"]}])),
        ("/hints", json!([{"wrong": {"cipher": "\u{1b}", "plain": "A"}}])),
        ("/status", json!("won")),
        ("/answer", json!("THE HEAT.")),
    ] {
        let mut view = serde_json::to_value(game.view()).unwrap();
        *view.pointer_mut(place).unwrap() = value;
        assert!(serde_json::from_value::<View>(view).is_err(), "{place}");
    }
}

proptest! {
    #[test]
    fn whatever_makes_a_puzzle_saves_loads_and_can_be_won(
        text in "[ -~\u{0}-\u{20}\u{80}-\u{17f}\u{300}-\u{303}\u{2000}-\u{2070}ʼﬁ]{0,12}[a-z]",
        code in prop::sample::select(&["en", "es", "tr", "pl", "de"][..]),
        seed: u64,
    ) {
        let quotation = Quotation::new(&text).unwrap().with_author(&text).unwrap();
        let Ok(setup) = Setup::in_alphabet(quotation, &language(code)) else { return Ok(()) };
        let mut game = Cryptoquote::new(setup, seed);
        while !game.is_over() {
            game.hint().unwrap();
            prop_assert_eq!(&load(serde_json::to_value(&game).unwrap()).unwrap(), &game);
            let sent = serde_json::to_value(game.view()).unwrap();
            prop_assert_eq!(serde_json::from_value::<View>(sent).unwrap(), game.view());
        }
        let view = game.view();
        prop_assert_eq!(Some(view.guessed_text()), view.answer());
    }
}

#[test]
fn a_save_in_place_of_an_attempt_is_refused_by_name() {
    let error = serde_json::from_value::<Attempt>(serde_json::to_value(kitchen()).unwrap());
    assert_eq!(error.unwrap_err().to_string(), r#"this is a "save", not an attempt"#);
}

#[test]
fn an_outcome_or_a_hint_of_a_later_release_is_passed_over() {
    use cryptoquote_core::Outcome;
    let new_clue = json!({ "reason": { "clue": "rhyme", "cipher": "A", "choices": [] } });
    let sent = json!(["paused", { "swapped": [1] }, { "hinted": new_clue }, { "erased": { "cipher": "A", "new": 1 } }]);
    let outcomes: Vec<Outcome> = serde_json::from_value(sent).unwrap();
    assert_eq!(outcomes[..3], [Outcome::Unknown, Outcome::Unknown, Outcome::Unknown]);
    assert!(matches!(outcomes[3], Outcome::Erased { cipher: 'A', .. }));
    for damaged in [json!({ "erased": 7 }), json!(7), json!({})] {
        assert!(serde_json::from_value::<Outcome>(damaged).is_err());
    }

    let mut view = json!(Cryptoquote::new(setup("Be brief."), 0).view());
    view["hints"] = json!([new_clue, { "wrong": { "cipher": "A", "plain": "B" } }, "nudge"]);
    assert_eq!(serde_json::from_value::<View>(view).unwrap().hints().len(), 1);
}

#[test]
fn no_direction_override_comes_in_with_a_view_or_an_outcome() {
    let view = json!(Cryptoquote::new(setup("Be brief."), 0).view());
    for (cipher, is_sound) in [("AB", true), ("A\u{202e}", false), ("A\u{2066}", false)] {
        let hint =
            json!({ "reason": { "clue": "short_word", "cipher": cipher, "choices": ["BE"] } });
        let mut view = view.clone();
        view["hints"] = json!([hint]);
        assert_eq!(serde_json::from_value::<View>(view).is_ok(), is_sound);
        let outcome =
            serde_json::from_value::<cryptoquote_core::Outcome>(json!({ "hinted": hint }));
        assert_eq!(outcome.is_ok(), is_sound);
    }
}
