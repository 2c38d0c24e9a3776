//! Controls, and the same controls bound to keys of the file.

use std::ops::RangeInclusive;

use egui::{Align, Button, ComboBox, DragValue, Id, Label, Layout, Role, TextEdit, Ui, vec2};
use match3_core::{Board, FileValue, LevelError, LevelFile};

use crate::document::{Document, Reading};
use crate::look;

const LABEL_WIDTH: f32 = 96.0;
/// What a field leaves free at its right, for the scroll bar.
const MARGIN: f32 = 12.0;

/// A label, and controls beside it.
pub fn row<R>(ui: &mut Ui, label: &str, add: impl FnOnce(&mut Ui) -> R) -> R {
    let both = |ui: &mut Ui| {
        let size = vec2(LABEL_WIDTH, ui.spacing().interact_size.y);
        ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_size(size);
            ui.add(Label::new(label).truncate());
        });
        ui.push_id(label, |ui| ui.horizontal_wrapped(add).inner).inner
    };
    ui.horizontal_top(both).inner
}

pub fn small_button(ui: &mut Ui, text: &str, name: &str, is_enabled: bool) -> bool {
    let side = ui.spacing().interact_size.y;
    let add = |ui: &mut Ui| ui.add_sized([side, side], Button::new(text).small());
    look::named(ui.add_enabled_ui(is_enabled, add).inner, Role::Button, name).clicked()
}

/// A number to step, drag or type. Returns it when it changes.
pub fn stepper(ui: &mut Ui, name: &str, value: i64, range: RangeInclusive<i64>) -> Option<i64> {
    let (mut new, step) = (value, if *range.end() > 1000 && value >= 1000 { 500 } else { 1 });
    ui.scope(|ui| {
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (2.0, 4.0);
        if small_button(ui, "−", &format!("{name}: less"), value > *range.start()) {
            new = value.saturating_sub(step);
        }
        let field = DragValue::new(&mut new).range(range.clone()).clamp_existing_to_range(false);
        let field = ui.add(field.speed(step as f64 / 8.0).update_while_editing(false));
        ui.ctx().accesskit_node_builder(field.id, |node| node.set_label(name));
        if small_button(ui, "+", &format!("{name}: more"), value < *range.end()) {
            new = value.saturating_add(step);
        }
    });
    (new != value).then(|| new.clamp(*range.start(), *range.end()))
}

/// One of some words. Returns the one that is clicked.
pub fn choice(
    ui: &mut Ui,
    name: &str,
    shown: &str,
    options: impl IntoIterator<Item = impl ToString>,
    width: f32,
) -> Option<String> {
    let width = width.min(ui.available_size_before_wrap().x - MARGIN);
    let menu =
        ComboBox::from_id_salt(name).selected_text(shown).width(width).height(440.0).truncate();
    let menu = menu.show_ui(ui, |ui| {
        (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) =
            (0.0, ui.spacing().interact_size.y - 4.0);
        ui.spacing_mut().button_padding.y = 2.0;
        options.into_iter().map(|it| it.to_string()).fold(None, |chosen, option| {
            ui.selectable_label(option == shown, &option).clicked().then_some(option).or(chosen)
        })
    });
    look::named(menu.response, Role::ComboBox, name);
    menu.inner.flatten()
}

/// A line of text. Returns it when it changes.
pub fn text(ui: &mut Ui, name: &str, text: &str) -> Option<String> {
    let mut text = text.to_owned();
    let width = ui.available_size_before_wrap().x - MARGIN;
    let field = TextEdit::singleline(&mut text).id_salt(name).desired_width(width).margin(4);
    look::named(ui.add(field.char_limit(2000)), Role::TextInput, name).changed().then_some(text)
}

/// The document, and what it said when this frame began.
pub struct Form<'a> {
    pub document: &'a mut Document,
    pub reading: &'a Reading,
}

impl<'a> Form<'a> {
    pub fn board(&self) -> Option<&'a Board> {
        self.reading.sketch.as_ref().map(|sketch| sketch.board())
    }

    pub fn edit(&mut self, change: impl FnOnce(&mut LevelFile) -> Result<(), LevelError>) -> bool {
        self.document.edit(None, change)
    }

    /// `None` removes the key. A drag or some typing in one field is undone as one change.
    pub fn set(&mut self, path: &[&str], value: Option<impl Into<FileValue>>) {
        self.document.edit(Some(Id::unique(path)), |file| match value {
            Some(value) => file.set(path, value),
            None => file.remove(path),
        });
    }

    /// A key that is left out when it has its `usual` value.
    pub fn number(
        &mut self,
        ui: &mut Ui,
        label: &str,
        path: &[&str],
        usual: i64,
        range: RangeInclusive<i64>,
    ) {
        let now = self.reading.number(path).unwrap_or(usual);
        if let Some(new) = row(ui, label, |ui| stepper(ui, label, now, range)) {
            self.set(path, (new != usual).then_some(FileValue::Number(new)));
        }
    }

    /// A key that means something else when it is left out.
    pub fn optional_number(
        &mut self,
        ui: &mut Ui,
        label: &str,
        path: &[&str],
        range: RangeInclusive<i64>,
    ) {
        row(ui, label, |ui| {
            let mut is_given = self.reading.get(path).is_some();
            let tick = ui.checkbox(&mut is_given, "");
            ui.ctx()
                .accesskit_node_builder(tick.id, |node| node.set_label(format!("{label}: given")));
            if tick.changed() {
                self.set(path, is_given.then_some(FileValue::Number(1)));
            } else if let Some(now) = self.reading.number(path) {
                if let Some(new) = stepper(ui, label, now, range) {
                    self.set(path, Some(FileValue::Number(new)));
                }
            } else if let Some(words) = self.reading.words(path) {
                ui.label(words);
            }
        });
    }

    /// Text that is left out when it is empty.
    pub fn text(&mut self, ui: &mut Ui, label: &str, path: &[&str]) {
        let now = self.reading.words(path).unwrap_or_default();
        if let Some(new) = row(ui, label, |ui| text(ui, label, &now)) {
            self.set(path, (!new.is_empty()).then_some(new));
        }
    }

    pub fn remove(&mut self, path: &[&str]) {
        self.edit(|file| file.remove(path));
    }
}
