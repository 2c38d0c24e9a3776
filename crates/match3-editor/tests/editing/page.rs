//! The editor as a browser has it: without files, and on a small screen.

use std::cell::RefCell;
use std::rc::Rc;

use egui::{Vec2, vec2};
use match3_core::Level;
use match3_editor::{Draft, Editor, Page};

use crate::SMALL;
use crate::window::{Idle, Window};

const DESKTOP: Vec2 = vec2(1280.0, 1000.0);
const PHONE: Vec2 = vec2(360.0, 695.0);

/// Notes what it is asked.
#[derive(Clone, Default)]
struct Asked(Rc<RefCell<Vec<String>>>);

impl Page for Asked {
    fn choose_file(&mut self) {
        self.0.borrow_mut().push("choose".into());
    }

    fn download(&mut self, name: &str, bytes: &[u8]) {
        self.0.borrow_mut().push(format!("{name}: {}", String::from_utf8_lossy(bytes)));
    }

    fn share(&mut self, text: &str) {
        self.0.borrow_mut().push(format!("share: {text}"));
    }
}

fn visit(size: Vec2) -> (Window, Asked) {
    let asked = Asked::default();
    (Window::of(Editor::in_page(asked.clone(), Idle::default()), size), asked)
}

fn unsaved(text: &str) -> Draft {
    Draft { name: None, text: text.into(), is_saved: false }
}

#[test]
fn changes_are_offered_as_a_download_before_another_file_is_chosen() {
    let (mut window, asked) = visit(DESKTOP);
    window.editor().upload("mine.toml", SMALL.as_bytes()).unwrap();
    window.frame();
    window.paint("Hole", "a5");
    window.click("Open");
    assert!(asked.0.borrow().is_empty());
    window.click("Download first");
    assert_eq!(asked.0.take(), [format!("mine.toml: {}", window.text()), "choose".into()]);
}

#[test]
fn a_file_that_is_no_text_leaves_the_level_as_it_was() {
    let (mut window, _) = visit(DESKTOP);
    let before = window.editor().draft();
    assert!(window.editor().upload("a.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR").is_err());
    assert_eq!(window.editor().draft(), before);
}

#[test]
fn only_a_level_without_mistakes_is_shared() {
    let (mut window, asked) = visit(DESKTOP);
    for text in [&SMALL.replace("= 8", "= 0"), SMALL] {
        window.editor().upload("mine.toml", text.as_bytes()).unwrap();
        window.frame();
        window.click("Share");
    }
    assert_eq!(asked.0.take(), [format!("share: {SMALL}")]);
}

#[test]
fn a_draft_comes_back_exactly_whatever_was_typed() {
    let windows_file = format!("\u{feff}{}", SMALL.replace('\n', "\r\n"));
    for text in [SMALL, &windows_file, "", "moves = = \u{a0}e\u{301}", "<html>\0\0\0"] {
        let (mut window, _) = visit(DESKTOP);
        window.editor().resume(unsaved(text)).unwrap();
        assert_eq!(window.editor().draft(), unsaved(text));
    }
    let too_large = "#".repeat(Level::MAX_FILE_BYTES + 1);
    assert!(visit(DESKTOP).0.editor().resume(unsaved(&too_large)).is_err());
}

#[test]
fn work_that_another_tab_replaces_comes_back_with_undo() {
    let (mut window, _) = visit(DESKTOP);
    window.paint("Hole", "a5");
    let mine = window.text().to_owned();
    window.editor().resume(unsaved(SMALL)).unwrap();
    window.frame();
    assert_eq!(window.text(), SMALL);
    window.click("Undo");
    assert_eq!(window.text(), mine);
}

#[test]
fn the_generator_asks_before_it_replaces_an_earlier_visits_work() {
    let (mut window, _) = visit(DESKTOP);
    window.editor().resume(unsaved(SMALL)).unwrap();
    window.click("Generate");
    assert!(window.says("you have not downloaded"));
}

#[test]
fn a_finger_erases_with_the_erase_switch() {
    let (mut window, _) = visit(PHONE);
    let before = window.level();
    window.paint("Hole", "a5 b5");
    assert_eq!(window.level().board().cells().len(), 79);
    window.paint("Erase", "a5 b5");
    assert_eq!(window.level(), before);
}

#[test]
fn every_control_fits_the_width_of_a_phone() {
    let (mut window, _) = visit(PHONE);
    for clicks in [
        &["Paint"][..],
        &["Level"],
        &["Goals"],
        &["Define", "New element like", "crate"],
        &["Drops"],
        &["Test"],
        &["File", "Generate"],
        &["Discard"],
    ] {
        window.click_through(clicks);
        assert_eq!(window.controls_beyond(PHONE.x), [""; 0], "after {clicks:?}");
    }
    assert!(window.says("Generate a level"));
}
