//! The row of buttons for the file, and their keys.

use egui::{Align, Button, Key, Label, Layout, Modifiers, RichText, Ui};
use match3_ui::theme;

use crate::desk::{Desk, Leave};
use crate::{layout, look};

/// What the bar was asked to do with the file.
pub enum Wish {
    Leave(Leave),
    Save,
    SaveAs,
    Share,
}

const LEAVING: [(&str, Leave); 3] =
    [("New", Leave::New), ("Open", Leave::Open), ("Generate", Leave::Generate)];

pub fn show(ui: &mut Ui, desk: &mut Desk, has_keys: bool) -> Option<Wish> {
    let (command, shifted) = (Modifiers::COMMAND, Modifiers::COMMAND | Modifiers::SHIFT);
    let pressed = |modifiers, key| has_keys && ui.input_mut(|it| it.consume_key(modifiers, key));
    // A shortcut also matches with Shift held, so those with Shift come first.
    let save_as = pressed(shifted, Key::S);
    let redo = pressed(shifted, Key::Z) || pressed(command, Key::Y);
    let [new, open, save, undo] = [Key::N, Key::O, Key::S, Key::Z].map(|it| pressed(command, it));
    let keys = [
        (new, Wish::Leave(Leave::New)),
        (open, Wish::Leave(Leave::Open)),
        (save, Wish::Save),
        (save_as, Wish::SaveAs),
    ];
    let mut wish = keys.into_iter().find_map(|(is_pressed, wish)| is_pressed.then_some(wish));

    let is_compact = layout::is_compact(ui);
    let mut leaving = |ui: &mut Ui| {
        for (text, leave) in LEAVING {
            if ui.button(text).clicked() {
                wish = Some(Wish::Leave(leave));
            }
        }
    };
    if is_compact {
        ui.menu_button("File", |ui| {
            ui.set_width(200.0);
            ui.add(name(desk));
            leaving(ui);
        });
    } else {
        leaving(ui);
    }
    let (keep, other) = match desk.is_in_page() {
        true => ("Download", ("Share", Wish::Share)),
        false => ("Save", ("Save as", Wish::SaveAs)),
    };
    let button = if desk.has_unsaved_work() { look::main_button(keep) } else { Button::new(keep) };
    if ui.add(button).clicked() {
        wish = Some(Wish::Save);
    }
    if ui.button(other.0).clicked() {
        wish = Some(other.1);
    }
    ui.add_space(if is_compact { 6.0 } else { 20.0 });
    if ui.add_enabled(desk.document.can_undo(), Button::new("Undo")).clicked() || undo {
        desk.document.undo();
    }
    if ui.add_enabled(desk.document.can_redo(), Button::new("Redo")).clicked() || redo {
        desk.document.redo();
    }
    if !is_compact {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| state(ui, desk));
    }
    wish
}

fn state(ui: &mut Ui, desk: &mut Desk) {
    if desk.has_changed_on_disk() {
        if ui.button("Reload").clicked() {
            desk.reload();
        }
        ui.colored_label(theme::ALARM, "changed on disk");
    }
    if desk.has_unsaved_work() {
        ui.colored_label(
            theme::GOLD,
            if desk.is_in_page() { "not downloaded" } else { "not saved" },
        );
    }
    ui.add(name(desk));
}

fn name(desk: &Desk) -> Label {
    Label::new(RichText::new(desk.name().unwrap_or("A new level")).color(theme::TEXT)).truncate()
}
