//! Levels from files, and what only format version 2 can put on a board.

use std::fs;

use eframe::egui::Key;
use match3_core::{
    Action, Booster, Boosters, Cell, Level, Loss, Match3, Profile, Setup, Status, Swap,
};
use tempfile::{TempDir, tempdir};

use super::playing::continuing;
use super::window::{SEED, Window};
use crate::audio::Effect;
use crate::store::Store;
use crate::trial::Trial;

pub const ELEMENTS: &str = include_str!("../../../match3-ui/fixtures/elements.toml");
pub const FEATURES: &str = include_str!("../../../match3-ui/fixtures/features.toml");
pub const OWN: &str = include_str!("../../../match3-ui/fixtures/own.toml");

fn trying(level: &str) -> (Window, TempDir) {
    let folder = tempdir().unwrap();
    let mut window = Window::trying(folder.path(), level);
    window.read_on();
    (window, folder)
}

/// A level with these keys, and a score for a goal that no test comes to.
fn level(keys: &str) -> String {
    format!("version = 2\ngoals = {{ score = 900000 }}\n{keys}")
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn play_to_the_end(window: &mut Window) {
    while window.view().status() == Status::Playing {
        let (moves, millis) = (window.view().moves_played(), window.view().millis_left());
        window.read_on();
        window.play_a_move();
        assert!(window.view().moves_played() > moves || window.view().millis_left() == Some(0));
        window.wait(if millis.is_some() { 3 } else { 0 });
    }
    window.settle();
    assert!(window.shows("Try again"));
}

#[test]
fn a_level_file_plays_to_its_end_and_leaves_no_player_or_score() {
    for text in [ELEMENTS, FEATURES, OWN] {
        let (mut window, folder) = trying(text);
        play_to_the_end(&mut window);
        window.click("Try again");
        assert_eq!((window.view().status(), window.view().moves_played()), (Status::Playing, 0));
        window.key(Key::Escape);
        assert!(window.shows("Who is playing?"));
        window.close();
        let mut names: Vec<_> =
            fs::read_dir(folder.path()).unwrap().map(|it| it.unwrap().file_name()).collect();
        names.sort();
        assert_eq!(names, ["level.toml", "lock", "settings.json"]);
    }
}

/// A player who has won every puzzle before this one.
pub fn up_to(level: u32) -> Profile {
    let mut profile = Profile::new("Zoë").unwrap();
    for won in 1..level {
        profile.start(Setup::shipped(won).unwrap().with_effects(true), SEED).unwrap();
        profile.apply_effect(match3_core::Effect::Win).unwrap();
    }
    profile
}

#[test]
fn each_shipped_level_from_30_on_is_in_the_menu_and_plays_to_its_end() {
    for level in Level::BUILT_IN_COUNT..=Level::shipped_count() {
        let folder = tempdir().unwrap();
        Store::open(folder.path().to_owned()).save_profile(&mut up_to(level));
        let mut window = Window::open(folder.path());
        window.click_through(&["Zoë", "Levels", &format!("Level {level}: Open")]);
        assert_eq!(
            window.view().board(),
            Match3::new(Setup::shipped(level).unwrap(), SEED).view().board()
        );
        play_to_the_end(&mut window);
        let has_next = window.view().status() == Status::Won && level < Level::shipped_count();
        assert_eq!(window.shows("Next level"), has_next);
    }
}

#[test]
fn a_level_file_that_is_missing_or_wrong_is_named_with_the_cause() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("mine.toml");
    let complaint = || Trial::read(&path).unwrap_err().to_string();
    assert!(complaint().contains("mine.toml: "));
    fs::write(&path, level("moves = 0\nboard = '.../..../...'")).unwrap();
    assert!(
        ["mine.toml", "line 3", "line 4"].iter().all(|it| complaint().contains(it)),
        "{}",
        complaint()
    );
}

#[test]
fn a_level_file_opens_in_play_and_its_clock_waits_for_the_window_to_get_focus() {
    let folder = tempdir().unwrap();
    let text = level("seconds = 60\nboard = '...../...../.....'");
    let mut window = Window::trying_unfocused(folder.path(), &text);
    window.read_on();
    window.wait(2);
    assert_eq!((window.shows("Board"), window.view().millis_left()), (true, Some(60_000)));
    window.focus(true);
    window.wait(2);
    window.focus(false);
    assert_eq!((window.view().is_paused(), window.view().millis_left()), (true, Some(58_000)));
}

#[test]
fn a_click_fires_a_special_that_a_tap_fires_and_no_other() {
    let (mut window, _folder) =
        trying(&level("moves = 5\nspecials = 'tap'\nboard = '...../..>../...../.....'"));
    let mut expected = window.game().clone();
    window.click_at(window.point(cell("e4")));
    assert_eq!(window.game(), &expected);
    window.click_at(window.point(cell("c2")));
    expected.apply(Action::Tap(cell("c2"))).unwrap();
    assert_eq!(window.game(), &expected);
    assert!(window.shows("Moves: 4"));

    let (mut window, _folder) =
        trying(&level("moves = 5\nspecials = 'sweet'\nboard = '...../..A%../...../.....'"));
    window.click_at(window.point(cell("c2")));
    assert!(window.shows("Moves: 5"));
}

