use match3_core::{GoalKind, Gravity, Level, Shape};

use crate::{cell, name};

const LEVEL: &str = r#"version = 2
seconds = 60
sources = ["d1", "e1", "f1"]
portals = ["a3 a5", "b3 b5"]     # from, to
walls = ["c2 d2"]
conveyors = ["c6 f6"]
specials = "sweet"
board = """
......
..T(9)...
......
##.UU.
Q..UU.
......
"""

[goals]
items = 2
moss = "all"
made = { star = 1 }

[elements.moss]
symbol = "Q"
like = "moss"
hurt_by = ["beside"]

[special.star]
earned_by = ["corner"]
blast = "*.*/.x./*.*"

[pairs]
"star any" = "board"

[[drops]]
what = "item"
total = 2
at_most = 1
"#;

fn mistakes(file: &str) -> Vec<String> {
    Level::from_toml(file).unwrap_err().all().map(ToString::to_string).collect()
}

#[test]
fn a_file_gives_the_level_that_it_describes_and_saves_as_version_2() {
    let level = Level::from_toml(LEVEL).unwrap();
    let board = level.board();
    assert_eq!(
        (level.seconds(), level.moves(), level.drops()[0].at_most()),
        (Some(60), 20, Some(1))
    );
    assert!(board.elements().iter().map(|it| it.name()).eq(["cupboard", "fuse", "moss"]));
    assert!(board.cells_with(name("moss")).iter().eq([cell("a5")]));
    assert_eq!(board.tile(cell("c2")).unwrap().over().unwrap().counter(), Some(9));
    assert_eq!(
        (board.gravity(cell("a1")), board.conveyors().next().unwrap().len()),
        (Gravity::Down, 4)
    );
    assert!(
        board.specials().kinds()[0].is_earned_by(Shape::Corner) && board.specials().has_squares()
    );
    assert_eq!(level.goals()[1].kind(), GoalKind::Element(name("moss")));

    let stored = serde_json::to_string(&level).unwrap();
    assert!(stored.contains("\"version\":2"));
    assert_eq!(serde_json::from_str::<Level>(&stored).unwrap(), level);
    assert_eq!(board.to_string().parse().as_ref(), Ok(board));
}

#[test]
fn a_mistake_gets_its_line_and_its_cause_and_no_other_follows_from_it() {
    for (right, wrong, message) in [
        ("seconds = 60", "seconds = 60\nmoves = 3", "line 2: a level has `moves` or `seconds`"),
        ("\"f1\"]", "\"g1\"]", "line 3: `sources`: g1 is not on the board"),
        ("\"b3 b5\"", "\"b3\"", "line 4: \"b3\" is not two cells"),
        ("\"b3 b5\"", "\"b6 b1\"", "line 4: `portals`: b"),
        ("c2 d2", "c2 e2", "line 5: `walls`: c2 shares no edge"),
        ("c6 f6", "c6 f5", "line 6: `conveyors`: f5 is in neither"),
        ("\"sweet\"", "\"sour\"", "line 7: `specials` is true, false"),
        ("T(9)", "T(0)", "line 10: the counter at c2 must start from 1"),
        ("T(9)", "T(B)", "line 10: the fuse cannot go at c2: it has no colour"),
        ("..T(9)...", "..T(9)... # the fuse", "line 10: a # inside a drawing is a hole"),
        ("Q..UU.", "Q..U..", "line 12: the cupboard at d4 is 2 wide and 2 high"),
        ("Q..UU.", "M..UU.", "line 13: unknown character 'M' at a5"),
        ("items = 2", "items = 3", "line 18: the goal `items` cannot be met: it asks for 3"),
        ("moss = \"all\"", "mos = 1", "line 19: unknown key `mos`"),
        (
            "hurt_by = [\"beside\"]",
            "hurt_by = []",
            "line 19: the goal `moss` cannot be met: nothing hurts",
        ),
        ("star = 1", "stra = 1", "line 20: the goal `made stra` names nothing"),
        ("like = \"moss\"", "like = \"mss\"", "line 24: `like` cannot be \"mss\""),
        ("[\"beside\"]", "[\"besides\"]", "line 25: `hurt_by` cannot be \"besides\""),
        (
            "hurt_by = [\"beside\"]",
            "when_gone = \"becomes ash\"",
            "line 25: `when_gone` of `moss` names `ash`",
        ),
        ("*.*/.x./*.*", "xx/xx", "line 29: `blast` cannot be \"xx/xx\""),
        ("star any", "moon any", "line 32: the pair `moon any` names `moon`"),
        ("\"item\"", "\"stone\"", "line 35: `stone` cannot drop"),
        ("at_most = 1", "sources = [\"a1\"]", "line 37: nothing can drop at a1"),
    ] {
        let found = mistakes(&LEVEL.replace(right, wrong));
        assert!(found.len() == 1 && found[0].starts_with(message), "{found:#?}");
    }
}

