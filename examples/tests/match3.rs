//! The match-3 example, through pipes.

mod program;

use std::fs;

use match3_core::{
    Bot, Effect, Element, Generator, GreedyBot, Level, Match3, Profile, Replay, Setup,
};
use program::Run;
use tempfile::TempDir;

/// One move wins it. The scripted gems make no run.
const PUZZLE: &str = r#"
version = 1
name = "One step"
moves = 1
board = """
BCD
CDA
AAB
"""
[goals]
collect = { A = 3 }
[refill]
a = "E"
b = "A"
c = "E"
[boosters]
remove = 1
shuffle = 1
extra_moves = 1
"#;

fn folder() -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("one.toml"), PUZZLE).unwrap();
    fs::write(folder.path().join("long.toml"), PUZZLE.replace("A = 3", "A = 90")).unwrap();
    folder
}

/// `typed` has a `|` where the player presses Enter.
fn run(folder: &TempDir, args: &str, typed: &str) -> Run {
    let args: Vec<_> = args.split_whitespace().collect();
    program::run("match3", folder.path(), &args, &typed.replace('|', "\n"))
}

fn play_in(folder: &TempDir, args: &str, typed: &str) -> String {
    let run = run(folder, args, typed);
    assert_eq!((run.status, run.stderr.as_str()), (Some(0), ""));
    assert!(run.stdout.is_ascii() && !run.stdout.contains('\u{1b}'));
    run.stdout
}

fn play(args: &str, typed: &str) -> String {
    play_in(&folder(), args, typed)
}

fn error(folder: &TempDir, args: &str) -> String {
    let run = run(folder, args, "");
    assert_eq!((run.status, run.stderr.lines().count()), (Some(1), 1), "{args}: {}", run.stderr);
    run.stderr
}

fn has_line(output: &str, wanted: &str) -> bool {
    output.lines().any(|line| line == wanted)
}

fn read<T: serde::de::DeserializeOwned>(folder: &TempDir, name: &str) -> T {
    serde_json::from_slice(&fs::read(folder.path().join(name)).unwrap()).unwrap()
}

/// Some legal moves of a Normal game, as typed, and the game after them.
fn moves(seed: u64, count: usize) -> (Vec<String>, Match3) {
    let mut game = Match3::new(Setup::normal(), seed);
    let play = |_| {
        let swap = game.view().legal_swaps().get(0).unwrap();
        game.swap(swap).unwrap();
        format!("{swap}|")
    };
    ((0..count).map(play).collect(), game)
}

#[test]
fn the_first_wave_scores_by_the_table() {
    for (args, swap, points) in [
        ("BCD/CDA/AAB", "c2 c3", 100),
        ("AABA/CDAC/DCEB", "c1 c2", 300),
        ("AABA/CDAC/DCEB --level 2", "c1 c2", 450),
        ("AABAA/CDACD/DCEBC", "c1 c2", 500),
        ("AABABB/CDECDE/DECDEC", "c1 d1", 300),
        ("BACD/ABAA/CADB/DABC", "A2 B2", 500),
    ] {
        let output = play(&format!("--board {args}"), swap);
        assert!(has_line(&output, &format!("Wave 1: +{points}")), "{output}");
    }
}

#[test]
fn an_illegal_swap_is_refused_with_its_reason_and_a_bad_line_is_asked_again() {
    let output = play("--board AABC/DEAD/EFCA", "c1 d3|a1 a2|a1 z9|what|help|c1 c2|");
    assert!(has_line(&output, "Refused: c1 and d3 are not adjacent."));
    assert!(has_line(&output, "Refused: swapping a1 and a2 makes no run of three."));
    assert!(has_line(&output, "Refused: z9 is not on the board."));
    assert!(output.contains("Type two cells") && output.contains("remove c3"));
    assert!(has_line(&output, "Wave 1: +100"));
}

#[test]
fn a_board_without_a_move_is_shuffled() {
    let output = play("--board ABC/BCA/CAB", "hint");
    assert!(output.contains("shuffled") && output.contains("Hint: "));
}

#[test]
fn the_board_is_drawn_in_letters_and_quit_ends_the_game() {
    let output = play("--board BCD/CDA/AAB", "quit|c2 c3");
    assert!(
        output.contains("    a  b  c \n 1  B  C  D \n 2  C  D  A \n 3  A  A  B \n"),
        "{output}"
    );
    assert!(!output.contains("Wave"));
}

