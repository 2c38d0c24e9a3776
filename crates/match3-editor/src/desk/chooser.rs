//! Choosing a file.

use std::io;
use std::path::is_separator;

use egui::{Key, Role, ScrollArea, TextEdit, Ui};

use super::answer;
use crate::{Files, look};

pub fn folder_of(name: &str) -> &str {
    &name[..name.rfind(is_separator).map_or(0, |at| at + 1)]
}

/// A file's name, typed or picked from its folder.
#[derive(Debug)]
pub struct Chooser {
    pub name: String,
    /// A folder, and what is in it.
    listed: Option<(String, Vec<String>)>,
    pub error: Option<io::Error>,
}

impl Chooser {
    pub fn new(name: String) -> Self {
        Self { name, listed: None, error: None }
    }

    /// Whether a name was chosen or the question was cancelled, once either has happened.
    pub fn show(&mut self, ui: &mut Ui, files: &mut dyn Files, verb: &'static str) -> Option<bool> {
        let field =
            ui.add(TextEdit::singleline(&mut self.name).desired_width(f32::INFINITY).margin(6));
        let field = look::named(field, Role::TextInput, "File name");
        if self.listed.is_none() {
            field.request_focus();
        }
        let mut is_chosen = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        let folder = folder_of(&self.name).to_owned();
        self.listed.take_if(|(listed, _)| *listed != folder);
        let (_, entries) = self.listed.get_or_insert_with(|| (folder.clone(), files.list(&folder)));
        look::well(ui, |ui| {
            ui.set_height(220.0);
            let height = ui.spacing().interact_size.y;
            ScrollArea::vertical().auto_shrink(false).show_rows(
                ui,
                height,
                entries.len(),
                |ui, rows| {
                    for entry in &entries[rows] {
                        let leaf = self.name[folder_of(&self.name).len()..].to_owned();
                        let row = ui.selectable_label(leaf == *entry, entry);
                        is_chosen |= row.double_clicked() && leaf == *entry;
                        if row.clicked() {
                            self.name = step(&folder, entry, &leaf);
                        }
                    }
                },
            );
        });
        if let Some(error) = &self.error {
            ui.colored_label(match3_ui::theme::ALARM, format!("Cannot open it: {error}"));
        }
        let chosen = answer(ui, &[verb]).map(|answer| answer == verb).or(is_chosen.then_some(true));
        chosen.filter(|&is_chosen| !is_chosen || folder_of(&self.name) != self.name)
    }
}

/// The name after a click on an entry of its folder. Another folder keeps the `leaf`.
fn step(folder: &str, entry: &str, leaf: &str) -> String {
    let parent = folder_of(folder.strip_suffix(is_separator).unwrap_or(folder));
    let last = folder[parent.len()..].trim_end_matches(is_separator);
    match entry {
        "../" if !["", ".", ".."].contains(&last) => format!("{parent}{leaf}"),
        _ if entry.ends_with('/') => format!("{folder}{entry}{leaf}"),
        _ => format!("{folder}{entry}"),
    }
}
