//! Match-3's files of format version 2 load and play on. They are never regenerated, so nothing
//! here depends on today's hints, bots or built-in levels.

use std::fmt::Debug;
use std::fs;

use match3_core::{
    Booster, Boosters, Bot, Effect, Generator, Goal, Level, Loss, Match3, Profile, Replay, Report,
    Setup, SpecialSet, Status, Step, Swap, View,
};
use serde::de::DeserializeOwned;

const SEED: u64 = u64::MAX - 58;

/// Plays the last of the legal swaps, whose order is fixed.
struct LastSwap;

impl Bot for LastSwap {
    fn choose(&self, view: &View, _: &mut Generator) -> Option<Swap> {
        view.legal_swaps().iter().last()
    }

    fn name(&self) -> String {
        "last swap".into()
    }
}

fn level() -> Level {
    Level::from_toml(include_bytes!("../fixtures/v2/match3-level.toml")).unwrap()
}

/// The value that a fixture holds in both of its formats.
fn load<T: DeserializeOwned + PartialEq + Debug>(name: &str) -> T {
    let folder = env!("CARGO_MANIFEST_DIR");
    let read = |format| fs::read(format!("{folder}/fixtures/v2/match3-{name}.{format}")).unwrap();
    let json: serde_json::Value = serde_json::from_slice(&read("json")).unwrap();
    assert_eq!(json["version"], 2);
    let value: T = serde_json::from_value(json).unwrap();
    assert_eq!(postcard::from_bytes::<T>(&read("postcard")).unwrap(), value);
    value
}

/// The status, the score and the moves played at the end, at three seconds a move.
fn play_out(mut game: Match3) -> (Status, u64, u32) {
    while !game.is_over() {
        game.swap(game.view().legal_swaps().iter().last().unwrap()).unwrap();
        if !game.is_over() {
            game.tick(3000).unwrap();
        }
    }
    (game.status(), game.view().score(), game.view().moves_played())
}

/// The board without its clauses.
fn drawing(game: &Match3) -> String {
    game.view().board().to_string().split(';').next().unwrap().into()
}

#[test]
fn a_level_with_every_new_key_loads_and_plays() {
    let level = level();
    let goal = |goal: &Goal| format!("{} {}", goal.kind(), goal.target());
    assert_eq!(
        level.goals().iter().map(goal).collect::<Vec<_>>().join(", "),
        "items 1, acorn 2, mailbox 3, cupboard 1, carpet 10, pairs 1, made line 1, fired any 2"
    );
    assert_eq!((level.seconds(), level.moves(), level.drops().len()), (Some(90), 30, 2));

    let game = Match3::new(Setup::puzzle(level), SEED);
    assert_eq!(
        drawing(&game),
        "CDBBACDBA/BA%EZOAIBC+XE/DACEQDA+T(40)EA/AB+YBAAEEC!C/DBE+RC+RCKBEB/BDCCBECDB/\
         ESEP(B)DUUAA/CNB2CUUWB"
    );
    assert_eq!(play_out(game), (Status::Won, 46_240, 9));
}

#[test]
fn a_set_up_holds_its_level() {
    assert_eq!(load::<Setup>("level-setup"), Setup::puzzle(level()).with_effects(true));
}

#[test]
fn a_time_trial_of_two_rows_with_the_tap_set_loads_and_plays() {
    let game = Match3::new(load("setup"), SEED);
    let view = game.view();
    assert_eq!((drawing(&game).as_str(), view.takes_effects()), ("CDDEDABBC/BABCAADEB", true));
    assert_eq!(view.board().specials(), &SpecialSet::tap());
    assert_eq!(view.board().elements()[0].name(), "keg");
    assert_eq!(view.boosters(), Boosters::NONE.with_free_swaps(1));
    assert_eq!(play_out(game), (Status::Lost(Loss::OutOfTime), 2840, 17));
}

