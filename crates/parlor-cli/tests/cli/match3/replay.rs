//! `parlor match3 replay`.

use match3_core::{Action, Boosters, Effect, History, Level, Match3, Replay, Setup, Step};
use serde_json::Value;

use crate::program::{Folder, Run};

const TOOLS: Boosters = Boosters::NONE.with_removes(3);

/// A tick and three moves.
fn played(setup: Setup) -> History<Match3> {
    let mut history = History::<Match3>::new(setup, u64::MAX);
    history.apply(Action::Tick { millis: 100 }).unwrap();
    for _ in 0..3 {
        history.apply(Action::Swap(history.game().view().legal_swaps().get(0).unwrap())).unwrap();
    }
    history
}

fn verify(file: impl AsRef<[u8]>) -> Run {
    Folder::new().with("game", file).run(&["match3", "replay", "game"])
}

const LEVEL: &str = "version = 2\nmoves = 9\nboard = 'BCDA/CDAB/AABM'\ngoals.score = 90000\n\
                     walls = ['a1 b1']\nrefill = { a = 'E', b = 'E', c = 'A', d = 'E' }";

fn verify_with(replay: &Replay<Match3>, flags: &str) -> Run {
    let folder = Folder::new().with("game", serde_json::to_string(replay).unwrap());
    let args: Vec<_> = ["match3", "replay", "game"].into_iter().chain(flags.split(' ')).collect();
    folder.with("l.toml", LEVEL).run(&args)
}

#[test]
fn a_game_is_held_to_the_level_file_that_is_named() {
    let level = || Level::from_toml(LEVEL).unwrap();
    let check = |setup| verify_with(&Replay::new(setup, 1, []), "--level l.toml");
    assert!(check(Setup::puzzle(level())).success().ends_with("set-up: the level in the file\n"));
    let boosted = check(Setup::puzzle(level()).with_boosters(TOOLS)).success();
    assert!(boosted.ends_with("set-up: the level in the file, with other boosters\n"));
    for other in [Setup::normal(), Setup::puzzle(level().with_moves(10).unwrap())] {
        assert_eq!(check(other).failure(), "error: game: this game is not of the level in l.toml");
    }
    assert!(check(Setup::puzzle(level()).with_effects(true)).failure().ends_with("allows effects"));
}

#[test]
fn the_effects_that_were_used_are_counted() {
    let effects = [Effect::add_points(5), Effect::add_points(2), Effect::Win].map(Step::Effect);
    let replay = Replay::new(Setup::endless().with_effects(true), 1, effects);
    assert!(
        verify_with(&replay, "--budget 9").success().ends_with("effects: add_points x2, win x1\n")
    );
    let verdict: Value = serde_json::from_str(&verify_with(&replay, "--json").success()).unwrap();
    assert_eq!(verdict["effects"], serde_json::json!({ "add_points": 2, "win": 1 }));
    let forged = Replay::new(Setup::endless(), 1, effects);
    assert!(verify_with(&forged, "--json").failure().ends_with("does not allow effects"));
}

#[test]
fn a_replay_over_its_budget_is_refused_before_anything_is_shown() {
    let run = verify_with(played(Setup::normal()).replay(), "--budget 64 --show");
    assert_eq!(run.stdout, "");
    let error = "error: game: the replay is over its budget of work (64) at action 2; --budget gives it more";
    assert_eq!(run.failure(), error);
}

#[test]
fn show_prints_each_move_with_the_board_that_it_leaves() {
    let steps = [Step::Tick { millis: 5 }, Step::Swap("c2 c3".parse().unwrap())];
    let replay = Replay::new(Setup::puzzle(Level::from_toml(LEVEL).unwrap()), 1, steps);
    let shown = "\
start
     a b c d
  1  B C D A
  2  C D A B
  3  A A B M
M moss; wall a1 b1
score 0, 9 moves left; goals: score 0/90000

action 2: move 1, swap c2 c3; 1 wave, +100
     a b c d
  1  E E A E
  2  B C D A
  3  C D B B
score 100, 8 moves left; goals: score 100/90000

score: 100
";
    let output = verify_with(&replay, "--show").success();
    assert!(output.starts_with(shown), "{output}");
}

