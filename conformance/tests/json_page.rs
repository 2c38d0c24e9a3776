//! `docs/json.md` shows what the games really send.

use std::error::Error;

use parlor_core::Game;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Deserializer, Value};

const PAGE: &str = include_str!("../../docs/json.md");

fn section(title: &str) -> &'static str {
    PAGE.split("\n## ").find(|section| section.starts_with(title)).unwrap()
}

fn examples(title: &str) -> Vec<Value> {
    let blocks = section(title).split("```").filter_map(|block| block.strip_prefix("json"));
    blocks.flat_map(|block| Deserializer::from_str(block).into_iter()).map(Result::unwrap).collect()
}

/// A game's examples are its actions, then the outcome of the first, then the view after it.
fn check_examples<G: Game>(title: &str, mut game: G)
where
    G::Action: DeserializeOwned,
    G::Outcome: Serialize,
    G::View: Serialize,
{
    let examples = examples(title);
    let [actions @ .., outcome, view] = &examples[..] else { panic!("{title} has no examples") };
    let read = |action: &Value| serde_json::from_value::<G::Action>(action.clone()).unwrap();
    let first = actions.iter().map(read).collect::<Vec<_>>().remove(0);
    let sent = [
        serde_json::to_value(game.apply(first).unwrap()).unwrap(),
        serde_json::to_value(game.view()).unwrap(),
    ];
    assert!([outcome, view] == sent.each_ref(), "{title} sends\n{}\n{}", sent[0], sent[1]);
}

/// serde lists an enum's variants when it meets one that it does not know.
fn check_variants<T: DeserializeOwned>(title: &str) {
    let refusal = serde_json::from_str::<T>("\"?\"").err().unwrap().to_string();
    let variants: Vec<_> = refusal.split('`').skip(3).step_by(2).collect();
    assert!(variants.len() > 1, "{refusal}");
    for variant in variants {
        let is_named = |quote| section(title).contains(&format!("{quote}{variant}{quote}"));
        assert!(is_named('`') || is_named('"'), "{title} does not name {variant}");
    }
}

#[test]
fn hangman_sends_what_the_page_shows() -> Result<(), Box<dyn Error>> {
    use hangman_core::{Action, Hangman, Puzzle, Setup, Status};

    check_examples("Hangman", Hangman::new(Setup::new(Puzzle::new("Café")?), 7));
    check_variants::<Action>("Hangman");
    check_variants::<Status>("Hangman");
    Ok(())
}

#[test]
fn cryptoquote_sends_what_the_page_shows() -> Result<(), Box<dyn Error>> {
    use cryptoquote_core::{Action, Alphabet, Clue, Cryptoquote, Hint, Key, Notation, Setup};

    let setup = Setup::new("No, no.".parse()?)?.with_key(Key::caesar(&Alphabet::english(), 1)?)?;
    check_examples("Cryptoquote", Cryptoquote::new(setup, 7));
    check_variants::<Action>("Cryptoquote");
    check_variants::<Hint>("Cryptoquote");
    check_variants::<Clue>("Cryptoquote");
    check_variants::<Notation>("Cryptoquote");
    Ok(())
}

#[test]
fn match3_sends_what_the_page_shows() -> Result<(), Box<dyn Error>> {
    use match3_core::{
        Action, Award, Blast, Booster, Cause, Effect, Event, GoalKind, Level, Loss, Match3, Piece,
        Setup, Special,
    };

    let level =
        Level::from_toml("version = 1\nmoves = 9\nboard = 'AABC/CDAC/DCCB'\n[goals]\nscore = 900")?;
    check_examples("Match-3", Match3::new(Setup::puzzle(level), 7));
    check_variants::<Action>("Match-3");
    check_variants::<Award>("Match-3");
    check_variants::<Blast>("Match-3");
    check_variants::<Booster>("Match-3");
    check_variants::<Cause>("Match-3");
    check_variants::<Effect>("Match-3");
    check_variants::<Event>("Match-3");
    check_variants::<GoalKind>("Match-3");
    check_variants::<Loss>("Match-3");
    check_variants::<Piece>("Match-3");
    check_variants::<Special>("Match-3");
    Ok(())
}

#[test]
fn each_event_of_the_golden_playthrough_has_the_fields_of_its_row() {
    let lines = include_str!("../golden/match3.txt").lines();
    let outcomes = lines.filter(|line| line.starts_with("{\"summary\""));
    let mut checked = 0;
    for outcome in outcomes.map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let events = outcome["events"].as_array().unwrap();
        for (name, fields) in events.iter().filter_map(Value::as_object).flatten() {
            let is_its_row = |row: &&str| row.starts_with(&format!("| `{name}` |"));
            let row = section("Match-3").lines().rfind(is_its_row).unwrap();
            let listed = row.split('|').nth(2).unwrap().split('`').skip(1).step_by(2);
            let mut listed: Vec<_> = listed.collect();
            listed.sort_unstable();
            assert_eq!(fields.as_object().unwrap().keys().collect::<Vec<_>>(), listed, "{name}");
            checked += 1;
        }
    }
    assert!(checked > 0);
}
