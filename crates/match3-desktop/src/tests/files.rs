use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Barrier;

use eframe::egui::Key;
use match3_core::{Action, Mode, Profile, Setup};
use tempfile::tempdir;

use super::window::Window;
use crate::store::{Fault, Store};

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "json")).collect()
}

/// A player whose Normal game has come to a level, by at least one move.
fn at_level(name: &str, level: u32) -> Profile {
    let mut profile = Profile::new(name).unwrap();
    profile.start(Setup::normal(), 1).unwrap();
    loop {
        let swap = profile.game().unwrap().view().legal_swaps().get(0).unwrap();
        profile.apply(Action::Swap(swap)).unwrap();
        if profile.game().unwrap().view().level() == level {
            return profile;
        }
    }
}

#[test]
fn a_game_resumes_exactly_after_a_kill_in_the_middle_of_a_move() {
    let folder = tempdir().unwrap();
    let mut window = Window::playing(folder.path(), "Zoë", "Normal");
    window.drag(window.good_swap());
    let game = window.game().clone();
    drop(window);

    let mut window = Window::open(folder.path());
    window.click_through(&["Zoë", "Continue"]);
    assert_eq!((window.game(), game.view().moves_played()), (&game, 1));
}

#[test]
fn closing_saves_the_time_that_has_passed() {
    let folder = tempdir().unwrap();
    let mut window = Window::playing(folder.path(), "Zoë", "Time Trial");
    window.wait(2);
    let game = window.game().clone();
    window.close();
    assert_eq!(Window::signed_in(folder.path(), "Zoë").game(), &game);
}

#[test]
fn any_name_has_a_file_of_its_own_inside_the_folder() {
    let folder = tempdir().unwrap();
    let longest = "𝒵".repeat(Profile::MAX_NAME_CHARS);
    let names =
        ["../x", "/x", "CON", "con", "Zoë", "ZOË", ".", "a:b*?\\", "settings", "李", &longest];
    let mut store = Store::open(folder.path().to_owned());
    names.iter().for_each(|name| store.save_profile(&mut Profile::new(name).unwrap()));

    let mut store = Store::open(folder.path().to_owned());
    assert_eq!(store.players().len(), names.len());
    assert!(names.iter().all(|&name| store.profile(name).unwrap().name() == name));
    let is_portable = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'-';
    assert!(
        files(folder.path()).iter().all(|path| path
            .file_stem()
            .unwrap()
            .to_str()
            .unwrap()
            .bytes()
            .all(is_portable))
    );
}

#[test]
fn a_damaged_or_newer_file_is_reported_and_kept_while_saving_goes_on() {
    let newer = |good: &str| good.replace("\"version\":1", "\"version\":99").replace("_v1", "_v99");
    type Spoiler = fn(&str) -> String;
    let spoilers: [(Spoiler, Fault); 4] = [
        (|good| good[..good.len() / 2].to_owned(), Fault::Damaged),
        (|_| String::new(), Fault::Damaged),
        (|good| good.to_owned() + &" ".repeat(5 << 20), Fault::Damaged),
        (newer, Fault::Newer),
    ];
    for (spoil, fault) in spoilers {
        let folder = tempdir().unwrap();
        let save_everything = || {
            let mut store = Store::open(folder.path().to_owned());
            store.save_profile(&mut at_level("Zoë", 1));
            store.settings.reduced_motion = true;
            store.save_settings();
            store
        };
        save_everything();
        let spoilt = files(folder.path())
            .into_iter()
            .map(|path| (spoil(&fs::read_to_string(&path).unwrap()), path));
        let spoilt: Vec<_> =
            spoilt.inspect(|(text, path)| fs::write(path, text).unwrap()).collect();

        let mut store = save_everything();
        for _ in 0..3 {
            assert_eq!(store.problems().first().unwrap().fault, fault);
            store.problems().dismiss();
        }
        assert_eq!(store.problems().first(), None);
        assert!(spoilt.iter().all(|(text, path)| fs::read_to_string(path).unwrap() == *text));
        assert_eq!(Store::open(folder.path().to_owned()).profile("Zoë"), Some(at_level("Zoë", 1)));
    }
}

#[test]
fn a_damaged_file_is_named_in_the_window() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("scores.json"), "{").unwrap();
    let mut window = Window::open(folder.path());
    assert!(window.shows("A saved file cannot be read") && window.mentions("scores.json"));
    window.click("Play on");
    assert!(window.shows("Who is playing?"));
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_once_and_play_goes_on() {
    // Permissions do not stop root, but a file where the folder should be stops everyone.
    let outer = tempdir().unwrap();
    let folder = outer.path().join("data");
    fs::write(&folder, "").unwrap();
    let mut window = Window::signed_in(&folder, "Zoë");
    assert!(window.shows("Your progress cannot be saved"));
    window.click_through(&["Play on", "Play"]);
    window.play_until(|view| view.moves_played() == 2);

    fs::remove_file(&folder).unwrap();
    window.key(Key::P);
    assert_eq!(Store::open(folder).profile("Zoë").as_ref(), Some(window.profile()));
}

