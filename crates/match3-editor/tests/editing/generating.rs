use match3_core::{GoalKind, GreedyBot};

use crate::window::Window;

#[test]
fn the_generator_makes_a_level_with_what_was_asked_for() {
    let mut window = Window::playtesting(None);
    window.click_through(&[
        "Generate",
        "crates",
        "Width: less",
        "Width: less",
        "Height: less",
        "Make it",
    ]);
    window.wait_for("Generated from seed 1");
    let level = window.level();
    assert_eq!((level.board().width(), level.board().height()), (7, 8));
    assert!(level.goals().iter().any(|goal| goal.kind() == GoalKind::Jelly));
    let rate = level.playtest(&GreedyBot, 0..1000).unwrap().win_rate().share();
    assert!((rate - 0.4).abs() < 0.1 && window.says("not saved"), "{rate}");
}
