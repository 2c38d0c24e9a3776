//! The document and its file: opening, saving, and the questions that keep work from being lost.

mod chooser;
mod visit;

use std::io;

use egui::{Ui, ViewportCommand};
use match3_core::{GoalKind, Level, LevelFile};

use self::chooser::{Chooser, folder_of};
use crate::document::Document;
use crate::page::Place;
use crate::{Files, Written, look};

/// How often the file is looked at for another program's changes, in seconds.
const WATCH_EVERY: f64 = 1.0;

/// Something that puts the document away.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Leave {
    New,
    Open,
    Generate,
    Close,
}

#[derive(Debug)]
enum Question {
    Unsaved(Leave),
    WhatToOpen(Chooser),
    WhereToSave(Chooser, Option<Leave>),
    /// The file of this name holds something that saving would destroy.
    Overwrite(String, Option<Leave>),
}

pub struct Desk {
    pub document: Document,
    files: Place,
    name: Option<String>,
    /// The document as it was last opened or saved, and the file's bytes then.
    saved: (Option<LevelFile>, Vec<u8>),
    has_changed_on_disk: bool,
    watched_at: f64,
    question: Option<Question>,
    may_close: bool,
    /// The document began as a level from the generator.
    is_generated: bool,
    /// The designer has asked for the generator, and may now have it.
    pub wants_generator: bool,
}

fn file_of(level: &Level) -> LevelFile {
    LevelFile::new(level.to_toml()).expect("a level's own file is short text")
}

fn blank() -> LevelFile {
    let level = Level::builder(&"........./".repeat(9)).moves(20).goal(GoalKind::Score, 10_000);
    file_of(&level.build().expect("a plain board with a score to reach is a level"))
}

impl Desk {
    pub fn new(files: Place) -> Self {
        Self {
            document: Document::new(blank()),
            files,
            name: None,
            saved: (Some(blank()), Vec::new()),
            has_changed_on_disk: false,
            watched_at: 0.0,
            question: None,
            may_close: false,
            is_generated: false,
            wants_generator: false,
        }
    }

    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    pub fn is_in_page(&self) -> bool {
        matches!(self.files, Place::Page(_))
    }

    pub fn has_unsaved_work(&self) -> bool {
        self.saved.0.as_ref() != Some(self.document.file())
    }

    pub fn is_asking(&self) -> bool {
        self.question.is_some()
    }

    pub fn has_changed_on_disk(&self) -> bool {
        self.has_changed_on_disk
    }

    pub fn take_generated(&mut self, level: &Level) {
        self.take_up(file_of(level));
        self.is_generated = true;
    }

    /// Begins on a level that is in no file.
    fn take_up(&mut self, file: LevelFile) {
        self.is_generated = false;
        (self.document, self.name) = (Document::new(file), None);
        (self.saved, self.has_changed_on_disk) = ((None, Vec::new()), false);
    }

    /// A file that is not there yet is begun empty, if it `may_be_new`.
    pub fn open(&mut self, name: &str, may_be_new: bool) -> io::Result<()> {
        let (file, bytes) = self.read(name, may_be_new)?;
        self.take_up(file.clone());
        (self.name, self.saved) = (Some(name.into()), (Some(file), bytes));
        Ok(())
    }

    fn read(&mut self, name: &str, may_be_new: bool) -> io::Result<(LevelFile, Vec<u8>)> {
        match self.files.read(name)? {
            None if !may_be_new => Err(io::Error::other("there is no such file")),
            Some(bytes) if !bytes.is_empty() => {
                Ok((LevelFile::new(&bytes).map_err(io::Error::other)?, bytes))
            }
            _ => Ok((blank(), Vec::new())),
        }
    }

    /// Takes what is on disk, as a change that can be undone.
    pub fn reload(&mut self) {
        let Some(name) = self.name.clone() else { return };
        match self.read(&name, false) {
            Ok((file, bytes)) => {
                self.document.replace(None, file.clone());
                (self.saved, self.has_changed_on_disk) = ((Some(file), bytes), false);
            }
            Err(error) => self.document.notice = Some(format!("Cannot open {name}: {error}")),
        }
    }

    pub fn watch(&mut self, ui: &Ui) {
        let now = ui.input(|input| input.time);
        let Some(name) = self.name.as_ref().filter(|_| !self.is_in_page()) else { return };
        if now - self.watched_at >= WATCH_EVERY {
            let found = self.files.read(name).ok().flatten();
            self.has_changed_on_disk = found.is_some_and(|bytes| bytes != self.saved.1);
            self.watched_at = now;
        } else if ui.input(|input| !input.events.is_empty()) {
            ui.ctx().request_repaint_after_secs(WATCH_EVERY as f32);
        }
    }

    pub fn guard_closing(&mut self, ctx: &egui::Context) {
        let is_closing = ctx.input(|input| input.viewport().close_requested());
        if is_closing && self.has_unsaved_work() && !self.may_close {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            self.question = Some(Question::Unsaved(Leave::Close));
        }
    }

    pub fn ask_to(&mut self, leave: Leave) {
        // One generated level makes way for the next until somebody works on it.
        let is_untouched = self.is_generated && !self.document.can_undo();
        if self.has_unsaved_work() && !(leave == Leave::Generate && is_untouched) {
            self.question = Some(Question::Unsaved(leave));
        } else {
            self.leave(leave);
        }
    }

    fn leave(&mut self, leave: Leave) {
        match leave {
            Leave::New => {
                self.take_up(blank());
                self.saved.0 = Some(blank());
            }
            Leave::Open => match self.files.page() {
                Some(page) => page.choose_file(),
                None => self.question = Some(Question::WhatToOpen(Chooser::new(self.folder()))),
            },
            Leave::Generate => self.wants_generator = true,
            Leave::Close => self.may_close = true,
        }
    }