#[test]
fn a_game_that_a_host_has_changed_loads_and_plays_on() {
    let game: Match3 = load("save");
    let view = game.view();
    assert_eq!(
        drawing(&game),
        "D+RP(3,G)BEDCHZBD/CC+RACBAEAC/ABE+RBBDCE-B+R/CC$A+RAB+RCB-+RE/\
         D+RB+RC+RA+RC+RC+RE-+RO+RD+R/EB-ECAA+RDDA/CSEP(B)A+RU(2)UED/CNB1CUUDC"
    );
    assert_eq!((game.seed(), view.score(), view.millis_left()), (SEED, 13_257, Some(86_000)));
    assert!(view.goals().iter().map(Goal::done).eq([0, 2, 0, 0, 10, 0, 1, 2]));
    assert!(view.drops().map(|it| it.dropped()).eq([1, 1]));
    let boosters = Boosters::NONE.with_removes(1).with_free_swaps(1).with_rows(7).with_columns(3);
    assert_eq!(view.boosters(), boosters);
    assert_eq!(play_out(game), (Status::Lost(Loss::OutOfTime), 76_537, 31));
}

#[test]
fn a_replay_with_taps_new_boosters_and_effects_gives_the_saved_game() {
    let replay: Replay<Match3> = load("replay");
    assert!(matches!(
        replay.steps()[..7],
        [
            Step::HintTap { .. },
            Step::Tap(_),
            Step::Swap(_),
            Step::Tick { millis: 1500 },
            Step::Boost(Booster::FreeSwap(_)),
            Step::Boost(Booster::Row(_)),
            Step::Boost(Booster::Column(_)),
        ]
    ));
    assert_eq!(
        Effect::used_in(&replay).map(|effect| effect.name()).collect::<Vec<_>>().join(" "),
        "hit fire convert place_piece remove_piece place_element remove_element add_time \
         add_points grant"
    );
    assert_eq!(replay.run().unwrap(), load("save"));
}

/// No one game can hold these and go on against the clock.
#[test]
fn the_other_effects_and_the_new_losses_keep_their_stored_names_and_numbers() {
    fn stored<T: DeserializeOwned>(json: &str, bytes: &[u8]) -> [T; 2] {
        [serde_json::from_str(json).unwrap(), postcard::from_bytes(bytes).unwrap()]
    }
    assert_eq!(
        stored::<Effect>(r#"{"add_moves": {"moves": -2}}"#, &[7, 3]),
        [Effect::add_moves(-2); 2]
    );
    assert_eq!(
        stored::<Effect>(r#"{"extend_countdowns": {"moves": 5}}"#, &[13, 5]),
        [Effect::extend_countdowns(5); 2]
    );
    assert_eq!(stored::<Effect>(r#""win""#, &[11]), [Effect::Win; 2]);
    assert_eq!(stored::<Effect>(r#""lose""#, &[12]), [Effect::Lose; 2]);
    assert_eq!(stored::<Loss>(r#""countdown""#, &[3]), [Loss::Countdown; 2]);
    assert_eq!(stored::<Loss>(r#""by_host""#, &[4]), [Loss::ByHost; 2]);
}

#[test]
fn a_profile_loads_with_its_boosters_its_wait_for_a_life_and_its_game() {
    let mut profile: Profile = load("profile");
    assert_eq!(profile.boosters(), Boosters::NONE.with_removes(2).with_columns(7));
    assert_eq!((profile.regain_lives(1_001_000, 1800), profile.lives()), (Some(800), 4));
    let game = profile.game().unwrap().clone();
    assert_eq!(game.view().score(), 3420);
    assert_eq!(play_out(game), (Status::Lost(Loss::OutOfTime), 94_080, 31));
}

#[test]
fn a_report_loads_and_merges_with_new_games() {
    let mut report: Report = load("report");
    assert_eq!((report.level(), report.bot()), (&level(), "last swap"));
    let totals = (report.win_rate().wins(), report.moves().total(), report.scores().total());
    assert_eq!(totals, (8, 260, 471_020));
    assert!(report.goals().iter().map(|goal| goal.missed()).eq([2, 0, 0, 0, 0, 3, 0, 0]));

    let play = |seeds| level().playtest(&LastSwap, seeds).unwrap();
    report.merge(&play(12..15)).unwrap();
    assert_eq!(report, play(0..15));
}
