use std::time::Duration;

use match3_core::{Action, Boosters, Profile, Status};
use tempfile::TempDir;

use super::playing::{OUT_OF_REACH, continuing, start_puzzle};
use super::window::Window;
use crate::store::{LIFE_SECONDS, Store};

/// On the result of the puzzle that took the last life.
fn out_of_lives() -> (Window, TempDir) {
    let mut profile = Profile::new("Zoë").unwrap();
    start_puzzle(&mut profile, 1, OUT_OF_REACH, Boosters::default());
    while profile.lives() > 1 {
        let swap = profile.game().unwrap().view().legal_swaps().get(0).unwrap();
        profile.apply(Action::Swap(swap)).unwrap();
        start_puzzle(&mut profile, 1, OUT_OF_REACH, Boosters::default());
    }
    let (mut window, folder) = continuing(profile);
    window.play_a_move();
    (window, folder)
}

fn pass(window: &mut Window, seconds: u64) {
    window.date.update(|date| date + seconds);
    window.settle();
}

#[test]
fn a_player_with_no_lives_sees_the_wait_and_plays_when_it_is_over() {
    let (mut window, _folder) = out_of_lives();
    window.click("Try again");
    assert!(window.shows("No lives left") && window.shows("Next life in 10:00"));
    pass(&mut window, LIFE_SECONDS - 1);
    assert!(window.shows("Next life in 0:01") && !window.shows("Play"));
    assert!(window.sleep() <= Duration::from_secs(1));
    pass(&mut window, 1);
    window.click("Play");
    assert_eq!((window.view().status(), window.profile().lives()), (Status::Playing, 1));
}

#[test]
fn lives_come_back_while_the_game_is_closed() {
    let (killed, folder) = out_of_lives();
    drop(killed);
    let mut window = Window::open(folder.path());
    pass(&mut window, 3 * LIFE_SECONDS + 5);
    window.click("Zoë");
    assert_eq!(window.profile().lives(), 3);
    pass(&mut window, 1000 * LIFE_SECONDS);
    assert_eq!((window.profile().lives(), window.sleep()), (Profile::MAX_LIVES, Duration::MAX));
}

#[test]
fn a_life_that_an_idle_window_regains_undoes_nothing_that_another_has_played() {
    let (mut idle, folder) = out_of_lives();
    let mut busy = Window::open(folder.path());
    busy.click_through(&["Zoë", "Level modes", "Play level 1"]);
    busy.play_a_move();
    pass(&mut idle, LIFE_SECONDS);
    assert_eq!(idle.profile().lives(), 1);
    idle.close();
    let stored = Store::open(folder.path().to_owned()).profile("Zoë").unwrap();
    assert_eq!(stored.game(), Some(busy.game()));
}
