//! Match-3's saves, set-ups, replays, views, outcomes, profiles, score tables and playtest
//! reports, in JSON and postcard.

#![no_main]

use libfuzzer_sys::fuzz_target;
use match3_core::{
    Board, Generator, GoalKind, HighScores, History, Level, Match3, Mode, Outcome, Profile,
    RandomBot, Report, Step, View,
};
use match3_oracle::{Config, Input, Scope, Turn};
use parlor_conformance::Subject;
use parlor_fuzz::match3::check_game;
use parlor_fuzz::message::{accepted, check_printable};
use parlor_fuzz::mutator::one_of;
use parlor_fuzz::play::{load_game, play_on, sample_history, sample_stored};
use parlor_fuzz::stored::{check_round_trip, load, load_bare, store};
use parlor_fuzz::{json, mutator};

const MODES: [Mode; 4] = [Mode::Endless, Mode::Normal, Mode::TimeTrial, Mode::Puzzle];

mutator! { sample: sample, edit: json::edit }

fuzz_target!(|input: &[u8]| {
    let mut dice = Generator::new(input.len() as u64);
    let from_view = || load_bare::<View>(input).map(|view| view.playable(0));
    if let Some(game) = load_game::<Match3>(input).or_else(from_view) {
        check_game(&game);
        check_game(&play_on(game, input));
    }
    if let Some(outcome) = load_bare::<Outcome>(input) {
        check_outcome(&outcome);
    }
    if let Some(profile) = load::<Profile>(input) {
        check_profile(profile, &mut dice);
    }
    if let Some(scores) = load::<HighScores>(input) {
        check_scores(&scores);
    }
    if let Some(report) = load::<Report>(input) {
        check_report(report);
    }
});

fn sample(dice: &mut Generator) -> Vec<u8> {
    let (mut profile, mut scores) =
        (Profile::new("Zoë").expect("it is a name"), HighScores::default());
    match dice.below(16) {
        0..3 => {
            play(&mut profile, &mut scores, dice);
            store(&profile, dice)
        }
        3 => {
            (0..6).for_each(|_| play(&mut profile, &mut scores, dice));
            store(&scores, dice)
        }
        4 => {
            let level = Level::builder("..../..../.11.").moves(3).goal_all(GoalKind::Crates);
            let report = level.build().expect("it is a level").playtest(&RandomBot, 1..4);
            store(&report.expect("the bot plays by the rules"), dice)
        }
        5 => {
            let mut game = sample_history::<Match3>(dice).game().clone();
            let outcome = game.apply(game.sample_action(dice));
            outcome.map(|outcome| store(&outcome, dice)).unwrap_or_default()
        }
        6..10 => sample_with_effects(dice),
        _ => sample_stored::<Match3>(dice),
    }
}

/// A game with random definitions that a host has changed, as a save, a replay or its last outcome.
fn sample_with_effects(dice: &mut Generator) -> Vec<u8> {
    let size = (one_of(&[3, 4, 9], dice), one_of(&[2, 4, 5], dice));
    let setup = Config::sample(Scope::Extended, one_of(&MODES, dice), size, dice).setup();
    let mut history = History::<Match3>::new(setup.expect("a sample is valid"), 1);
    let play = |_| match Turn::sample(Scope::Extended, size, dice).input(history.game().view())? {
        Input::Action(action) => history.apply(action).ok(),
        Input::Effect(effect) => history.apply_step(&Step::Effect(effect)).ok(),
    };
    let outcomes: Vec<Outcome> = (0..12).filter_map(play).collect();
    match (dice.below(3), outcomes.last()) {
        (0, Some(outcome)) => store(outcome, dice),
        (1, _) => store(history.replay(), dice),
        _ => store(history.game(), dice),
    }
}

/// Goes on with a profile's game, or takes up another.
fn play(profile: &mut Profile, scores: &mut HighScores, dice: &mut Generator) {
    for _ in 0..12 {
        match (profile.game(), dice.below(12)) {
            (Some(game), 2..) => _ = accepted(profile.apply(game.sample_action(dice))),
            (Some(_), 1) => _ = accepted(profile.restore_highest(one_of(&MODES, dice))),
            _ => {
                _ = accepted(
                    profile.start(Match3::sample_setup(one_of(&[0, 1, 2, 3, 9, 10, 13], dice)), 1),
                )
            }
        }
        if let Some(entry) = profile.high_score() {
            scores.record(entry);
        }
    }
}

fn check_profile(loaded: Profile, dice: &mut Generator) {
    check_printable(loaded.name());
    let (mut profile, mut scores) = (loaded.clone(), HighScores::default());
    play(&mut profile, &mut scores, dice);
    check_round_trip(&profile);
    check_round_trip(&scores);
    assert!(profile.completion_percent().is_none_or(|percent| percent <= 100));
    profile.merge(&loaded);
    check_round_trip(&profile);
    for mode in MODES {
        assert!(profile.levels_completed(mode) >= loaded.levels_completed(mode));
    }
}

fn check_scores(scores: &HighScores) {
    for mode in MODES {
        let top: Vec<_> = scores.top(mode).collect();
        assert!(top.len() <= HighScores::PLACES && top.is_sorted_by(|a, b| a.score() >= b.score()));
        top.iter().map(|entry| entry.name()).for_each(check_printable);
    }
    let mut merged = scores.clone();
    merged.merge(scores);
    assert_eq!(&merged, scores, "a game has one entry");
}

/// Its figures are in range, and it takes in another game.
fn check_report(mut report: Report) {
    let (rate, (low, high)) = (report.win_rate(), report.win_rate().interval());
    assert!(rate.wins() <= rate.games() && low <= high, "{rate:?}");
    assert!(report.scores().percentile(10) <= report.scores().percentile(90));
    assert!(report.goals().iter().all(|goal| goal.missed() <= report.games()));
    if report.level().moves() <= 20 {
        let other = report.level().playtest(&RandomBot, 0..1).expect("the bot plays by the rules");
        accepted(report.merge(&other));
        check_round_trip(&report);
    }
}

/// A client may get events that are not of its board. The board stays one that can be drawn.
fn check_outcome(outcome: &Outcome) {
    let extended = "#AUU/B+T(2)OUU/C+RD%AB; element cupboard: like cupboard; element fuse: like fuse; \
        element egg: like egg; element carpet: like carpet; specials sweet; conveyor a3 d3";
    for text in ["#ABC/BC2A/CDAB", extended] {
        let mut board: Board = text.parse().expect("it is a board");
        outcome.events().iter().for_each(|event| board.apply(event));
        check_round_trip(&board);
    }
    assert!(outcome.wave_points().count() <= outcome.events().len());
}
