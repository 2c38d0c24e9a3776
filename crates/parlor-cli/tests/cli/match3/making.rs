//! `new`, `tune --write` and `generate`.

use match3_core::{GreedyBot, Level};

use super::{YARD, args, folder};

#[test]
fn new_prints_a_sound_level_or_a_built_in_one() {
    let starter = folder().run(&args("new")).success();
    folder().run_with_input(&args("check -"), starter).success();
    assert_eq!(Level::from_toml(folder().run(&args("new 19")).success()).ok(), Level::built_in(19));
    assert!(folder().run(&args("new 0")).failure().contains("they are 1 to"));
}

#[test]
fn tune_writes_the_limit_and_the_stars_of_each_file_and_keeps_the_rest() {
    let noted = YARD.replace("moves = 8", "# Mine.\nmoves = 80  # too many");
    let timed = YARD.replace("version = 1", "version = 2").replace("moves = 8", "seconds = 200");
    let folder = folder().with("noted.toml", &noted).with("timed.toml", timed);
    let command = "tune noted.toml timed.toml --win-rate 0.4 --games 200";
    folder.run(&args(command)).success();
    assert_eq!(folder.read("noted.toml"), noted);

    let stdout = folder.run(&args(&format!("{command} --write --json"))).success();
    let advice: serde_json::Value = serde_json::from_str(stdout.lines().next().unwrap()).unwrap();
    let (moves, stars) = (advice["moves"].as_u64().unwrap(), &advice["stars"]);
    let stars = format!("stars = {{ two = {}, three = {} }}\n", stars["two"], stars["three"]);
    let written = folder.read("noted.toml");
    assert!(written.contains(&stars), "{written}");
    assert_eq!(written.replace(&stars, ""), noted.replace("80", &moves.to_string()));
    assert!(folder.read("timed.toml").contains(&format!("seconds = {}\n", 3 * moves)));
}

#[test]
fn tune_changes_nothing_if_a_file_is_wrong_and_goes_on_past_a_level_that_is_never_won() {
    let folder = folder();
    folder.run(&args("tune yard.toml ragged.toml --win-rate 0.9 --write")).failure();
    folder.run(&args("tune yard.toml absent.toml --win-rate 0.9 --write")).failure();
    assert_eq!(folder.read("yard.toml"), YARD);
    assert!(folder.run(&args("tune - --win-rate 0.9 --write")).failure().contains("needs a file"));

    let run = folder.run(&args("tune hopeless.toml yard.toml --win-rate 0.9 --games 9 --write"));
    assert!(run.status == Some(1) && run.stderr.contains("1 of 2 levels"), "{run:?}");
    assert_ne!(folder.read("yard.toml"), YARD);
}

#[test]
fn tune_does_not_write_a_limit_that_is_far_from_its_target() {
    let easy = "version = 1\nmoves = 10\nboard = '...../...../.....'\ngoals.score = 100\n";
    let folder = folder().with("easy.toml", easy);
    let error = folder.run(&args("tune easy.toml --win-rate 0.4 --games 20 --write")).failure();
    assert!(error.contains("the nearest is 100.0%") && folder.read("easy.toml") == easy, "{error}");
}

#[test]
fn generate_prints_the_same_level_on_any_number_of_threads() {
    let command = "generate --win-rate 0.4 --size 8x7 --with crates,jelly --games 600 --seed 1";
    let [one, three] = [1, 3]
        .map(|threads| folder().run(&args(&format!("{command} --threads {threads}"))).success());
    assert_eq!(one, three);
    let level = Level::from_toml(one).unwrap();
    assert_eq!((level.board().width(), level.board().height()), (8, 7));
    let rate = level.playtest(&GreedyBot, 0..1000).unwrap().win_rate().share();
    assert!((rate - 0.4).abs() < 0.08, "{rate}");
}

#[test]
fn a_run_replaces_its_own_files_but_not_one_that_was_edited() {
    let (folder, command) = (folder(), args("generate --size 7x7 --games 60 --count 2 --out run"));
    assert_eq!(folder.run(&command).success().lines().count(), 2);
    folder.run(&command).success();
    folder.run(&args("check run/01.toml run/02.toml")).success();

    let edited = folder.read("run/02.toml").replace("name = \"", "name = \"My ");
    let folder = folder.with("run/02.toml", &edited);
    assert!(folder.run(&command).failure().contains("--force"));
    assert_eq!(folder.read("run/02.toml"), edited);
}

#[test]
fn generate_names_what_is_wrong_with_a_request() {
    for (options, cause) in [
        ("--size 9", "such as 9x9"),
        ("--size 4x300", "--size"),
        ("--with lava", "choose from"),
        ("--count 3", "--out"),
        ("--games 1", "--games"),
        ("--size 5x5 --with cupboard,crates,stone,keg,moss,honey", "no room"),
    ] {
        let run = folder().run(&args(&format!("generate {options}")));
        assert!(run.status != Some(0) && run.stderr.contains(cause), "{run:?}");
    }
}