#[test]
fn every_mistake_is_reported_in_the_order_of_the_file() {
    let file = LEVEL
        .replace("c2 d2", "c2 e2")
        .replace("Q..UU.", "Q?.UU")
        .replace("total = 2", "total = 0");
    let error = Level::from_toml(file.replace("seconds = 60", "seconds = 0")).unwrap_err();
    let places: Vec<_> = error.all().map(|it| (it.line().unwrap(), it.cell())).collect();
    assert_eq!(
        places,
        [(2, None), (5, Some(cell("c2"))), (13, Some(cell("b5"))), (13, None), (36, None)]
    );
}

#[test]
fn a_version_1_file_is_told_what_needs_version_2() {
    let old = |board: &str, more: &str| {
        format!("version = 1\nmoves = 5\ngoals.score = 1\nboard = '{board}'\n{more}")
    };
    for file in [
        old(".../.M./...", ""),
        old("..../....", ""),
        old(".../.../...", "portals = ['a1 b2']"),
        old(".../.../...", "specials = 'tap'"),
        old(".../.../...", "exits = ['a2']"),
        old(".../.../...", "boosters.row = 1"),
    ] {
        let found = mistakes(&file);
        assert!(found.len() == 1 && found[0].ends_with("needs `version = 2`"), "{found:?}");
        assert!(Level::from_toml(file.replace("version = 1", "version = 2")).is_ok());
    }
}

#[test]
fn a_goal_that_could_be_met_too_soon_or_wait_for_ever_is_refused() {
    let nest = "[elements.nest]\nsymbol = 'Z'\nhurt_by = ['beside']\nwhen_gone =";
    let file =
        |board: &str, rest: &str| format!("version = 2\nmoves = 9\nboard = '{board}'\n{rest}");
    let eggs = |goals: &str| {
        file("..../.ZO./....", &format!("goals = {{ {goals} }}\n{nest} 'releases 3 egg'"))
    };
    assert!(Level::from_toml(eggs("egg = 'all', nest = 'all'")).is_ok());
    for (file, message) in [
        (eggs("egg = 'all'"), "as `nest` brings more"),
        (
            file("..../.Z1./....", &format!("goals.crates = 'all'\n{nest} 'releases crate'")),
            "as `nest` brings more",
        ),
        (file("..../.W../....", "goals.moss = 'all'"), "starts with none, so give a number"),
        (file("..../.N../....", "goals.mailbox = 'all'"), "never run out, so give a number"),
        (
            file(
                "...#$/...#./...#.",
                "exits = ['a']\ngoals.items = 1\n[[drops]]\nwhat = 'item'\nsources = ['a1']",
            ),
            "the item at e1 has no way out",
        ),
        (
            file(".../.../.$.", "gravity = 'up'\nexits = ['b']\ngoals.items = 1"),
            "name that exit by its cell",
        ),
        (
            file(
                "..../.S../....",
                "goals.stone = 1\n[elements.stone]\nlike = 'stone'\nhurt_by = ['run']",
            ),
            "no run can be on it",
        ),
        (
            file(
                "..../.A+Z../....",
                "goals.score = 1\n[elements.ice]\nsymbol = 'Z'\nlike = 'chian'",
            ),
            "`like` cannot be",
        ),
        (
            file(".../.../...", "[goals]\nscore = 1\nwalls = ['a1 a2']"),
            "move it above the file's first table",
        ),
    ] {
        let found = mistakes(&file);
        assert!(found.len() == 1 && found[0].contains(message), "{found:?}");
    }
}
