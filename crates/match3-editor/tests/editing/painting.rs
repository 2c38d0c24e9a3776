use egui::{Key, Modifiers};
use match3_core::{Cell, Element, Gravity};

use crate::SMALL;
use crate::window::Window;

fn small() -> (Window, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    (Window::on(&folder.path().join("level.toml"), SMALL), folder)
}

fn cell(text: &str) -> Cell {
    text.parse().unwrap()
}

#[test]
fn a_drag_paints_every_cell_that_it_crosses_and_is_undone_as_one() {
    let (mut window, _folder) = small();
    window.click_through(&["Crate", "Layers: more"]);
    window.drag("a5 e5");
    let painted = SMALL.replace("......\n\"", "22222.\n\"");
    assert_eq!(window.text(), painted);
    window.erase("b5");
    assert!(window.text().contains("2.222."));
    window.click_through(&["Undo", "Undo"]);
    assert_eq!(window.text(), SMALL);
    window.key(Modifiers::COMMAND, Key::Y);
    assert_eq!(window.text(), painted);
}

#[test]
fn a_mirror_repeats_a_stroke_and_turns_its_gravity() {
    let (mut window, _folder) = small();
    window.click("Mirror across");
    window.paint("Cupboard", "a3");
    window.paint("Gravity right", "a2");
    window.paint("Wall", "b1|c1");
    window.click("Mirror down");
    window.paint("Hole", "a1");
    assert!(
        window.text().contains("#....#\n......\nUU..UU\nUU..UU\n#....#\n"),
        "{}",
        window.text()
    );
    let level = window.level();
    assert_eq!(level.board().gravity(cell("f2")), Gravity::Left);
    assert_eq!(level.board().walls(), [(cell("b1"), cell("c1")), (cell("d1"), cell("e1"))]);
}

#[test]
fn every_preset_can_be_painted_and_the_version_follows() {
    let mut window = Window::blank();
    window.paint("Lock", "a9");
    assert!(window.text().starts_with("version = 1"));
    let places = "a2 c2 e2 g2 i2 a4 c4 e4 g4 i4 a6 d6 f6".split(' ');
    for (preset, place) in Element::presets().zip(places) {
        let name = preset.name().to_string();
        window.paint(&(name[..1].to_uppercase() + &name[1..]), place);
        assert!(window.level().board().cells_with(preset.name()).contains(cell(place)), "{name}");
    }
    assert!(window.text().starts_with("version = 2") && !window.text().contains("[elements"));
}

#[test]
fn a_cell_takes_something_under_in_and_over_and_each_is_erased_alone() {
    let (mut window, _folder) = small();
    for tool in ["Jelly", "Chain"] {
        window.paint(tool, "b2");
    }
    window.click("Bomb");
    window.paint("In colour C", "b2");
    assert_eq!(window.level().board().cell_text(cell("b2")), "C*+X~");
    window.click("Chain");
    window.erase("b2");
    assert_eq!(window.level().board().cell_text(cell("b2")), "C*~");
    window.paint("Eraser", "b2");
    assert_eq!(window.text(), SMALL.replace("version = 1", "version = 2"));
}

#[test]
fn board_features_are_drawn_erased_and_cut_off_with_their_cells() {
    let (mut window, _folder) = small();
    window.paint("Portal", "a2 f4");
    window.paint("Conveyor", "b3 d3 d5");
    window.paint("Wall", "b1|b2 d1|d2");
    window.paint("Source", "c1");
    window.paint("Exit", "b5 e5");
    for line in [
        r#"portals = ["a2 f4"]"#,
        r#"conveyors = ["b3 d3 d5"]"#,
        r#"walls = ["b1 b2", "c1 c2", "d1 d2"]"#,
        r#"sources = ["a1", "b1", "d1", "e1", "f1"]"#,
        r#"exits = ["a", "f"]"#,
    ] {
        assert!(window.text().contains(line), "{line}\n{}", window.text());
    }
    window.click("Conveyor");
    window.erase("c3");
    window.click("Columns: less");
    let board = window.level().board().clone();
    assert_eq!((board.width(), board.portals().len(), board.conveyors().count()), (5, 0, 0));
    assert_eq!((board.walls().len(), board.sources().len(), board.exits().len()), (3, 4, 1));
}

#[test]
fn a_mistake_shows_on_its_cell_until_it_is_mended() {
    let (mut window, _folder) = small();
    window.paint("Gem A", "b2 d2");
    window.paint("Item", "f5");
    assert!(window.says("A mistake at b2") && window.says("A mistake at f5"));
    assert!(window.says("already make a run") && window.says("No figure"));
    window.paint("Eraser", "c2");
    assert!(!window.says("A mistake at b2") && window.says("A mistake at f5"));
    window.drag("f5");
    assert!(window.says("No mistakes"));
}

#[test]
fn an_exit_where_pieces_do_not_fall_down_is_named_by_its_cell() {
    let (mut window, _folder) = small();
    window.paint("Gravity right", "f5");
    window.paint("Exit", "a5 d5");
    assert!(window.text().contains(r#"exits = ["e", "f5"]"#), "{}", window.text());
    assert!(window.says("No mistakes"));
}
