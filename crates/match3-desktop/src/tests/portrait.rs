//! The upright layout, by touch.

use std::fs;

use eframe::egui::{Event, Role, vec2};
use egui_kittest::kittest::Queryable;
use match3_core::{Boosters, Effect, Level, Profile, Setup, Status};
use tempfile::{TempDir, tempdir};

use super::boards::{ELEMENTS, FEATURES, OWN, up_to};
use super::phone::SCREENS;
use super::playing::{OUT_OF_REACH, continuing, start_puzzle};
use super::window::{SEED, Window};
use crate::store::Store;
use crate::words::{LANGUAGES, Words, fill};

/// Runs a test as this player, from the title screen: on the short phone in Spanish, whose phrases
/// are the longer, and on the tall one in English.
fn on_every_phone(profile: &Profile, test: impl Fn(&mut Window, &Words)) {
    for (screen, words) in SCREENS.into_iter().zip(LANGUAGES.into_iter().rev()) {
        let (folder, mut profile) = (tempdir().unwrap(), profile.clone());
        profile.set_language(words.tag).unwrap();
        Store::open(folder.path().to_owned()).save_profile(&mut profile);
        let mut window = Window::on_a_phone(folder.path(), None, screen);
        window.tour(&[profile.name()]);
        test(&mut window, words);
    }
}

fn trying(level: &str) -> (Window, TempDir) {
    let folder = tempdir().unwrap();
    (Window::on_a_phone(folder.path(), Some(level), SCREENS[0]), folder)
}

fn read_every_lesson(window: &mut Window, words: &Words) {
    let buttons = [words.teaching.more, words.teaching.got_it];
    while let Some(button) = buttons.into_iter().find(|name| window.shows(name)) {
        window.tour(&[button]);
    }
}

fn every_booster() -> Boosters {
    let first = Boosters::NONE.with_removes(2).with_shuffles(1).with_extra_moves(1);
    first.with_free_swaps(1).with_rows(3).with_columns(1)
}

#[test]
fn every_menu_fits_a_phone() {
    on_every_phone(&up_to(14), |window, words| {
        window.tour(&[words.levels, words.later, words.normal, words.back]);
        window.tour(&[words.level_modes, words.back, words.highest_scores, words.back]);
        window.tour(&[words.settings, words.how_to_play, words.modes, words.special_gems]);
        window.tour(&[words.obstacles, words.back, words.profile, words.change_player]);
        assert!(window.shows(words.who_is_playing));
    });
}

#[test]
fn each_mode_and_its_pause_and_the_question_before_ending_it_fit_a_phone() {
    on_every_phone(&Profile::new("Zoë").unwrap(), |window, words| {
        let first = format!("{}: {}", fill(words.level_number, 1), words.open);
        window.tour(&[words.play, words.hint]);
        window.play_a_move();
        window.tour(&[words.pause, words.menu, words.levels, words.time_trial, &first]);
        window.tour(&[words.new_game, words.pause, words.resume]);
        assert!(window.view().millis_left().is_some());
    });
}

#[test]
fn the_fullest_levels_and_their_lessons_fit_a_phone() {
    for level in [ELEMENTS, FEATURES, OWN] {
        let mut profile = Profile::new("Zoë").unwrap();
        let setup = Setup::puzzle(Level::from_toml(level).unwrap()).with_boosters(every_booster());
        profile.start(setup, SEED).unwrap();
        on_every_phone(&profile, |window, words| {
            window.tour(&[words.continue_game]);
            read_every_lesson(window, words);
            window.tour(&[words.pause, words.teaching.about_this_level]);
        });
    }
}

#[test]
fn every_shipped_level_fits_the_shortest_phone_with_cells_for_a_finger() {
    let folder = tempdir().unwrap();
    let save = |number| {
        let mut profile = up_to(number);
        profile.start(Setup::shipped(number).unwrap(), SEED).unwrap();
        profile.set_language("es").unwrap();
        Store::open(folder.path().to_owned()).save_profile(&mut profile);
    };
    save(1);
    let mut window = Window::on_a_phone(folder.path(), None, SCREENS[0]);
    window.tour(&["Zoë", "Ajustes", "Reducir movimiento", "Volver"]);
    for number in 1..=Level::shipped_count() {
        // One window takes in each level in turn, since a new one would draw all its art again.
        save(number);
        window.focus(true);
        window.tour(&["Continuar"]);
        assert_eq!(window.view().level(), number);
        read_every_lesson(&mut window, LANGUAGES[1]);
        let board = window.harness.get_by_role(Role::Grid).rect();
        let cell = board.width() / f32::from(window.view().board().width());
        assert!(cell >= 28.0, "level {number} has cells of {cell}");
    }
}

