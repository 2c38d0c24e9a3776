use std::fs;

use match3_core::{GreedyBot, Level, Match3, Setup};
use match3_editor::Threads;

use crate::SMALL;
use crate::window::Window;

fn interval(level: &Level) -> String {
    let (low, high) = level.playtest(&GreedyBot, 0..4000).unwrap().win_rate().interval();
    format!("{:.1}% to {:.1}%, from 4000 games", low * 100.0, high * 100.0)
}

#[test]
fn the_figure_is_that_of_the_level_as_it_is_now_on_threads_or_in_a_worker() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("level.toml");
    fs::write(&path, SMALL.replace("= 8", "= 3").replace("1500", "500")).unwrap();
    for mut window in [Window::with(Threads, Some(&path)), Window::playtesting(Some(&path))] {
        let before = window.wait_for(" games");
        window.paint("Hole", "a5 f5");
        assert_eq!(window.wait_for("from 4000 games"), interval(&window.level()));
        assert!(before != interval(&window.level()) && window.says("each limit up to 20 moves"));
    }
}

#[test]
fn editing_never_waits_for_a_playtest() {
    let mut window = Window::blank();
    window.click("Tune to 40%");
    window.paint("Hole", "a5 b5 c5");
    assert!(window.says("Playing the first games") && window.says("Tuning stopped"));
}

#[test]
fn a_level_with_an_element_of_its_own_is_drawn_tuned_watched_played_and_saved() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("level.toml");
    let mut window = Window::playtesting(Some(&path));
    window.click_through(&["Columns: less"; 3]);
    window.click_through(&["Rows: less"; 4]);
    window.click_through(&["Define", "New element like", "crate", "Layers: more", "Mirror across"]);
    window.drag("a5");
    window.click_through(&[
        "Goals",
        "Add a goal",
        "thing1",
        "Remove the goal Score",
        "Tune to 40%",
    ]);
    window.wait_for("Tuned to");
    window.wait_for("from 4000 games");
    let level = window.level();
    let games = level.diagnose(&GreedyBot, 0..4000).unwrap();
    assert!((games.report().win_rate().share() - 0.4).abs() < 0.06 && level.star_scores()[0] > 0);
    assert!(window.says("a5 left in") && window.says("f5 left in") && !window.says("c3 left in"));

    window.click("Watch a loss");
    window.wait_for(&format!("Seed {}", games.typical_loss().unwrap()));
    window.click("Pause");
    let moves_left =
        |window: &Window| window.saying("Moves left: ").unwrap()[12..].parse::<u32>().unwrap();
    let before = moves_left(&window);
    (0..20).for_each(|_| window.frame());
    window.click("Step");
    assert_eq!(moves_left(&window), before - 1);
    window.click("Resume");
    window.wait_for("Lost: ");
    window.click("Watch a win");
    window.wait_for("Won, with");

    window.click("Play it yourself");
    (0..12).for_each(|_| window.frame());
    let mut game = Match3::new(Setup::puzzle(level.clone()), 1);
    let swap = game.view().legal_swaps().get(0).unwrap();
    game.swap(swap).unwrap();
    window.drag(&format!("{} {}", swap.from(), swap.to()));
    assert!(window.says(&format!("Score {}", game.view().score())));

    window.click_through(&["Back to editing", "Save"]);
    assert_eq!(Level::from_toml(fs::read(&path).unwrap()), Ok(level));
}