#[test]
fn the_seed_is_shown_and_gives_the_same_game() {
    let first = play("", "hint");
    let seed = first.lines().next().unwrap().rsplit(' ').next().unwrap();
    assert_eq!(play(&format!("--seed {seed}"), "hint"), first);
}

#[test]
fn the_colours_cover_the_letters_drawn_unless_they_are_given() {
    for (args, colours) in [("BCD/CDA/AAB", 5), ("BCH/CDA/AAB", 8), ("BCH/CDA/AAB --colours 3", 3)]
    {
        let folder = folder();
        play_in(&folder, &format!("--save s --board {args}"), "");
        assert_eq!(read::<Match3>(&folder, "s").view().palette().colours().count(), colours);
    }
}

#[test]
fn a_hint_names_a_swap_and_its_gems() {
    assert!(has_line(&play("--board BCD/CDA/AAB", "hint"), "Hint: c2 c3 (matches a3 b3 c2)"));
}

#[test]
fn special_gems_are_an_option() {
    let four = |args| play(&format!("--board AABA/CDAC/DCEB --seed 1 {args}"), "c1 c2");
    assert!(four("--specials").contains("A-") && !four("").contains("A-"));
}

#[test]
fn a_pause_refuses_moves_until_resume() {
    let output = play("--mode time-trial --board BCD/CDA/AAB", "pause|c2 c3|resume|c2 c3");
    let (paused, resumed) = output.split_once("Refused: the game is paused.").unwrap();
    assert!(!paused.contains("Wave") && has_line(resumed, "Wave 1: +100"));
}

#[test]
fn real_time_drains_a_time_trial() {
    let folder = folder();
    let mut game = Match3::new(Setup::time_trial(), 1);
    game.tick(game.view().bar().unwrap().millis_left().unwrap() - 1).unwrap();
    fs::write(folder.path().join("s"), serde_json::to_string(&game).unwrap()).unwrap();
    let output = play_in(&folder, "--save s", &"|".repeat(5000));
    assert!(output.ends_with("Game over: out of time.\n"));
}

#[test]
fn a_puzzle_is_won_with_stars() {
    let output = play("--puzzle one.toml", "c2 c3|hint");
    assert!(output.contains("\"One step\"") && has_line(&output, "Goals: collect A 0/3"));
    assert!(output.ends_with("You win! Stars: 3 of 3\n"), "{output}");
}

#[test]
fn boosters_are_spent_and_extra_moves_bring_a_lost_puzzle_back() {
    let output = play("--puzzle long.toml --seed 1", "c2 c3|extra|extra|remove a1|shuffle|shuffle");
    let (_, after) = output.split_once("Game over: out of moves.").unwrap();
    assert!(after.contains("Moves left: 5") && has_line(after, "Wave 1: +0"));
    assert_eq!(after.matches("Refused: there is no such booster left.").count(), 2, "{output}");
}

#[test]
fn a_built_in_puzzle_is_played_by_its_number() {
    let name = Level::built_in(12).unwrap().name().to_owned();
    assert!(play("--mode puzzle --level 12", "").contains(&name));
}

#[test]
fn each_level_after_the_built_in_ones_plays_to_its_end_with_its_elements_explained() {
    for number in Level::BUILT_IN_COUNT + 1..=Level::shipped_count() {
        let mut game = Match3::new(Setup::shipped(number).unwrap(), 1);
        let mut typed = String::new();
        while !game.is_over() {
            let play = GreedyBot.choose_move(game.view(), &mut Generator::new(0)).unwrap();
            game.play_quietly(play).unwrap();
            typed += &format!("{play}|");
        }
        let folder = folder();
        let args = format!("--mode puzzle --level {number} --seed 1 --save s");
        let output = play_in(&folder, &args, &typed);
        assert!(!output.contains("Refused") && !output.contains('?'), "{output}");
        assert!(output.contains("You win!") || output.contains("Game over"), "{output}");
        assert_eq!(read::<Match3>(&folder, "s").view().board(), game.view().board());
        for element in game.view().board().elements() {
            let entry = format!("{} {}: ", element.symbol().unwrap(), element.name());
            assert!(output.contains(&entry), "{output}");
        }
    }
}

/// Plays a level of format version 2 with these keys.
fn play_level(keys: &str, typed: &str) -> String {
    let folder = folder();
    fs::write(folder.path().join("l"), format!("version = 2\ngoals.score = 99999\n{keys}"))
        .unwrap();
    play_in(&folder, "--puzzle l --seed 1", typed)
}

