//! Match-3's files of format version 1 load and play on. They are never regenerated, so nothing
//! here depends on today's hints, bots, built-in levels or built-in curves.

mod fixture;

use std::fmt::Debug;
use std::fs;

use match3_core::{
    Action, Booster, Boosters, Bot, Colour, Generator, Goal, HighScores, History, Level,
    LevelState, Loss, Match3, Mode, Profile, Replay, Report, Setup, Status, Step, Swap, View,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::fixture::{SEED, load};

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

fn next_move(game: &Match3) -> Action {
    Action::Swap(LastSwap.choose(game.view(), &mut Generator::new(0)).unwrap())
}

/// The status, the score and the moves played at the end of a puzzle.
fn play_out(mut game: Match3) -> (Status, u64, u32) {
    while !game.is_over() {
        game.apply(next_move(&game)).unwrap();
    }
    (game.status(), game.view().score(), game.view().moves_played())
}

fn level() -> Level {
    Level::from_toml(include_bytes!("../fixtures/v1/match3-level.toml")).unwrap()
}

fn boosters(removes: u8, shuffles: u8, extra_moves: u8) -> Boosters {
    Boosters::NONE.with_removes(removes).with_shuffles(shuffles).with_extra_moves(extra_moves)
}

#[test]
fn a_level_with_every_key_loads_and_plays() {
    let level = level();
    assert_eq!((level.name(), level.moves(), level.has_specials()), ("Crème brûlée", 30, true));
    assert_eq!((level.star_scores(), level.boosters()), ([9000, 30_000], boosters(2, 3, 4)));
    let weights: Vec<_> = Colour::all().map(|colour| level.palette().weight(colour)).collect();
    assert_eq!(weights, [3, 3, 2, 2, 1, 0, 0, 0]);
    let goal = |goal: &Goal| format!("{} {}", goal.kind(), goal.target());
    assert_eq!(
        level.goals().iter().map(goal).collect::<Vec<_>>(),
        ["score 5000", "jelly 8", "crates 2", "items 1", "collect A 15", "collect E 4"]
    );

    let game = Match3::new(Setup::puzzle(level), SEED);
    assert_eq!(
        game.view().board().to_string(),
        "#DA$BB#/BCBBDCB/BA-CBAB|B/DCA@BAD/AA!C*DC*D!C/D~A132AB~/B~E~~Ev_vAvA~~D~"
    );
    assert_eq!(play_out(game), (Status::Lost(Loss::OutOfMoves), 20_360, 30));
}

#[test]
fn a_paused_time_trial_loads_and_plays_on_by_its_own_curve_and_scoring() {
    let mut game: Match3 = load("match3-time-trial-save");
    let standing = |game: &Match3| {
        let (view, bar) = (game.view(), game.view().bar().unwrap());
        (view.level(), view.score(), bar.points(), bar.target(), bar.millis_left().unwrap())
    };
    let view = game.view();
    assert_eq!((game.seed(), view.mode(), view.is_paused()), (SEED, Mode::TimeTrial, true));
    assert_eq!(standing(&game), (2, 2430, 3722, 9000, 20_679));
    assert_eq!((view.hint().unwrap().swap().to_string(), view.hint_cost()), ("e4 e5".into(), 0));

    game.resume().unwrap();
    for _ in 0..20 {
        game.apply(next_move(&game)).unwrap();
    }
    assert_eq!(standing(&game), (3, 16_355, 15_990, 20_251, 26_321));
    game.tick(26_320).unwrap();
    game.tick(1).unwrap();
    assert_eq!(game.status(), Status::Lost(Loss::OutOfTime));
}

#[test]
fn a_puzzle_with_every_obstacle_and_special_loads_and_plays_on() {
    let game: Match3 = load("match3-puzzle-save");
    let view = game.view();
    assert_eq!((game.seed(), game.level_name()), (SEED - 4, Some("Crème brûlée")));
    assert_eq!(
        view.board().to_string(),
        "#DBBCA#/BDA-$BEE/DA-DCBB|D/AEC@DAA/BA!C*CE*D!E/A~E132AD~/B~E~~Bv_vCvA~~E~"
    );
    assert_eq!((view.level(), view.score(), view.moves_left()), (7, 300, Some(29)));
    assert_eq!(view.goals().iter().map(Goal::done).collect::<Vec<_>>(), [300, 0, 0, 0, 4, 0]);
    assert_eq!((view.star_scores(), view.boosters()), (Some([9000, 30_000]), boosters(2, 3, 4)));
    assert_eq!(play_out(game), (Status::Won, 17_280, 20));
}

#[test]
fn a_profile_loads_with_its_records_and_its_game_goes_on() {
    let mut profile: Profile = load("match3-profile");
    assert_eq!((profile.name(), profile.language()), ("Zoë", "es-MX"));
    assert_eq!((profile.lives(), profile.completion_percent()), (4, Some(50)));
    let puzzles = profile.levels(Mode::Puzzle).take(3).map(|entry| (entry.state, entry.stars));
    assert_eq!(
        puzzles.collect::<Vec<_>>(),
        [(LevelState::Completed, 2), (LevelState::Open, 0), (LevelState::Locked, 0)]
    );
    let standing = |game: &Match3| (game.view().level(), game.view().score());
    assert_eq!(profile.game().map(standing), Some((1, 1100)));

    while profile.levels_completed(Mode::Normal) == 0 {
        profile.apply(next_move(profile.game().unwrap())).unwrap();
    }
    assert_eq!((profile.game().map(standing), profile.lives()), (Some((2, 4800)), 5));
    assert_eq!(profile.restore_highest(Mode::TimeTrial).map(standing), Ok((2, 1755)));
}

#[test]
fn a_score_table_loads_and_knows_the_games_of_the_profile() {
    fn top(scores: &HighScores, mode: Mode) -> Vec<(&str, u32, u64)> {
        scores.top(mode).map(|entry| (entry.name(), entry.level(), entry.score())).collect()
    }
    let mut scores: HighScores = load("match3-scores");
    assert_eq!(top(&scores, Mode::Endless), [("Zoë", 1, 100)]);
    assert_eq!(top(&scores, Mode::Puzzle), [("Zoë", 1, 17_280)]);
    assert_eq!(
        top(&scores, Mode::Normal),
        [("千尋", 1, 1400), ("Dara", 1, 1400), ("Björn", 1, 800), ("Ada", 1, 300)]
    );

    let mut profile: Profile = load("match3-profile");
    assert_eq!(scores.record(profile.high_score().unwrap()), Some(2));
    assert_eq!(top(&scores, Mode::Normal)[2..], [("Zoë", 1, 1100), ("Björn", 1, 800)]);
    profile.restore_highest(Mode::TimeTrial).unwrap();
    scores.record(profile.high_score().unwrap());
    assert_eq!(top(&scores, Mode::TimeTrial), [("Zoë", 2, 1755)]);
}

#[test]
fn a_report_loads_and_merges_with_new_games() {
    let mut report: Report = load("match3-report");
    assert_eq!((report.level(), report.bot()), (&level(), "last swap"));
    assert_eq!(report.seeds(), [0..30, SEED..SEED + 10]);
    assert_eq!((report.win_rate().wins(), report.stars()), (13, [0, 13, 0]));
    assert_eq!((report.moves().total(), report.scores().total()), (1088, 749_240));
    let missed: Vec<_> = report.goals().iter().map(|goal| goal.missed()).collect();
    assert_eq!(missed, [0, 24, 0, 11, 0, 0]);

    let play = |seeds| level().playtest(&LastSwap, seeds).unwrap();
    let mut whole = play(0..35);
    whole.merge(&play(SEED..SEED + 10)).unwrap();
    report.merge(&play(30..35)).unwrap();
    assert_eq!(report, whole);
}

#[test]
fn a_replay_with_every_kind_of_step_runs_and_plays_on() {
    let replay: Replay<Match3> = load("match3-replay");
    assert_eq!((replay.seed(), replay.rules_version()), (SEED, 1));
    assert_eq!(replay.setup(), &Setup::puzzle(level()));
    assert_eq!(
        replay.steps(),
        [
            Step::Swap("f2 g2".parse().unwrap()),
            Step::Hint("a4 b4".parse().unwrap()),
            Step::Tick { millis: 1500 },
            Step::Pause,
            Step::Resume,
            Step::Boost(Booster::Remove("d6".parse().unwrap())),
            Step::Boost(Booster::Shuffle),
            Step::Boost(Booster::ExtraMoves),
        ]
    );

    let mut history = History::resume(replay).unwrap();
    let view = history.game().view();
    assert_eq!((view.score(), view.moves_left()), (3380, Some(34)));
    assert_eq!(view.boosters(), boosters(1, 2, 3));
    assert_eq!(play_out(history.game().clone()), (Status::Won, 22_280, 26));
    assert!(history.undo());
    assert_eq!(history.game().view().moves_left(), Some(29));
}

#[test]
fn what_version_1_can_hold_is_written_byte_for_byte_as_it_was() {
    fn assert_unchanged<T: Serialize + DeserializeOwned + PartialEq + Debug>(name: &str) {
        let value: T = load(name);
        let path = format!("{}/fixtures/v1/{name}", env!("CARGO_MANIFEST_DIR"));
        let json = fs::read_to_string(format!("{path}.json")).unwrap();
        assert_eq!(serde_json::to_string_pretty(&value).unwrap(), json.trim_end(), "{name}");
        let postcard = fs::read(format!("{path}.postcard")).unwrap();
        assert_eq!(postcard::to_allocvec(&value).unwrap(), postcard, "{name}");
    }
    assert_unchanged::<Match3>("match3-puzzle-save");
    assert_unchanged::<Match3>("match3-time-trial-save");
    assert_unchanged::<Replay<Match3>>("match3-replay");
    assert_unchanged::<Profile>("match3-profile");
    assert_unchanged::<HighScores>("match3-scores");
    assert_unchanged::<Report>("match3-report");
}
