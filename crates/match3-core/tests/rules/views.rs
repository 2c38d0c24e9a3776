//! What a view tells a client that has no rules.

use match3_core::{Boosters, DropRule, GoalKind, Level, Match3, Name, Setup, SpecialSet, View};
use serde_json::{Value, json};

use crate::{first_swap, puzzle, unwinnable};

const DERIVED: [&str; 7] = [
    "legal_swaps",
    "legal_taps",
    "stars",
    "hint_cost",
    "hint_gems",
    "millis_left",
    "can_be_revived",
];

fn sent(game: &Match3) -> Value {
    serde_json::to_value(game.view()).unwrap()
}

#[test]
fn a_views_json_has_the_moves_the_hint_and_the_time() {
    let setup = Setup::time_trial().with_board("AABA/CDAC/DCEB".parse().unwrap()).unwrap();
    let mut game = Match3::new(setup, 1);
    let view = sent(&game);
    assert_eq!(view["legal_swaps"], json!(Vec::from_iter(game.view().legal_swaps())));
    assert_eq!(view["hint_cost"], game.view().hint_cost());
    assert_eq!(view["millis_left"], game.view().millis_left().unwrap());
    assert_eq!([&view["hint_gems"], &view["legal_taps"]], [&json!([]); 2]);

    let mut endless = Match3::new(Setup::endless(), 1);
    let hint = endless.hint().unwrap();
    let view = sent(&endless);
    assert_eq!([&view["hint_gems"], &view["hint_cost"]], [&json!(hint.gems()), &json!(0)]);
    assert_eq!(view.get("millis_left"), Some(&Value::Null));
    game.tick(u32::MAX).unwrap();
    assert_eq!(sent(&game)["millis_left"], 0);
}

#[test]
fn a_views_json_has_the_taps_the_stars_and_whether_a_loss_is_final() {
    let taps = puzzle(unwinnable("AABD/C%AE/EFGH").special_set(SpecialSet::tap()));
    assert_eq!(sent(&taps)["legal_taps"], json!([[1, 1]]));

    let mut won =
        puzzle(Level::builder("..../..../....").goal(GoalKind::Score, 1).star_scores(2, 3));
    let spare = Boosters::NONE.with_extra_moves(1);
    let mut lost = puzzle(unwinnable("..../..../....").moves(1).boosters(spare));
    for (game, key, before, after) in [
        (&mut won, "stars", json!(0), json!(3)),
        (&mut lost, "can_be_revived", json!(false), json!(true)),
    ] {
        assert_eq!(sent(game)[key], before);
        game.apply(first_swap(game)).unwrap();
        assert_eq!(sent(game)[key], after);
    }
}

#[test]
fn what_follows_from_the_rules_is_neither_saved_nor_read() {
    let game = Match3::new(Setup::time_trial(), 1);
    let (mut bare, mut forged) = (sent(&game), sent(&game));
    for key in DERIVED {
        bare.as_object_mut().unwrap().remove(key).unwrap();
        forged[key] = json!(99);
    }
    assert_eq!(serde_json::to_value(&game).unwrap()["state_v1"]["view"], bare);
    for view in [bare, forged] {
        assert_eq!(&serde_json::from_value::<View>(view).unwrap(), game.view());
    }
}

#[test]
fn a_drop_rule_shows_the_moves_until_its_next_turn() {
    let eggs = DropRule::new("egg".parse::<Name>().unwrap()).with_every(3);
    let mut game = puzzle(unwinnable("....../....../....../....../......").drop(eggs));
    let progress = [(); 4].map(|()| {
        game.apply(first_swap(&game)).unwrap();
        game.view().drops().map(|it| (it.dropped(), it.wait())).next().unwrap()
    });
    assert_eq!(progress, [(1, 3), (1, 2), (1, 1), (2, 3)]);
}