#[test]
fn every_preset_is_drawn_with_what_it_carries_and_named_in_the_key() {
    let board = "A B A C D/C A D B+X C+Y/B+T(9) D+R O I P(C)/U U S M W/U U N K 2";
    let output = play_level(&format!("moves = 5\nboard = '{board}'"), "");
    let rows: Vec<_> =
        output.lines().map(|line| Vec::from_iter(line.split_whitespace()).join(" ")).collect();
    for row in ["2 C A D BX2 CY", "3 BT9 DR O I PC", "4 U4 U S M W", "5 U U N K 2"] {
        assert!(rows.iter().any(|line| line == row), "{output}");
    }
    for preset in Element::presets() {
        let entry = format!("   {} {}", preset.symbol().unwrap(), preset.name());
        assert!(output.contains(&entry), "{output}");
    }
}

#[test]
fn an_element_of_the_levels_own_is_explained_from_its_definition() {
    let acorn = "{ symbol = 'Q', moves = 'falls', hurt_by = ['blast'], when_gone = ['fires row'] }";
    let keys = format!("moves = 5\nboard = 'BCDQ/CDAB/AABC'\nelements.big_acorn = {acorn}");
    let line = "  Q big acorn: falls; hit by a blast; when gone, fires row";
    assert_eq!(play_level(&keys, "help").lines().filter(|it| *it == line).count(), 2);
}

#[test]
fn board_features_are_marked_on_their_cells() {
    let keys = "moves = 5\nboard = 'BCDE/CDAB/AABC'\nwalls = ['a1 b1', 'b1 b2']\n\
                portals = ['a3 b2']\nconveyors = ['c1 d1']\nsources = ['a1', 'c1', 'd3']\n\
                gravity = 'vvv^/vvv^/vvv^'";
    let output = play_level(keys, "");
    for line in [
        " 1  B+    :C      D=>+   E(^)=<",
        "           ======              ",
        " 2  C      D{1    A      B(^)  ",
        " 3  A}1    A      B      C(^)+ ",
    ] {
        assert!(has_line(&output, line), "{output}");
    }
}

#[test]
fn a_special_is_tapped_by_its_cell() {
    let keys = "moves = 5\nspecials = 'tap'\nboard = 'BCD>/CDAB/AABC'";
    for typed in ["a1|tap d1", "tap a1|d1"] {
        let output = play_level(keys, typed);
        assert!(has_line(&output, "Refused: a1 holds nothing that a tap fires."), "{output}");
        assert!(output.contains("Moves left: 4"), "{output}");
    }
}

#[test]
fn a_free_swap_a_row_and_a_column_are_spent_for_no_move() {
    let keys =
        "moves = 5\nboard = 'BCDE/CDAB/AABC'\nboosters = { free_swap = 1, row = 2, column = 1 }";
    let output = play_level(keys, "free a1 b1|row 2|column d|row b3");
    for left in ["free x1, row x2, column x1", "row x2, column x1", "row x1, column x1", "row x1"] {
        assert!(has_line(&output, &format!("Boosters: {left}")), "{output}");
    }
    assert!(!output.contains("Refused") && !output.contains("Moves left: 4"), "{output}");
}

#[test]
fn a_fuse_warns_and_then_loses_the_game() {
    let output = play_level(
        "moves = 5\nboard = 'BCDE+T(1)/CDAS/AABS'\nrefill = { a = 'E', b = 'A', c = 'B' }",
        "c2 c3",
    );
    assert!(has_line(&output, "The fuse at d1 is down to 0."), "{output}");
    assert!(output.ends_with("Game over: a countdown reached zero.\n"), "{output}");
}

#[test]
fn real_time_runs_a_puzzles_clock_down() {
    let folder = folder();
    let level = Level::built_in(1).unwrap().with_seconds(1).unwrap();
    let mut game = Match3::new(Setup::puzzle(level), 1);
    game.tick(999).unwrap();
    fs::write(folder.path().join("s"), serde_json::to_string(&game).unwrap()).unwrap();
    let output = play_in(&folder, "--save s", &"|".repeat(5000));
    assert!(output.contains("Time left: 1 s") && output.ends_with("Game over: out of time.\n"));
}

