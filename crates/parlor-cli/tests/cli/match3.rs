//! `parlor match3`.

mod check;
mod making;
mod reasons;
mod replay;

use match3_core::{Bot, GreedyBot, Level, SearchBot};
use serde_json::Value;

use crate::program::Folder;

const YARD: &str = r#"version = 1
name = "The yard"
moves = 8
board = """
......
......
......
......
.1221.
"""
[goals]
crates = "all"
"#;

fn folder() -> Folder {
    let stuck = "version = 1\nmoves = 5\nboard = '.#./#.#/.#.'\ngoals = { score = 100 }";
    let hopeless = "version = 1\nmoves = 5\nboard = '..../..../....'\ngoals.score = 4000000000";
    Folder::new()
        .with("yard.toml", YARD)
        .with("nameless.toml", YARD.replace("name = \"The yard\"", ""))
        .with("ragged.toml", YARD.replace(".1221.", ".1221"))
        .with("stuck.toml", stuck)
        .with("hopeless.toml", hopeless)
}

fn args(line: &str) -> Vec<&str> {
    ["match3"].into_iter().chain(line.split(' ')).collect()
}

fn json_lines(line: &str) -> Vec<Value> {
    let stdout = folder().run(&args(line)).success();
    stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn yard(moves: u32) -> Level {
    Level::from_toml(YARD).unwrap().with_moves(moves).unwrap()
}

fn wins(bot: &impl Bot, moves: u32, games: u64) -> u64 {
    yard(moves).playtest(bot, 0..games).unwrap().win_rate().wins()
}

#[test]
fn json_has_a_line_for_each_level_with_the_librarys_figures() {
    let lines = json_lines("playtest yard.toml nameless.toml --games 777 --seed 40 --json");
    let report = yard(8).playtest(&GreedyBot, 40..817).unwrap();
    assert_eq!(lines.len(), 2);
    for (line, level) in lines.iter().zip(["The yard", "nameless.toml"]) {
        assert_eq!(line["level"], level);
        assert_eq!(line["bot"], "greedy");
        assert_eq!(line["games"], 777);
        assert_eq!(line["wins"], report.win_rate().wins());
        assert!((line["win_rate"].as_f64().unwrap() - report.win_rate().share()).abs() < 1e-12);
        assert_eq!(line["moves_played"], report.moves().total());
        assert_eq!(line["goals"][0]["missed"], 777 - report.win_rate().wins());
    }
}

#[test]
fn the_histogram_counts_every_game_once() {
    let stdout = folder().run(&args("playtest yard.toml --games 300")).success();
    let histogram = stdout.split("\n\n").nth(2).unwrap();
    let games = |row: &str| row.split_whitespace().nth(1).unwrap().parse::<u64>().unwrap();
    let counts: Vec<_> = histogram.lines().skip(1).map(games).collect();
    assert_eq!(counts.iter().sum::<u64>(), 300, "{stdout}");
    assert_eq!(counts.last(), Some(&(300 - wins(&GreedyBot, 8, 300))));
}

#[test]
fn the_output_is_the_same_for_any_number_of_threads() {
    for command in [
        "playtest yard.toml --games 700 --bot random",
        "playtest yard.toml stuck.toml --games 30 --json",
        "playtest yard.toml --games 20 --bot search --budget 40",
        "tune yard.toml --games 100 --win-rate 0.4",
    ] {
        let [one, two, seven] = [1, 2, 7].map(|threads| {
            folder().run(&args(&format!("{command} --threads {threads}"))).success()
        });
        assert_eq!((&one, &one), (&two, &seven));
    }
}

#[test]
fn off_a_terminal_standard_error_holds_only_the_timing() {
    let stderr = folder().run(&args("playtest yard.toml --games 10 --threads 1")).stderr;
    assert!(stderr.starts_with("Played ") && stderr.ends_with(" s on 1 thread\n"), "{stderr}");
    assert_eq!(stderr.lines().count(), 1);
}

#[test]
fn a_closed_pipe_costs_neither_the_page_nor_the_verdict_of_a_check() {
    let folder = folder();
    let run = folder.run_into_closed_pipe(&args("playtest yard.toml --games 5 --html page.html"));
    assert_eq!((run.status, run.stderr.as_str()), (Some(0), ""));
    assert!(folder.read("page.html").contains("The yard"));
    assert_eq!(folder.run_into_closed_pipe(&args("check yard.toml ragged.toml")).status, Some(1));
}

#[test]
fn a_name_stays_text_in_a_page_that_needs_no_other_file() {
    let folder = folder().with("odd.toml", YARD.replace("The yard", "</title><script>&"));
    folder.run(&args("playtest odd.toml stuck.toml --games 5 --html page.html")).success();
    let page = folder.read("page.html");
    assert!(page.contains("&lt;/title&gt;&lt;script&gt;&amp;"));
    assert!(["<script", "src=", "url(", "NaN"].iter().all(|text| !page.contains(text)));
    assert_eq!(page.matches("href=").count(), page.matches("href=\"#").count());
    assert_eq!(page.matches("href=\"#crate\"").count(), 4);
}

#[test]
fn a_page_never_replaces_a_level() {
    let folder = folder();
    let error = folder.run(&args("playtest yard.toml --html ./yard.toml")).failure();
    assert_eq!(error, "error: ./yard.toml: the output would replace an input");
    assert_eq!(folder.read("yard.toml"), YARD);
}

#[test]
fn a_pages_win_rates_are_those_of_a_playtest_at_each_limit() {
    let search = SearchBot::default().with_budget(40).unwrap();
    let folder = folder();
    folder.run(&args("playtest yard.toml --games 50 --html greedy.html")).success();
    let command = "playtest yard.toml --games 50 --html search.html --bot search --budget 40";
    folder.run(&args(command)).success();
    for moves in [2, 4, 6, 8, 16] {
        let shows =
            |page, wins| folder.read(page).contains(&format!(">{moves} moves: {}.0%", 2 * wins));
        assert!(shows("greedy.html", wins(&GreedyBot, moves, 50)), "{moves}");
        assert!(shows("search.html", wins(&search, moves, 50)), "{moves}");
    }
}

#[test]
fn tune_finds_the_nearest_limit_and_stars_from_its_winning_scores() {
    let advice = &json_lines("tune yard.toml --win-rate 0.4 --games 500 --json")[0];
    let nearest = (1..20).min_by_key(|&moves| wins(&GreedyBot, moves, 500).abs_diff(200)).unwrap();
    assert_eq!(advice["moves"], nearest);

    let stdout = folder().run(&args("tune yard.toml --win-rate 0.4 --games 500")).success();
    let pasted = YARD.replace("moves = 8", stdout.rsplit("\n\n").next().unwrap());
    let report = Level::from_toml(pasted).unwrap().playtest(&GreedyBot, 0..500).unwrap();
    assert_eq!(advice["wins"], report.win_rate().wins());
    let percentiles = [40, 75].map(|percent| report.winning_scores().percentile(percent).unwrap());
    assert_eq!(report.level().star_scores(), percentiles);
}

#[test]
fn tune_plays_the_search_bot_at_the_limit_that_it_names() {
    let command = "tune yard.toml --win-rate 0.5 --games 50 --bot search --budget 40 --json";
    let advice = &json_lines(command)[0];
    let search = SearchBot::default().with_budget(40).unwrap();
    assert_eq!(advice["wins"], wins(&search, advice["moves"].as_u64().unwrap() as u32, 50));
}

#[test]
fn tune_says_when_no_limit_wins() {
    let error = folder().run(&args("tune hopeless.toml --win-rate 0.4 --games 2")).failure();
    assert_eq!(error, "error: hopeless.toml: the bot won no game, even in 1,000 moves");
}

#[test]
fn check_reports_every_level_and_fails_if_any_is_wrong() {
    let sound = "yard.toml: ok (crates 4 in 8 moves)\n";
    assert_eq!(folder().run(&args("check yard.toml")).success(), sound);

    let run = folder().run(&args("check ragged.toml yard.toml stuck.toml"));
    assert_eq!((run.status, run.stdout.as_str()), (Some(1), sound));
    let errors = [
        "error: ragged.toml: line 9: ragged row: row 5 has 5 cells, but the board is 6 wide",
        "error: stuck.toml: stuck from the start: with seed 0, no shuffle can give a move",
        "error: 2 of 3 levels failed the check",
    ];
    assert_eq!(run.stderr.lines().collect::<Vec<_>>(), errors);
}

#[test]
fn a_wrong_value_is_refused_by_the_name_of_its_flag() {
    for (command, flag) in [
        ("playtest yard.toml --games 0", "--games"),
        ("playtest yard.toml --games 1000000001", "--games"),
        ("playtest yard.toml --threads 0", "--threads"),
        ("playtest yard.toml --bot clever", "--bot"),
        ("playtest yard.toml --bot search --budget 0", "--budget"),
        ("playtest yard.toml --budget 50", "--budget"),
        ("playtest yard.toml --seed 18446744073709551615", "--seed"),
        ("tune yard.toml --win-rate 40", "--win-rate"),
        ("tune yard.toml --win-rate NaN", "--win-rate"),
        ("tune yard.toml --win-rate 0", "--win-rate"),
    ] {
        let run = folder().run(&args(command));
        assert!(matches!(run.status, Some(1 | 2)) && run.stderr.contains(flag), "{run:?}");
    }
}
