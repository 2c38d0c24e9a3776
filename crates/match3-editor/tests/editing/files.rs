use std::fs;

use egui::{Key, Modifiers, ViewportCommand};

use crate::SMALL;
use crate::window::Window;

#[test]
fn saving_changes_only_what_was_edited() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("level.toml");
    let windows = |text: String| {
        format!("\u{feff}{text}\n[unknown] # of a later release\nx = 1.5\n").replace('\n', "\r\n")
    };
    let mut window = Window::on(&path, windows(SMALL.into()));
    window.paint("Hole", "a5");
    window.click_through(&["Level", "Moves: more"]);
    window.key(Modifiers::COMMAND, Key::S);
    let expected = SMALL.replace("= 8", "= 9").replace("......\n\"", "#.....\n\"");
    assert_eq!(fs::read_to_string(&path).unwrap(), windows(expected));
    assert!(window.says("with its mistakes") && !window.says("not saved"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_file_that_changed_on_disk_is_noticed_and_replaced_only_on_request() {
    let folder = tempfile::tempdir().unwrap();
    let (path, theirs) = (folder.path().join("level.toml"), SMALL.replace("My", "Their"));
    let mut window = Window::on(&path, SMALL);
    window.paint("Hole", "a5");
    let mine = window.text().to_owned();
    fs::write(&path, &theirs).unwrap();
    window.wait_for("changed on disk");
    window.click_through(&["Save", "Cancel", "Save", "Take theirs"]);
    assert_eq!((window.text(), fs::read_to_string(&path).unwrap()), (&*theirs, theirs.clone()));

    window.click("Undo");
    fs::write(&path, "moves = 1").unwrap();
    window.click_through(&["Save", "Overwrite"]);
    assert_eq!(fs::read_to_string(&path).unwrap(), mine);
}

#[test]
fn closing_with_unsaved_work_asks_first() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("level.toml");
    let mut window = Window::on(&path, SMALL);
    window.ask_to_close();
    assert!(!window.commands.contains(&ViewportCommand::CancelClose));

    window.paint("Hole", "a5");
    window.ask_to_close();
    assert!(window.commands.contains(&ViewportCommand::CancelClose));
    window.drag("b5");
    window.click("Cancel");
    assert!(!window.commands.contains(&ViewportCommand::Close));
    window.ask_to_close();
    window.click("Save first");
    assert!(window.commands.contains(&ViewportCommand::Close));
    assert!(fs::read_to_string(&path).unwrap().contains("#....."));
}

#[test]
fn a_save_that_fails_or_would_replace_another_file_loses_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let novel = folder.path().join("novel.toml");
    fs::write(&novel, "It was a dark night.").unwrap();
    let mut window = Window::blank();
    window.paint("Hole", "a5");
    window.click_through(&["New", "Save first"]);
    window.enter("File name", folder.path().join("no/such/level.toml").to_str().unwrap());
    assert!(window.says("Cannot save") && window.text().contains("#...."));

    window.click("Save");
    window.enter("File name", novel.to_str().unwrap());
    assert!(window.says("That file exists"));
    window.click("Cancel");
    assert_eq!(fs::read_to_string(&novel).unwrap(), "It was a dark night.");
    window.click_through(&["New", "Discard"]);
    assert!(!window.text().contains('#'));
}

#[test]
fn a_level_is_opened_from_its_folder_and_one_that_is_no_text_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("more")).unwrap();
    fs::write(folder.path().join("more/other.toml"), SMALL.replace("My", "Other")).unwrap();
    fs::write(folder.path().join("picture.toml"), b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR").unwrap();
    let mut window = Window::on(&folder.path().join("level.toml"), SMALL);
    window.click_through(&["Open", "picture.toml", "Open it"]);
    assert!(window.says("Cannot open it") && window.text() == SMALL);
    window.click_through(&["more/", "../", "more/", "other.toml", "Open it"]);
    assert!(window.text().starts_with("# Other level."));
}

#[test]
fn a_file_that_is_not_toml_is_held_as_it_is_and_mended_as_text() {
    let folder = tempfile::tempdir().unwrap();
    let broken = SMALL.replace("[goals]", "[goals");
    let mut window = Window::on(&folder.path().join("level.toml"), &broken);
    window.drag("a5");
    assert!(window.says("Nothing was changed: line 13") && window.text() == broken);
    window.enter("The file's text", SMALL);
    assert!(window.says("No mistakes"));
}

#[test]
fn a_value_that_is_still_being_typed_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("level.toml");
    let mut window = Window::on(&path, SMALL);
    window.click("Level");
    window.type_in("Moves", "33");
    window.key(Modifiers::COMMAND, Key::S);
    assert!(fs::read_to_string(&path).unwrap().contains("moves = 33"));
    window.type_in("Moves", "34");
    window.click("Save");
    assert!(fs::read_to_string(&path).unwrap().contains("moves = 34"));
}
