//! `parlor match3 check`.

use crate::program::{Folder, Run};

fn check(file: &str) -> Run {
    Folder::new().with("l.toml", file).run(&["match3", "check", "l.toml"])
}

#[test]
fn every_mistake_in_a_file_is_reported_with_its_line() {
    let run = check(
        r#"version = 2
moves = 0
portals = ["a1 z9"]
board = """
.....  # the top row
..?..
.....
"""
[goals]
scroe = 100
"#,
    );
    assert_eq!((run.status, run.stdout.as_str()), (Some(1), ""));
    let expected = [(2, "move limit"), (3, "z9"), (5, "comment"), (6, "'?'"), (10, "`scroe`")];
    assert_eq!(run.stderr.lines().count(), expected.len(), "{}", run.stderr);
    for (error, (line, cause)) in run.stderr.lines().zip(expected) {
        let start = format!("error: l.toml: line {line}: ");
        assert!(error.starts_with(&start) && error.contains(cause), "{error}");
    }
}

#[test]
fn a_level_whose_games_often_get_stuck_passes_with_a_warning() {
    let level = |top| {
        check(&format!(
            "version = 1\nmoves = 20\nboard = '{top}/...../...../.....'\ngoals.score = 3000"
        ))
    };
    let (locked, open) = (level("LLLLL"), level("....."));
    assert_eq!(
        (locked.status, &*locked.stdout),
        (Some(0), "l.toml: ok (score 3000 in 20 moves)\n")
    );
    assert!(locked.stderr.starts_with("warning: l.toml: ") && locked.stderr.contains("got stuck"));
    assert_eq!((open.status, &*open.stderr), (Some(0), ""));
}

#[test]
fn what_is_allowed_but_seldom_meant_gets_a_warning_until_it_is_mended() {
    for (keys, warning, (wrong, right)) in [
        (
            "moves = 2\nelements.moss = { symbol = 'M' }",
            "`moss` is defined from nothing",
            ("{", "{ like = 'moss',"),
        ),
        (
            "moves = 2\nspecial.bomb = { blast = 'cross' }",
            "no match earns `bomb`",
            ("{", "{ like = 'bomb',"),
        ),
        ("moves = 2\ngoals.moss = 3", "asks for 3, but the board has 2", ("3", "2")),
        ("seconds = 6\nboosters.extra_moves = 1", "with a clock", ("seconds", "moves")),
    ] {
        let run = |keys: &str| {
            check(&format!(
                "version = 2\nboard = '....../....../....../....../M....M'\ngoals.score = 100\n{keys}"
            ))
        };
        let (warned, mended) = (run(keys), run(&keys.replace(wrong, right)));
        assert!(warned.status == Some(0) && warned.stderr.contains(warning), "{warned:?}");
        assert_eq!((mended.status, &*mended.stderr), (Some(0), ""));
    }
}

#[test]
fn a_fence_that_was_copied_with_a_level_is_named() {
    let run =
        check("```toml\nversion = 2\nmoves = 5\nboard = '..../..../....'\ngoals.score = 9\n```\n");
    let error = |line| {
        format!(
            "error: l.toml: line {line}: this line of ``` is Markdown, and no part of a level; delete it\n"
        )
    };
    assert_eq!(run.stderr, error(1) + &error(6));
}
