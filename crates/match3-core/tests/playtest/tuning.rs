//! The search for a limit and stars.

use match3_core::{Bot, GoalKind, GreedyBot, Level, RandomBot, SearchBot, TuneError, Tuned, Tuner};

use crate::level;

fn tune(level: Level, bot: &impl Bot, games_in_a_step: u64) -> Result<Tuned, TuneError> {
    let mut tuner = Tuner::new(level, 0.4, 0..60)?;
    loop {
        let before = tuner.progress();
        let step = tuner.step(bot, games_in_a_step)?;
        assert!((before..=1.0).contains(&tuner.progress()));
        assert_eq!(step.is_some(), tuner.progress() == 1.0);
        if let Some(tuned) = step {
            return Ok(tuned);
        }
    }
}

#[test]
fn the_limit_is_the_nearest_in_steps_of_any_length() {
    let wins = |moves| level().with_moves(moves).unwrap().playtest(&GreedyBot, 0..60).unwrap();
    let tuned = tune(level(), &GreedyBot, 7).unwrap();
    let miss = |moves| wins(moves).win_rate().wins().abs_diff(24);
    assert_eq!(Some(miss(tuned.level().moves())), (1..20).map(miss).min());
    assert!(tuned.neighbours().iter().all(|&(moves, rate)| rate == wins(moves).win_rate()));
    for games in [0, 60, u64::MAX] {
        assert_eq!(tune(level(), &GreedyBot, games).unwrap(), tuned);
    }
}

#[test]
fn a_bot_that_minds_the_limit_is_played_at_the_limit_that_is_found() {
    let bot = SearchBot::default().with_budget(20).unwrap();
    let tuned = tune(level(), &bot, 25).unwrap();
    assert_eq!(tuned.level().playtest(&bot, 0..60).unwrap().win_rate(), tuned.win_rate());
}

#[test]
fn a_clock_is_tuned_in_seconds() {
    let moves = tune(level(), &GreedyBot, 60).unwrap().level().moves();
    let timed = tune(level().with_seconds(100).unwrap(), &GreedyBot, 60).unwrap();
    assert_eq!(timed.level().seconds(), Some(3 * moves));
}

#[test]
fn what_cannot_be_tuned_is_refused() {
    for win_rate in [0.0, 1.01, f64::NAN] {
        assert_eq!(Tuner::new(level(), win_rate, 0..9).err(), Some(TuneError::WinRate));
    }
    assert_eq!(Tuner::new(level(), 0.5, 9..9).err(), Some(TuneError::NoGames));
    let hopeless = Level::builder("..../..../....").goal(GoalKind::Score, u32::MAX);
    assert_eq!(tune(hopeless.build().unwrap(), &RandomBot, 60), Err(TuneError::NeverWon));

    let mut tuner = Tuner::new(level(), 0.5, 0..9).unwrap();
    let astray = tuner.step_with(&GreedyBot, 5, |level, _| level.playtest(&GreedyBot, 0..2));
    assert_eq!(astray, Err(TuneError::OtherGames));
}
