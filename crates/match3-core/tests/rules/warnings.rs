//! What a level may have, but seldom means.

use match3_core::{GreedyBot, Level, LevelWarning};

use crate::unwinnable;

fn warnings(keys: &str) -> Vec<LevelWarning> {
    let board = "board = '....../....../....../....../M....M'";
    let file = format!("version = 2\nmoves = 2\n{board}\ngoals.score = 100\n{keys}");
    Level::from_toml(file).unwrap().warnings()
}

#[test]
fn a_warning_names_its_cause() {
    assert!(matches!(
        warnings("elements.moss = { symbol = 'M' }")[..],
        [LevelWarning::UnlikeItsPreset { name, .. }] if name == "moss"
    ));
    assert!(matches!(
        warnings("special.bomb = { blast = 'cross' }")[..],
        [LevelWarning::NeverEarned { name, .. }] if name == "bomb"
    ));
    assert!(matches!(
        warnings("goals.moss = 3")[..],
        [LevelWarning::CanDieOut { target: 3, available: 2, .. }]
    ));
    assert_eq!(warnings("goals.moss = 2"), []);
}

#[test]
fn a_playtest_warns_only_if_games_often_get_stuck() {
    let warning = |top| {
        let level = unwinnable(&format!("{top}/...../...../.....")).moves(20).build().unwrap();
        level.playtest(&GreedyBot, 0..100).unwrap().warning()
    };
    assert!(matches!(
        warning("LLLLL"),
        Some(LevelWarning::OftenStuck { stuck: 2.., games: 100, .. })
    ));
    assert_eq!(warning("....."), None);
}