#[test]
fn two_windows_keep_each_other_s_scores_even_when_they_save_at_once() {
    let folder = tempdir().unwrap();
    let (path, all_are_open) = (folder.path(), &Barrier::new(4));
    std::thread::scope(|scope| {
        for mut profile in ["a", "b", "c", "d"].map(|name| at_level(name, 1)) {
            scope.spawn(move || {
                let mut store = Store::open(path.to_owned());
                all_are_open.wait();
                store.save_profile(&mut profile);
            });
        }
    });
    assert_eq!(Store::open(folder.path().to_owned()).scores().top(Mode::Normal).count(), 4);
}

#[test]
fn a_second_window_of_one_player_undoes_nothing() {
    let folder = tempdir().unwrap();
    let [mut idle, mut busy] = [(); 2].map(|()| Store::open(folder.path().to_owned()));
    let (mut stale, mut ahead) = (Profile::new("Zoë").unwrap(), at_level("Zoë", 2));
    idle.save_profile(&mut stale);
    busy.save_profile(&mut ahead);
    idle.save_profile(&mut stale);
    assert_eq!(busy.profile("Zoë"), Some(ahead));

    stale.start(Setup::time_trial(), 1).unwrap();
    idle.save_profile(&mut stale);
    assert_eq!(busy.profile("Zoë").unwrap().levels_completed(Mode::Normal), 1);
}

#[test]
fn a_window_that_is_come_back_to_goes_on_from_what_the_other_has_played_and_set() {
    let folder = tempdir().unwrap();
    let mut first = Window::playing(folder.path(), "Zoë", "Normal");
    first.play_a_move();
    first.focus(false);
    let mut second = Window::signed_in(folder.path(), "Zoë");
    second.click("Continue");
    second.play_until(|view| view.moves_played() == 3);
    second.key(Key::M);

    first.focus(true);
    first.click("Continue");
    first.play_a_move();
    assert_eq!((first.view().moves_played(), first.heard.borrow().volumes.music), (4, 0.0));
}

#[test]
fn a_window_that_is_come_back_to_keeps_its_game_and_language_if_another_player_has_played() {
    let folder = tempdir().unwrap();
    let mut first = Window::playing(folder.path(), "Zoë", "Normal");
    first.focus(false);
    let mut second = Window::open(folder.path());
    second.click("Español");
    second.sign_in("Ana");
    assert!(second.shows("Ajustes"));
    first.focus(true);
    assert!(first.shows("Resume"));
}

#[test]
fn all_that_could_not_be_saved_is_saved_once_it_can_be() {
    let outer = tempdir().unwrap();
    let folder = outer.path().join("data");
    fs::write(&folder, "").unwrap();
    let mut store = Store::open(folder.clone());
    store.settings.reduced_motion = true;
    store.save_settings();
    store.save_profile(&mut at_level("first", 1));
    store.problems().dismiss();

    fs::remove_file(&folder).unwrap();
    store.save_profile(&mut Profile::new("second").unwrap());
    let mut later = Store::open(folder.clone());
    assert_eq!(later.players(), ["first", "second"]);
    assert!(later.settings.reduced_motion && later.scores().top(Mode::Normal).count() == 1);

    // A new failure is news again.
    fs::remove_dir_all(&folder).unwrap();
    fs::write(&folder, "").unwrap();
    store.save_profile(&mut at_level("second", 1));
    assert_eq!(store.problems().first().unwrap().fault, Fault::NotSaved);
}

#[test]
fn a_folder_that_cannot_be_looked_into_is_one_problem() {
    // Too long a name fails as a forbidden folder does, even for root.
    let outer = tempdir().unwrap();
    let mut store = Store::open(outer.path().join("x".repeat(300)));
    store.save_profile(&mut at_level("Zoë", 1));
    assert_eq!(store.problems().first().unwrap().fault, Fault::NotSaved);
    assert_eq!(store.problems().take_log().len(), 1);
}

#[test]
fn removing_a_damaged_file_ends_the_notice_and_loses_nothing() {
    let folder = tempdir().unwrap();
    let damaged = folder.path().join("scores.json");
    fs::write(&damaged, "{").unwrap();
    Store::open(folder.path().to_owned()).save_profile(&mut at_level("Zoë", 1));
    fs::remove_file(damaged).unwrap();
    let mut store = Store::open(folder.path().to_owned());
    assert_eq!(store.scores().top(Mode::Normal).count(), 1);
    assert_eq!(store.problems().first(), None);
}
