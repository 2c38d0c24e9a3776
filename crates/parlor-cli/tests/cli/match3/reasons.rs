//! What a playtest says of why games are lost, and the files that it writes.

use match3_core::{GreedyBot, Level, PlayerBot, WithBoosters};

use super::{YARD, args, folder, json_lines, yard};

#[test]
fn the_heat_map_and_the_json_have_the_librarys_counts() {
    let diagnosis = yard(8).diagnose(&GreedyBot, 0..300).unwrap();
    let worst = diagnosis.worst_cells()[0];
    let line = &json_lines("playtest yard.toml --games 300 --json")[0];
    assert_eq!(line["unfinished"][0]["cell"], worst.to_string());
    assert_eq!(line["unfinished"][0]["left"]["crates"], diagnosis.left_at(worst));
    assert_eq!(line["unfinished"][0]["alone"], diagnosis.left_alone_at(worst));
    assert_eq!(line["lost_by"]["moves"], diagnosis.causes()[0].1);

    let stdout = folder().run(&args("playtest yard.toml --games 300")).success();
    let map = stdout.split("\n\n").find(|part| part.starts_with("left unfinished")).unwrap();
    let row: Vec<_> = map.lines().last().unwrap().split_whitespace().collect();
    let percent = 100.0 * diagnosis.left_at(worst) as f64 / diagnosis.losses() as f64;
    assert_eq!(row[1 + usize::from(worst.column())], format!("█{percent:.0}"));
    assert_eq!((row[0], row[1]), ("5", "·"));
}

#[test]
fn stuck_games_show_in_the_table_of_many_levels() {
    let stdout = folder().run(&args("playtest yard.toml stuck.toml --games 20")).success();
    let row = stdout.lines().find(|line| line.starts_with("stuck.toml")).unwrap();
    assert!(row.ends_with("  stuck"), "{stdout}");
}

#[test]
fn a_recorded_loss_replays_as_a_loss() {
    let folder = folder().with("easy.toml", YARD.replace("moves = 8", "moves = 900"));
    let command = args("playtest yard.toml --games 100 --record-loss lost.json");
    folder.run(&command).success();
    folder.run(&command).success();
    assert!(folder.run(&args("replay lost.json --json")).success().contains(r#""status":"lost""#));

    let error = |line| folder.run(&args(line)).failure();
    assert!(error("playtest easy.toml --games 3 --record-loss x.json").contains("lost no game"));
    assert!(error("playtest yard.toml easy.toml --record-loss x.json").contains("one level"));
    assert!(error("playtest yard.toml --record-loss x --csv ./x").contains("two outputs"));
    assert!(error("playtest yard.toml --csv lost.json").contains("--force"));
}

#[test]
fn boosters_are_used_or_said_to_be_ignored() {
    let file = format!("{YARD}[boosters]\nremove = 1\nextra_moves = 1\n");
    let folder = folder().with("help.toml", &file);
    let without = folder.run(&args("playtest help.toml yard.toml --games 50")).success();
    assert!(without.ends_with("boosters were ignored, as --boosters was not given: The yard\n"));

    let with = folder.run(&args("playtest help.toml --games 50 --boosters")).success();
    let report =
        Level::from_toml(file).unwrap().playtest(&WithBoosters::new(GreedyBot), 0..50).unwrap();
    assert!(with.contains(&format!(" {}.0% ", 2 * report.win_rate().wins())), "{with}");
    assert!(with.starts_with("greedy bot with boosters") && !with.contains("ignored"));
}

#[test]
fn the_player_bot_has_the_skill_that_it_is_given() {
    let line = &json_lines("playtest yard.toml --games 200 --bot player --skill 20 --json")[0];
    assert_eq!(line["skill"], 20);
    assert_eq!(line["wins"], super::wins(&PlayerBot::new(20).unwrap(), 8, 200));
    for command in ["playtest yard.toml --skill 20", "playtest yard.toml --bot player --skill 101"]
    {
        let run = folder().run(&args(command));
        assert!(run.status != Some(0) && run.stderr.contains("--skill"), "{run:?}");
    }
}

#[test]
fn a_name_that_looks_like_a_formula_stays_text_in_a_sheet() {
    let folder = folder().with("odd.toml", YARD.replace("The yard", "=SUM(1,2) é"));
    let command = args("playtest odd.toml yard.toml --games 50 --csv all.csv");
    folder.run(&command).success();
    folder.run(&command).success();
    let sheet = folder.read("all.csv");
    let mut reader = csv::Reader::from_reader(sheet.strip_prefix('\u{feff}').unwrap().as_bytes());
    let wins = reader.headers().unwrap().iter().position(|heading| heading == "wins").unwrap();
    let rows: Vec<_> = reader.records().map(Result::unwrap).collect();
    assert_eq!([&rows[0][0], &rows[1][0]], ["'=SUM(1,2) é", "The yard"]);
    assert_eq!(rows[1][wins], super::wins(&GreedyBot, 8, 50).to_string());
}

#[test]
fn a_page_has_a_picture_for_all_that_the_built_in_levels_refer_to() {
    let folder = folder();
    let stdout =
        folder.run(&args("playtest --built-in --games 2 --json --html all.html")).success();
    assert_eq!(stdout.lines().count() as u32, Level::shipped_count());
    let page = folder.read("all.html");
    for name in page.split("href=\"#").skip(1).map(|rest| rest.split('"').next().unwrap()) {
        assert!(page.contains(&format!("id=\"{name}\"")), "{name}");
    }
    for preset in match3_core::Element::presets() {
        assert!(page.contains(&format!("id=\"{}\"", preset.name())), "{}", preset.name());
    }
}
