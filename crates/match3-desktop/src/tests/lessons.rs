use eframe::egui::Key;
use match3_core::{Level, Profile, Setup};
use tempfile::tempdir;

use super::boards::{ELEMENTS, FEATURES, OWN};
use super::playing::continuing;
use super::window::{SEED, Window};
use crate::store::Store;

/// Turns the pages until one shows this.
fn turn_to(window: &mut Window, text: &str) {
    while !window.shows(text) {
        assert!(window.shows("More"), "no page says {text:?}");
        window.click("More");
    }
}

fn in_level(name: &str, level: &str) -> Profile {
    let mut profile = Profile::new(name).unwrap();
    profile.start(Setup::puzzle(Level::from_toml(level).unwrap()), SEED).unwrap();
    profile
}

#[test]
fn each_preset_and_feature_and_new_special_is_explained() {
    let elements = "Carpet,Chain,Cupboard,Egg,Fuse,Honey,Keg,Mailbox,Moss,Paintbox,Shield,Spring,Stone,Bomb,Flyer";
    let features = "Fuse,Colour bomb,Bomb,Row rocket,Column rocket,Flyer,Gravity,Spouts,Portals,Walls,Conveyors,Drops,Against the clock";
    for (level, titles) in [(ELEMENTS, elements), (FEATURES, features)] {
        let folder = tempdir().unwrap();
        let mut window = Window::trying(folder.path(), level);
        titles.split(',').for_each(|title| turn_to(&mut window, title));
        window.click("Got it");
        assert!(!window.shows("New in this level"));
    }
}

#[test]
fn what_a_level_defines_is_explained_from_its_definition() {
    let folder = tempdir().unwrap();
    let mut window = Window::trying(folder.path(), OWN);
    for text in [
        "It falls, and can be swapped. Hit it with a match beside it or a blast. It takes several hits.",
        "Bee hive",
        "It does not move. Only a blast hurts it. When its count runs out it makes this beside it: honey.",
        "It does not move. Hit it with a match beside it or a blast. It takes several hits. \
         When it breaks it clears its row and its column. When it breaks it lets out 2 × acorn.",
        "Made by an L or a T. Fire it with a match or a blast. It hits the cells in the picture.",
    ] {
        turn_to(&mut window, text);
    }
}

#[test]
fn an_element_that_comes_later_is_explained_when_it_comes() {
    let folder = tempdir().unwrap();
    let level =
        "version = 2\nmoves = 9\nboard = '...../...../...../...../..W..'\n[goals]\nscore = 900000";
    let mut window = Window::trying(folder.path(), level);
    assert!(window.shows("Spring") && !window.shows("Moss"));
    window.click("Got it");
    window.play_a_move();
    assert!(window.shows("Moss") && !window.shows("Spring"));
}

#[test]
fn the_clock_stands_and_the_board_is_deaf_while_a_lesson_shows() {
    let folder = tempdir().unwrap();
    let mut window = Window::trying(folder.path(), FEATURES);
    window.wait(5);
    window.drag(window.good_swap());
    window.key(Key::H);
    let view = window.view();
    assert_eq!((view.millis_left(), view.moves_played(), view.hint()), (Some(90_000), 0, None));
}

#[test]
fn a_player_is_told_once_unless_the_definition_changes_or_they_ask() {
    let level = |keys: &str| {
        format!(
            "version = 2\nmoves = 9\nboard = '..../..../..../S...'\n[goals]\nscore = 900000\n[elements.stone]\nlike = 'stone'\n{keys}"
        )
    };
    let (mut window, folder) = continuing(in_level("Zoë", &level("")));
    window.click("Got it");
    let is_told = |name, keys| {
        Store::open(folder.path().to_owned()).save_profile(&mut in_level(name, &level(keys)));
        let mut window = Window::open(folder.path());
        window.click_through(&[name, "Continue"]);
        window.shows("New in this level")
    };
    assert!(!is_told("Zoë", "") && is_told("Zoë", "stops_lines = true") && is_told("Ann", ""));

    window.click_through(&["Pause", "About this level"]);
    assert!(window.shows("It does not move. Only a blast hurts it."));
    window.click_through(&["Got it", "Resume"]);
    assert!(window.shows("Board"));
}

#[test]
fn a_lesson_is_in_the_players_language() {
    let mut profile = in_level("Zoë", ELEMENTS);
    profile.set_language("es").unwrap();
    let folder = tempdir().unwrap();
    Store::open(folder.path().to_owned()).save_profile(&mut profile);
    let mut window = Window::open(folder.path());
    window.click_through(&["Zoë", "Continuar"]);
    assert!(window.shows("Alfombra") && window.mentions("Sujeta a su gema."));
}
