use match3_core::{Colour, GoalKind, Hurt, Level, SpecialSet};

use crate::window::Window;

#[test]
fn the_level_form_sets_each_of_its_keys() {
    let mut window = Window::blank();
    window.click("Level");
    window.enter("Name", "The \"best\" one");
    window.enter("Moves", "12");
    window.click_through(&["Against a clock", "Specials", "tap", "Colours: less", "Row: more"]);
    window.enter("Two stars", "700");
    window.enter("Column b", "AAB");
    window.click_through(&["Fixed seed: given", "Uneven", "Weight of D: less"]);
    let level = window.level();
    assert_eq!((level.name(), level.seconds()), ("The \"best\" one", Some(36)));
    assert_eq!(*level.board().specials(), SpecialSet::tap());
    assert_eq!(
        Colour::all().map(|it| level.palette().weight(it)).collect::<Vec<_>>()[..5],
        [10, 10, 10, 9, 0]
    );
    assert_eq!(
        (level.star_scores(), level.seed(), level.boosters().rows()),
        ([700, 700], Some(1), 1)
    );
    assert_eq!(level.refill(1), [Colour::A, Colour::A, Colour::B]);
}

#[test]
fn goals_and_drops_are_added_changed_and_removed() {
    let mut window = Window::blank();
    let blank = window.text().to_owned();
    window.click_through(&["Goals", "Add a goal", "items"]);
    assert!(window.says("`items` cannot be met"));
    window.click_through(&["Add a goal", "collect B", "Collect B: more", "Remove the goal Score"]);
    window.click_through(&["Drops", "Add a drop", "In all: more", "Moves apart: more", "e1"]);
    let level = window.level();
    let goals: Vec<_> = level.goals().iter().map(|goal| (goal.kind(), goal.target())).collect();
    assert_eq!(goals, [(GoalKind::Items, 3), (GoalKind::Collect(Colour::B), 31)]);
    assert!(window.text().ends_with("total = 3\nat_most = 1\nevery = 2\nsources = [\"e1\"]\n"));
    window.click("Remove this drop");
    assert!(!window.text().contains("drops"));
    (0..9).for_each(|_| window.click("Undo"));
    assert_eq!(window.text(), blank);
}

#[test]
fn an_element_keeps_its_cells_and_its_goal_through_every_change_and_takes_them_when_it_goes() {
    let mut window = Window::blank();
    let blank = window.level();
    window.click_through(&["Define", "New element like", "egg"]);
    window.drag("c5 e5");
    window.click_through(&["Layers: more", "beside", "When gone it fires", "fires cross"]);
    window.click_through(&["Goals", "Add a goal", "thing1", "Define", "Symbol", "Z"]);
    window.enter("Called", "acorn");
    let table = "[elements.acorn]\nlike = \"egg\"\nsymbol = \"Z\"\nlayers = 2\nhurt_by = \"blast\"\n\
                 when_gone = \"fires cross\"\n";
    assert!(
        window.text().contains(table) && window.text().contains("..ZZZ...."),
        "{}",
        window.text()
    );
    let (level, acorn) = (window.level(), "acorn".parse().unwrap());
    assert!(!level.board().element(acorn).unwrap().is_hurt_by(Hurt::Beside));
    assert_eq!((level.goals()[1].kind(), level.goals()[1].target()), (GoalKind::Element(acorn), 3));

    window.enter("Called", "jelly");
    assert!(window.says("Nothing was changed") && window.level() == level);
    window.click("Delete");
    assert_eq!(window.level(), blank);
}

#[test]
fn a_definition_that_is_wrong_for_a_while_loses_no_cell() {
    let mut window = Window::blank();
    window.click_through(&["Define", "New element like", "egg"]);
    window.drag("c5 e5");
    window.click_through(&["Lies", "over"]);
    assert!(window.says("can be `falls` only if"));
    window.click_through(&["Moves", "rides"]);
    let board = window.level().board().clone();
    assert_eq!(board.tiles().filter(|(_, tile)| tile.over().is_some()).count(), 3);
}

#[test]
fn a_special_is_defined_and_painted() {
    let mut window = Window::blank();
    window.click_through(&[
        "Define",
        "New special like",
        "bomb",
        "Blast",
        "cross",
        "Twice",
        "Paint",
    ]);
    window.paint("Special1", "e5");
    let (board, name) = (window.level().board().clone(), "special1".parse().unwrap());
    assert!(board.specials().kind(name).unwrap().fires_twice());
    assert_eq!(board.piece("e5".parse().unwrap()).unwrap().special(), Some(name));
}

#[test]
fn looking_at_a_shipped_level_in_every_form_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    for number in (1..=Level::shipped_count()).rev().step_by(11) {
        let text = Level::shipped(number).unwrap().to_toml();
        let mut window = Window::on(&folder.path().join("level.toml"), &text);
        window.click_through(&["Level", "Goals", "Define", "Drops", "Text"]);
        assert!(window.text() == text && !window.says("not saved"), "level {number}");
    }
}
