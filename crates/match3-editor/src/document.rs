//! The level that is being edited. It is the text of its file, so it loses nothing and can be wrong.

use std::collections::VecDeque;
use std::rc::Rc;

use egui::Id;
use match3_core::{FileValue, Level, LevelError, LevelFile, Sketch};

const MOST_UNDOS: usize = 1000;

/// What the text says, read once after each change.
#[derive(Debug)]
pub struct Reading {
    /// `None` if the text is not TOML.
    values: Option<FileValue>,
    pub sketch: Option<Sketch>,
    pub level: Result<Level, LevelError>,
    /// What is allowed, but unlikely to be meant.
    pub warnings: Vec<String>,
}

impl Reading {
    fn of(file: &LevelFile) -> Rc<Self> {
        let level = file.level();
        let warnings = level.iter().flat_map(Level::warnings).map(|it| it.to_string()).collect();
        Rc::new(Self { values: file.values().ok(), sketch: file.sketch(), level, warnings })
    }

    pub fn is_toml(&self) -> bool {
        self.values.is_some()
    }

    pub fn mistakes(&self) -> impl Iterator<Item = &LevelError> {
        self.level.as_ref().err().into_iter().flat_map(LevelError::all)
    }

    pub fn get(&self, path: &[&str]) -> Option<&FileValue> {
        path.iter().try_fold(self.values.as_ref()?, |value, &key| match value {
            FileValue::Table(entries) => entries.iter().find(|it| it.0 == key).map(|it| &it.1),
            FileValue::List(items) => items.get(key.parse::<usize>().ok()?),
            _ => None,
        })
    }

    pub fn number(&self, path: &[&str]) -> Option<i64> {
        match self.get(path)? {
            FileValue::Number(number) => Some(*number),
            _ => None,
        }
    }

    /// A value in the words of a definition, where a list has `+` between its items.
    pub fn words(&self, path: &[&str]) -> Option<String> {
        self.get(path).map(words)
    }

    /// The words of each item of a list.
    pub fn list(&self, path: &[&str]) -> Vec<String> {
        match self.get(path) {
            Some(FileValue::List(items)) => items.iter().map(words).collect(),
            _ => Vec::new(),
        }
    }

    /// The keys of a table, or the numbers of a list's items.
    pub fn keys(&self, path: &[&str]) -> Vec<String> {
        match self.get(path) {
            Some(FileValue::Table(entries)) => entries.iter().map(|it| it.0.clone()).collect(),
            Some(FileValue::List(items)) => (0..items.len()).map(|it| it.to_string()).collect(),
            _ => Vec::new(),
        }
    }
}

fn words(value: &FileValue) -> String {
    match value {
        FileValue::Text(text) => text.clone(),
        FileValue::List(items) if items.is_empty() => "nothing".into(),
        FileValue::List(items) => items.iter().map(words).collect::<Vec<_>>().join(" + "),
        _ => value.to_string(),
    }
}

#[derive(Debug)]
pub struct Document {
    file: LevelFile,
    reading: Rc<Reading>,
    undos: VecDeque<LevelFile>,
    redos: Vec<LevelFile>,
    /// Changes that follow one another in one gesture are undone together.
    gesture: Option<Id>,
    /// The last thing to tell the designer, such as why a change was refused.
    pub notice: Option<String>,
}

impl Document {
    pub fn new(file: LevelFile) -> Self {
        let (undos, redos) = Default::default();
        Self { reading: Reading::of(&file), file, undos, redos, gesture: None, notice: None }
    }

    pub fn file(&self) -> &LevelFile {
        &self.file
    }

    pub fn reading(&self) -> Rc<Reading> {
        Rc::clone(&self.reading)
    }

    /// Makes all of a change or, with a notice, none of it. Returns whether it was taken.
    pub fn edit(
        &mut self,
        gesture: Option<Id>,
        change: impl FnOnce(&mut LevelFile) -> Result<(), LevelError>,
    ) -> bool {
        let mut file = self.file.clone();
        match change(&mut file) {
            Ok(()) if file == self.file => {}
            Ok(()) => self.replace(gesture, in_version_needed(file)),
            Err(error) => {
                self.notice = Some(format!("Nothing was changed: {error}"));
                return false;
            }
        }
        true
    }

    pub fn replace(&mut self, gesture: Option<Id>, file: LevelFile) {
        self.reading = Reading::of(&file);
        let old = std::mem::replace(&mut self.file, file);
        if gesture.is_none() || gesture != self.gesture {
            self.undos.push_back(old);
            self.undos.drain(..self.undos.len().saturating_sub(MOST_UNDOS));
            // What the start of a stroke brought about can still be read at its end.
            self.notice = None;
        }
        self.redos.clear();
        self.gesture = gesture;
    }

    pub fn end_gesture(&mut self) {
        self.gesture = None;
    }

    pub fn can_undo(&self) -> bool {
        !self.undos.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redos.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(file) = self.undos.pop_back() {
            let undone = self.turn_to(file);
            self.redos.push(undone);
        }
    }

    pub fn redo(&mut self) {
        if let Some(file) = self.redos.pop() {
            let before = self.turn_to(file);
            self.undos.push_back(before);
        }
    }

    fn turn_to(&mut self, file: LevelFile) -> LevelFile {
        (self.reading, self.gesture, self.notice) = (Reading::of(&file), None, None);
        std::mem::replace(&mut self.file, file)
    }
}

/// The file in format version 2, if that spares it a mistake.
fn in_version_needed(file: LevelFile) -> LevelFile {
    let mistakes = |file: &LevelFile| file.level().err().map_or(0, |error| error.all().count());
    let is_version_1 = matches!(file.values(), Ok(FileValue::Table(keys))
        if keys.iter().any(|(key, value)| key == "version" && *value == FileValue::Number(1)));
    let before = if is_version_1 { mistakes(&file) } else { 0 };
    let mut newer = file.clone();
    let is_better =
        before > 0 && newer.set(&["version"], 2_u32).is_ok() && mistakes(&newer) < before;
    if is_better { newer } else { file }
}
