use std::time::Duration;

use eframe::egui::{Event, Key, vec2};
use match3_core::{Boosters, Cell, Level, Loss, Match3, Mode, Profile, Setup, Status, Swap};
use tempfile::{TempDir, tempdir};

use super::window::{SEED, Window, press};
use crate::audio::Effect;
use crate::store::Store;
use crate::words::LANGUAGES;

/// A score that no test's moves come to.
pub const OUT_OF_REACH: u32 = 900_000;

fn playing(mode: &str) -> (Window, TempDir) {
    let folder = tempdir().unwrap();
    (Window::playing(folder.path(), "Zoë", mode), folder)
}

/// Starts a puzzle 1 of the test's own, so that no test depends on how a built-in level is tuned.
pub fn start_puzzle(profile: &mut Profile, moves: u32, score: u32, boosters: Boosters) {
    let board = "......\n".repeat(6);
    let level = format!(
        "version = 1\nmoves = {moves}\nboard = \"\"\"\n{board}\"\"\"\n[goals]\nscore = {score}"
    );
    let setup = Setup::puzzle(Level::from_toml(level).unwrap()).with_boosters(boosters);
    profile.start(setup, SEED).unwrap();
}

pub fn continuing(mut profile: Profile) -> (Window, TempDir) {
    let folder = tempdir().unwrap();
    Store::open(folder.path().to_owned()).save_profile(&mut profile);
    let mut window = Window::open(folder.path());
    window.click_through(&[profile.name(), "Continue"]);
    (window, folder)
}

fn in_puzzle(moves: u32, score: u32, boosters: Boosters) -> (Window, TempDir) {
    let mut profile = Profile::new("Zoë").unwrap();
    start_puzzle(&mut profile, moves, score, boosters);
    continuing(profile)
}

fn millis_left(window: &Window) -> u32 {
    window.view().bar().unwrap().millis_left().unwrap()
}

fn shows_score(window: &Window) -> bool {
    window.shows(&format!("Score: {}", LANGUAGES[0].number(window.view().score())))
}

#[test]
fn a_drag_or_two_clicks_play_the_swap_that_the_core_would() {
    let (mut window, _folder) = playing("Normal");
    let mut expected = Match3::new(Setup::normal(), SEED);
    expected.swap(window.good_swap()).unwrap();
    window.play_a_move();
    assert_eq!(window.game(), &expected);

    let swap = window.good_swap();
    expected.swap(swap).unwrap();
    window.click_at(window.point(swap.from()));
    window.click_at(window.point(swap.to()));
    assert_eq!(window.game(), &expected);
    assert!(shows_score(&window));
    assert!(window.heard.borrow().effects.contains(&Effect::Match { wave: 1 }));
    assert_eq!(window.sleep(), Duration::MAX);
}

#[test]
fn an_illegal_swap_or_a_drag_off_the_board_changes_nothing() {
    let (mut window, _folder) = playing("Normal");
    let before = window.game().clone();
    let mut along_the_top =
        (0..7).map(|column| Swap::new(Cell::new(column, 0), Cell::new(column + 1, 0)));
    window.drag(along_the_top.find(|&swap| !before.view().legal_swaps().contains(swap)).unwrap());
    window.settle();
    assert_eq!(window.heard.borrow().effects.last(), Some(&Effect::Refuse));
    let corner = window.point(Cell::new(0, 0));
    window.send([press(corner, true), press(corner - vec2(200.0, 0.0), false)]);
    assert_eq!(window.game(), &before);
}

#[test]
fn input_during_an_animation_is_not_applied_to_the_next_board() {
    let (mut window, _folder) = playing("Normal");
    window.drag(window.good_swap());
    let (after, next) = (window.game().clone(), window.good_swap());
    window.drag(next);
    window.key(Key::H);
    assert_eq!(window.game(), &after);

    // Nor is a drag that begins during one and ends after it.
    window.drag(next);
    let (after, next) = (window.game().clone(), window.good_swap());
    window.send([press(window.point(next.from()), true)]);
    window.settle();
    window.send([press(window.point(next.to()), false)]);
    assert_eq!((window.game(), after.view().moves_played()), (&after, 2));
}

#[test]
fn a_hint_costs_score_and_bar_once() {
    let (mut window, _folder) = playing("Normal");
    window.play_until(|view| view.score() > view.hint_cost());
    let (left, target) =
        (window.view().score() - window.view().hint_cost(), window.view().bar().unwrap().target());
    window.click("Hint");
    window.key(Key::H);
    assert!(window.view().hint().is_some());
    assert_eq!(window.view().score(), left);
    assert!(shows_score(&window) && window.shows(&format!("Progress: {left} / {target}")));
}

#[test]
fn a_key_with_ctrl_alt_or_command_is_not_a_shortcut() {
    use eframe::egui::Modifiers;
    let (mut window, _folder) = playing("Normal");
    for modifiers in [Modifiers::CTRL, Modifiers::ALT, Modifiers::COMMAND] {
        window.chord(modifiers, Key::H);
        assert!(window.view().hint().is_none());
    }
    window.chord(Modifiers::SHIFT, Key::H);
    assert!(window.view().hint().is_some());
}

