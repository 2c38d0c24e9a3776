//! What the desk does only in a web page.

use match3_core::{Level, LevelError, LevelFile};

use super::{Desk, blank};
use crate::Draft;

impl Desk {
    pub fn upload(&mut self, name: &str, bytes: &[u8]) -> Result<(), LevelError> {
        let file = if bytes.is_empty() { blank() } else { LevelFile::new(bytes)? };
        self.take_up(file.clone());
        (self.name, self.saved) = (Some(name.into()), (Some(file), bytes.into()));
        self.document.notice = Some(format!("Opened {name}."));
        Ok(())
    }

    pub fn share(&mut self) {
        if self.document.reading().level.is_err() {
            self.document.notice = Some("Mend the mistakes first: nobody could play it.".into());
        } else if let Some(page) = self.files.page() {
            page.share(self.document.file().text());
        }
    }

    pub fn draft(&self) -> Draft {
        let text = String::from_utf8_lossy(&self.document.file().to_bytes()).into_owned();
        Draft { name: self.name.clone(), text, is_saved: !self.has_unsaved_work() }
    }

    pub fn resume(&mut self, draft: Draft) -> Result<(), LevelError> {
        // Whatever can be typed under Text comes back as it was, even if it would not open as a file.
        let mut file = match LevelFile::new(&draft.text) {
            Err(error) if draft.text.len() > Level::MAX_FILE_BYTES => return Err(error),
            opened => opened.unwrap_or_else(|_| blank()),
        };
        file.set_text(draft.text.trim_start_matches('\u{feff}'));
        if *self.document.file() == blank() && !self.document.can_undo() {
            self.take_up(file.clone());
        } else if *self.document.file() != file {
            self.document.replace(None, file.clone());
            self.document.notice = Some("Changed in another tab. Undo brings yours back.".into());
        }
        (self.name, self.saved) = (draft.name, (draft.is_saved.then_some(file), Vec::new()));
        Ok(())
    }
}