    fn folder(&self) -> String {
        folder_of(self.name().unwrap_or_default()).into()
    }

    pub fn save(&mut self, then: Option<Leave>) {
        match self.name.clone() {
            Some(name) => self.write(name, self.saved.1.clone(), then),
            None => self.save_as(then),
        }
    }

    pub fn save_as(&mut self, then: Option<Leave>) {
        let name = self.name.clone().unwrap_or_else(|| {
            let name = self.document.reading().words(&["name"]).unwrap_or_default().to_lowercase();
            let words = name.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
            let stem = words.collect::<Vec<_>>().join("-");
            format!("{}.toml", if stem.is_empty() { "level" } else { &stem })
        });
        if self.is_in_page() {
            self.write(name, Vec::new(), then);
        } else {
            self.question = Some(Question::WhereToSave(Chooser::new(name), then));
        }
    }

    fn write(&mut self, name: String, expected: Vec<u8>, then: Option<Leave>) {
        let is_as_opened = !self.has_unsaved_work() && !self.saved.1.is_empty();
        let bytes =
            if is_as_opened { self.saved.1.clone() } else { self.document.file().to_bytes() };
        match self.files.write(&name, &bytes, &expected) {
            Ok(Written::Done) => {
                let mistakes = self.document.reading().level.is_err();
                let remark = if mistakes { ", with its mistakes" } else { "" };
                let done = if self.is_in_page() { "Downloaded" } else { "Saved" };
                self.document.notice = Some(format!("{done} {name}{remark}."));
                self.document.end_gesture();
                (self.name, self.saved) = (Some(name), (Some(self.document.file().clone()), bytes));
                self.has_changed_on_disk = false;
                then.into_iter().for_each(|leave| self.leave(leave));
            }
            Ok(Written::Conflict) => self.question = Some(Question::Overwrite(name, then)),
            Err(error) => self.document.notice = Some(format!("Cannot save {name}: {error}")),
        }
    }

    /// Shows the question that is open. It stays open unless an answer says otherwise.
    pub fn ask(&mut self, ui: &Ui) {
        if let Some(mut question) = self.question.take() {
            let title = match &question {
                Question::Unsaved(_) => "Save your changes?",
                Question::WhatToOpen(_) => "Open a level",
                Question::WhereToSave(..) => "Save the level",
                Question::Overwrite(name, _) if Some(name) == self.name.as_ref() => {
                    "The file has changed"
                }
                Question::Overwrite(..) => "That file exists",
            };
            let mut is_answered = false;
            let is_escaped =
                look::dialog(ui, title, |ui| is_answered = self.put(ui, &mut question));
            if is_answered || is_escaped {
                ui.ctx().request_repaint();
            } else {
                self.question = Some(question);
            }
        }
        if self.may_close {
            ui.ctx().send_viewport_cmd(ViewportCommand::Close);
        }
    }

    /// Returns whether it was answered.
    fn put(&mut self, ui: &mut Ui, question: &mut Question) -> bool {
        match question {
            Question::Unsaved(leave) => {
                let (text, first) = match self.is_in_page() {
                    true => {
                        ("This level has changes that you have not downloaded.", "Download first")
                    }
                    false => ("This level has changes that are not saved.", "Save first"),
                };
                ui.label(text);
                match answer(ui, &[first, "Discard"]) {
                    Some(chosen) if chosen == first => self.save(Some(*leave)),
                    Some("Discard") => self.leave(*leave),
                    other => return other.is_some(),
                }
            }
            Question::WhatToOpen(chooser) => match chooser.show(ui, &mut self.files, "Open it") {
                Some(true) => {
                    chooser.error = self.open(&chooser.name, false).err();
                    return chooser.error.is_none();
                }
                other => return other.is_some(),
            },
            Question::WhereToSave(chooser, then) => {
                match chooser.show(ui, &mut self.files, "Save it") {
                    Some(true) if self.name() == Some(&chooser.name) => self.save(*then),
                    Some(true) => self.write(chooser.name.clone(), Vec::new(), *then),
                    other => return other.is_some(),
                }
            }
            Question::Overwrite(name, then) => {
                let is_own = self.name() == Some(name);
                ui.label(match is_own {
                    true => format!("Another program has changed {name} since it was opened here."),
                    false => format!("Saving would replace what is in {name}."),
                });
                let answers = ["Save elsewhere", "Overwrite", "Take theirs"];
                match answer(ui, &answers[..2 + usize::from(is_own)]) {
                    Some("Save elsewhere") => self.save_as(*then),
                    Some("Overwrite") => {
                        let found = self.files.read(name).ok().flatten().unwrap_or_default();
                        self.write(name.clone(), found, *then);
                    }
                    Some("Take theirs") => self.reload(),
                    other => return other.is_some(),
                }
            }
        }
        true
    }
}

/// A row of buttons, and then "Cancel".
fn answer(ui: &mut Ui, answers: &[&'static str]) -> Option<&'static str> {
    ui.add_space(6.0);
    let button = |ui: &mut Ui, place, text| match place {
        0 => ui.add(look::main_button(text)).clicked(),
        _ => ui.button(text).clicked(),
    };
    let row = |ui: &mut Ui| {
        let all = answers.iter().copied().chain(["Cancel"]).enumerate();
        all.fold(None, |chosen, (place, text)| button(ui, place, text).then_some(text).or(chosen))
    };
    ui.horizontal_wrapped(row).inner
}
