//! Where levels are kept.

use std::io;

/// Where an [`Editor`](crate::Editor) opens and saves levels, by name.
pub trait Files {
    /// A file's bytes, or `None` if there is no such file.
    ///
    /// # Errors
    /// It is there, but cannot be read.
    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Writes a file whole or not at all, unless it holds something other than `expected`.
    ///
    /// # Errors
    /// It cannot be written, and is left as it was.
    fn write(&mut self, name: &str, bytes: &[u8], expected: &[u8]) -> io::Result<Written>;

    /// The levels in a folder, and its folders with a `/` after each, in the order to offer them.
    /// The folder is empty or ends in a separator.
    fn list(&mut self, _folder: &str) -> Vec<String> {
        Vec::new()
    }
}

/// What came of [`Files::write`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Written {
    /// The file has the new bytes.
    Done,
    /// The file held something unexpected, and still does.
    Conflict,
}