#[test]
fn a_win_a_loss_and_the_wait_for_a_life_fit_a_phone() {
    let mut profile = Profile::new("Zoë").unwrap();
    start_puzzle(&mut profile, 5, 1, Boosters::NONE);
    on_every_phone(&profile, |window, words| {
        window.tour(&[words.continue_game]);
        window.play_a_move();
        window.assert_fits();
        assert!(window.shows(words.level_complete));
    });

    while profile.lives() > 1 {
        profile.start(Setup::shipped(1).unwrap().with_effects(true), SEED).unwrap();
        profile.apply_effect(Effect::Lose).unwrap();
    }
    start_puzzle(&mut profile, 1, OUT_OF_REACH, every_booster());
    on_every_phone(&profile, |window, words| {
        window.tour(&[words.continue_game]);
        window.play_a_move();
        window.assert_fits();
        window.tour(&[words.try_again]);
        assert!(window.shows(words.no_lives));
    });
}

#[test]
fn a_notice_and_a_crowd_of_players_fit_a_phone() {
    let folder = tempdir().unwrap();
    let mut store = Store::open(folder.path().to_owned());
    for name in ["Ana", "Bartholomew", "Cy", "Dee", "Eve", "Flo", "Zoë"] {
        store.save_profile(&mut Profile::new(name).unwrap());
    }
    fs::write(folder.path().join("scores.json"), "{").unwrap();
    let mut window = Window::on_a_phone(folder.path(), None, SCREENS[0]);
    window.assert_fits();
    window.tour(&["Play on", "Start", "Español", "Más jugadores", "Zoë"]);
    assert_eq!(window.profile().name(), "Zoë");
}

#[test]
fn a_phone_s_keyboard_is_asked_for_by_a_tap_on_the_name_and_does_not_cover_it() {
    let folder = tempdir().unwrap();
    let mut window = Window::on_a_phone(folder.path(), None, SCREENS[0]);
    let wants_keyboard = |window: &Window| window.harness.output().platform_output.ime.is_some();
    assert!(!wants_keyboard(&window));
    let field = window.harness.get_by_role(Role::TextInput).rect();
    window.tap_at(field.center());
    assert!(wants_keyboard(&window) && field.bottom() < SCREENS[0].y * 0.6);
    window.send([Event::Text("Zoë".to_owned())]);
    window.tour(&["Start"]);
    assert!(window.profile().name() == "Zoë" && !wants_keyboard(&window));
}

#[test]
fn a_finger_gets_the_names_that_a_mouse_gets_by_hovering() {
    let (mut window, _folder) = trying(ELEMENTS);
    window.read_on();
    assert!(!window.shows("Honey"));
    window.tap_at(window.harness.get_by_label_contains("Honey: ").rect().center());
    assert!(window.shows("Honey"));

    let boosters = "boosters = { remove = 1, row = 1 }\ngoals = { score = 9000 }";
    let (mut window, _folder) =
        trying(&format!("version = 2\nmoves = 5\n{boosters}\nboard = '..../..../....'"));
    window.tour(&["Clear a row"]);
    assert_eq!(window.harness.get_all_by_label("Clear a row").count(), 2);
}

#[test]
fn two_taps_swap() {
    let (mut window, _folder) =
        trying("version = 2\nmoves = 5\ngoals = { score = 1 }\nboard = '...../...../.....'");
    let swap = window.good_swap();
    window.tap_at(window.point(swap.from()));
    window.tap_at(window.point(swap.to()));
    assert_eq!(window.view().status(), Status::Won);
}

#[test]
fn a_window_that_is_made_narrow_goes_upright_in_the_middle_of_a_game() {
    let mut profile = Profile::new("Zoë").unwrap();
    profile.start(Setup::normal(), SEED).unwrap();
    let (mut window, _folder) = continuing(profile);
    let is_below_the_board = |window: &Window| {
        window.control("Hint").top() > window.harness.get_by_role(Role::Grid).rect().bottom()
    };
    assert!(!is_below_the_board(&window));
    window.harness.set_size(vec2(360.0, 640.0));
    window.settle();
    window.play_a_move();
    assert!(is_below_the_board(&window) && window.view().moves_played() == 1);
}
