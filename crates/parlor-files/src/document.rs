use std::path::Path;

use crate::Error;
use crate::place::Place;
use crate::read::check_length;

/// A file that is read, changed and written back, such as a save or a level.
///
/// It remembers what the file held, so that it never replaces what another program has written.
#[derive(Debug, Clone)]
pub struct Document {
    place: Place,
    contents: Vec<u8>,
}

impl Document {
    /// Reads a file that need not exist yet, and checks that it can be written.
    ///
    /// # Errors
    /// It cannot be read or written, or is longer than [`MAX_BYTES`](crate::MAX_BYTES).
    pub fn open(path: &Path) -> Result<Self, Error> {
        let place = Place::find(path)?;
        let contents = place.contents()?;
        check_length(&contents).map_err(Error::reading(path))?;
        place.rehearse()?;
        Ok(Self { place, contents })
    }

    /// The path, as it was given.
    pub fn path(&self) -> &Path {
        &self.place.path
    }

    /// What was last read or written. It is empty for a new file and for a device.
    pub fn contents(&self) -> &[u8] {
        &self.contents
    }

    /// Whether two documents lead to one file.
    pub fn is_same_file(&self, other: &Self) -> bool {
        self.place.file.is_some() && self.place.file == other.place.file
    }

    /// Replaces the file. If the bytes are its [`contents`](Self::contents) already, an existing
    /// file is not touched, whoever has changed it.
    ///
    /// # Errors
    /// [`Error::Changed`] if another program has written the file; or it cannot be written, or
    /// would be too long to open again. The file is left as it was.
    pub fn write(&mut self, bytes: &[u8]) -> Result<(), Error> {
        if bytes == self.contents && self.path().exists() {
            return Ok(());
        }
        check_length(bytes).map_err(Error::writing(self.path()))?;
        self.place.write(bytes, || {
            let found = self.place.contents()?;
            if found.is_empty() || found == self.contents || found == bytes {
                return Ok(());
            }
            Err(Error::Changed { path: self.path().to_owned() })
        })?;
        bytes.clone_into(&mut self.contents);
        Ok(())
    }
}