#[test]
fn a_pause_hides_the_board_and_stops_the_clock() {
    let (mut window, _folder) = playing("Time Trial");
    window.key(Key::P);
    let left = millis_left(&window);
    window.wait(3);
    assert!(window.shows("Paused") && !window.shows("Board"));
    assert_eq!((millis_left(&window), window.sleep()), (left, Duration::MAX));

    window.click("Play");
    let left = millis_left(&window);
    window.wait(3);
    assert!(window.shows("Board"));
    assert_eq!(millis_left(&window), left - 3000);

    // As when the window has been minimized for a minute.
    window.send_after(60.0, [false, true].map(Event::WindowFocused));
    assert_eq!((window.view().is_paused(), millis_left(&window)), (true, left - 3000));
}

#[test]
fn the_clock_stands_while_the_player_cannot_move() {
    let (mut window, _folder) = playing("Time Trial");
    window.drag(window.good_swap());
    let left = millis_left(&window);
    (0..5).for_each(|_| window.frame(0.1));
    assert_eq!(millis_left(&window), left);

    window.settle();
    let left = millis_left(&window);
    window.frame(3600.0);
    assert_eq!(millis_left(&window), left - 250, "the computer slept for an hour");
    window.key(Key::F1);
    window.wait(5);
    window.click("Back");
    assert_eq!(millis_left(&window), left - 250);
}

#[test]
fn a_full_bar_is_the_next_level_which_the_profile_can_go_back_to() {
    let (mut window, _folder) = playing("Normal");
    window.play_until(|view| view.level() == 2);
    assert!(window.shows("Level 2") && shows_score(&window));
    let at_level_two = window.game().clone();
    window.play_a_move();

    window.click("Profile");
    assert!(window.shows("100%"));
    window.click_through(&["Back to level 2", "New game"]);
    assert_eq!(window.game(), &at_level_two);
    window.click_through(&["Menu", "Levels"]);
    assert!(
        ["Level 1: Completed", "Level 2: Open", "Level 3: Locked"]
            .iter()
            .all(|tile| window.shows(tile))
    );
}

#[test]
fn a_time_trial_that_runs_out_is_lost_and_keeps_its_score() {
    let (mut window, _folder) = playing("Time Trial");
    window.play_a_move();
    window.wait(millis_left(&window) / 1000 + 3);
    assert_eq!(window.view().status(), Status::Lost(Loss::OutOfTime));
    assert!(window.shows("Time is up"));
    assert!(window.heard.borrow().effects.ends_with(&[Effect::Warning, Effect::Lose]));

    let score = LANGUAGES[0].number(window.view().score());
    window.click("Try again");
    assert_eq!((window.view().status(), window.view().score()), (Status::Playing, 0));
    window.click_through(&["Menu", "Highest scores"]);
    assert!(window.shows("Zoë") && window.shows(&score));
}

#[test]
fn a_won_puzzle_shows_its_stars_and_leads_to_the_next() {
    let (mut window, _folder) = in_puzzle(3, 1, Boosters::default());
    assert!(window.shows("Moves: 3") && window.shows("Lives: 5"));
    window.play_a_move();
    assert!(
        window.shows("Level complete!")
            && window.shows(&format!("Stars: {}", window.view().stars()))
    );
    window.click("Next level");
    assert_eq!((window.view().mode(), window.view().level()), (Mode::Puzzle, 2));
    assert!(window.shows(&format!("Moves: {}", Level::built_in(2).unwrap().moves())));
}

#[test]
fn boosters_take_no_move_and_extra_moves_take_back_a_loss() {
    let boosters = Boosters::default().with_removes(1).with_shuffles(1).with_extra_moves(1);
    let (mut window, _folder) = in_puzzle(1, OUT_OF_REACH, boosters);
    window.click_through(&["Shuffle", "Remove a gem"]);
    window.click_at(window.point(Cell::new(2, 2)));
    assert_eq!(window.view().boosters(), Boosters::default().with_extra_moves(1));
    window.play_a_move();
    assert!(window.shows("Out of moves") && window.shows("Lives: 4"));
    window.click_through(&["Menu", "Continue", "Play on with +5 moves"]);
    assert!(window.shows("Moves: 5") && window.shows("Lives: 5") && !window.shows("Out of moves"));
}

#[test]
fn giving_up_a_puzzle_is_asked_about_and_costs_a_life() {
    let (mut window, _folder) = in_puzzle(9, OUT_OF_REACH, Boosters::default());
    window.play_a_move();
    window.click_through(&["Menu", "Levels", "Level 1: Open"]);
    assert!(window.mentions("costs a life"));
    window.click("New game");
    assert!(window.shows("Lives: 4"));
}

#[test]
fn lives_and_time_do_not_give_a_move_away_before_it_is_shown() {
    let (mut window, _folder) = in_puzzle(1, OUT_OF_REACH, Boosters::default());
    window.drag(window.good_swap());
    window.frame(0.05);
    assert!(window.profile().lives() == 4 && window.shows("Lives: 5"));

    let (mut window, _folder) = playing("Time Trial");
    let seconds = millis_left(&window).div_ceil(1000);
    window.drag(window.good_swap());
    window.frame(0.05);
    assert!(millis_left(&window).div_ceil(1000) > seconds);
    assert!(window.shows(&format!("Time left: {}:{:02}", seconds / 60, seconds % 60)));
}