#[test]
fn json_and_postcard_give_the_score_beside_the_set_up() {
    let history = played(Setup::time_trial().with_level(9).unwrap());
    let expected = format!(
        "score: {}\nstatus: playing\nmoves: 3\nactions: 4\nmode: Time Trial\nlevel: 9\n\
         seed: 18446744073709551615\nset-up: standard\n",
        history.game().view().score()
    );
    let json = serde_json::to_string_pretty(history.replay()).unwrap();
    let utf16 = format!("\u{feff}{json}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let postcard = postcard::to_allocvec(history.replay()).unwrap();
    for file in [format!("\t\n{json}").into_bytes(), utf16, postcard] {
        assert_eq!(verify(file).success(), expected);
    }
}

#[test]
fn a_set_up_of_the_players_own_is_called_custom() {
    let level = || Level::built_in(7).unwrap();
    for (setup, origin, number) in [
        (Setup::normal(), "standard", None),
        (Setup::normal().with_specials(true), "standard_with_specials", None),
        (Setup::normal().with_colours(4).unwrap(), "custom", None),
        (Setup::puzzle(level()).with_level(7).unwrap(), "built_in", Some(7)),
        (Setup::shipped(60).unwrap(), "built_in", Some(60)),
        (Setup::puzzle(level()).with_boosters(TOOLS), "built_in_with_boosters", Some(7)),
        (Setup::puzzle(level()).with_effects(true), "custom", None),
        (Setup::puzzle(level().with_moves(99).unwrap()), "custom", None),
    ] {
        let history = played(setup);
        let json = serde_json::to_string(history.replay()).unwrap();
        let run = Folder::new().run_with_input(&["match3", "replay", "-", "--json"], json);
        let verdict: Value = serde_json::from_str(&run.success()).unwrap();
        assert_eq!(verdict["score"], history.game().view().score());
        assert_eq!(verdict["setup"], origin);
        assert_eq!(verdict["built_in_level"].as_u64(), number);
    }
}

#[test]
fn an_illegal_action_is_refused_with_its_position() {
    let mut steps = played(Setup::normal()).replay().steps().to_vec();
    steps[2] = Step::Swap("a1 c1".parse().unwrap());
    let forged = Replay::<Match3>::new(Setup::normal(), u64::MAX, steps);
    let run = verify(serde_json::to_string(&forged).unwrap());
    assert_eq!(run.stdout, "");
    assert_eq!(run.failure(), "error: game: action 3 is refused: a1 and c1 are not adjacent");
}

#[test]
fn what_is_not_a_whole_replay_is_refused_with_the_cause() {
    let history = played(Setup::normal());
    let postcard = postcard::to_allocvec(history.replay()).unwrap();
    for (file, cause) in [
        (Vec::new(), "not a replay in JSON"),
        (b"version = 1".to_vec(), "not a replay in JSON"),
        (serde_json::to_vec(history.game()).unwrap(), "this is a \"save\", not a replay"),
        (postcard[..postcard.len() - 1].to_vec(), "not a replay in postcard"),
        ([&postcard[..], &[0]].concat(), "the replay ends before the file does"),
    ] {
        let error = verify(file).failure();
        assert!(error.starts_with(&format!("error: game: {cause}")), "{error}");
    }
}

#[test]
fn a_replay_past_the_limits_is_refused_before_it_is_played() {
    let of_pauses = |count| {
        let replay = Replay::<Match3>::new(Setup::normal(), 1, vec![Step::Pause; count]);
        verify(postcard::to_allocvec(&replay).unwrap())
    };
    assert!(of_pauses(250_000).success().contains("actions: 250000"));
    let error = of_pauses(250_001).failure();
    assert_eq!(error, "error: game: a replay has at most 250000 actions, not 250001");
    let error = verify(vec![6; (4 << 20) + 1]).failure();
    assert_eq!(error, "error: game: a replay in postcard is at most 4 MiB");
}