#[test]
fn a_profile_resumes_its_game_and_opens_the_next_puzzle_after_a_win() {
    let (folder, mut game) = (folder(), Match3::new(Setup::shipped(1).unwrap(), 2));
    assert!(error(&folder, "--profile p --level 2").contains("level 2 is locked"));
    let mut typed = Vec::new();
    while !game.is_over() {
        let swap = GreedyBot.choose(game.view(), &mut Generator::new(0)).unwrap();
        game.swap(swap).unwrap();
        typed.push(format!("{swap}|"));
    }
    play_in(&folder, "--profile p --seed 2", &typed[0]);
    let output = play_in(&folder, "--profile p", &typed[1..].concat());
    assert!(output.contains("resumed") && output.contains("You win!"), "{output}");
    assert!(play_in(&folder, "--profile p", "").contains(Level::shipped(2).unwrap().name()));
}

#[test]
fn lives_come_back_with_time() {
    let (folder, mut profile) = (folder(), Profile::new("Zoe").unwrap());
    let write = |profile: &Profile| {
        fs::write(folder.path().join("p"), serde_json::to_string(profile).unwrap()).unwrap();
    };
    for seed in 0..5 {
        profile.start(Setup::shipped(1).unwrap().with_effects(true), seed).unwrap();
        profile.apply_effect(Effect::Lose).unwrap();
    }
    write(&profile);
    assert!(error(&folder, "--profile p").contains("0 of 5 lives left; one comes back in 10 min"));
    assert_ne!(read::<Profile>(&folder, "p"), profile, "the wait has begun");

    let now = std::time::UNIX_EPOCH.elapsed().unwrap().as_secs();
    profile.regain_lives(now - 21 * 60, 600);
    write(&profile);
    assert!(play_in(&folder, "--profile p", "").contains("You have 2 of 5 lives left; one comes"));
}

#[test]
fn a_save_and_a_record_go_on_together_from_where_they_were_left() {
    let (folder, (typed, game)) = (folder(), moves(7, 6));
    play_in(&folder, "--seed 7 --save s --record r", &typed[..3].concat());
    let output = play_in(&folder, "--seed 7 --save s --record r", &typed[3..].concat());
    assert!(output.contains("seed 7, resumed") && !output.contains("Refused"));
    assert_eq!(read::<Match3>(&folder, "s"), game);
    assert_eq!(read::<Replay<Match3>>(&folder, "r").run(), Ok(game));
}

#[test]
fn a_record_cannot_go_on_after_moves_that_it_missed() {
    let (folder, (typed, game)) = (folder(), moves(7, 2));
    play_in(&folder, "--seed 7 --save s --record r", &typed[0]);
    play_in(&folder, "--save s", &typed[1]);
    assert!(error(&folder, "--save s --record r").contains("not the record of the saved game"));
    assert!(error(&folder, "--save s --mode time-trial").contains("unfinished game in Normal"));
    assert_eq!(read::<Match3>(&folder, "s"), game);
}

#[test]
fn a_finished_save_gives_way_to_a_new_game() {
    let folder = folder();
    play_in(&folder, "--puzzle one.toml --save s", "c2 c3");
    assert!(read::<Match3>(&folder, "s").is_over());
    assert!(play_in(&folder, "--save s", "").contains("the saved game was over"));
    assert!(!read::<Match3>(&folder, "s").is_over());
}

#[test]
fn a_bad_option_or_file_is_one_line_that_names_the_cause() {
    let folder = folder();
    fs::write(folder.path().join("ragged.toml"), PUZZLE.replace("CDA", "CDAB")).unwrap();
    for (args, cause) in [
        ("--board AAA/BCD/CDB", "--board: the board already holds a run"),
        ("--board ABC/BC/CAB", "--board: "),
        ("--colours 9", "from 3 to 8"),
        ("--level 0", "--level: "),
        ("--mode puzzle --level 99", "1 to 60"),
        ("--mode puzzle --colours 4", "Puzzle mode"),
        ("--mode normal --puzzle one.toml", "not for Normal"),
        ("--puzzle ragged.toml", "ragged.toml: line 7: ragged row"),
        ("--puzzle missing.toml", "missing.toml"),
        ("--save one.toml", "one.toml"),
        ("--record one.toml", "one.toml"),
        ("--save s --record ./s", "a file each"),
        ("--save no/such/folder", "cannot save"),
    ] {
        let error = error(&folder, args);
        assert!(error.contains(cause), "{args}: {error}");
    }
    assert_eq!(fs::read_to_string(folder.path().join("one.toml")).unwrap(), PUZZLE);
}