#[test]
fn without_star_scores_the_bar_counts_the_goals() {
    let goals = "goals = { score = 1, collect = { A = 900 } }";
    let (mut window, _folder) =
        trying(&format!("version = 2\nmoves = 5\nboard = '...../...../.....'\n{goals}"));
    assert!(window.shows("Progress: 0 / 2"));
    window.play_a_move();
    window.settle();
    assert!(window.shows("Progress: 1 / 2"));
}

#[test]
fn a_hint_points_at_a_tap_that_beats_every_swap() {
    // Every swap would take the rocket off the row of crates.
    let board = "board = '...../...../11>11/.....'";
    let (mut window, _folder) =
        trying(&format!("version = 2\nmoves = 5\nspecials = 'tap'\n{board}\n[goals]\ncrates = 4"));
    window.click("Hint");
    assert!(window.shows("Hint: tap c3"));
    window.click_at(window.point(cell("c3")));
    assert!(window.shows("Level complete!"));
}

#[test]
fn the_aimed_boosters_do_what_the_core_would_and_take_no_move() {
    let boosters = "boosters = { free_swap = 1, row = 1, column = 1 }";
    let (mut window, _folder) =
        trying(&level(&format!("moves = 5\n{boosters}\nboard = '...../...../...../.....'")));
    let mut expected = window.game().clone();
    let mut swaps = (0..4).map(|column| Swap::new(Cell::new(column, 0), Cell::new(column + 1, 0)));
    let swap = swaps.find(|&swap| !expected.view().legal_swaps().contains(swap)).unwrap();
    window.click("Free swap");
    window.drag(swap);
    window.settle();
    for (name, at) in [("Clear a row", "b3"), ("Clear a column", "d2")] {
        window.click(name);
        window.click_at(window.point(cell(at)));
    }
    for booster in [Booster::FreeSwap(swap), Booster::Row(cell("b3")), Booster::Column(cell("d2"))]
    {
        expected.boost(booster).unwrap();
    }
    assert_eq!((window.game(), window.view().boosters()), (&expected, Boosters::NONE));
    assert!(window.shows("Moves: 5"));
}

#[test]
fn a_swap_through_a_wall_is_refused() {
    let (mut window, _folder) =
        trying(&level("moves = 5\nwalls = ['c1 d1']\nboard = 'AABA./...../...../.....'"));
    window.drag("d1 c1".parse().unwrap());
    window.settle();
    assert_eq!(window.view().moves_played(), 0);
    assert_eq!(window.heard.borrow().effects.last(), Some(&Effect::Refuse));
}

#[test]
fn a_board_two_wide_or_two_high_is_played_like_any_other() {
    for board in ["../../../../../..", "................/................"] {
        let (mut window, _folder) =
            trying(&level(&format!("moves = 3\ncolours = 3\nboard = '{board}'")));
        play_to_the_end(&mut window);
        assert!(window.shows("Out of moves"));
    }
}

#[test]
fn each_new_loss_is_named_and_costs_a_life() {
    let fuse = "moves = 9\nboard = '...../...../...../####./H+T(1)###.'";
    let clock = "seconds = 5\nboard = '...../...../.....'";
    for (keys, loss, heading) in
        [(fuse, Loss::Countdown, "A countdown ran out"), (clock, Loss::OutOfTime, "Time is up")]
    {
        let mut profile = Profile::new("Zoë").unwrap();
        profile.start(Setup::puzzle(Level::from_toml(level(keys)).unwrap()), SEED).unwrap();
        let (mut window, _folder) = continuing(profile);
        window.read_on();
        play_to_the_end(&mut window);
        assert_eq!(window.view().status(), Status::Lost(loss));
        assert!(window.shows(heading) && window.shows("Lives: 4"));
    }
}

#[test]
fn every_goal_is_listed_and_counts_down_with_the_game() {
    let (mut window, _folder) = trying(ELEMENTS);
    window.play_until(|view| view.moves_played() == 8);
    let names =
        "Stone,Egg,Shield,Chain,Honey,Moss,Mailbox,Keg,Cupboard,Paintbox,Carpet,Make: flyer";
    let mut goals = window.view().goals().to_vec();
    assert!(goals.iter().any(|goal| goal.done() > 0));
    for name in names.split(',') {
        let key = name.to_lowercase().replace("make:", "made");
        let goal =
            goals.remove(goals.iter().position(|goal| goal.kind().to_string() == key).unwrap());
        assert!(window.shows(&format!("{name}: {}", goal.remaining())), "{name}");
    }
    assert!(goals.is_empty());
}
