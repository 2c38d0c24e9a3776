use match3_core::{Colour, GoalKind, Level};

const LEVEL: &str = r#"version = 1
name = "Café"
moves = 24
colours = { A = 2, B = 1, C = 1, E = 1 }
stars = { two = 900, three = 1400 }
exits = ["c", "d"]
board = """
#.$.#.
....#.

.L2.#.
....#.
"""
jelly = """
#...#.
....#.
....#.
12..#.
"""

[goals]
jelly = "all"
items = 1
collect = { A = 15 }

[refill]
d = "AAH"

[boosters]
remove = 1
"#;

#[test]
fn a_file_gives_the_level_that_it_describes() {
    let level = Level::from_toml(LEVEL).unwrap();
    let goals: Vec<_> = level.goals().iter().map(|goal| (goal.kind(), goal.target())).collect();
    assert_eq!(
        goals,
        [(GoalKind::Jelly, 3), (GoalKind::Items, 1), (GoalKind::Collect(Colour::A), 15)]
    );
    assert_eq!((level.name(), level.moves(), level.star_scores()), ("Café", 24, [900, 1400]));
    assert_eq!((level.palette().weight(Colour::A), level.boosters().removes()), (2, 1));
    let stored = serde_json::to_string(&level).unwrap();
    assert_eq!(serde_json::from_str::<Level>(&stored).unwrap(), level);
}

#[test]
fn encodings_and_line_ends_change_nothing() {
    let utf16 = "\u{feff}".encode_utf16().chain(LEVEL.encode_utf16()).flat_map(u16::to_le_bytes);
    for file in [
        format!("\u{feff}{}", LEVEL.replace('\n', " \r\n")).into_bytes(),
        LEVEL.replace('\n', "\r").replace(" = ", "\u{a0}= ").into_bytes(),
        LEVEL.replace('é', "e\u{301}").into_bytes(),
        LEVEL.chars().map(|character| character as u8).collect(),
        utf16.collect(),
    ] {
        assert_eq!(Level::from_toml(file), Level::from_toml(LEVEL));
    }
}

#[test]
fn a_mistake_gets_its_line_and_its_cause() {
    for (right, wrong, message) in [
        ("version = 1", "", "line 1: missing key `version`"),
        ("version = 1", "version = 3\nportals = 1", "line 1: this level has format version 3"),
        (
            "version = 1",
            "version = '1'",
            "line 1: invalid type: string \"1\", expected a whole number",
        ),
        ("items = 1", "items = 'one'", "line 23: invalid value: string \"one\", expected a number"),
        ("Café", "\\u001b[2J", "line 2: a name is one line"),
        ("moves = 24", "mvoes = 24", "line 3: unknown key `mvoes`"),
        ("moves = 24", "moves = 0", "line 3: the move limit must be from 1 to 1000, not 0"),
        (
            "moves = 24",
            "moves = -3",
            "line 3: invalid value: integer `-3`, expected a whole number",
        ),
        ("E = 1", "X = 1", "line 4: \"X\" is not a colour"),
        ("three = 1400", "three = 5", "line 5: the score for three stars must be from 900"),
        ("\"d\"]", "\"e\"]", "line 6: the board has no cell in the column of e1"),
        (".L2.#.", ".L2.#", "line 11: ragged row: row 3 has 5 cells, but the board is 6 wide"),
        (".L2.#.", ".L?.#.", "line 11: unknown character '?' at c3"),
        (".L2.#.", "BBB.#.", "line 11: the fixed gems already make a run, at a3"),
        ("12..#.", "12..1.", "line 18: '1' at e4 is not jelly"),
        (
            "12..#.",
            "12..#",
            "line 18: the jelly must be drawn like the board, as 4 rows of 6 cells",
        ),
        ("jelly = \"all\"", "jely = 1", "line 22: unknown key `jely`"),
        (
            "\"all\"",
            "4",
            "line 22: the goal `jelly` cannot be met: it asks for 4, but the level has only 3",
        ),
        (
            "#.$.#.",
            "#...#$",
            "line 23: the goal `items` cannot be met: the item at f1 has no way out",
        ),
        ("A = 15", "D = 1", "line 24: the goal `collect D` cannot be met: colour D never appears"),
        ("A = 15", "H = 2", "line 24: the goal `collect H` cannot be met: it asks for 2"),
        ("A = 15", "A = 0", "line 24: the goal `collect A` needs a number above 0"),
        ("d = \"AAH\"", "z = \"A\"", "line 27: the board has no cell in the column of z1"),
        ("remove = 1", "remove = ", "line 30: "),
    ] {
        let error = Level::from_toml(LEVEL.replace(right, wrong)).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn jelly_that_no_run_can_reach_is_refused_in_a_level_without_blasts() {
    let level = Level::builder("...#.~/...##/.....").goal_all(GoalKind::Jelly);
    let error = level.clone().specials(false).build().unwrap_err();
    assert!(error.to_string().contains("no run can reach e1"), "{error}");
    assert!(level.build().is_ok());
}

#[test]
fn an_oversized_file_is_refused_unread() {
    let error = Level::from_toml(vec![b'['; Level::MAX_FILE_BYTES + 1]).unwrap_err();
    assert_eq!(error.to_string(), "a level file is at most 256 KiB");
}
