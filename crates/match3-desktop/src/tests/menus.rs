use std::time::Duration;

use eframe::egui::Key;
use tempfile::tempdir;

use super::window::{Window, press};
use crate::audio::Volumes;
use crate::words::LANGUAGES;

#[test]
fn a_name_is_asked_for_first_and_remembered() {
    let folder = tempdir().unwrap();
    let mut window = Window::open(folder.path());
    window.sign_in("   ");
    assert!(window.shows("Who is playing?") && window.mentions("1 to 40 characters"));
    window.sign_in("Zoë");
    assert_eq!(window.profile().name(), "Zoë");

    let mut window = Window::open(folder.path());
    window.click("Zoë");
    assert!(window.shows("Level modes"));
}

#[test]
fn every_menu_opens_in_each_language_and_then_sleeps() {
    let folder = tempdir().unwrap();
    let mut window = Window::open(folder.path());
    assert_eq!(window.sleep(), Duration::MAX);
    window.sign_in("Zoë");
    let mut current = LANGUAGES[0];
    for words in LANGUAGES {
        window.click_through(&[current.settings, words.own_name]);
        current = words;
        for (button, text) in [
            (words.profile, words.completion_rate),
            (words.back, words.language),
            (words.how_to_play, words.about_swap),
            (words.modes, words.about_lives),
            (words.special_gems, words.about_bomb),
            (words.obstacles, words.about_jelly),
            (words.back, words.language),
            (words.back, words.quit),
            (words.level_modes, words.about_time_trial),
            (words.back, words.quit),
            (words.highest_scores, words.puzzle),
            (words.back, words.quit),
            (words.levels, words.time_trial),
            (words.back, words.quit),
        ] {
            window.click(button);
            assert!(window.shows(text), "{button} does not lead to {text}");
            assert_eq!(window.sleep(), Duration::MAX, "{button}");
        }
    }
}

#[test]
fn a_button_takes_a_press_however_long_it_lasts() {
    let folder = tempdir().unwrap();
    let mut window = Window::signed_in(folder.path(), "Zoë");
    let settings = window.control("Settings").center();
    window.send([press(settings, true)]);
    window.send_after(3.0, [press(settings, false)]);
    window.settle();
    assert!(window.shows("Language"));
}

#[test]
fn a_locked_level_does_not_start() {
    let folder = tempdir().unwrap();
    let mut window = Window::signed_in(folder.path(), "Zoë");
    window.click_through(&["Levels", "Level 2: Locked"]);
    assert!(window.profile().game().is_none());
}

#[test]
fn settings_take_effect_and_outlast_the_window() {
    let folder = tempdir().unwrap();
    let mut window = Window::signed_in(folder.path(), "Zoë");
    window.click_through(&["Settings", "Sound volume", "Reduced motion", "Back"]);
    window.click_through(&["Level modes", "Special gems", "Play level 1"]);
    window.play_a_move();
    assert!(window.view().has_specials() && window.view().score() > 0);
    window.key(Key::M);
    let chosen = Volumes { music: 0.0, effects: 0.5 };
    assert_eq!(window.heard.borrow().volumes, chosen);
    assert_eq!(Window::open(folder.path()).heard.borrow().volumes, chosen);
}

#[test]
fn each_player_keeps_a_language() {
    let folder = tempdir().unwrap();
    let mut window = Window::signed_in(folder.path(), "one");
    window.click_through(&["one", "Change player", "Español"]);
    window.sign_in("two");
    assert!(window.shows("Ajustes"));
    window.click_through(&["two", "Cambiar de jugador", "one"]);
    assert!(window.shows("Settings"));
}
