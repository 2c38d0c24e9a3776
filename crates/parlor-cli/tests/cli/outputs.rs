//! No slip on the command line costs a file.

use crate::program::{Folder, Run};

const LEVEL: &str =
    "version = 1\nmoves = 2\nboard = \"..../..../..../....\"\n[goals]\ncollect = { A = 3 }\n";
const QUOTE: &str = "Nothing great was ever achieved without enthusiasm.\n";
const WORKSHEET: &str = "cryptoquote make q.txt --seed 1 --html";
const REPORT: &str = "match3 playtest b.toml --games 2 --html";
const MODEL: &str = "cryptoquote train q.txt --language en --out";

fn folder() -> Folder {
    Folder::new().with("a.toml", LEVEL).with("b.toml", LEVEL).with("q.txt", QUOTE.repeat(40))
}

fn run(folder: &Folder, command: &str, rest: &str) -> Run {
    folder.run(&command.split(' ').chain(rest.split(' ')).collect::<Vec<_>>())
}

#[test]
fn an_output_replaces_another_kind_of_file_only_by_force() {
    for command in [WORKSHEET, REPORT, MODEL] {
        let folder = folder().with("empty", "");
        let error = run(&folder, command, "a.toml").failure();
        assert!(
            error.contains("a.toml exists and is not") && error.ends_with("--force"),
            "{error}"
        );
        assert_eq!(folder.read("a.toml"), LEVEL);
        for allowed in ["empty", "empty", "a.toml --force", "a.toml"] {
            run(&folder, command, allowed).success();
        }
    }
}

#[test]
fn a_worksheet_and_a_report_are_two_kinds_with_or_without_their_labels() {
    for (command, other) in [(WORKSHEET, REPORT), (REPORT, WORKSHEET)] {
        let folder = folder();
        run(&folder, command, "new.html").success();
        let page = folder.read("new.html");
        let (head, label) = page.split_once(r#"<meta name="generator""#).unwrap();
        let folder = folder.with("old.html", [head, label.split_once('>').unwrap().1].concat());
        for name in ["new.html", "old.html"] {
            assert!(run(&folder, other, name).failure().contains("is not an earlier"));
            run(&folder, command, name).success();
        }
    }
}

#[test]
fn standard_input_is_an_input_too() {
    let folder = folder();
    let args = ["cryptoquote", "make", "-", "--html", "q.txt", "--force"];
    assert!(folder.run_reading(&args, "q.txt").failure().ends_with("would replace an input"));
    assert_eq!(folder.read("q.txt"), QUOTE.repeat(40));
}

#[test]
fn a_bad_path_is_found_before_the_input_is_read() {
    for command in [WORKSHEET, REPORT, MODEL] {
        let error = run(&Folder::new(), command, "nowhere/out").failure();
        assert!(error.starts_with("error: cannot write nowhere/out: "), "{error}");
    }
}

#[cfg(unix)]
#[test]
fn a_page_may_go_to_a_device() {
    assert!(run(&folder(), REPORT, "/dev/stdout").success().starts_with("<!DOCTYPE html>"));
}

#[cfg(unix)]
#[test]
fn a_control_character_in_a_files_name_does_not_reach_a_page() {
    let name = "a\u{1b}[2J\u{202e}.toml";
    let folder = Folder::new().with(name, LEVEL);
    run(&folder, "match3 playtest --games 2 --html out", name).success();
    let page = folder.read("out");
    assert!(page.contains("a\u{fffd}[2J\u{fffd}.toml") && !page.contains(['\u{1b}', '\u{202e}']));
}
